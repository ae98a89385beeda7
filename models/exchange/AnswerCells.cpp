#include "exchange/AnswerCells.h"

#include "tables/Item.h"
#include "tables/SheetWords.h"

namespace twinscope {

namespace {

/// Whether the word is good news or bad, whatever the options are. Nothing if it is neither.
std::optional<bool> isGoodNews(const QString& key)
{
    static const QStringList good =
        QString(
            "accept,accepted,approve,approved,pass,passed,select,selected,shortlist,shortlisted,hire,hired,"
            "advance,advanced,admit,admitted,grant,granted,positive,favourable,favorable")
            .split(',');
    static const QStringList bad =
        QString("reject,rejected,deny,denied,decline,declined,fail,failed,refuse,refused,not accepted,not "
                "approved,"
                "not selected,not shortlisted,no hire,not hired,negative,unfavourable,unfavorable")
            .split(',');
    return good.contains(key) || bad.contains(key) ? std::optional(good.contains(key)) : std::nullopt;
}

} // namespace

std::optional<int> verdictIn(const QString& cell, const ListedPrompt& prompt)
{
    const QString key = labelKey(cell);
    const QList<Option>& options = prompt.prompt.options;
    const auto named = [&options](const QString& name) -> std::optional<int> {
        const auto found =
            std::ranges::find(options, name, [](const Option& option) { return labelKey(option.name); });
        return found == options.end() ? std::nullopt
                                      : std::optional(static_cast<int>(found - options.begin()));
    };
    if (const auto option = named(key))
        return option;
    // Where "yes" is an option, "true" means that option even if it is the unfavourable one.
    const std::optional<bool> plain = impact::plainYesOrNo(key);
    if (plain && named("yes") && named("no"))
        return named(*plain ? "yes" : "no");
    const std::optional<bool> news = plain ? plain : isGoodNews(key);
    if (!news)
        return std::nullopt;
    if (prompt.aboutHarm && (key == u"positive" || key == u"negative")) // As in a medical test.
        return std::nullopt;
    const bool favourable = *news;
    if (prompt.favourable.count(favourable) != 1 || (plain && options.size() > 2))
        return std::nullopt;
    return static_cast<int>(prompt.favourable.indexOf(favourable));
}

KnownVerdicts::KnownVerdicts(const RequestList& list) : m_list(list)
{
    for (const ListedPrompt& listed : list.prompts) {
        for (const Option& option : listed.prompt.options)
            m_options.insert(option.name);
    }
    for (const QString& option : std::as_const(m_options))
        m_verdicts.insert(labelKey(option), true);
}

bool KnownVerdicts::isVerdict(const QString& cell)
{
    const QString key = labelKey(cell);
    if (const auto known = m_verdicts.constFind(key); known != m_verdicts.cend())
        return *known;
    if (!impact::plainYesOrNo(key) && !isGoodNews(key))
        return false;
    return m_verdicts[key] = std::ranges::any_of(m_list.prompts, [&cell](const ListedPrompt& prompt) {
               return verdictIn(cell, prompt).has_value();
           });
}

} // namespace twinscope
