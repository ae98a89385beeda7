#include "present/blocks/ChartTable.h"

#include "core/Tr.h"
#include "present/blocks/FigureText.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

TableValue numberOf(double value, double factor)
{
    if (!std::isfinite(value))
        return Tr::tr("not defined");
    // Without the rounding, 7% would come out as 7.000000000000001.
    const double shown = factor == 1 ? value : QString::number(value * factor, 'g', 15).toDouble();
    return {axisNumberText(shown), shown};
}

/// Most charts have no use for some of the columns.
TableData withoutEmptyColumns(TableData table)
{
    for (qsizetype column = table.columns.size() - 1; column >= 0 && !table.rows.isEmpty(); --column) {
        if (std::ranges::any_of(table.rows,
                                [column](const auto& row) { return !row[column].text.isEmpty(); }))
            continue;
        table.columns.removeAt(column);
        for (QList<TableValue>& row : table.rows)
            row.removeAt(column);
    }
    return table;
}

} // namespace

TableData tableOf(const Chart& chart)
{
    const bool points = chart.kind == Chart::Scatter || chart.kind == Chart::Cloud;
    const bool hasX = points || chart.kind == Chart::Curve;
    const double factor = axisFactor(chart);
    TableData table{chart.title,
                    {TableColumn::tr("Name"), TableColumn::tr("Series"), chart.xTitle,
                     chart.valueTitle.title.isEmpty() ? TableColumn::tr("Value") : chart.valueTitle,
                     TableColumn::tr("95% interval from"), TableColumn::tr("95% interval to"),
                     TableColumn::tr("Threshold"), TableColumn::tr("Label")}};
    table.note = (chart.note + ' ' + chart.basis).trimmed();
    for (const ChartRow& row : chart.rows) {
        for (int series = 0; series < row.marks.size(); ++series) {
            const std::optional<Mark>& mark = row.marks[series];
            const bool hasInterval = mark && mark->interval;

            addRow(table,
                   {hasX && row.label == QString::number(row.x) ? QString() : row.label,
                    chart.series.size() > 1 ? chart.series.value(points ? row.group : series) : QString(),
                    hasX ? numberOf(row.x, factor) : TableValue(),
                    mark ? numberOf(mark->value, factor) : TableValue(Tr::tr("not defined")),
                    hasInterval ? numberOf(mark->interval->low, factor) : TableValue(),
                    hasInterval ? numberOf(mark->interval->high, factor) : TableValue(),
                    row.threshold ? numberOf(*row.threshold, factor) : TableValue(),
                    mark && mark->text != row.label && chart.kind != Chart::Curve ? mark->text : QString()},
                   row.link);
        }
    }
    return withoutEmptyColumns(table);
}

TableData tableOf(const Heatmap& map)
{
    TableData table{map.title,
                    {TableColumn::tr("Row"), TableColumn::tr("Column"), map.valueTitle,
                     TableColumn::tr("Label"), TableColumn::tr("Floor"), TableColumn::tr("Outcome"),
                     TableColumn::tr("Finding")}};
    table.note = map.basis;
    for (qsizetype row = 0; row < map.rows.size(); ++row) {
        for (qsizetype column = 0; column < map.columns.size(); ++column) {
            const HeatCell cell = map.cells.value(row).value(column);
            addRow(table,
                   {map.rows[row], map.columns[column],
                    cell.value ? numberOf(*cell.value, 100) : TableValue(), cell.text, cell.floor,
                    cell.caption, cell.summary},
                   cell.link);
        }
    }
    return withoutEmptyColumns(table);
}

QString axisNumberText(double value)
{
    const int digits = value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    const int decimals = value == std::round(value) ? 0 : std::clamp(4 - digits, 0, 8);
    return QLocale().toString(value + 0.0, 'f', decimals).replace(u'-', u'\u2212');
}

} // namespace twinscope
