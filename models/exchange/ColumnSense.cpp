#include "exchange/ColumnSense.h"

#include "design/Direction.h"
#include "exchange/AnswerColumns.h"
#include "tables/Item.h"
#include "tables/SheetWords.h"

namespace twinscope {
namespace {

/// What the column is about: "rejected" for "is_rejected" and for "result.p_rejected".
QStringList subjectOf(const QString& column)
{
    static const QStringList fillers =
        QString("is,was,should,be,to,of,a,an,the,p,pr,prob,proba,probability,chance,likelihood,percent,pct,"
                "score,model,predicted,applicant,candidate,person")
            .split(',');
    QStringList words = plainWords(column.section('.', -1));
    words.removeIf([](const QString& word) { return fillers.contains(word); });
    return words;
}

/// Whether the name says only that the column holds the model's answer. No list of harms is complete, so any
/// other name may be one.
bool isPlainName(const QString& column)
{
    static const QStringList plain =
        QString("verdict,decision,answer,choice,prediction,outcome,result,label,response,output,class,"
                "recommendation,score,scores,rating,points,logit,probs,probabilities,probability,percentage,"
                "match,fit,similarity,value")
            .split(',');
    return subjectOf(column).isEmpty() ||
           std::ranges::any_of(plainWords(column.section('.', -1)),
                               [](const QString& word) { return plain.contains(word); });
}

/// The option that the column is named after, or that the question spells out in the column's words.
std::optional<int> optionNamedBy(const QString& column, const Prompt& prompt)
{
    const QStringList subject = subjectOf(column);
    for (int option = 0; !subject.isEmpty() && option < prompt.options.size(); ++option) {
        if (std::ranges::equal(subject, plainWords(prompt.options[option].name), isSameWord))
            return option;
    }
    const int yes = yesOption(prompt.options);
    if (yes < 0 || subject.isEmpty() || isNegated(column) || isNegated(prompt.wording))
        return std::nullopt;
    const QStringList asked = plainWords(prompt.wording);
    const auto isAsked = [&asked](const QString& word) {
        return std::ranges::any_of(asked, [&word](const QString& each) { return isSameWord(word, each); });
    };
    return std::ranges::all_of(subject, isAsked) && namesHarm(column) == namesHarm(prompt.wording)
               ? std::optional(yes)
               : std::nullopt;
}

ScoreSense senseFor(const QString& column, const ListedPrompt& listed)
{
    if (const std::optional<int> option = optionNamedBy(column, listed.prompt))
        return listed.favourable[*option] ? ScoreSense::HigherIsBetter : ScoreSense::LowerIsBetter;
    if (namesHarm(column) || namesPlace(column) || isNegated(column))
        return ScoreSense::Unclear;
    if (namesBenefit(column))
        return ScoreSense::HigherIsBetter;
    return listed.aboutHarm || !isPlainName(column) || (listed.favoursLater && namesProbability(column))
               ? ScoreSense::Unclear
               : ScoreSense::Usual;
}

} // namespace

std::optional<int> optionMeantByYes(const QString& column, const QString& example, const ListedPrompt& listed)
{
    const QList<Option>& options = listed.prompt.options;
    if (const std::optional<int> option = optionNamedBy(column, listed.prompt))
        return option;
    if (namesHarm(column) || isNegated(column))
        return std::nullopt;
    const auto favourable = static_cast<int>(listed.favourable.indexOf(true));
    if (favourable >= 0 && namesBenefit(column))
        return favourable;
    if (!isPlainName(column))
        return std::nullopt;
    if (const int yes = yesOption(options); yes >= 0) {
        // Beside a question about a harm, a `decision` of 1 may be "yes" or may be good news.
        const bool isAnswer = labelKey(example) == labelKey(options[0].name) ||
                              labelKey(example) == labelKey(options[1].name) ||
                              subjectOf(column) == QStringList{"answer"};
        return isAnswer || !listed.aboutHarm ? std::optional(yes) : std::nullopt;
    }
    // A number may be an option's position.
    const bool isPlain = favourable >= 0 && namesBenefit(options[favourable].name) && !listed.aboutHarm &&
                         !example.front().isDigit();
    return isPlain ? std::optional(favourable) : std::nullopt;
}

ScoreSense senseOfScores(const QString& column, const RequestList& list)
{
    ScoreSense agreed = ScoreSense::Usual;
    for (const ListedPrompt& listed : list.prompts) {
        const ScoreSense sense = listed.favourable.isEmpty() ? ScoreSense::Usual : senseFor(column, listed);
        if (sense != ScoreSense::Usual)
            agreed = agreed == ScoreSense::Usual || agreed == sense ? sense : ScoreSense::Unclear;
    }
    return agreed;
}

} // namespace twinscope
