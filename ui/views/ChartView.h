#pragma once

#include "charts/ChartPainter.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace twinscope {

class DiagramView;

/// Draws a Chart under its title, with a menu to export it, and fills the height that it is given. Bars of
/// one series with no title, note or basis are drawn small: one line for each row, and no axis of values.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(const char* name);

    void setChart(const Chart& chart) { setDrawing(chart, chart.note, chart.basis); }

    /// Says what a click does. Unlike the chart's note, it stays out of exports.
    void setHint(const QString& hint) { m_hint = hint; }

    /// Marks a place along a curve. Far cheaper than setting the chart again.
    void setMarker(double x);

signals:
    /// `series` is the one nearest to the click.
    void clicked(const QString& effect, int series);
    void curveClicked(double x);

protected:
    void setDrawing(const Drawing& drawing, const QString& note, const QString& basis);
    QRect placeOf(int row, int series) const;

private:
    DiagramView* m_diagram;
    QLabel* m_title;
    QLabel* m_note;
    QLabel* m_basis;
    QToolButton* m_menu;
    QString m_hint;
};

} // namespace twinscope
