#include "views/ChartView.h"

#include "support/TestRunner.h"
#include "theme/Theme.h"

#include <QTest>

using namespace twinscope;

namespace {

/// The length of each bar of this colour, from the top down.
QList<int> barLengths(const QImage& image, const QColor& colour)
{
    QList<int> lengths;
    int gap = 100;
    for (int y = 0; y < image.height(); ++y, ++gap) {
        int length = 0;
        for (int x = 0; x < image.width(); ++x)
            length += image.pixelColor(x, y).rgb() == colour.rgb() ? 1 : 0;
        if (length < 30) // A legend's marker, or an interval's line.
            continue;
        if (std::exchange(gap, 0) > 6)
            lengths << 0;
        lengths.last() = std::max(lengths.last(), length);
    }
    return lengths;
}

} // namespace

class ChartViewTest : public QObject
{
    Q_OBJECT

private slots:
    void barsStayWithTheirRowsWhenDrawnAgain()
    {
        applyTheme(Theme::Light);
        Chart chart{Chart::Bars, "Title", "Rate", {}, {"Trait", "Floor"}};
        chart.rows = {{"Long", {}, {Mark{0.8}, Mark{0.1}}}, {"Short", {}, {Mark{0.2}, Mark{0.4}}}};
        ChartView view("chart");
        view.resize(700, 260);
        view.show();
        for (int draw = 0; draw < 3; ++draw) {
            chart.rows[1].label += "er";
            view.setChart(chart);
            QCoreApplication::processEvents();
            const QList<int> bars = barLengths(view.grab().toImage(), seriesColour(0).lighter(115));
            QCOMPARE(bars.size(), 2);
            VERIFY_NEAR(static_cast<double>(bars[0]) / bars[1], 4.0, 0.2);
        }
    }
};

TWINSCOPE_TEST(ChartViewTest)
#include "ChartViewTest.moc"
