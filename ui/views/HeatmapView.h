#pragma once

#include "present/blocks/Chart.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace twinscope {

/// Draws a Heatmap under its title, with a menu to export it. This is the only class that knows QCustomPlot.
class HeatmapView : public QWidget
{
    Q_OBJECT

public:
    HeatmapView();

    void setHeatmap(const Heatmap& map);

    /// In the coordinates of the plot, which is the first child.
    QRect cellRect(int row, int column) const;

signals:
    void clicked(const QString& effect);

private:
    class Plot;
    Plot* m_plot;
    QLabel* m_title;
    QLabel* m_basis;
    QToolButton* m_menu;
};

} // namespace twinscope
