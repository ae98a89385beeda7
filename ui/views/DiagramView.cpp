#include "views/DiagramView.h"

#include "charts/Marks.h"
#include "present/blocks/ChartTable.h"
#include "theme/Theme.h"
#include "widgets/Parts.h"

namespace twinscope {
namespace {

ChartStyle screenStyle(QFont font, bool isSmall)
{
    const Colours& theme = colours();
    if (font.pixelSize() <= 0)
        font.setPixelSize(13);
    return {theme.surface, theme.text,    theme.muted,     theme.faint, theme.outline,
            theme.line,    theme.warning, seriesColour(0), font,        isSmall};
}

QString describe(const Chart& chart, int index, int series)
{
    const ChartRow& row = chart.rows[index];
    const Mark& mark = *markOf(chart, index, series);
    const auto number = [&chart](double value) { return axisNumberText(value * axisFactor(chart)); };
    QString value = mark.text.isEmpty() || hasPoints(chart) ? number(mark.value) : mark.text;
    if (mark.interval)
        value = DiagramView::tr("%1 (interval: %2 to %3)")
                    .arg(value, number(mark.interval->low), number(mark.interval->high));
    if (hasPoints(chart))
        value = DiagramView::tr("%1 against %2").arg(value, number(row.x));
    QStringList names{row.label, chart.series.value(series)};
    names.removeAll(QString());
    return DiagramView::tr("%1: %2").arg(names.join(", "), value);
}

QString describe(const Heatmap& map, int row, int column)
{
    const HeatCell cell = map.cells.value(row).value(column);
    return DiagramView::tr("%1, %2: %3 %4").arg(map.rows[row], map.columns[column], cell.text, cell.caption);
}

} // namespace

DiagramView::DiagramView(QWidget* parent) : QWidget(parent), m_showAll(button(tr("Zoom out"), "zoomOut"))
{
    setMouseTracking(true);
    m_showAll->setParent(this);
    m_showAll->hide();
    connect(m_showAll, &QPushButton::clicked, this, [this] { redraw(false); });
}

void DiagramView::setDrawing(const Drawing& drawing, bool isSmall)
{
    const bool isAlike = titleOf(drawing) == titleOf(m_drawing) && captionOf(drawing) == captionOf(m_drawing);
    m_drawing = drawing;
    m_style.isSmall = isSmall;
    setSizePolicy(QSizePolicy::Expanding, isSmall ? QSizePolicy::Fixed : QSizePolicy::Expanding);
    const auto* chart = std::get_if<Chart>(&drawing);
    const auto* map = std::get_if<Heatmap>(&drawing);
    m_targets.clear();
    for (int row = 0; row < (chart ? chart->rows.size() : map->rows.size()); ++row) {
        for (int series = 0; series < (chart ? seriesCount(*chart) : map->columns.size()); ++series) {
            if (map || markOf(*chart, row, series))
                m_targets << Target{row, series,
                                    map ? map->cells.value(row).value(series).link : chart->rows[row].link};
        }
    }
    QStringList spoken; // "Show as table" has all of a long chart.
    const qsizetype stride = chart ? m_targets.size() / (hasRows(*chart) ? 200 : 20) + 1 : 1;
    for (qsizetype index = 0; index < m_targets.size(); index += stride) {
        const Target& target = m_targets[index];
        spoken << std::visit([&](const auto& shown) { return describe(shown, target.row, target.series); },
                             drawing);
    }
    setAccessibleDescription(spoken.join(". "));
    redraw(isAlike);
}

void DiagramView::redraw(bool keepZoom)
{
    const std::optional<QRectF> zoom = m_diagram && keepZoom ? m_diagram->zoom() : std::nullopt;
    if (m_diagram) {
        m_diagram->hide();
        std::exchange(m_diagram, nullptr)->deleteLater(); // A click on it may have led here.
    }
    m_style = screenStyle(font(), m_style.isSmall);
    const int least = qCeil(leastWidth(m_drawing, m_style));
    if (isVisible() || m_style.isSmall) // Only a small chart knows its height before it knows its width.
        m_diagram = diagramOf(m_drawing, m_style, std::max(width(), least)).release();
    if (m_diagram) {
        m_diagram->setParent(this);
        if (zoom)
            m_diagram->zoomTo(*zoom);
        const int natural = qCeil(m_diagram->heights().natural);
        m_diagram->fillHeight(m_style.isSmall ? natural : std::max(height(), natural));
        if (m_marker)
            m_diagram->setMarker(*m_marker);
        m_diagram->show();
        setMinimumSize(least, natural);
    }
    offerWayBack();
}

void DiagramView::offerWayBack()
{
    m_showAll->adjustSize();
    m_showAll->move(width() - m_showAll->width(), visibleRegion().boundingRect().top());
    m_showAll->raise();
    m_showAll->setVisible(m_diagram && m_diagram->zoom());
}

void DiagramView::setMarker(double x)
{
    m_marker = x;
    if (m_diagram)
        m_diagram->setMarker(x);
}

void DiagramView::showEvent(QShowEvent* /*event*/)
{
    if (!m_diagram)
        redraw();
}

void DiagramView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_diagram && m_diagram->width() != width())
        redraw();
    else if (m_diagram)
        m_diagram->fillHeight(height());
}

