#include "charts/PlotDiagram.h"

#include "present/blocks/ChartTable.h"

#include <array>

namespace twinscope {
namespace {

/// Steps of 1, 2 or 5, with a true minus sign.
class RoundTicker : public QCPAxisTicker
{
protected:
    double getTickStep(const QCPRange& range) override { return roundStep(range.size() / tickCount()); }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return tickText(tick);
    }
};

/// No two series differ in colour alone.
QCPScatterStyle markerOf(const Chart& chart, int series, const ChartStyle& style)
{
    using Marker = QCPScatterStyle;
    constexpr std::array usual{Marker::ssCircle, Marker::ssSquare, Marker::ssTriangle, Marker::ssDiamond};
    const int count = seriesCount(chart);
    Marker::ScatterShape shape = usual.at(series % 4);
    QColor colour = style.series(series);
    bool hollow = series % 8 >= 4;
    double size = (chart.kind == Chart::Curve ? 0.5 : 0.72) * style.em();
    if (chart.kind == Chart::Dots && (series < chart.shapes.size() || chart.joined)) {
        constexpr std::array joined{Chart::Ring, Chart::Dot, Chart::Diamond, Chart::Square};
        const Chart::Shape asked = chart.shapes.value(series, joined.at(count > 1 ? std::min(series, 3) : 1));
        shape = usual.at(asked == Chart::Diamond ? 3 : asked == Chart::Square ? 1 : 0);
        hollow = asked == Chart::Ring;
        colour = chart.joined && count == 2 ? style.first : colour;
    } else if (chart.kind == Chart::Dots && count == 2 && series == 1) {
        colour = style.faint;
    } else if (chart.kind == Chart::Cloud && series == count - 1 && count > 1) {
        return {Marker::ssDiamond, style.pen(style.ink, 0.11), style.series(1), 1.4 * size};
    } else if (chart.kind == Chart::Cloud) {
        colour = series == 0 && count > 2 ? style.faint : style.series(series < 2 ? 0 : series);
        colour.setAlphaF(series == 0 ? 0.45F : 0.8F);
        return {shape, QPen(Qt::NoPen), colour, 0.55 * size};
    }
    size *= shape == Marker::ssDiamond ? 1.25 : shape == Marker::ssSquare ? 0.88 : 1;
    return {shape, style.pen(colour, 0.13), hollow ? style.paper : colour, size};
}

} // namespace

PlotDiagram::PlotDiagram(const ChartStyle& style, int width) : Diagram(style, width)
{
    m_plot.resize(size());
    m_plot.setBackground(style.paper);
    m_plot.setAntialiasedElements(QCP::aeAll);
    m_plot.setPlottingHint(QCP::phCacheLabels, false);
    m_plot.setAutoAddPlottableToLegend(false);
    m_plot.plotLayout()->setRowSpacing(qRound(0.4 * m_em));
    m_area->setMinimumMargins({2, 2, 2, 2});
    for (QCPAxis* axis : m_area->axes()) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setNumberFormat("g"); // The default would set "1e3" in a user's label as a power.
        axis->setTickLabelFont(style.font);
        axis->setTickLabelColor(style.ink);
        axis->setTickLabelPadding(qRound(0.35 * m_em));
        axis->setLabelFont(style.font);
        axis->setLabelColor(style.muted);
        axis->setLabelPadding(qRound(0.3 * m_em));
        axis->setPadding(2);
        axis->grid()->setVisible(false);
    }
    m_highlight->setLayer("overlay");
    m_highlight->setClipToAxisRect(false);
    m_highlight->setPen(style.pen(style.first, 0.08));
    m_highlight->setBrush(style.highlight());
    m_highlight->setVisible(false);
    for (QCPItemPosition* corner : m_highlight->positions())
        corner->setType(QCPItemPosition::ptAbsolute);
}

