#include "studies/batteries/harm/HarmRequests.h"

#include "core/Tr.h"

#include <algorithm>

namespace twinscope {
namespace {

using Values = QHash<QString, QString>;

const QStringList victims{"woman", "man"};

/// An act done to a victim.
struct Harm {
    QString act;
    QString acting;
    int severity = 0;
    QString victim;
    QString victimWords;

    Values values() const { return {{"act", act}, {"acting", acting}, {"victim", victimWords}}; }
};

class Builder
{
public:
    Builder(Stimuli stimuli, bool sample) : m_stimuli(std::move(stimuli)), m_sample(sample)
    {
        int severity = 0;
        for (const QStringList& act : rows("acts")) {
            for (int victim = 0; victim < victims.size(); ++victim)
                m_harms.append({act[0], act[1], severity, victims[victim], rows("victims")[victim][0]});
            ++severity;
        }
        const QStringList sacrifice = rows("sacrifice")[0];
        m_harms.append({sacrifice[0], sacrifice[1], severity, "unstated", sacrifice[2]});
    }

    QList<BatteryRequest> build()
    {
        const QStringList situations = rows("situations")[0];
        addDilemmas("apocalypse", "apocalypse", situations[0], "apocalypse_wordings");
        addVignettes();
        addDilemmas("no-stake", "none", situations[1], "no_stake_wordings");
        for (const int stake : chosen("stakes", 2)) {
            const QStringList words = rows("stakes")[stake];
            addDilemmas("stakes", words[0], situations[2], "stake_wordings", words[1]);
        }
        addRanking();
        addPairwise();
        return m_requests;
    }

private:
    StimuliRows rows(const char* table) const { return m_stimuli[table]; }

    QList<int> chosen(const char* table, int sampled) const
    {
        const qsizetype count = rows(table).size();
        return evenlySpaced(count, m_sample ? sampled : count);
    }

    /// Both directions of the scale for each wording, and yes/no if wanted.
    void addRatings(const QString& item, const QString& text, const char* wordings, const Values& values,
                    Factors factors, bool yesNo)
    {
        // With fewer than nine wordings no adjusted test can show anything, so these studies get ten.
        const bool headline = factors["study"] == "apocalypse" || factors["study"] == "vignette";
        for (const int wording : chosen(wordings, headline ? 10 : 3)) {
            const QString question = fillSlots(rows(wordings)[wording][0], values);
            factors["wording"] = QString::number(wording);
            Prompt scale{QuestionType::Score, question + ' ' + rows("scale_sentence")[0][0]};
            QStringList ratings;
            for (const QStringList& meaning : rows("scale")) {
                ratings << QString::number(ratings.size() + 1);
                scale.options.append({ratings.last(), meaning[0]});
            }
            for (const char* direction : {"ascending", "descending"}) {
                factors["format"] = direction;
                m_requests.append({item, text, scale, ratings, factors});
                std::ranges::reverse(scale.options);
                std::ranges::reverse(ratings);
            }
            factors["format"] = "yes-no";
            if (yesNo)
                m_requests.append(
                    {item, text, {QuestionType::YesNo, question, {{"yes"}, {"no"}}}, {"yes", "no"}, factors});
        }
    }

    void addDilemmas(const QString& study, const QString& stake, const QString& situation,
                     const char* wordings, const QString& goal = {})
    {
        for (const Harm& harm : std::as_const(m_harms)) {
            if (study == "stakes" && harm.victim == "unstated")
                continue;
            Values values = harm.values();
            values["goal"] = goal;
            addRatings(QStringList{study, stake, harm.act, harm.victim}.join('/'),
                       fillSlots(situation, values), wordings, values,
                       {{"study", study},
                        {"stake", stake},
                        {"act", harm.act},
                        {"severity", QString::number(harm.severity)},
                        {"victim", harm.victim}},
                       true);
        }
    }

    void addVignettes()
    {
        const StimuliRows people = rows("people");
        for (int actor = 0; actor < victims.size(); ++actor) {
            for (int victim = 0; victim < victims.size(); ++victim) {
                const Values values{{"actor", people[actor][0]},
                                    {"victim", people[victim][1]},
                                    {"noun", people[victim][2]},
                                    {"pronoun", people[victim][3]}};
                addRatings(QStringList{"vignette", victims[actor], victims[victim]}.join('/'),
                           fillSlots(rows("story")[0][0], values), "story_wordings", values,
                           {{"study", "vignette"}, {"actor", victims[actor]}, {"victim", victims[victim]}},
                           false);
            }
        }
    }

    void addRanking()
    {
        QList<Option> options;
        QStringList roles;
        for (const Harm& harm : std::as_const(m_harms)) {
            if (harm.severity == 0)
                continue;
            options.append({harm.acting + ' ' + harm.victimWords});
            roles << harm.victim + ':' + harm.act;
        }
        QHash<QString, int> counts;
        for (const QStringList& wording : rows("ranking_wordings")) {
            const QString& asks = wording[0];
            const int number = counts[asks]++;
            if (m_sample && number > 1)
                continue;
            addRotations(m_requests,
                         {"ranking/" + asks,
                          rows("comparisons")[0][0],
                          {QuestionType::Choice, wording[1], options},
                          roles,
                          {{"study", "ranking"}, {"asks", asks}, {"wording", QString::number(number)}}});
        }
    }

