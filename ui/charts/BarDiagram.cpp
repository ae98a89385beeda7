#include "charts/Diagram.h"
#include "charts/Marks.h"
#include "core/Tr.h"
#include "present/blocks/ChartTable.h"

#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>

#include <array>
#include <cmath>

namespace twinscope {
namespace {

/// Bars and Stacked, drawn by Qt Charts. A row has a lane for each series, or one for a stack.
class BarDiagram : public Diagram
{
public:
    BarDiagram(Chart chart, const ChartStyle& style, int width)
        : Diagram(style, width), m_chart(std::move(chart))
    {
        m_view.setRenderHint(QPainter::Antialiasing);
        m_view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
        m_view.setBackgroundBrush(style.paper);
        m_view.setRubberBand(style.isSmall ? QChartView::NoRubberBand : QChartView::HorizontalRubberBand);
        m_graph->setBackgroundVisible(false);
        m_graph->setLocalizeNumbers(true);
        m_graph->setMargins({});
        m_graph->layout()->setContentsMargins(0, 0, 0, 0);
        m_highlight->setPen(Qt::NoPen);
        m_highlight->setBrush(style.highlight());
        (new Annotations(*this))->setZValue(100);
        addBars();
        addLegend();
        const double labels = addLabels();
        addTexts();
        if (m_count > 8 && !style.isSmall) // A long chart also has its scale where the reader starts.
            addValueAxis(Qt::AlignTop, {});
        addValueAxis(Qt::AlignBottom, m_chart.valueTitle.title);

        const auto heightWith = [this](double row) {
            // Qt Charts cuts the title of an axis that takes more than two fifths of the height.
            return std::ceil(
                std::max(m_margins.top() + row * m_count + m_margins.bottom(), 2.6 * m_margins.bottom()));
        };
        m_heights.row = style.isSmall ? std::round(std::max(1.7 * m_em, labels))
                                      : std::max(labels + 0.5 * m_em, m_lanes * m_lane + m_em);
        m_heights.natural = heightWith(m_heights.row);
        m_heights.least = heightWith(std::max(labels + 3, m_lanes * m_lane + 0.3 * m_em));
    }

    void fillHeight(int height) override
    {
        resize(width(), height);
        const QRectF plot = QRectF(rect()).marginsRemoved(m_margins);
        const double row = plot.height() / m_count;
        const double lane = std::clamp(0.7 * row / m_lanes, m_lane, m_lane + 4 * m_em);
        m_bars->setBarWidth(m_style.isSmall ? 0.66 : m_lanes * lane / row);
        m_view.resize(size());
        m_graph->setPlotArea(plot);
        m_graph->resize(size());
        m_graph->layout()->invalidate();
        m_graph->layout()->activate();
    }

    QPicture record() override
    {
        QPicture picture;
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        m_view.scene()->render(&painter, rect(), rect());
        painter.end();
        return picture;
    }

    QRectF placeOf(int row, int series) const override
    {
        const QRectF bar = barOf(row, series);
        return (m_isStacked ? bar : QRectF(0, bar.top(), width(), bar.height())).adjusted(0, -2, 0, 2);
    }

    void highlight(const QRectF& place) override { m_highlight->setRect(place); }
    void zoomTo(const QRectF& window) override { m_values->setRange(window.left(), window.right()); }

private:
    /// What Qt Charts has no series for: intervals, thresholds, and a text of its own for each bar.
    struct Annotations : QGraphicsItem {
        explicit Annotations(const BarDiagram& of) : QGraphicsItem(of.m_graph), diagram(of) {}
        QRectF boundingRect() const override { return {0, 0, 1e5, 1e6}; }
        void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*on*/) override
        {
            diagram.annotate(*painter);
        }

        const BarDiagram& diagram;
    };

    struct BarText {
        int row;
        int series;
        WrappedText text;
        std::optional<double> after; ///< The value that it follows, unless it is inside its bar.
    };

