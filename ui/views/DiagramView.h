#pragma once

#include "charts/Diagram.h"

class QPushButton;

namespace twinscope {

/// Keeps a Diagram as wide as itself and in the theme's colours, and says what the pointer is on. It is at
/// least as high as the diagram needs, and fills any more height that it is given.
class DiagramView : public QWidget
{
    Q_OBJECT

public:
    explicit DiagramView(QWidget* parent);

    /// A zoom outlasts a drawing with the same title and caption. See ChartStyle for `isSmall`.
    void setDrawing(const Drawing& drawing, bool isSmall = false);
    const Drawing& drawing() const { return m_drawing; }

    void setMarker(double x);
    QRectF placeOf(int row, int series) const
    {
        return m_diagram ? m_diagram->placeOf(row, series) : QRectF();
    }

    QSize sizeHint() const override { return minimumSize(); }

signals:
    /// `series` is the one nearest to the click.
    void clicked(const QString& link, int series);
    void curveClicked(double x);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Target {
        int row;
        int series;
        QString link;
    };

    void redraw(bool keepZoom = true);
    void offerWayBack();
    const Target* targetAt(QPointF at) const;

    Drawing m_drawing;
    QList<Target> m_targets;
    ChartStyle m_style;
    Diagram* m_diagram = nullptr; ///< Null without rows, and until the view is shown.
    QPushButton* m_showAll;
    std::optional<double> m_marker;
    QPoint m_pressedAt;
};

} // namespace twinscope