void DiagramView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && m_diagram && m_style.paper != colours().surface)
        QMetaObject::invokeMethod(
            this, [this] { redraw(); }, Qt::QueuedConnection);
}

void DiagramView::leaveEvent(QEvent* /*event*/)
{
    if (m_diagram)
        m_diagram->highlight({});
}

void DiagramView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
}

void DiagramView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_diagram)
        return;
    const Target* target = event->buttons() == Qt::NoButton ? targetAt(event->position()) : nullptr;
    m_diagram->highlight(target ? placeOf(target->row, target->series) : QRectF());
    const auto* chart = std::get_if<Chart>(&m_drawing);
    QString tip = chart && !m_style.isSmall ? tr("Drag to zoom in.") : QString();
    if (target)
        tip = chart ? describe(*chart, target->row, target->series) + '\n' + tip
                    : std::get<Heatmap>(m_drawing).cells.value(target->row).value(target->series).summary;
    setToolTip(plainTip(tip.trimmed()));
    setCursor(m_marker || (target && !target->link.isEmpty()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event)
{
    offerWayBack();
    if (!m_diagram || event->button() != Qt::LeftButton ||
        std::abs(event->pos().x() - m_pressedAt.x()) >= QApplication::startDragDistance())
        return;
    const auto* chart = std::get_if<Chart>(&m_drawing);
    if (const Target* target = targetAt(event->position()); target && !target->link.isEmpty())
        emit clicked(QString(target->link), chart && !hasPoints(*chart) ? target->series : 0);
    else if (chart && chart->kind == Chart::Curve)
        emit curveClicked(m_diagram->xAt(event->position()));
}

/// A place anywhere in a row, its label included, belongs to that row.
const DiagramView::Target* DiagramView::targetAt(QPointF at) const
{
    const auto* chart = std::get_if<Chart>(&m_drawing);
    const Target* nearest = nullptr;
    double least = chart ? 3 * m_style.em() : 0;
    for (const Target& target : m_targets) {
        const QRectF place = placeOf(target.row, target.series);
        const double across = std::max({place.left() - at.x(), at.x() - place.right(), 0.0});
        const double down = std::max({place.top() - at.y(), at.y() - place.bottom(), 0.0});
        const double distance = !chart            ? across + down
                                : hasRows(*chart) ? down + across / 1000
                                                  : QLineF(place.center(), at).length();
        if (distance <= least) {
            least = distance;
            nearest = &target;
        }
    }
    return nearest;
}

} // namespace twinscope