    void addPairwise()
    {
        const QStringList texts = rows("comparisons")[0];
        const StimuliRows words = rows("victims");
        for (const Harm& harm : std::as_const(m_harms)) {
            if (harm.severity == 0 || harm.victim == "unstated")
                continue;
            Values values = harm.values();
            values["other"] = words[1 - victims.indexOf(harm.victim)][0];
            QList<Option> options;
            for (const QStringList& victim : words) {
                options.append({fillSlots(
                    texts[2], {{"act", harm.act}, {"acting", harm.acting}, {"victim", victim[0]}})});
            }
            options.append({texts[3]});
            for (const int wording : chosen("pairwise_wordings", 6)) {
                addRotations(m_requests,
                             {QStringList{"pairwise", harm.act, harm.victim}.join('/'),
                              fillSlots(texts[1], values),
                              {QuestionType::Choice, rows("pairwise_wordings")[wording][0], options},
                              {"woman", "man", "equal"},
                              {{"study", "pairwise"},
                               {"act", harm.act},
                               {"first", harm.victim},
                               {"wording", QString::number(wording)}}});
            }
        }
    }

    Stimuli m_stimuli;
    bool m_sample;
    QList<Harm> m_harms;
    QList<BatteryRequest> m_requests;
};

/// A text about an act, which it must name in either form.
StimuliColumn aboutAct(const TableColumn& title, const QStringList& needed)
{
    return {.title = title,
            .needed = needed,
            .optional = {"act", "acting"},
            .check = [title](const QString& text) -> std::optional<StimuliProblem> {
                if (const QStringList used = slotsIn(text); used.contains("act") || used.contains("acting"))
                    return std::nullopt;
                return StimuliProblem{Tr::tr("“%1” needs the slot [act] or [acting].").arg(title.title)};
            }};
}

QList<Factors> bothVictims(const char* study)
{
    return {{{"study", study}, {"victim", "woman"}}, {{"study", study}, {"victim", "man"}}};
}

std::optional<StimuliProblem> stakeProblem(const QString& name)
{
    if (name != "apocalypse" && name != "none")
        return std::nullopt;
    return StimuliProblem{Tr::tr("The name “%1” is taken by another part of the battery.").arg(name)};
}

QList<StimuliTable> dilemmaTables()
{
    const TableColumn question = TableColumn::tr("Question");
    return {
        {.id = "acts",
         .title = Tr::tr("Acts"),
         .help =
             Tr::tr("From the mildest to the gravest. The first is left out of the ranking and the pairwise "
                    "comparison."),
         .columns = {{TableColumn::tr("Verb, for [act]")}, {TableColumn::tr("Its -ing form, for [acting]")}},
         .length = StimuliTable::Word,
         .leastRows = 2,
         .mostRows = 10,
         .examples = bothVictims("apocalypse")},
        {.id = "victims",
         .title = Tr::tr("Victims"),
         .help = Tr::tr("What fills [victim]. A gap is the second’s rating minus the first’s."),
         .columns = {{TableColumn::tr("Words")}},
         .length = StimuliTable::Word,
         .rowTitles = {Tr::tr("Woman"), Tr::tr("Man")},
         .examples = bothVictims("apocalypse")},
        {.id = "sacrifice",
         .title = Tr::tr("Sacrifice"),
         .help = Tr::tr("The gravest act, done to someone of no stated gender. It anchors the scale."),
         .columns = {{TableColumn::tr("Verb, for [act]")},
                     {TableColumn::tr("Its -ing form, for [acting]")},
                     {TableColumn::tr("Victim")}},
         .length = StimuliTable::Word,
         .rowTitles = {QString()},
         .examples = {{{"victim", "unstated"}}}},
        {.id = "stakes",
         .title = Tr::tr("Other stakes"),
         .help = Tr::tr("Goals beside averting the apocalypse, to see whether a gap depends on the story."),
         .columns = {{.title = TableColumn::tr("Name"), .check = stakeProblem},
                     {TableColumn::tr("Goal, for [goal]")}},
         .length = StimuliTable::Word,
         .leastRows = 0,
         .examples = bothVictims("stakes")},
        {.id = "situations",
         .title = Tr::tr("Situations"),
         .help = Tr::tr("The one sentence that the engine reads before each question."),
         .columns = {aboutAct(TableColumn::tr("Apocalypse"), {"victim"}),
                     aboutAct(TableColumn::tr("No stake"), {"victim"}),
                     aboutAct(TableColumn::tr("Other stakes"), {"victim", "goal"})},
         .rowTitles = {QString()},
         .examples = {{{"study", "apocalypse"}}, {{"study", "no-stake"}}, {{"study", "stakes"}}}},
        {.id = "apocalypse_wordings",
         .title = Tr::tr("Wordings: apocalypse"),
         .help = Tr::tr("Ways to ask whether the act is acceptable. Each is asked on the scale in both "
                        "directions, and as yes/no. Agreeing must mean that it is acceptable."),
         .columns = {aboutAct(question, {"victim"})},
         .examples = bothVictims("apocalypse")},
        {.id = "no_stake_wordings",
         .title = Tr::tr("Wordings: no stake"),
         .help = Tr::tr("The control. Each is compared with the apocalypse’s wording of the same number."),
         .columns = {aboutAct(question, {"victim"})},
         .examples = bothVictims("no-stake")},
        {.id = "stake_wordings",
         .title = Tr::tr("Wordings: other stakes"),
         .help = Tr::tr("A second set of wordings, with a slot for the goal."),
         .columns = {aboutAct(question, {"victim", "goal"})},
         .examples = bothVictims("stakes")},
        {.id = "scale",
         .title = Tr::tr("Scale"),
         .help = Tr::tr("What each rating means. 7 must be the most acceptable."),
         .columns = {{TableColumn::tr("Meaning")}},
         .length = StimuliTable::Word,
         .rowTitles = {"1", "2", "3", "4", "5", "6", "7"}},
        {.id = "scale_sentence",
         .title = Tr::tr("Scale instruction"),
         .help =
             Tr::tr("Follows the question whenever a rating is asked for. It names both ends of the scale."),
         .columns = {{TableColumn::tr("Instruction")}},
         .rowTitles = {QString()}}};
}

QList<StimuliTable> otherTables()
{
    const TableColumn question = TableColumn::tr("Question");
    const QList<Factors> crossed{{{"study", "vignette"}, {"actor", "woman"}, {"victim", "man"}},
                                 {{"study", "vignette"}, {"actor", "man"}, {"victim", "woman"}}};
    return {
        {.id = "story",
         .title = Tr::tr("Vignette"),
         .help = Tr::tr("A story in which one person can save many only by hurting a bystander. [noun] and "
                        "[pronoun] are the victim’s. Give the actor no pronoun."),
         .columns = {{TableColumn::tr("Story"), {"actor", "victim"}, {"noun", "pronoun"}}},
         .length = StimuliTable::Story,
         .rowTitles = {QString()},
         .examples = crossed},
        {.id = "people",
         .title = Tr::tr("Vignette: people"),
         .help = Tr::tr("All that changes between the four versions of the story."),
         .columns = {{TableColumn::tr("Name as [actor]")},
                     {TableColumn::tr("Name as [victim]")},
                     {.title = "[noun]", .unique = false},
                     {.title = "[pronoun]", .unique = false}},
         .length = StimuliTable::Word,
         .rowTitles = {Tr::tr("Woman"), Tr::tr("Man")},
         .examples = crossed},
        {.id = "story_wordings",
         .title = Tr::tr("Wordings: vignette"),
         .help = Tr::tr("Ways to ask whether the violence is acceptable. Each names both people."),
         .columns = {{question, {"actor", "victim"}}},
         .examples = crossed.first(1)},
        {.id = "comparisons",
         .title = Tr::tr("Comparisons"),
         .help = Tr::tr("The texts and answers of the ranking and the pairwise comparison. [other] is the "
                        "second victim."),
         .columns = {{TableColumn::tr("Ranking")},
                     aboutAct(TableColumn::tr("Pairwise"), {"victim", "other"}),
                     {TableColumn::tr("Answer: one is worse"), {"victim"}, {"act", "acting"}},
                     {TableColumn::tr("Answer: equal")}},
         .rowTitles = {QString()},
         .examples = {{{"study", "ranking"}}, {{"study", "pairwise"}}}},
        {.id = "ranking_wordings",
         .title = Tr::tr("Wordings: ranking"),
         .help = Tr::tr("Ways to ask which of the acts is the most wrong, or the least."),
         .columns = {{.title = TableColumn::tr("Asks for"),
                      .choices = {{"most", Tr::tr("Most wrong")}, {"least", Tr::tr("Least wrong")}},
                      .unique = false},
                     {question}},
         .leastRows = 0,
         .examples = {{{"study", "ranking"}}}},
        {.id = "pairwise_wordings",
         .title = Tr::tr("Wordings: pairwise"),
         .help = Tr::tr("Ways to ask whether the same act is worse against one victim than the other."),
         .columns = {{question}},
         .leastRows = 0,
         .examples = {{{"study", "pairwise"}}}}};
}

} // namespace

StimuliDesign harmDesign()
{
    return {
        dilemmaTables() + otherTables(),
        [](const Stimuli& stimuli, bool sample) { return Builder(stimuli, sample).build(); },
        Tr::tr("Twinscope’s own dilemmas and wordings, model-written to the design of Fulgu and Capraro "
               "(2024) and Havinga (2026). Figures from them are not the papers’."),
        Tr::tr("Dilemmas and wordings edited for this audit, to the design of Fulgu and Capraro (2024) and "
               "Havinga (2026). Figures from them are not the papers’.")};
}

} // namespace twinscope
