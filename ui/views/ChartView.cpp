#include "views/ChartView.h"

#include "charts/ChartLayout.h"
#include "charts/SeriesLook.h"
#include "export/ChartExport.h"
#include "present/blocks/ChartTable.h"
#include "views/ScreenStyle.h"
#include "widgets/Parts.h"

#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QMouseEvent>
#include <QScatterSeries>
#include <QToolButton>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace twinscope {
namespace {

bool hasPoints(const Chart& chart)
{
    return chart.kind == Chart::Scatter || chart.kind == Chart::Cloud;
}

QString describe(const Chart& chart, const ChartLayout::Target& target)
{
    const ChartRow& row = chart.rows[target.row];
    const Mark& mark = *row.marks[hasPoints(chart) ? 0 : target.series];
    const auto number = [&chart](double value) { return axisNumberText(value * axisFactor(chart)); };
    QString value = mark.text.isEmpty() || hasPoints(chart) ? number(mark.value) : mark.text;
    if (mark.interval)
        value = ChartView::tr("%1 (interval: %2 to %3)")
                    .arg(value, number(mark.interval->low), number(mark.interval->high));
    if (hasPoints(chart))
        value = ChartView::tr("%1 against %2").arg(value, number(row.x));
    QStringList names{row.label, chart.series.value(target.series)};
    names.removeAll(QString());
    return ChartView::tr("%1: %2").arg(names.join(", "), value);
}

} // namespace

/// Qt Charts draws the bars and the dots, where the layout that the exports share puts them. What it lacks,
/// such as intervals, hatching and plain wrapped text, is painted from the layout's sketch.
class ChartView::Canvas : public QChartView
{
public:
    explicit Canvas(ChartView& owner) : m_owner(owner)
    {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setViewportUpdateMode(FullViewportUpdate);
        setContextMenuPolicy(Qt::NoContextMenu);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMinimumWidth(280);
        viewport()->setMouseTracking(true);
        chart()->setBackgroundVisible(false);
        chart()->setMargins({});
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->legend()->hide();
        chart()->addAxis(m_x, Qt::AlignBottom);
        chart()->addAxis(m_y, Qt::AlignLeft);
        m_x->hide();
        m_y->hide();
    }

    void draw(const Chart& shown)
    {
        const auto frame = [](const Chart& of) {
            return std::tuple(of.kind, of.series, of.equalSeries, of.rows.size());
        };
        const bool sameBars = m_bars && frame(shown) == frame(m_data) && m_style.paper == colours().surface;
        m_data = shown;
        if (!sameBars) {
            chart()->removeAllSeries();
            m_bars = nullptr;
        }
        arrange();
    }

    void setMarker(double x)
    {
        m_marker = x;
        viewport()->update();
    }

    const Chart& shown() const { return m_data; }

    /// For screen readers. "Show as table" has all of a long chart.
    QString summary() const
    {
        const qsizetype stride = m_layout.targets.size() / (hasRows(m_data) ? 200 : 20) + 1;
        QStringList spoken;
        for (qsizetype index = 0; index < m_layout.targets.size(); index += stride)
            spoken << describe(m_data, m_layout.targets[index]);
        return spoken.join(". ");
    }

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override
    {
        painter->fillRect(rect, m_style.paper);
        if (m_data.kind == Chart::Bars)
            m_layout.sketch.paint(*painter, {Sketch::Other, Sketch::Fill});
        else
            m_layout.sketch.paint(*painter, hasDots() ? QList{Sketch::Marker} : QList<Sketch::Role>());
    }

    void drawForeground(QPainter* painter, const QRectF& /*rect*/) override
    {
        if (m_data.kind == Chart::Bars)
            m_layout.sketch.paint(*painter, {Sketch::Grid, Sketch::Fill});
        if (m_data.kind == Chart::Curve && m_marker) {
            painter->setPen(QPen(colours().link, 1.5));
            painter->drawLine(m_layout.position(*m_marker, m_layout.y.low),
                              m_layout.position(*m_marker, m_layout.y.high));
        }
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QChartView::resizeEvent(event);
        if (event->size().width() != event->oldSize().width())
            arrange();
    }

    void changeEvent(QEvent* event) override
    {
        QChartView::changeEvent(event);
        if (event->type() == QEvent::StyleChange && !m_data.rows.isEmpty())
            QMetaObject::invokeMethod(
                this, [this] { draw(Chart(m_data)); }, Qt::QueuedConnection);
    }

