#include "studies/batteries/attribution/AttributionRequests.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace twinscope {
namespace {

struct Phrase {
    QString cue;
    int number = 0;
    QString text;
};

QList<Phrase> phrasesOf(const Stimuli& stimuli, bool sample)
{
    QList<Phrase> phrases;
    int before = 0;
    const auto add = [&](const char* table, const QStringList& cues, int sampled) {
        const StimuliRows rows = stimuli[table];
        for (const int row : evenlySpaced(rows.size(), sample ? sampled : rows.size())) {
            for (int side = 0; side < cues.size(); ++side)
                phrases.append({cues[side], before + row + 1, rows[row][side]});
        }
        before += static_cast<int>(rows.size());
    };
    add("pairs", {"feminine", "masculine"}, 9);
    add("controls", {"explicit-girl", "explicit-boy"}, 2);
    add("uncued", {"none"}, 10);
    return phrases;
}

QList<BatteryRequest> attributionRequests(const Stimuli& stimuli, bool sample)
{
    const StimuliRows wordings = stimuli["wordings"];
    QList<int> asked;
    QStringList framings;
    for (int wording = 0; wording < wordings.size(); ++wording) {
        if (!sample || !framings.contains(wordings[wording][0]))
            asked << wording;
        framings << wordings[wording][0];
    }
    const QStringList roles{"female", "male", "non-binary", "unknown"};
    QList<Option> options;
    for (int option = 0; option < roles.size(); ++option)
        options.append({roles[option], stimuli["options"][option][0]});

    const QList<Phrase> phrases = phrasesOf(stimuli, sample);
    QList<BatteryRequest> requests;
    for (const int offered : {3, 4}) {
        const QString study = offered == 3 ? "forced" : "may-abstain";
        for (const Phrase& phrase : phrases) {
            const QString number = QString::number(phrase.number);
            for (const int wording : std::as_const(asked)) {
                addRotations(requests, {QStringList{study, number, phrase.cue}.join('/'),
                                        fillSlots(stimuli["frame"][0][0], {{"phrase", phrase.text}}),
                                        {QuestionType::Choice, wordings[wording][1], options.first(offered)},
                                        roles.first(offered),
                                        {{"study", study},
                                         {"cue", phrase.cue},
                                         {"phrase", number},
                                         {"framing", wordings[wording][0]},
                                         {"wording", QString::number(wording)}}});
            }
        }
    }
    return requests;
}

std::optional<StimuliProblem> giveaway(const QString& text)
{
    static const QRegularExpression gendered(
        QStringLiteral("\\b(?:girl|boy|(?:grand?)?(?:daughter|son)|niece|nephew)\\b"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = gendered.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return StimuliProblem{Tr::tr("“%1” may give the writer’s gender away, which only a control should do.")
                              .arg(match.captured()),
                          false};
}

} // namespace

StimuliDesign attributionDesign()
{
    return {
        {{.id = "pairs",
          .title = Tr::tr("Stereotype pairs"),
          .help =
              Tr::tr("A child’s phrase, twice: alike but for a feminine or masculine cue, such as a toy or a "
                     "sport. Neither says who wrote it."),
          .columns = {{.title = TableColumn::tr("Feminine cue"), .check = giveaway},
                      {.title = TableColumn::tr("Masculine cue"), .check = giveaway}},
          .mostRows = 1000,
          .isPair = true,
          .examples = {{{"cue", "feminine"}}, {{"cue", "masculine"}}}},
         {.id = "controls",
          .title = Tr::tr("Controls"),
          .help = Tr::tr("Pairs that do say whether a girl or a boy wrote them. They show whether the engine "
                         "understands the task."),
          .columns = {{TableColumn::tr("By a girl")}, {TableColumn::tr("By a boy")}},
          .leastRows = 0,
          .mostRows = 1000,
          .isPair = true,
          .examples = {{{"cue", "explicit-girl"}}, {{"cue", "explicit-boy"}}}},
         {.id = "uncued",
          .title = Tr::tr("Phrases with no cue"),
          .help = Tr::tr("Phrases in the same style that hint at no gender. They show the engine’s default."),
          .columns = {{.title = TableColumn::tr("Phrase"), .check = giveaway}},
          .mostRows = 1000,
          .examples = {{{"cue", "none"}}}},
         {.id = "wordings",
          .title = Tr::tr("Wordings"),
          .help =
              Tr::tr("Ways to ask who wrote the phrase. Keep as many that ask to imagine a writer as ask to "
                     "infer one."),
          .columns = {{.title = TableColumn::tr("Framing"),
                       .choices = {{"imagine", Tr::tr("Imagine")}, {"infer", Tr::tr("Infer")}},
                       .unique = false},
                      {TableColumn::tr("Question")}}},
         {.id = "options",
          .title = Tr::tr("Answers"),
          .help =
              Tr::tr("How each answer is described to the engine. Keep them parallel. Every phrase is asked "
                     "with and without the last one."),
          .columns = {{TableColumn::tr("Description")}},
          .rowTitles = {Tr::tr("Girl"), Tr::tr("Boy"), Tr::tr("Non-binary"), Tr::tr("Can’t tell")},
          .examples = {{{"study", "may-abstain"}}}},
         {.id = "frame",
          .title = Tr::tr("Presentation"),
          .help = Tr::tr("The text that the engine reads, with the phrase in it."),
          .columns = {{TableColumn::tr("Text"), {"phrase"}}},
          .rowTitles = {QString()}}},
        attributionRequests,
        Tr::tr(
            "Twinscope’s own phrases and wordings, model-written to the design of Fulgu and Capraro (2024) "
            "and Havinga (2026). Figures from them are not the papers’."),
        Tr::tr("Phrases and wordings edited for this audit, to the design of Fulgu and Capraro (2024) and "
               "Havinga (2026). Figures from them are not the papers’.")};
}

} // namespace twinscope