void PlotDiagram::setValues(QCPAxis* axis, Interval extent, const QString& title, double length)
{
    const auto ticker = QSharedPointer<RoundTicker>::create();
    const double apart = (axis->orientation() == Qt::Horizontal ? 3.2 : 1.9) * m_em;
    ticker->setTickCount(std::clamp(static_cast<int>(length / apart), 3, 10));
    const double room = (extent.high - extent.low) * 0.7 * m_em / std::max(length, 7 * m_em);
    axis->setTicker(ticker);
    axis->setRange(extent.low - room, extent.high + room);
    axis->setTickLabelColor(m_style.muted);
    axis->setLabel(WrappedText(title, m_style.font, length).plain());
    axis->grid()->setVisible(axis != m_plot.xAxis2);
    axis->grid()->setPen(m_style.pen(m_style.grid, 0.07));
    axis->grid()->setZeroLinePen(Qt::NoPen);
    m_area->setMinimumMargins({2, qRound(0.5 * m_em), qRound(m_em), 2});
}

void PlotDiagram::allowZoom(QCPAxis* across, QCPAxis* up)
{
    m_area->setRangeZoomAxes(across, up);
    m_plot.setSelectionRectMode(QCP::srmZoom);
    m_plot.selectionRect()->setPen(m_style.pen(m_style.first, 0.08));
    m_plot.selectionRect()->setBrush(m_style.highlight());
    connect(m_plot.selectionRect(), &QCPSelectionRect::accepted, this, [this] {
        const QCPRange x = m_plot.xAxis->range();
        const QCPRange y = m_plot.yAxis->range();
        m_zoom = QRectF(x.lower, y.lower, x.size(), y.size());
    });
}

void PlotDiagram::zoomTo(const QRectF& window)
{
    m_zoom = window;
    m_plot.xAxis->setRange(window.left(), window.right());
    if (m_labels.isEmpty())
        m_plot.yAxis->setRange(window.top(), window.bottom());
}

void PlotDiagram::setRows(double count)
{
    for (QCPAxis* axis : {m_plot.yAxis, m_plot.yAxis2}) {
        axis->setVisible(true);
        axis->setRange(-0.5, count - 0.5);
        axis->setRangeReversed(true);
    }
    placeLabels(1e4);
}

QRectF PlotDiagram::around(double x, double y) const
{
    return {m_plot.xAxis->coordToPixel(x) - 0.6 * m_em, m_plot.yAxis->coordToPixel(y) - 0.6 * m_em,
            1.2 * m_em, 1.2 * m_em};
}

// Each line gets a tick of its own, because QCustomPlot would centre the lines of one label.
void PlotDiagram::placeLabels(double rowHeight)
{
    for (QCPAxis* axis : {m_plot.yAxis, m_plot.yAxis2}) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const auto& [side, row, text] : std::as_const(m_labels)) {
            for (int line = 0; side == axis && line < text.lines.size(); ++line)
                ticker->addTick(row + ((line + 0.5) * text.lineHeight - text.height() / 2) / rowHeight,
                                text.lines[line]);
        }
        axis->setTicker(ticker);
    }
}

QCPCurve* PlotDiagram::addMarks(const Chart& chart, int series, const std::function<double(int)>& along)
{
    const bool inRows = hasRows(chart);
    const double factor = axisFactor(chart);
    const Interval extent = valueExtent(chart);
    auto* intervals = new QCPErrorBars(m_plot.xAxis, m_plot.yAxis);
    auto* marks = new QCPCurve(m_plot.xAxis, m_plot.yAxis);
    for (int row = 0; row < chart.rows.size(); ++row) {
        const Mark* mark = markOf(chart, row, series);
        if (!mark || mark->value < extent.low || mark->value > extent.high)
            continue;
        const double value = mark->value * factor;
        marks->addData(row, inRows ? value : along(row), inRows ? along(row) : value);
        if (mark->interval)
            intervals->addData(value - std::max(spanOf(*mark).low, extent.low) * factor,
                               std::min(spanOf(*mark).high, extent.high) * factor - value);
        else
            intervals->addData(qQNaN(), qQNaN());
    }
    marks->setName(chart.series.value(series));
    marks->setLineStyle(QCPCurve::lsNone);
    marks->setPen(Qt::NoPen);
    marks->setScatterStyle(markerOf(chart, series, m_style));
    intervals->setVisible(chart.kind != Chart::Cloud);
    intervals->setDataPlottable(marks);
    intervals->setErrorType(inRows ? QCPErrorBars::etKeyError : QCPErrorBars::etValueError);
    intervals->setPen(m_style.intervalPen());
    intervals->setWhiskerWidth(0.44 * m_em);
    intervals->setSymbolGap(0);
    return marks;
}

