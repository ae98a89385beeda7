#include "charts/PlotDiagram.h"
#include "core/Tr.h"
#include "present/blocks/ChartTable.h"

#include <array>

namespace twinscope {
namespace {

/// Scatter, Curve and Cloud: each row's marks against its `x`.
class PointDiagram : public PlotDiagram
{
public:
    PointDiagram(Chart chart, const ChartStyle& style, int width)
        : PlotDiagram(style, width), m_chart(std::move(chart))
    {
        for (const ChartRow& row : std::as_const(m_chart.rows)) {
            if (const double x = row.x * m_factor; std::isfinite(x))
                m_across = {std::min(m_across.low, x), std::max(m_across.high, x)};
        }
        m_across = m_chart.kind == Chart::Cloud   ? m_up
                   : m_across.high > m_across.low ? m_across
                                                  : Interval{0, 1};
        const bool isCurve = m_chart.kind == Chart::Curve;
        const double least = (isCurve ? 13 : 17) * m_em;
        setValues(m_plot.xAxis, m_across, m_chart.xTitle.title, width - 7 * m_em);
        setValues(m_plot.yAxis, m_up, m_chart.valueTitle.title, least);
        allowZoom(m_plot.xAxis, m_plot.yAxis);
        addGuides();

        QList<QCPAbstractPlottable*> named;
        for (const int series : drawnSeries(m_chart)) {
            if (isCurve && !named.isEmpty() && coincidesWithFirst(series)) {
                named.first()->setName(named.first()->name() + " = " + m_chart.series.value(series));
                continue;
            }
            QCPGraph* curve = isCurve ? addCurve(series) : nullptr;
            QCPCurve* marks =
                addMarks(m_chart, series, [this](int row) { return m_chart.rows[row].x * m_factor; });
            if (curve && marks->dataCount() > 24)
                marks->setVisible(false);
            else if (curve)
                curve->setScatterStyle(marks->scatterStyle()); // For the legend.
            named << (curve ? static_cast<QCPAbstractPlottable*>(curve) : marks);
        }
        if (m_chart.series.size() > 1)
            addLegend(named);
        if (m_chart.kind == Chart::Scatter)
            nameThePoints(least);
        measure((isCurve ? 15 : 22) * m_em, least);
    }

    QRectF placeOf(int row, int series) const override
    {
        return around(m_chart.rows[row].x * m_factor, markOf(m_chart, row, series)->value * m_factor);
    }

    double xAt(QPointF at) const override
    {
        return std::clamp(m_plot.xAxis->pixelToCoord(at.x()), m_across.low, m_across.high);
    }

    void setMarker(double x) override
    {
        m_marker = m_marker ? m_marker : addLine({}, {}, m_style.pen(m_style.ink, 0.12));
        m_marker->setLayer("overlay");
        m_marker->start->setCoords(x, m_up.low);
        m_marker->end->setCoords(x, m_up.high);
        m_marker->layer()->replot();
    }

private:
    struct Name {
        QCPItemText* item;
        double x;
        const Mark* mark;
    };

    void addGuides()
    {
        const auto addLevel = [this](double value, const QPen& pen) {
            if (const double y = value * m_factor; y >= m_up.low && y <= m_up.high)
                addLine({m_across.low, y}, {m_across.high, y}, pen);
        };
        const double reference = m_chart.reference * m_factor;
        const bool hasDecisionLine = m_chart.kind == Chart::Cloud && reference > m_up.low;
        addLevel(m_chart.reference, hasDecisionLine ? m_style.thresholdPen() : m_style.referencePen());
        if (hasDecisionLine)
            addLine({reference, m_up.low}, {reference, m_up.high}, m_style.thresholdPen());
        if (m_chart.kind == Chart::Cloud)
            addLine({m_up.low, m_up.low}, {m_up.high, m_up.high}, m_style.referencePen());
        for (const double threshold : std::as_const(m_chart.thresholds))
            addLevel(threshold, m_style.thresholdPen());
    }

    /// Such a line could not be seen, so the legend must not promise it.
    bool coincidesWithFirst(int series) const
    {
        for (int row = 0; row < m_chart.rows.size(); ++row) {
            const Mark* first = markOf(m_chart, row, 0);
            const Mark* own = markOf(m_chart, row, series);
            if (own && (!first || own->interval || std::abs(own->value - first->value) > 1e-9))
                return false;
        }
        return true;
    }

