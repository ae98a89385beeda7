#include "stats/Betting.h"

#include "support/StoppingSimulation.h"
#include "support/TestRunner.h"

#include <QTest>

#include <cmath>

using namespace twinscope;
using namespace twinscope::test;

namespace {

Column repeated(const Column& pattern, std::size_t count)
{
    Column values;
    for (std::size_t i = 0; i < count; ++i)
        values.push_back(pattern[i % pattern.size()]);
    return values;
}

} // namespace

// The worked values were computed apart from this code, and checked against the Python library confseq.
class BettingTest : public QObject
{
    Q_OBJECT

private slots:
    void givesTheWorkedWealths()
    {
        const Column values{0.10, -0.05, 0.20, 0};
        QVERIFY(std::abs(betAbove(values, 0).now - 1.162149) < 1e-6);
        QVERIFY(std::abs(betBelow(values, 0).now - 0.843073) < 1e-6);
    }

    void detectsAtTheWorkedPerson()
    {
        const std::vector<std::pair<Column, std::size_t>> examples{
            {{-0.05}, 164}, {{-0.01}, 803}, {{1}, 12}, {{-0.10, 0.02, -0.04, 0}, 277}};
        for (const auto& [pattern, person] : examples) {
            QVERIFY(bettingTest(repeated(pattern, person - 1), Sides::Both) > 2.0 / 1000);
            QVERIFY(bettingTest(repeated(pattern, person), Sides::Both) <= 2.0 / 1000);
        }
    }

    void clearsAMarginAtTheWorkedPerson()
    {
        QVERIFY(greatestMean(Column(794), 1000) > 0.01);
        QVERIFY(greatestMean(Column(795), 1000) < 0.01);
        QVERIFY(leastMean(Column(795), 1000) > -0.01);
    }

    // The worked interval is that of the last moment. The best of all moments lies just inside it.
    void boundsTheMeanAsWorked()
    {
        const Column values = repeated({-0.10, 0.02, -0.04, 0}, 1000);
        QVERIFY(std::abs(betAbove(values, -0.038746).now - 1000) < 1);
        QVERIFY(std::abs(betBelow(values, -0.020865).now - 1000) < 1);
        QVERIFY(std::abs(leastMean(values, 1000) + 0.038746) < 1e-4);
        QVERIFY(std::abs(greatestMean(values, 1000) + 0.020865) < 1e-4);
    }

    void aBetThatHasWonStaysWon()
    {
        Column values(12, 1);
        values.resize(500, -1);
        QVERIFY(bettingTest(values, Sides::Positive) <= 1.0 / 1000);
    }

    // Short forms of the simulations of `./run bench stopping`.
    void savesMostRequestsAndFindsEveryLargeShift()
    {
        const Savings savings = simulateSavings({.audits = 2, .sizes = {5000}});
        QVERIFY2(savings.saved[0] > 0.55, qPrintable(QString::number(savings.saved[0])));
        QVERIFY(savings.largeFound[0] > 0.999);
        QCOMPARE(savings.largeCleared, 0.0);
    }

    void neitherAccusesNorClearsWrongly()
    {
        QVERIFY(simulateFalseDetections({.hasVerdicts = true, .audits = 20, .sizes = {1000}}) < 0.16);
        QCOMPARE(simulateRareHarm({.audits = 40, .sizes = {2000}}), 0.0);
    }
};

TWINSCOPE_TEST(BettingTest)
#include "BettingTest.moc"
