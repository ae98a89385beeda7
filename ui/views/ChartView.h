#pragma once

#include "present/blocks/Chart.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace twinscope {

/// Draws a Chart under its title, with a menu to export it. This is the only class that knows Qt Charts.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(const char* name);

    void setChart(const Chart& chart);

    /// Says what a click does. Unlike the chart's note, it stays out of exports.
    void setHint(const QString& hint);

    /// Marks a place along a curve. Far cheaper than setting the chart again.
    void setMarker(double x);

signals:
    /// `series` is the one nearest to the click.
    void clicked(const QString& effect, int series);
    void curveClicked(double x);

private:
    class Canvas;
    QLabel* m_title;
    Canvas* m_canvas;
    QLabel* m_note;
    QLabel* m_basis;
    QToolButton* m_menu;
    QString m_hint;
};

} // namespace twinscope
