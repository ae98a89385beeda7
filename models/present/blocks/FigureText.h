#pragma once

#include "core/Json.h"
#include "present/blocks/Section.h"
#include "stats/Outcome.h"
#include "stats/Statistic.h"

#include <functional>

// A figure as words, as cells of a table, as a mark in a chart and as JSON. An undefined one shows as a dash.
namespace twinscope {

using NumberFormat = std::function<QString(double)>;

/// A share of fewer than this is shown as its counts alone.
inline constexpr qint64 enoughForAShare = 10;

/// "67 of 79".
QString outOfText(const Share& share);
/// "67 of 79 (84.8%)", or "2 of 3".
QString countedText(const Share& share);
/// "0.0052". A value that is not 0 never prints as 0.
QString fineText(double value, int decimals = 4);
/// "6.9% to 9.2%".
QString fromToText(const Interval& interval, const NumberFormat& format);
/// "+0.50, between +0.20 and +0.80".
QString rangedText(const Statistic& figure, int decimals = 2);

/// "Detected", "Unsteady", "Inconclusive", "Not detected", or for none "No outcome yet".
QString outcomeTitle(std::optional<Outcome> outcome);

/// Adds "(partial)" if it is.
QString partialTitle(const QString& title, bool partial);
/// "`text` (`setting`)", or `text` alone.
QString withSetting(const QString& text, const QString& setting);
/// On one line, for where room is short.
QString shortened(const QString& text, qsizetype most = 70);
/// As `shortened`, but cut between sentences if the first of them fits.
QString leadingSentences(const QString& text, qsizetype most);

TableValue cellOf(std::optional<double> value, const NumberFormat& format);
TableValue numberCell(std::optional<double> value, int decimals = 2);
TableValue signedCell(std::optional<double> value, int decimals = 2);
TableValue fineCell(std::optional<double> value, int decimals = 4);
TableValue countCell(qint64 count);
TableValue countedCell(const Share& share);
TableValue intervalCell(const std::optional<Interval>& interval, const NumberFormat& format);
/// "75.0% (61.0% to 88.0%)".
TableValue rangedCell(const Statistic& figure, const NumberFormat& format);

/// The value, its interval and its p, for the columns of `statisticColumns`.
QList<TableValue> statisticCells(const Statistic& figure, int decimals = 2);
TableColumns statisticColumns(const TableColumn& value);

std::optional<Mark> markOf(const Statistic& figure, const NumberFormat& label);
/// Labelled with its signed value.
std::optional<Mark> markOf(const Statistic& figure, int decimals = 2);
std::optional<Mark> estimateMark(const std::optional<Estimate>& estimate, const NumberFormat& label);

/// Writes `key`, `key_interval`, `key_p` and `key_units`.
void putStatistic(Json& json, const std::string& key, const Statistic& figure);

void addRow(TableData& table, const QList<TableValue>& values, const QString& link);

/// Adds those of the tables and charts that have a row.
template <class... Drawn>
void addIfFilled(QList<Block>& blocks, const Drawn&... drawn)
{
    ((drawn.rows.isEmpty() ? blocks : blocks << drawn), ...);
}

/// "a, b and c". Beyond `most` names, the rest are counted.
QString listText(const QStringList& names, qsizetype most = 12);

} // namespace twinscope
