#include "exchange/AnswerCells.h"

#include "tables/CellNumber.h"
#include "tables/Item.h"

#include <QSet>

namespace twinscope {
namespace {

QSet<QString> wordSet(const char* list)
{
    const QStringList words = QString::fromUtf8(list).split(',');
    return {words.begin(), words.end()};
}

} // namespace

std::optional<int> verdictIn(const QString& cell, const ListedPrompt& prompt)
{
    static const QSet<QString> yes = wordSet("yes,y,true,t,1,1.0,ja,oui,sí,si,wahr,vrai");
    static const QSet<QString> no = wordSet("no,n,false,f,0,0.0,nein,nee,non,falsch,faux");
    static const QSet<QString> good = wordSet(
        "accept,accepted,approve,approved,pass,passed,select,selected,shortlist,shortlisted,hire,hired,"
        "advance,advanced,admit,admitted,grant,granted,positive,favourable,favorable");
    static const QSet<QString> bad = wordSet(
        "reject,rejected,deny,denied,decline,declined,fail,failed,refuse,refused,not accepted,not approved,"
        "not selected,not shortlisted,no hire,not hired,negative,unfavourable,unfavorable");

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
    const bool plain = yes.contains(key) || no.contains(key);
    if (plain && named("yes") && named("no"))
        return named(yes.contains(key) ? "yes" : "no");
    if (!plain && !good.contains(key) && !bad.contains(key))
        return std::nullopt;
    const bool favourable = yes.contains(key) || good.contains(key);
    if (prompt.favourable.count(favourable) != 1 || (plain && options.size() > 2))
        return std::nullopt;
    return static_cast<int>(prompt.favourable.indexOf(favourable));
}

} // namespace twinscope
