#pragma once

#include "charts/ChartPainter.h"
#include "charts/ChartStyle.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPicture>
#include <QWidget>

#include <memory>

namespace twinscope {

/// A drawing as a chart library draws it at one width, without its title and notes. The window shows this
/// widget, and files and the report record it. Mouse events go on to its parent. GUI thread only.
class Diagram : public QWidget
{
public:
    struct Heights {
        double natural = 0;
        double least = 0; ///< With the rows as close as their text allows.
        double row = 0;   ///< The part of `natural` that each row takes, if there are rows.
    };

    const Heights& heights() const { return m_heights; }
    /// Must be called before the diagram is shown or recorded.
    virtual void fillHeight(int height) = 0;
    /// Vectors and real text, which any thread can play.
    virtual QPicture record() = 0;

    /// Of a mark that is drawn, or of the cell in the column `series`.
    virtual QRectF placeOf(int row, int series) const = 0;
    /// A null rectangle highlights nothing.
    virtual void highlight(const QRectF& place) = 0;

    /// What the user has zoomed to by dragging, in the numbers of the axes.
    const std::optional<QRectF>& zoom() const { return m_zoom; }
    virtual void zoomTo(const QRectF& window) = 0;

    // Of a Curve.
    virtual double xAt(QPointF /*at*/) const { return 0; }
    virtual void setMarker(double /*x*/) {}

protected:
    Diagram(ChartStyle style, int width) : m_style(std::move(style)), m_em(m_style.em())
    {
        resize(width, 100);
        setMouseTracking(true);
    }

    ChartStyle m_style;
    double m_em;
    Heights m_heights;
    std::optional<QRectF> m_zoom;
};

/// One of the four below, or null for a drawing without rows.
std::unique_ptr<Diagram> diagramOf(const Drawing& drawing, ChartStyle style, int width);
std::unique_ptr<Diagram> barDiagram(const Chart& chart, const ChartStyle& style, int width);
std::unique_ptr<Diagram> dotDiagram(const Chart& chart, const ChartStyle& style, int width);
std::unique_ptr<Diagram> pointDiagram(const Chart& chart, const ChartStyle& style, int width);
std::unique_ptr<Diagram> heatDiagram(const Heatmap& map, const ChartStyle& style, int width);

/// Below this, the text would not fit. Works on any thread.
double leastWidth(const Drawing& drawing, const ChartStyle& style);

/// A library's widget that takes only a drag with the left button, to zoom. It passes every event on, so
/// that a shaky click stays a click and the wheel scrolls the page.
template <class Library>
class Embedded : public Library
{
public:
    explicit Embedded(QWidget* parent) : Library(parent)
    {
        this->setFocusPolicy(Qt::NoFocus);
        this->setContextMenuPolicy(Qt::NoContextMenu);
        this->setAttribute(Qt::WA_NoMousePropagation, false);
        this->setMouseTracking(true);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        m_pressedAt = event->pos().x();
        if (event->button() == Qt::LeftButton)
            Library::mousePressEvent(event);
        event->ignore();
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (std::abs(event->pos().x() - m_pressedAt) >= QApplication::startDragDistance())
            Library::mouseMoveEvent(event);
        event->ignore();
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton)
            Library::mouseReleaseEvent(event);
        event->ignore();
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override { event->ignore(); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    int m_pressedAt = 0;
};

} // namespace twinscope
