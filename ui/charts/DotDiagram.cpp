#include "charts/PlotDiagram.h"
#include "present/blocks/ChartTable.h"

namespace twinscope {
namespace {

/// Dots as a forest plot: labels at the left, marks with their intervals, and values at the right. A row has
/// a lane for each series, or one for all if they are joined.
class DotDiagram : public PlotDiagram
{
public:
    DotDiagram(Chart chart, const ChartStyle& style, int width)
        : PlotDiagram(style, width), m_chart(std::move(chart))
    {
        const auto rows = static_cast<double>(m_chart.rows.size());
        for (int row = 0; row < m_chart.rows.size(); ++row)
            addRow(row);
        setRows(rows);
        const double reference = m_chart.reference * m_factor;
        addLine({reference, -0.5}, {reference, rows - 0.5}, style.referencePen());
        QList<QCPAbstractPlottable*> named;
        for (const int series : std::as_const(m_series))
            named << addMarks(m_chart, series, [&](int row) { return laneOf(row, series); });
        if (m_chart.series.size() > 1)
            addLegend(named);

        measure(0, 0); // For the width that the labels leave.
        const Interval extent = valueExtent(m_chart);
        setValues(m_plot.xAxis, {extent.low * m_factor, extent.high * m_factor}, m_chart.valueTitle.title,
                  m_area->width());
        // A long chart also has its scale where the reader starts.
        setValues(m_plot.xAxis2, {extent.low * m_factor, extent.high * m_factor}, {}, m_area->width());
        m_plot.xAxis2->setVisible(rows > 8);
        connect(m_plot.xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), m_plot.xAxis2,
                qOverload<const QCPRange&>(&QCPAxis::setRange));
        allowZoom(m_plot.xAxis, nullptr);
        m_heights.row = m_leastRow + 0.6 * m_em;
        measure(std::max(rows * m_heights.row, 4 * m_em), std::max(rows * m_leastRow, 4 * m_em));
    }

    QRectF placeOf(int row, int series) const override
    {
        return around(markOf(m_chart, row, series)->value * m_factor, laneOf(row, series));
    }

private:
    static constexpr double lanesShare = 0.86; ///< Of their row.

    double laneOf(int row, int series) const
    {
        const auto lane = static_cast<double>(m_series.indexOf(series) % m_lanes);
        return row + lanesShare * ((lane + 0.5) / m_lanes - 0.5);
    }

    void addRow(int row)
    {
        const WrappedText label(m_chart.rows[row].label, m_style.font, 0.36 * width());
        m_labels << RowLabel{m_plot.yAxis, static_cast<double>(row), label};
        m_leastRow = std::max(m_leastRow, label.height() + 0.15 * m_em);
        QCPItemLine* rule = addLine({0, row + 0.5}, {1, row + 0.5}, m_style.pen(m_style.grid, 0.07));
        rule->setClipToAxisRect(false);
        for (QCPItemPosition* end : rule->positions()) {
            end->setTypeX(QCPItemPosition::ptViewportRatio);
            end->setCoords(end == rule->start ? 0 : 1, row + 0.5);
        }
        if (const std::optional<double> at = m_chart.rows[row].threshold)
            addLine({*at * m_factor, row - 0.5}, {*at * m_factor, row + 0.5}, m_style.thresholdPen());
        for (int lane = 0; lane < m_lanes; ++lane) {
            QStringList texts;
            const Mark* last = nullptr;
            for (int index = lane; index < m_series.size(); index += m_lanes) {
                const Mark* mark = markOf(m_chart, row, m_series[index]);
                if (mark && last)
                    addLine(QPointF(last->value * m_factor, row), QPointF(mark->value * m_factor, row),
                            m_style.pen(m_style.outline, 0.34));
                if (mark && !mark->text.isEmpty())
                    texts << mark->text;
                last = mark ? mark : last;
            }
            const WrappedText values(texts.join(" → "), m_style.font, 0.26 * width());
            m_labels << RowLabel{m_plot.yAxis2, laneOf(row, m_series.value(lane)), values};
            m_leastRow = std::max(m_leastRow, (values.height() - 0.15 * m_em) * m_lanes / lanesShare);
        }
    }

    Chart m_chart;
    double m_factor = axisFactor(m_chart);
    QList<int> m_series = drawnSeries(m_chart);
    int m_lanes = m_chart.joined ? 1 : std::max(1, static_cast<int>(m_series.size()));
    double m_leastRow = std::max(1.4, 1.0 * m_lanes) * m_em;
};

} // namespace

std::unique_ptr<Diagram> dotDiagram(const Chart& chart, const ChartStyle& style, int width)
{
    return std::make_unique<DotDiagram>(chart, style, width);
}

} // namespace twinscope
