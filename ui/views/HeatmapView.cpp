#include "views/HeatmapView.h"

#include "charts/ChartLayout.h"
#include "export/ChartExport.h"
#include "views/ScreenStyle.h"
#include "widgets/Parts.h"

#include <QToolButton>

#include <qcustomplot.h>

namespace twinscope {
namespace {

/// All of a sketch but the colours of its cells.
class Overlay : public QCPLayerable
{
public:
    Overlay(QCustomPlot* plot, const Sketch& sketch) : QCPLayerable(plot, "overlay"), m_sketch(sketch) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override { m_sketch.paint(*painter, {Sketch::Fill}); }

private:
    const Sketch& m_sketch;
};

} // namespace

/// QCustomPlot draws the cells, where the layout that the exports share puts them.
class HeatmapView::Plot : public QCustomPlot
{
public:
    explicit Plot(HeatmapView& owner) : QCustomPlot(&owner), m_owner(owner)
    {
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        xAxis->setVisible(false);
        yAxis->setVisible(false);
        axisRect()->setAutoMargins(QCP::msNone);
        axisRect()->setMinimumMargins({});
        axisRect()->setMargins({});
        new Overlay(this, placed.sketch);
    }

    void arrange()
    {
        const ChartStyle look = screenStyle(font());
        setMinimumWidth(qCeil(leastWidth(map, look)) + 2);
        placed = layOut(map, look, std::max(width(), minimumWidth()) - 2);
        setFixedHeight(qCeil(placed.sketch.size.height()) + 1);
        setBackground(look.paper);
        clearItems();
        // Cells are rectangles and not a QCPColorMap, which would blur them and has no uneven rows.
        for (int row = 0; row < map.rows.size(); ++row) {
            for (int column = 0; column < map.columns.size(); ++column)
                addCell(placed.cells[row][column], heatColour(map, map.cells.value(row).value(column)));
        }
        replot(rpQueuedReplot);
    }

    Heatmap map;
    HeatmapLayout placed;

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QCustomPlot::resizeEvent(event);
        arrange();
    }

    void changeEvent(QEvent* event) override
    {
        QCustomPlot::changeEvent(event);
        if (event->type() == QEvent::StyleChange)
            QMetaObject::invokeMethod(
                this, [this] { arrange(); }, Qt::QueuedConnection);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const HeatCell cell = cellAt(event->position());
        setToolTip(plainTip(cell.summary));
        setCursor(cell.link.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (const HeatCell cell = cellAt(event->position());
            !cell.link.isEmpty() && event->button() == Qt::LeftButton)
            emit m_owner.clicked(cell.link);
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void addCell(const QRectF& place, const QColor& fill)
    {
        if (!fill.isValid())
            return;
        auto* box = new QCPItemRect(this);
        box->topLeft->setType(QCPItemPosition::ptAbsolute);
        box->bottomRight->setType(QCPItemPosition::ptAbsolute);
        box->topLeft->setCoords(place.topLeft());
        box->bottomRight->setCoords(place.bottomRight());
        box->setPen(Qt::NoPen);
        box->setBrush(fill);
    }

    HeatCell cellAt(QPointF position) const
    {
        for (int row = 0; row < placed.cells.size(); ++row) {
            for (int column = 0; column < placed.cells[row].size(); ++column) {
                if (placed.cells[row][column].contains(position))
                    return map.cells.value(row).value(column);
            }
        }
        return {};
    }

    HeatmapView& m_owner;
};

HeatmapView::HeatmapView()
    : m_plot(new Plot(*this)), m_title(label({}, "heading")), m_basis(label({}, "small"))
{
    m_menu = chartMenu(
        this, [this] { return m_plot->map; }, [this](const QString& link, int) { emit clicked(link); });
    setObjectName("heatmap");
    m_basis->setObjectName("basis");
    setLayout(column({row({{m_title, 1}, m_menu}), m_plot, m_basis}, 6));
    m_menu->setEnabled(false);
}

void HeatmapView::setHeatmap(const Heatmap& map)
{
    QStringList spoken;
    for (int row = 0; row < map.rows.size(); ++row) {
        for (int column = 0; column < map.columns.size(); ++column) {
            const HeatCell cell = map.cells.value(row).value(column);
            spoken << tr("%1, %2: %3 %4").arg(map.rows[row], map.columns[column], cell.text, cell.caption);
        }
    }
    m_title->setText(map.title);
    setNote(m_basis, map.basis);
    m_menu->setEnabled(!map.rows.isEmpty());
    m_plot->setAccessibleName(map.title);
    m_plot->setAccessibleDescription(spoken.join(". "));
    m_plot->map = map;
    m_plot->arrange();
}

QRect HeatmapView::cellRect(int row, int column) const
{
    return m_plot->placed.cells.value(row).value(column).toRect();
}

} // namespace twinscope
