#pragma once

#include "core/Json.h"
#include "present/blocks/Chart.h"
#include "stats/Statistic.h"
#include "tables/TableData.h"

// A battery's figure as words, as cells of a table, as a mark in a chart and as JSON.
namespace twinscope {

/// "+0.50, between +0.20 and +0.80".
QString rangedText(const Statistic& figure, int decimals = 2);
/// What its test allows one to say, in a sentence.
QString conclusionText(const Statistic& figure);

// An undefined value shows as a dash.
TableValue numberCell(std::optional<double> value, int decimals = 2);
TableValue signedCell(std::optional<double> value, int decimals = 2);
TableValue shareCell(std::optional<double> value);
TableValue countCell(qint64 count);
TableValue pValueCell(std::optional<double> p);
TableValue intervalCell(const std::optional<Interval>& interval, int decimals);
/// "75.0% (61.0% to 88.0%)".
TableValue rangedCell(const Statistic& figure, QString (*format)(double));

/// The value, its interval and its p, for the columns of `statisticColumns`.
QList<TableValue> statisticCells(const Statistic& figure, int decimals = 2);
TableColumns statisticColumns(const TableColumn& value);

std::optional<Mark> markOf(const Statistic& figure, const QString& text);
/// Labelled with its signed value.
std::optional<Mark> markOf(const Statistic& figure, int decimals = 2);

/// Writes `key`, `key_interval`, `key_p` and `key_units`.
void putStatistic(Json& json, const std::string& key, const Statistic& figure);

} // namespace twinscope
