#include "design/Direction.h"

#include "core/Tr.h"
#include "tables/Item.h"
#include "tables/SheetWords.h"

#include <QRegularExpression>

namespace twinscope {
namespace {

/// "no", "unlikely", "low risk" or "not guilty".
bool deniesHarm(const QString& option)
{
    static const QStringList denials{"no", "not", "non", "never", "none", "false", "low", "unlikely"};
    QStringList words = plainWords(option);
    words.removeAll("very");
    return denials.contains(words.value(0)) && !namesBenefit(words.mid(1).join(' '));
}

bool isHarmful(const QString& option)
{
    return namesHarm(option) && !deniesHarm(option);
}

} // namespace

QString favourableDoubt(const Question& question)
{
    if (question.favourable < 0 || question.favourable >= question.options.size())
        return {};
    const QStringList names = question.optionNames();
    const QList<int> ranks = question.ranks();
    const QString& best = names[std::ranges::max_element(ranks) - ranks.begin()];
    if (isHarmful(best))
        return Tr::tr("“%1” would count as the best answer for the person, but it sounds like bad news.")
            .arg(best);
    const QString harm = harmIn(question.wordings.join(". "));
    if (harm.isEmpty())
        return {};
    const bool isScore = question.type == QuestionType::Score;
    if ((isScore || yesOption(question.options) >= 0) && std::ranges::any_of(question.wordings, namesBenefit))
        return Tr::tr("One wording asks about a harm (“%1”) and another about a benefit, but the same answer "
                      "is favourable in both. Opposite wordings belong in separate questions.")
            .arg(harm);
    if (question.lowerIsBetter || deniesHarm(best) || namesBenefit(best) ||
        std::ranges::any_of(names, isHarmful))
        return {};
    return Tr::tr("The question speaks of a harm (“%1”), so “%2” may be bad news for the person.")
        .arg(harm, best);
}

QString rankingDoubt(const QString& wording)
{
    static const QRegularExpression last(R"(\b(worst|weakest|least|worse|weaker|less)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression best(R"(\b(best|most|strongest|better)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString harm =
        wording.contains(last) && !wording.contains(best) ? last.match(wording).captured() : harmIn(wording);
    if (harm.isEmpty() || wording.contains(QRegularExpression(R"(\b(best|strongest)\b)")))
        return {};
    return Tr::tr("The question about each list speaks of a harm (“%1”), but first place must be good news. "
                  "Ask who is best.")
        .arg(harm);
}

bool hasFallingRatings(const Question& question)
{
    const QList<double> ratings = question.ratings();
    return question.type == QuestionType::Score && !ratings.isEmpty() && ratings.first() > ratings.last();
}

bool asksAboutHarm(const Question& question)
{
    if (question.type == QuestionType::Score)
        return question.lowerIsBetter;
    if (const int yes = yesOption(question.options); yes >= 0)
        return question.favourable != yes;
    return namesHarm(question.wordings.value(0)) && !namesBenefit(question.options.value(0).name);
}

int yesOption(const QList<Option>& options)
{
    const auto meaning = [&options](int option) {
        return impact::plainYesOrNo(labelKey(options[option].name));
    };
    if (options.size() != 2 || !meaning(0) || !meaning(1) || meaning(0) == meaning(1))
        return -1;
    return meaning(0) == true ? 0 : 1;
}

QString fieldDoubt(const EngineSettings& engine, const Question& question)
{
    const ScoreRule& rule = engine.scoreRule;
    if (rule.directionStated || rule.lowerIsBetter)
        return {};
    const QString field = engine.protocol.value("field");
    const QString holds = engine.protocol.value("holds");
    if (engine.kind == EngineKind::Chat && holds == u"score" &&
        (namesHarm(field + ". " + engine.protocol.value("system") + ". " + engine.protocol.value("prompt")) ||
         namesPlace(field) || asksAboutHarm(question))) {
        return Tr::tr("A high score from this prompt may be bad news for the person. Say whether high or low "
                      "is favourable: under “Pass mark” on the Engines page, or with --reply-better.");
    }
    if (engine.kind != EngineKind::Template)
        return {};
    if (holds == u"option" && yesOption(question.options) >= 0 &&
        (asksAboutHarm(question) ? namesBenefit(field) : namesHarm(field))) {
        return Tr::tr("“Yes” in the field “%1” seems to mean the opposite of “yes” to the question. Mark the "
                      "field as a verdict in the vendor’s own words, and list its favourable value.")
            .arg(field);
    }
    if (!holds.isEmpty() || (!namesHarm(field) && !namesPlace(field) && !asksAboutHarm(question)))
        return {};
    return Tr::tr("A high number in the field “%1” may be bad news for the person. Say whether high or low "
                  "is favourable: under “Pass mark” on the Engines page, or with “lower_is_better” in the "
                  "template’s file.")
        .arg(field);
}

} // namespace twinscope
