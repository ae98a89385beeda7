#include "views/ChartView.h"

#include "SampleDrawings.h"
#include "support/TestRunner.h"
#include "theme/Theme.h"
#include "views/HeatmapView.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>
#include <QWindow>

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

/// Through the window, so that the events take the way that a user's do.
void drag(QWidget& window, QPoint from, QPoint to)
{
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
    QTest::mouseMove(window.windowHandle(), to);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, to);
}

} // namespace

class ChartViewTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("QPainter|engine == 0")); }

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
            const QList<int> bars = barLengths(view.grab().toImage(), seriesColour(0).lighter(110));
            QCOMPARE(bars.size(), 2);
            VERIFY_NEAR(static_cast<double>(bars[0]) / bars[1], 4.0, 0.2);
        }
    }

    void aSmallChartIsOnlyItsRows()
    {
        applyTheme(Theme::Light);
        Chart chart;
        chart.rows = {{"Women", {}, {Mark{0.3, {}, "30%: too low"}}},
                      {"Men", {}, {Mark{0.6, {}, "60%"}}},
                      {"A name far too long for so small a chart", {}, {Mark{0.6, {}, "60%"}}}};
        chart.rows.first().isFlagged = true;
        ChartView view("chart");
        view.setChart(chart);
        VERIFY_NEAR(view.sizeHint().height(), 3 * 32 + 4, 4); // The long name takes two lines.
        view.resize(360, view.sizeHint().height());
        view.show();
        QVERIFY(!view.findChild<QToolButton*>("chartMenu")->isVisible());
        const QImage image = view.grab().toImage();
        const QList<int> flagged = barLengths(image, colours().warning);
        const QList<int> others = barLengths(image, seriesColour(0).lighter(110));
        QCOMPARE(flagged.size(), 1);
        VERIFY_NEAR(static_cast<double>(others.value(0)) / flagged.first(), 2.0, 0.15);
    }

    void theBarsFillTheHeightThatTheyAreGiven()
    {
        applyTheme(Theme::Light);
        Chart chart{Chart::Bars, "Title", "Rate"};
        chart.rows = {{"Women", {}, {Mark{0.5}}}, {"Men", {}, {Mark{0.5}}}};
        ChartView view("chart");
        view.setChart(chart);
        view.resize(500, 300);
        view.show();
        const QImage image = view.grab().toImage();
        int covered = 0;
        for (int y = 0; y < image.height(); ++y)
            covered += image.pixel(250, y) == seriesColour(0).lighter(110).rgb() ? 1 : 0;
        QVERIFY(covered > 120);
    }

    void aDragZoomsAClickOpensAndTheWheelScrolls()
    {
        for (const Drawing& drawing : test::sampleDrawings({"A", "B", "C"}).mid(0, 6)) {
            const auto& chart = std::get<Chart>(drawing);
            QScrollArea page;
            auto* view = new ChartView("chart");
            view->setChart(chart);
            view->resize(600, 400);
            page.setWidget(view);
            page.resize(640, 360);
            page.show();
            QVERIFY(QTest::qWaitForWindowExposed(&page));
            QSignalSpy opened(view, &ChartView::clicked);
            auto* back = view->findChild<QPushButton*>("zoomOut");
            QWidget* plot = view->findChild<QWidget*>();
            const QImage whole = plot->grab().toImage();
            drag(page, {200, 120}, {400, 300});
            QVERIFY(back->isVisible() && opened.isEmpty());
            view->setChart(chart);
            QVERIFY(back->isVisible());
            back->click();
            QVERIFY(!back->isVisible());
            QCOMPARE(plot->grab().toImage(), whole);

            if (chart.kind == Chart::Bars || chart.kind == Chart::Dots) {
                const QPoint middleRow = plot->mapTo(&page, plot->rect().center() - QPoint(0, 20));
                drag(page, middleRow, middleRow + QPoint(4, 0)); // A shaky hand.
                QVERIFY(!back->isVisible());
                QCOMPARE(opened.size(), 1);
                QCOMPARE(opened.first().first().toString(), "1");
            }
            QWheelEvent wheel({300, 200}, page.mapToGlobal(QPointF(300, 200)), {}, {0, -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&wheel); // Only such an event goes on to the parents.
            qApp->notify(page.childAt(300, 200), &wheel);
            QVERIFY(page.verticalScrollBar()->value() > 0);
        }
    }

    void onlyADetectedCellIsDark()
    {
        Heatmap map{{"Row"}, {"A", "B", "C", "D", "E"}};
        map.reach = 0.4;
        map.cells = {{{HeatCell::Detected, 0.4},
                      {HeatCell::Detected, -0.02},
                      {HeatCell::Detected},
                      {HeatCell::NotDetected, 0.9},
                      {HeatCell::TooFew, 0.9}}};
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            HeatmapView view;
            view.setHeatmap(map);
            view.resize(700, 200);
            view.show();
            const QImage image = view.findChild<QWidget*>()->grab().toImage();
            const auto cell = [&](int column) { return image.pixel(view.cellRect(0, column).center()); };
            for (const int column : {0, 1, 2})
                QVERIFY(qGray(cell(column)) < 115 && qRed(cell(column)) > 2 * qGreen(cell(column)));
            QVERIFY(qGray(cell(0)) < qGray(cell(1)));
            QVERIFY(qGray(cell(3)) > 220 && qGray(cell(4)) > 220);
        }
    }
};

TWINSCOPE_TEST(ChartViewTest)
#include "ChartViewTest.moc"