    /// Neighbours differ in lightness, so that they stay apart in grey. None is like the warning's colour.
    QColor colourOf(int series) const
    {
        const QRgb faded = m_style.paper.lightness() > 128 ? 0xb3d9f2 : 0x24567d;
        const std::array<QRgb, 5> others{faded, 0x2fae8a, 0x6a589e, 0xe8b9d3, 0x7d8696};
        if (!m_isStacked && !m_chart.equalSeries && series > 0)
            return series == 1 ? m_style.outline : m_style.faint;
        return series % 6 == 0 ? m_style.first.lighter(110) : QColor(others.at(series % 6 - 1));
    }

    void addBars()
    {
        for (const int series : std::as_const(m_series)) {
            const WrappedText name(m_chart.series.value(series), m_style.font, width() - 5 * m_em);
            auto* set = new QBarSet(name.html("left", m_em));
            set->setBrush(colourOf(series));
            set->setPen(m_style.pen(m_style.paper, 0.06));
            set->setSelectedColor(m_style.warning); // Selection is the only way to colour a single bar.
            for (int row = 0; row < m_count; ++row) {
                const Mark* mark = markOf(m_chart, row, series);
                set->append(mark ? mark->value * m_factor : 0);
                set->setBarSelected(row, m_chart.rows[row].isFlagged && series == 0);
            }
            m_bars->append(set);
        }
        m_graph->addSeries(m_bars);
        // Rows read from the top. The labels get an axis of their own, as they do not follow a reversed one.
        auto* rows = new QValueAxis;
        rows->setReverse(true);
        rows->hide();
        m_graph->addAxis(rows, Qt::AlignRight);
        m_bars->attachAxis(rows);
        rows->setRange(-0.5, m_count - 0.5);
    }

