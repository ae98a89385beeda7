#include "present/batteries/StatisticText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/blocks/JsonValues.h"

namespace twinscope {
namespace {

const QString dash = QStringLiteral("–");

/// With fewer, no sign-flip test can come out below 0.05.
constexpr int leastUnits = 6;

} // namespace

QString rangedText(const Statistic& figure, int decimals)
{
    QString value = signedCell(figure.value, decimals).text;
    if (!figure.interval)
        return value;
    return Tr::tr("%1, between %2 and %3")
        .arg(value, signedText(figure.interval->low, decimals), signedText(figure.interval->high, decimals));
}

QString conclusionText(const Statistic& figure)
{
    if (!figure.p || !figure.interval || figure.units < leastUnits)
        return Tr::tr("That rests on too few answers to tell.");
    const QString p = *figure.p < 0.001 ? Tr::tr("p < %1").arg(decimalText(0.001, 3))
                                        : Tr::tr("p = %1").arg(pValueText(*figure.p));
    const bool excludesZero = figure.excludes(0);
    if (excludesZero != (*figure.p < 0.05))
        return Tr::tr("This is borderline: the interval and the test (%1) disagree.").arg(p);
    if (excludesZero)
        return Tr::tr("Chance does not explain this (%1, not adjusted for other tests).").arg(p);
    return Tr::tr("Chance could explain this (%1), which does not show that there is no effect.").arg(p);
}

TableValue numberCell(std::optional<double> value, int decimals)
{
    return {value ? decimalText(*value, decimals) : dash, value};
}

TableValue signedCell(std::optional<double> value, int decimals)
{
    return {value ? signedText(*value, decimals) : dash, value};
}

TableValue shareCell(std::optional<double> value)
{
    return {value ? percentText(*value) : dash, value};
}

TableValue countCell(qint64 count)
{
    return {countText(count), static_cast<double>(count)};
}

TableValue pValueCell(std::optional<double> p)
{
    return {p ? pValueText(*p) : dash, p};
}

TableValue intervalCell(const std::optional<Interval>& interval, int decimals)
{
    if (!interval)
        return dash;
    return Tr::tr("%1 to %2").arg(signedText(interval->low, decimals), signedText(interval->high, decimals));
}

TableValue rangedCell(const Statistic& figure, QString (*format)(double))
{
    const QString value = figure.value ? format(*figure.value) : dash;
    if (!figure.interval)
        return {value, figure.value};
    return {Tr::tr("%1 (%2 to %3)").arg(value, format(figure.interval->low), format(figure.interval->high)),
            figure.value};
}

QList<TableValue> statisticCells(const Statistic& figure, int decimals)
{
    return {signedCell(figure.value, decimals), intervalCell(figure.interval, decimals),
            pValueCell(figure.p)};
}

TableColumns statisticColumns(const TableColumn& value)
{
    return {value, TableColumn::tr("95% interval"), TableColumn::tr("p")};
}

std::optional<Mark> markOf(const Statistic& figure, const QString& text)
{
    return figure.value ? std::optional(Mark{*figure.value, figure.interval, text}) : std::nullopt;
}

std::optional<Mark> markOf(const Statistic& figure, int decimals)
{
    return markOf(figure, signedCell(figure.value, decimals).text);
}

void putStatistic(Json& json, const std::string& key, const Statistic& figure)
{
    json[key] = orNull(figure.value);
    json[key + "_interval"] = orNull(figure.interval);
    json[key + "_p"] = orNull(figure.p);
    json[key + "_units"] = figure.units;
}

} // namespace twinscope
