#pragma once

#include "charts/Diagram.h"
#include "charts/Marks.h"

#include <qcustomplot.h>

namespace twinscope {

inline QString tickText(double tick)
{
    return QLocale().toString(tick + 0.0, 'g', 10).replace(u'-', u'\u2212');
}

/// What the diagrams that QCustomPlot draws have in common.
class PlotDiagram : public Diagram
{
public:
    void fillHeight(int height) override;
    QPicture record() override;
    void highlight(const QRectF& place) override;
    void zoomTo(const QRectF& window) override;

protected:
    struct Plot : Embedded<QCustomPlot> {
        using Embedded::Embedded;
        using QCustomPlot::updateLayout;
    };

    /// A text beside the rows, which are numbered from 0 at the top.
    struct RowLabel {
        QCPAxis* axis;
        double row;
        WrappedText text;
    };

    PlotDiagram(const ChartStyle& style, int width);

    /// Shows `extent`, in the numbers that are printed, with some room for a mark at either end.
    void setValues(QCPAxis* axis, Interval extent, const QString& title, double length);
    /// Dragging zooms these axes.
    void allowZoom(QCPAxis* across, QCPAxis* up);
    /// Call it once `m_labels` is filled.
    void setRows(double count);
    /// The place of a mark.
    QRectF around(double x, double y) const;

    /// A series' marks with their intervals, and no line.
    QCPCurve* addMarks(const Chart& chart, int series, const std::function<double(int row)>& along);
    QCPItemLine* addLine(QPointF from, QPointF to, const QPen& pen);
    QCPItemText* addText(const WrappedText& text, const QColor& ink);
    /// Above the plot, in as many columns as fit.
    void addLegend(const QList<QCPAbstractPlottable*>& named);

    /// Sets the heights from those of the plot itself, once all that is around it has been added.
    void measure(double natural, double least);

    Plot m_plot{this};
    QCPAxisRect* m_area = m_plot.axisRect();
    QList<RowLabel> m_labels;

private:
    void placeLabels(double rowHeight);

    double m_frame = 0; ///< The height of all but the plot itself.
    QCPItemRect* m_highlight = new QCPItemRect(&m_plot);
};

} // namespace twinscope