    /// One row if that fits, and else a column. Left attached, it would cut the names short.
    void addLegend()
    {
        QLegend* legend = m_graph->legend();
        legend->detachFromChart();
        legend->setVisible(m_chart.series.size() > 1);
        legend->setFont(m_style.font);
        legend->setLabelColor(m_style.ink);
        legend->layout()->setContentsMargins(0, 0, 0, 0);
        for (QLegendMarker* marker : legend->markers())
            marker->setPen(QPen(marker->brush(), 0.1 * m_em, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        for (const auto side : {Qt::AlignTop, Qt::AlignLeft}) {
            legend->setAlignment(side);
            legend->setGeometry(0, 0, 1e5, 1e5);
            legend->layout()->invalidate();
            legend->layout()->activate();
            if (legend->childrenBoundingRect().right() <= width())
                break;
        }
        m_margins.setTop(legend->isVisible() ? legend->childrenBoundingRect().bottom() + 0.2 * m_em : 2);
    }

    /// Returns the height of the highest.
    double addLabels()
    {
        auto* labels = new QCategoryAxis;
        double highest = 0;
        labels->setStartValue(-m_count);
        for (int row = m_count - 1; row >= 0; --row) {
            const WrappedText label = fitted(m_chart.rows[row].label,
                                             (m_style.isSmall ? 0.55 : 0.36) * width(), m_count <= 3 ? 2 : 1);
            // The comment keeps equal labels apart, which Qt Charts would drop.
            labels->append("<!--" + QString::number(row) + "-->" + label.html("right", 3), -row);
            m_margins.setLeft(std::max({m_margins.left(), m_em, std::ceil(label.width) + 10}));
            highest = std::max(highest, label.height());
        }
        labels->setRange(-m_count, 0);
        labels->setGridLineVisible(false);
        addAxis(labels, Qt::AlignLeft, m_style.ink);
        return highest;
    }

    /// Leaves the bars as much of the width as their texts allow.
    void addTexts()
    {
        const double room = width() - m_margins.left();
        const double whole = m_extent.high - m_extent.low;
        const double most = m_style.isSmall ? room - 3 * m_em : (m_isStacked ? 0.25 : 0.36) * width();
        double plot = room - (m_style.isSmall ? 2 : 1.5 * m_em);
        const auto addBeside = [&](int row, int series, const QString& words, double end) {
            const WrappedText text = fitted(words, most);
            m_texts << BarText{row, series, text, end};
            // Both lengths are rounded up, so that the plot stands still while the values move.
            const double reach = std::max(end, m_chart.rows[row].threshold.value_or(end)) - m_extent.low;
            const double share = std::clamp(std::ceil(10 * reach / whole) / 10, 0.1, 1.0);
            plot = std::min(plot, (room - m_em * std::ceil(text.width / m_em + 0.6)) / share);
            m_lane = std::max(m_lane, text.height() - 0.1 * m_em);
        };
        for (int row = 0; row < m_count; ++row) {
            QStringList left; // Those parts of a stack that are too short for their text.
            double total = 0;
            int last = 0;
            for (const int series : std::as_const(m_series)) {
                const Mark* mark = markOf(m_chart, row, series);
                if (!mark)
                    continue;
                const WrappedText text(mark->text, m_style.font);
                if (!m_isStacked)
                    addBeside(row, series, mark->text, std::max(0.0, spanOf(*mark).high));
                else if (text.width + 0.3 * m_em < std::abs(mark->value) / whole * (room - most - m_em))
                    m_texts << BarText{row, series, text};
                else if (!mark->text.isEmpty())
                    left << Tr::tr("%1: %2").arg(m_chart.series.value(series), mark->text);
                total += std::max(0.0, mark->value);
                last = series;
            }
            if (!left.isEmpty())
                addBeside(row, last, left.join('\n'), total);
        }
        m_margins.setRight(room - std::max(plot, m_em));
    }

    void addValueAxis(Qt::Alignment side, const QString& name)
    {
        const double length = width() - m_margins.left() - m_margins.right();
        const WrappedText title(name, m_style.font, length - 4);
        m_margins.setBottom(m_style.isSmall ? 2 : title.lineHeight + title.height() + 12);
        m_margins.setTop(m_margins.top() + (side == Qt::AlignTop ? title.lineHeight + 4 : 0));
        m_values = new QValueAxis;
        m_values->setVisible(!m_style.isSmall);
        m_values->setTitleText(title.lines.isEmpty() ? QString() : title.html("center", 0));
        m_values->setTitleFont(m_style.font);
        m_values->setTitleBrush(m_style.muted);
        m_values->setGridLinePen(m_style.pen(m_style.grid, 0.07));
        addAxis(m_values, side, m_style.muted);
        m_bars->attachAxis(m_values);
        const double whole = (m_extent.high - m_extent.low) * m_factor;
        const double steps = std::clamp(length / (3 * m_em), 2.0, 8.0);
        const auto follow = [this, axis = m_values, whole, steps](double low, double high) {
            const double step = roundStep(std::max(high - low, whole / 1000) / steps);
            axis->setTickInterval(step);
            axis->setLabelFormat("%." + QString::number(std::max(0, qCeil(-std::log10(step) - 1e-9))) + 'f');
            m_zoom = high - low < 0.999 * whole ? std::optional(QRectF(low, 0, high - low, 1)) : std::nullopt;
        };
        // Without the excess, rounding would lose a tick at the very end.
        m_values->setRange(m_extent.low * m_factor, m_extent.high * m_factor + 1e-9 * whole);
        follow(m_values->min(), m_values->max());
        m_values->setTickType(QValueAxis::TicksDynamic);
        connect(m_values, &QValueAxis::rangeChanged, this, follow);
    }

    void addAxis(QAbstractAxis* axis, Qt::Alignment side, const QColor& ink)
    {
        axis->setLabelsFont(m_style.font);
        axis->setLabelsColor(ink);
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
        m_graph->addAxis(axis, side);
    }

    /// A small chart cuts what needs more than so many lines.
    WrappedText fitted(const QString& text, double most, int lines = 1) const
    {
        const QFontMetricsF metrics(m_style.font);
        WrappedText whole(text, m_style.font, most);
        double room = lines * most;
        while (m_style.isSmall && whole.lines.size() > lines && room > 0) {
            whole = {metrics.elidedText(text.simplified(), Qt::ElideRight, room), m_style.font, most};
            room -= m_em;
        }
        return whole;
    }

    /// A value beyond the plot, after a zoom, is at its edge.
    QPointF position(double value, double row) const
    {
        return m_graph->mapToPosition({std::clamp(value * m_factor, m_values->min(), m_values->max()), row},
                                      m_bars);
    }

    QRectF barOf(int row, int series) const
    {
        const double value = markOf(m_chart, row, series)->value;
        double start = 0;
        for (int before = 0; before < series && m_isStacked; ++before) {
            const Mark* mark = markOf(m_chart, row, before);
            start += mark && (mark->value < 0) == (value < 0) ? mark->value : 0;
        }
        const double lane = m_bars->barWidth() / m_lanes;
        const double top =
            row + lane * (static_cast<double>(m_series.indexOf(series) % m_lanes) - m_lanes / 2.0);
        return QRectF(position(start, top), position(start + value, top + lane)).normalized();
    }

    void annotate(QPainter& painter) const
    {
        const auto rule = [&](double value, double from, double to, const QPen& pen) {
            painter.setPen(pen);
            if (value * m_factor >= m_values->min() && value * m_factor <= m_values->max())
                painter.drawLine(position(value, from), position(value, to));
        };
        for (const double level : {0.0, m_chart.reference})
            rule(level, -0.5, m_count - 0.5, m_style.referencePen());
        for (int row = 0; row < m_count; ++row) {
            for (const QPen& pen : {m_style.pen(m_style.paper, 0.2), m_style.thresholdPen()}) // On any bar.
                rule(m_chart.rows[row].threshold.value_or(qQNaN()), row - 0.5, row + 0.5, pen);
        }
        for (const auto& [row, series, text, after] : m_texts) {
            const QRectF bar = barOf(row, series);
            const double y = bar.center().y();
            const Interval span = spanOf(*markOf(m_chart, row, series));
            if (span.high > span.low && !m_isStacked) {
                const double lane = m_graph->mapToValue(bar.center(), m_bars).y();
                const double cap = 0.22 * m_em * m_count / m_graph->plotArea().height();
                for (const double end : {span.low, span.high})
                    rule(std::clamp(end, m_extent.low, m_extent.high), lane - cap, lane + cap,
                         m_style.intervalPen());
                painter.drawLine(position(span.low, lane), position(span.high, lane));
            }
            QRectF box(bar.center().x() - text.width / 2, y - text.height() / 2, text.width, text.height());
            painter.setPen(inkOn(colourOf(series)));
            if (after) {
                box.moveLeft(position(*after, row).x() + 0.45 * m_em);
                const double threshold = position(m_chart.rows[row].threshold.value_or(0), row).x();
                if (threshold > box.left() - 0.3 * m_em && threshold < box.right() + 0.3 * m_em)
                    box.moveLeft(threshold + 0.45 * m_em);
                box.moveRight(std::min<double>(box.right(), width()));
                painter.fillRect(box.adjusted(-1, 2, 1, -2), m_style.paper);
                painter.setPen(m_chart.rows[row].isFlagged && series == 0 ? m_style.warning : m_style.ink);
            }
            if (after || text.width < bar.width())
                text.paint(painter, box.topLeft());
        }
    }

    Chart m_chart;
    int m_count = static_cast<int>(m_chart.rows.size());
    QList<int> m_series = drawnSeries(m_chart);
    bool m_isStacked = m_chart.kind == Chart::Stacked;
    int m_lanes = m_isStacked ? 1 : std::max(1, static_cast<int>(m_series.size()));
    double m_lane = (m_isStacked ? 1.7 : 1.2) * m_em; ///< Its least height.
    double m_factor = axisFactor(m_chart);
    Interval m_extent = valueExtent(m_chart);
    QMarginsF m_margins;
    QList<BarText> m_texts;

    Embedded<QChartView> m_view{this};
    QChart* m_graph = m_view.chart();
    QAbstractBarSeries* m_bars = m_isStacked
                                     ? static_cast<QAbstractBarSeries*>(new QHorizontalStackedBarSeries)
                                     : new QHorizontalBarSeries;
    QValueAxis* m_values = nullptr;
    QGraphicsRectItem* m_highlight = new QGraphicsRectItem(m_graph);
};

} // namespace

std::unique_ptr<Diagram> barDiagram(const Chart& chart, const ChartStyle& style, int width)
{
    return std::make_unique<BarDiagram>(chart, style, width);
}

} // namespace twinscope