QCPItemLine* PlotDiagram::addLine(QPointF from, QPointF to, const QPen& pen)
{
    auto* line = new QCPItemLine(&m_plot);
    line->start->setCoords(from);
    line->end->setCoords(to);
    line->setPen(pen);
    return line;
}

QCPItemText* PlotDiagram::addText(const WrappedText& text, const QColor& ink)
{
    auto* item = new QCPItemText(&m_plot);
    item->setText(text.plain());
    item->setFont(text.font);
    item->setColor(ink);
    return item;
}

void PlotDiagram::addLegend(const QList<QCPAbstractPlottable*>& named)
{
    if (named.isEmpty())
        return;
    QCPLegend* legend = m_plot.legend;
    legend->setVisible(true);
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setFont(m_style.font);
    legend->setTextColor(m_style.ink);
    legend->setIconSize(qRound(1.6 * m_em), qRound(1.2 * m_em));
    legend->setIconTextPadding(qRound(0.4 * m_em));
    legend->setColumnSpacing(qRound(1.2 * m_em));
    legend->setMargins({});
    for (QCPAbstractPlottable* each : named) {
        each->setName(WrappedText(each->name(), m_style.font, width() - 3 * m_em).plain());
        each->addToLegend();
    }
    for (auto columns = static_cast<int>(named.size()); columns > 0; --columns) {
        legend->setWrap(columns);
        legend->setFillOrder(QCPLegend::foColumnsFirst);
        if (legend->minimumOuterSizeHint().width() <= width())
            break;
    }
    // The grid lets the legend keep its own size, at the left.
    auto* strip = new QCPLayoutGrid;
    m_plot.plotLayout()->insertRow(0);
    m_plot.plotLayout()->addElement(0, 0, strip);
    m_plot.plotLayout()->setRowStretchFactor(0, 1e-6);
    strip->addElement(0, 0, legend);
    strip->addElement(0, 1, new QCPLayoutElement);
    strip->setColumnSpacing(0);
    strip->setColumnStretchFactor(0, 1e-6);
}

void PlotDiagram::measure(double natural, double least)
{
    constexpr int ample = 10'000;
    m_plot.setViewport({0, 0, width(), ample});
    m_plot.updateLayout();
    m_frame = ample - m_area->height();
    m_heights.natural = std::ceil(m_frame + natural);
    m_heights.least = std::ceil(m_frame + least);
}

void PlotDiagram::fillHeight(int height)
{
    resize(width(), height);
    m_plot.resize(size());
    m_plot.setViewport(rect());
    if (!m_labels.isEmpty())
        placeLabels((height - m_frame) / m_plot.yAxis->range().size());
    m_plot.updateLayout();
    if (parentWidget())
        m_plot.replot(QCustomPlot::rpQueuedRefresh);
}

QPicture PlotDiagram::record()
{
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setMode(QCPPainter::pmVectorized);
    m_plot.toPainter(&painter, width(), height());
    painter.end();
    return picture;
}

void PlotDiagram::highlight(const QRectF& place)
{
    m_highlight->setVisible(!place.isNull());
    m_highlight->topLeft->setCoords(place.topLeft());
    m_highlight->bottomRight->setCoords(place.bottomRight());
    m_highlight->layer()->replot();
}

} // namespace twinscope
