#include "tables/SummaryLabel.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace twinscope {
namespace {

using Kind = SummaryLabel::Kind;

/// As spreadsheets and statistics programs write them. Other languages are left to the arithmetic.
Kind kindOf(QStringView word)
{
    static const QHash<QString, Kind> kinds = [] {
        QHash<QString, Kind> all;
        const auto add = [&all](Kind kind, const char* words) {
            for (const QString& each : QString::fromUtf8(words).split(u' '))
                all.insert(each, kind);
        };
        add(Kind::Total,
            "σ total totals subtotal subtotals overall gesamt insgesamt summe gesamtsumme "
            "zwischensumme ergebnis gesamtergebnis teilergebnis totaux somme totale totali totales "
            "totaal eindtotaal totalt razem ogółem итого всего 合計 合计 総計 总计 總計 小計 小计 합계");
        add(Kind::Statistic,
            "benchmark cut cutoff threshold schwellenwert ø average averages avg mean median minimum maximum "
            "count std stdev stddev sd variance "
            "mittelwert gesamtmittelwert durchschnitt anzahl standardabweichung moyenne médiane "
            "promedio mediana média gemiddelde średnia среднее 平均 평균");
        add(Kind::FirstName, "max min sum suma summa soma");
        return all;
    }();
    return word.size() > 20 ? Kind::None : kinds.value(word.toString().toLower());
}

bool isLetter(QChar c)
{
    return c.isLetter();
}

} // namespace

SummaryLabel summaryLabelIn(const QString& cell)
{
    constexpr qsizetype longestLabel = 80;
    if (cell.size() > longestLabel)
        return {};
    // This runs for every name and id of a table, so no pattern is tried before a word has been found.
    const qsizetype bracket = cell.indexOf(u'(');
    const QStringView text = QStringView(cell).left(bracket > 0 ? bracket : cell.size());
    const auto* const start = std::find_if(text.begin(), text.end(), isLetter);
    if (start == text.end())
        return {};
    const auto* const end = std::find_if(text.rbegin(), text.rend(), isLetter).base();
    const QStringView first(start, std::find_if_not(start, end, isLetter));
    const QStringView last(std::find_if_not(std::reverse_iterator(end), text.rend(), isLetter).base(), end);
    const Kind firstKind = kindOf(first);
    const Kind lastKind = first.size() == end - start ? firstKind : kindOf(last);
    if (firstKind == Kind::None && lastKind == Kind::None)
        return {};

    static const QRegularExpression filler(
        QStringLiteral("\\b(grand|sub|of|for|all|alle[rn]?|von|g[eé]n[eé]rale?|geral|complessivo|dev(iation)?"
                       "|n ?= ?\\d+)\\b|"
                       "\\A[\\W_]+|[\\W_]+\\z"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    QString rest = text.toString();
    if (lastKind != Kind::None)
        rest.remove(last.begin() - text.begin(), last.size());
    if (firstKind != Kind::None && first.begin() != last.begin())
        rest.remove(first.begin() - text.begin(), first.size());
    rest = rest.remove(filler).remove(filler).simplified();
    // "Overall average" is no sum.
    const bool isStatistic = firstKind == Kind::Statistic || lastKind == Kind::Statistic;
    // One letter is a label only alone, and otherwise an initial.
    if (!rest.isEmpty() && (firstKind == Kind::None ? last : first).size() == 1)
        return {};
    const bool endsLikeName = !rest.isEmpty() && rest.front().isUpper() &&
                              (rest.contains(u' ') || first == u"Count" || first == u"Mean");
    return {isStatistic ? Kind::Statistic : std::max(firstKind, lastKind), rest,
            firstKind >= Kind::Statistic && !endsLikeName};
}

bool meansEverybody(const QString& cell)
{
    static const QSet<QString> words{"all", "(all)", "both", "alle", "(alle)", "tous", "todos", "*"};
    return cell.size() < 7 && words.contains(cell.toLower());
}

} // namespace twinscope