    /// The line is cut where it leaves the range, because Qt's SVG files know no clipping.
    QCPGraph* addCurve(int series)
    {
        constexpr std::array dashes{Qt::SolidLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
        QCPGraph* curve = m_plot.addGraph();
        curve->setName(m_chart.series.value(series));
        curve->setPen(m_style.pen(m_style.series(series), 0.17, dashes.at(series % dashes.size())));
        curve->setAdaptiveSampling(false);
        curve->setLayer(series == 0 ? "axes" : "main"); // Where lines coincide, the first is on top.
        QPointF last(0, qQNaN());
        for (int row = 0; row < m_chart.rows.size(); ++row) {
            const Mark* mark = markOf(m_chart, row, series);
            const QPointF at(m_chart.rows[row].x, mark ? mark->value : qQNaN());
            for (const double edge : {m_up.low, m_up.high}) {
                if (const double share = (edge - last.y()) / (at.y() - last.y()); share > 0 && share < 1)
                    curve->addData(std::lerp(last.x(), at.x(), share), edge);
            }
            curve->addData(at.x(), at.y() >= m_up.low && at.y() <= m_up.high ? at.y() : qQNaN());
            last = at;
        }
        return curve;
    }

    /// If the names would collide at this height, the points get numbers, and the names are listed below.
    void nameThePoints(double plotHeight)
    {
        for (int row = 0; row < m_chart.rows.size(); ++row) {
            const Mark* mark = markOf(m_chart, row, m_chart.rows[row].group);
            if (!mark)
                continue;
            QCPItemText* item = addText({mark->text, m_style.sized(0.87), 12 * m_em}, m_style.ink);
            item->setBrush(m_style.paper);
            item->setTextAlignment(Qt::AlignLeft);
            item->position->setType(QCPItemPosition::ptAbsolute);
            m_names << Name{item, m_chart.rows[row].x * m_factor, mark};
        }
        measure(plotHeight, plotHeight);
        fillHeight(qCeil(m_heights.least));
        connect(&m_plot, &QCustomPlot::afterLayout, this, [this] { placeNames(); });
        if (placeNames())
            return;
        auto* key = new QCPLayoutGrid;
        m_plot.plotLayout()->addElement(m_plot.plotLayout()->rowCount(), 0, key);
        key->setRowSpacing(0);
        key->setWrap(2);
        QStringList names;
        for (const auto& [item, x, mark] : std::as_const(m_names)) {
            if (!names.contains(mark->text)) {
                names << mark->text;
                const WrappedText text(Tr::tr("%1: %2").arg(QString::number(names.size()), mark->text),
                                       item->font(), width() / 2.0 - m_em);
                auto* entry = new QCPTextElement(&m_plot, text.plain(), text.font);
                entry->setTextColor(m_style.ink);
                entry->setTextFlags(Qt::AlignLeft | Qt::TextDontClip);
                key->addElement(entry);
            }
            item->setText(QString::number(names.indexOf(mark->text) + 1));
        }
    }

    /// Puts each name beside its point, clear of every mark, interval and other name. False if one is not.
    bool placeNames()
    {
        QList<QRectF> taken;
        for (const auto& [item, x, mark] : std::as_const(m_names))
            taken << around(x, spanOf(*mark).low * m_factor).united(around(x, spanOf(*mark).high * m_factor));
        bool allPlaced = true;
        for (const auto& [item, x, mark] : std::as_const(m_names)) {
            QRectF box({}, QFontMetricsF(item->font()).size(0, item->text()));
            bool isFree = false;
            for (int tried = 0; tried < 11 && !isFree; ++tried) {
                // The last try is the first again, for a name that finds no room.
                constexpr std::array lifts{0.0, -0.6, 0.6, -1.2, 1.2, 0.0};
                const double side = (tried % 2 == 0) == (2 * x < m_across.low + m_across.high) ? 1 : -1;
                box.moveCenter(around(x, mark->value * m_factor).center() +
                               QPointF(side * (0.65 * m_em + box.width() / 2), lifts.at(tried / 2) * m_em));
                isFree =
                    QRectF(m_area->rect()).contains(box) &&
                    std::ranges::none_of(taken, [&box](const QRectF& each) { return each.intersects(box); });
            }
            item->position->setCoords(box.center());
            taken << box.adjusted(-0.3 * m_em, 0, 0.3 * m_em, 0);
            allPlaced = allPlaced && isFree;
        }
        return allPlaced;
    }

    Chart m_chart;
    double m_factor = axisFactor(m_chart);
    // In the numbers that are printed.
    Interval m_across{0, 0};
    Interval m_up{valueExtent(m_chart).low * m_factor, valueExtent(m_chart).high* m_factor};
    QList<Name> m_names;
    QCPItemLine* m_marker = nullptr;
};

} // namespace

std::unique_ptr<Diagram> pointDiagram(const Chart& chart, const ChartStyle& style, int width)
{
    return std::make_unique<PointDiagram>(chart, style, width);
}

} // namespace twinscope