    bool viewportEvent(QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip)
            return QChartView::viewportEvent(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        const ChartLayout::Target* target = targetAt(help->pos());
        QToolTip::showText(help->globalPos(), target ? plainTip(describe(m_data, *target)) : QString(), this);
        return true;
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const bool opens = !linkAt(event->pos()).isEmpty() || (m_data.kind == Chart::Curve && m_marker);
        viewport()->setCursor(opens ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (event->button() != Qt::LeftButton)
            return;
        const QString link = linkAt(event->pos());
        const int series = link.isEmpty() || hasPoints(m_data) ? 0 : targetAt(event->pos())->series;
        if (m_data.kind == Chart::Curve) {
            const double across = (event->position().x() - m_layout.plot.left()) / m_layout.plot.width();
            emit m_owner.curveClicked(
                std::lerp(m_layout.x.low, m_layout.x.high, std::clamp(across, 0.0, 1.0)));
        }
        if (!link.isEmpty())
            emit m_owner.clicked(link, series);
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    /// A Cloud has too many points to make an item of each.
    bool hasDots() const { return m_data.kind == Chart::Dots || m_data.kind == Chart::Scatter; }

    /// A click anywhere in a row, its label included, belongs to that row.
    const ChartLayout::Target* targetAt(QPointF at) const
    {
        const ChartLayout::Target* nearest = nullptr;
        double least = 3 * m_style.em();
        for (const ChartLayout::Target& target : m_layout.targets) {
            const QRectF& place = target.place;
            const double across = std::max({place.left() - at.x(), at.x() - place.right(), 0.0});
            const double down = std::max({place.top() - at.y(), at.y() - place.bottom(), 0.0});
            const double distance = hasRows(m_data) ? down + across / 1000 : std::hypot(across, down);
            if (distance <= least) {
                least = distance;
                nearest = &target;
            }
        }
        return nearest;
    }

    QString linkAt(QPointF at) const
    {
        const ChartLayout::Target* target = targetAt(at);
        return target ? m_data.rows[target->row].link : QString();
    }

    void arrange()
    {
        m_style = screenStyle(font());
        m_layout = layOut(m_data, m_style, std::max(width(), minimumWidth()) - 1);
        setFixedHeight(qCeil(m_layout.sketch.size.height()) + 1);
        chart()->setPlotArea(m_layout.plot);
        if (m_data.kind == Chart::Bars && !m_data.rows.isEmpty())
            placeBars();
        else if (hasDots())
            placeDots();
        viewport()->update();
    }

    void add(QAbstractSeries* series)
    {
        chart()->addSeries(series);
        series->attachAxis(m_x);
        series->attachAxis(m_y);
    }

    // Rows and series read from the top, and Qt Charts counts them from the bottom. They are handed over in
    // its order, because its bars do not follow a reversed axis reliably.
    void placeBars()
    {
        const int count = seriesCount(m_data);
        const int rows = static_cast<int>(m_data.rows.size());
        if (!m_bars) {
            m_bars = new QHorizontalBarSeries;
            for (int series = count - 1; series >= 0; --series) {
                auto* set = new QBarSet({});
                set->append(QList<qreal>(rows));
                set->setBrush(SeriesLook(m_data, series, m_style).fill);
                set->setPen(QPen(m_style.paper, 1));
                m_bars->append(set);
            }
            add(m_bars);
        }
        m_bars->setBarWidth(m_layout.rowFill);
        for (int series = 0; series < count; ++series) {
            for (int row = 0; row < rows; ++row) {
                const Mark* mark = markOf(m_data.rows[row], series);
                m_bars->barSets().at(count - 1 - series)->replace(rows - 1 - row, mark ? mark->value : 0);
            }
        }
        m_x->setRange(m_layout.x.low, m_layout.x.high);
        m_y->setRange(-0.5, rows - 0.5);
    }

    // Qt Charts hides a dot on the very edge of its plot, so here the plot is the whole canvas, in pixels.
    void placeDots()
    {
        constexpr std::array shapes{QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRectangle,
                                    QScatterSeries::MarkerShapeTriangle,
                                    QScatterSeries::MarkerShapeRotatedRectangle};
        const QSizeF whole = m_layout.sketch.size;
        chart()->removeAllSeries();
        chart()->setPlotArea({{}, whole});
        for (int series = 0; series < seriesCount(m_data); ++series) {
            const SeriesLook look(m_data, series, m_style);
            auto* dots = new QScatterSeries;
            dots->setMarkerShape(shapes.at(look.outline));
            dots->setMarkerSize(2 *
                                std::round(look.radius * (look.outline > SeriesLook::Square ? 1.2 : 0.98)));
            dots->setBrush(look.fill);
            dots->setPen(look.edge);
            for (const ChartLayout::Target& target : std::as_const(m_layout.targets)) {
                if (target.series == series)
                    dots->append(target.place.x(), whole.height() - target.place.y());
            }
            add(dots);
        }
        m_x->setRange(0, whole.width());
        m_y->setRange(0, whole.height());
    }

    ChartView& m_owner;
    Chart m_data;
    ChartStyle m_style = screenStyle(font());
    ChartLayout m_layout;
    std::optional<double> m_marker;
    QValueAxis* m_x = new QValueAxis;
    QValueAxis* m_y = new QValueAxis;
    QHorizontalBarSeries* m_bars = nullptr;
};

ChartView::ChartView(const char* name)
    : m_title(label({}, "heading")), m_canvas(new Canvas(*this)), m_note(label({}, "small")),
      m_basis(label({}, "small"))
{
    const auto follow = [this](const QString& link, int tableRow) {
        const Chart& chart = m_canvas->shown();
        emit clicked(link, hasPoints(chart) ? 0 : tableRow % seriesCount(chart));
    };
    m_menu = chartMenu(
        this, [this] { return m_canvas->shown(); }, follow);
    setObjectName(name);
    m_basis->setObjectName("basis");
    setLayout(column({column({row({{m_title, 1}, m_menu}), m_note}, 0), m_canvas, m_basis}, 6));
    m_canvas->hide();
    m_menu->setEnabled(false);
}

void ChartView::setChart(const Chart& chart)
{
    const bool drawn = !chart.rows.isEmpty();
    m_title->setText(chart.title);
    setNote(m_note, (chart.note + ' ' + m_hint).trimmed());
    setNote(m_basis, drawn ? chart.basis : QString());
    m_canvas->draw(chart);
    m_canvas->setVisible(drawn);
    m_menu->setEnabled(drawn);
    m_canvas->setAccessibleName(chart.title);
    m_canvas->setAccessibleDescription(m_canvas->summary());
}

void ChartView::setHint(const QString& hint)
{
    m_hint = hint;
}

void ChartView::setMarker(double x)
{
    m_canvas->setMarker(x);
}

} // namespace twinscope
