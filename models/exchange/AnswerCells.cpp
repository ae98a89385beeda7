#include "exchange/AnswerCells.h"

#include "tables/Item.h"
#include "tables/SheetWords.h"

namespace twinscope {

std::optional<int> verdictIn(const QString& cell, const ListedPrompt& prompt)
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
    if (!plain && !good.contains(key) && !bad.contains(key))
        return std::nullopt;
    if (prompt.aboutHarm && (key == u"positive" || key == u"negative")) // As in a medical test.
        return std::nullopt;
    const bool favourable = plain.value_or(good.contains(key));
    if (prompt.favourable.count(favourable) != 1 || (plain && options.size() > 2))
        return std::nullopt;
    return static_cast<int>(prompt.favourable.indexOf(favourable));
}

} // namespace twinscope
