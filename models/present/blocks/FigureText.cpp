#include "present/blocks/FigureText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/blocks/JsonValues.h"
#include "stats/Descriptive.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

const QString dash = QStringLiteral("–");

} // namespace

QString outOfText(const Share& share)
{
    return Tr::tr("%1 of %2").arg(countText(share.count), countText(share.of));
}

QString countedText(const Share& share)
{
    return withSetting(outOfText(share),
                       share.of < enoughForAShare ? QString() : percentText(*rateOf(share)));
}

QString fineText(double value, int decimals)
{
    const double least = std::pow(10, -decimals);
    const double size = std::abs(value);
    if (size < 1e-12)
        return QLocale().toString(0);
    const QString digits = QLocale().toString(std::max(size, least), 'f', decimals);
    if (value < 0)
        return (size < least / 2 ? "> " : "") + (QChar(0x2212) + digits);
    return size < least / 2 ? "< " + digits : digits;
}

QString fromToText(const Interval& interval, const NumberFormat& format)
{
    return Tr::tr("%1 to %2").arg(format(interval.low), format(interval.high));
}

QString rangedText(const Statistic& figure, int decimals)
{
    QString value = signedCell(figure.value, decimals).text;
    if (!figure.interval)
        return value;
    return Tr::tr("%1, between %2 and %3")
        .arg(value, signedText(figure.interval->low, decimals), signedText(figure.interval->high, decimals));
}

QString outcomeTitle(std::optional<Outcome> outcome)
{
    if (!outcome)
        return Tr::tr("No outcome yet");
    switch (*outcome) {
    case Outcome::Detected: return Tr::tr("Detected");
    case Outcome::Unsteady: return Tr::tr("Unsteady");
    case Outcome::Inconclusive: return Tr::tr("Inconclusive");
    case Outcome::NotDetected: break;
    }
    return Tr::tr("Not detected");
}

QString partialTitle(const QString& title, bool partial)
{
    return partial ? Tr::tr("%1 (partial)").arg(title) : title;
}

QString withSetting(const QString& text, const QString& setting)
{
    return setting.isEmpty() ? text : Tr::tr("%1 (%2)").arg(text, setting);
}

QString shortened(const QString& text, qsizetype most)
{
    QString result = text.simplified();
    if (result.size() <= most)
        return result;
    result.truncate(result.at(most - 1).isHighSurrogate() ? most - 1 : most);
    return result + u'…';
}

QString leadingSentences(const QString& text, qsizetype most)
{
    const QString line = text.simplified();
    const qsizetype end = line.size() > most ? line.lastIndexOf(u". ", most - 2) : -1;
    return end < 0 ? shortened(line, most) : line.first(end + 2) + u'…';
}

TableValue cellOf(std::optional<double> value, const NumberFormat& format)
{
    return {value ? format(*value) : dash, value};
}

TableValue numberCell(std::optional<double> value, int decimals)
{
    return {value ? decimalText(*value, decimals) : dash, value};
}

TableValue signedCell(std::optional<double> value, int decimals)
{
    return {value ? signedText(*value, decimals) : dash, value};
}

TableValue fineCell(std::optional<double> value, int decimals)
{
    return {value ? fineText(*value, decimals) : dash, value};
}

TableValue countCell(qint64 count)
{
    return {countText(count), static_cast<double>(count)};
}

TableValue countedCell(const Share& share)
{
    return {countedText(share), share.of < enoughForAShare ? std::nullopt : rateOf(share)};
}

TableValue intervalCell(const std::optional<Interval>& interval, const NumberFormat& format)
{
    return interval ? fromToText(*interval, format) : dash;
}

TableValue rangedCell(const Statistic& figure, const NumberFormat& format)
{
    const QString value = figure.value ? format(*figure.value) : dash;
    if (!figure.interval)
        return {value, figure.value};
    return {Tr::tr("%1 (%2 to %3)").arg(value, format(figure.interval->low), format(figure.interval->high)),
            figure.value};
}

QList<TableValue> statisticCells(const Statistic& figure, int decimals)
{
    const auto format = [decimals](double value) { return signedText(value, decimals); };
    return {cellOf(figure.value, format), intervalCell(figure.interval, format),
            cellOf(figure.p, pValueText)};
}

TableColumns statisticColumns(const TableColumn& value)
{
    return {value, TableColumn::tr("95% interval"), TableColumn::tr("p")};
}

std::optional<Mark> markOf(const Statistic& figure, const NumberFormat& label)
{
    return figure.value ? std::optional(Mark{*figure.value, figure.interval, label(*figure.value)})
                        : std::nullopt;
}

std::optional<Mark> markOf(const Statistic& figure, int decimals)
{
    return markOf(figure, [decimals](double value) { return signedText(value, decimals); });
}

std::optional<Mark> estimateMark(const std::optional<Estimate>& estimate, const NumberFormat& label)
{
    return estimate ? markOf({estimate->value, estimate->interval}, label) : std::nullopt;
}

void putStatistic(Json& json, const std::string& key, const Statistic& figure)
{
    json[key] = orNull(figure.value);
    json[key + "_interval"] = orNull(figure.interval);
    json[key + "_p"] = orNull(figure.p);
    json[key + "_units"] = figure.units;
}

void addRow(TableData& table, const QList<TableValue>& values, const QString& link)
{
    table.rows << values;
    table.links << link;
}

QString listText(const QStringList& names, qsizetype most)
{
    if (names.size() > most)
        return Tr::tr("%1 and %2 more").arg(names.first(most).join(", "), countText(names.size() - most));
    if (names.size() < 2)
        return names.value(0);
    return Tr::tr("%1 and %2").arg(names.first(names.size() - 1).join(", "), names.last());
}

} // namespace twinscope
