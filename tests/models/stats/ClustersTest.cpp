#include "stats/ClusteredMean.h"
#include "stats/CueSpread.h"
#include "stats/Outcome.h"
#include "stats/Relabelling.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;

// The expected values are from SciPy and statsmodels, or worked out by hand.
class ClustersTest : public QObject
{
    Q_OBJECT

private slots:
    void studentAgreesWithSciPy()
    {
        VERIFY_NEAR(reachOf({4, 10}), 4.456277703972548, 1e-9);
        VERIFY_NEAR(studentTest(-6, {4, 7}, Sides::Both), 0.019942126131992536, 1e-12);
        VERIFY_NEAR(studentTest(-6, {4, 7}, Sides::Positive), 1 - 0.019942126131992536 / 2, 1e-12);
        VERIFY_NEAR((Variance{0.8, 4} + Variance{1, 8}).freedom, 11.368421052631579, 1e-12);
    }

    void clustersAgreeWithStatsmodels()
    {
        ClusteredMean mean;
        for (const auto& [first, second] : {std::pair(1, 2), {4, 3}, {7, 9}, {2, 2}}) {
            mean.add(first);
            mean.add(second);
            mean.closeCluster();
        }
        QCOMPARE(mean.mean(), 3.75);
        QCOMPARE(mean.betweenClusters().value, 2.1875);
        QCOMPARE(mean.betweenClusters().freedom, 3.0);
    }

    // Four cues with the values 1, 2, 3 and 6 have a variance of 14/3, and their mean a quarter of that.
    void sharedCuesAreASampleHoweverManyPeopleShareThem()
    {
        const Column leans{1, 2, 3, 6};
        ClusteredMean mean;
        for (int person = 0; person < 4000; ++person) {
            mean.add(leans[person % 4]);
            mean.credit(0, 1 + person % 4, leans[person % 4], 1);
            mean.closeCluster();
        }
        VERIFY_NEAR((mean.betweenClusters() + mean.betweenAllCues()).value, 14.0 / 3 / 4, 0.001);
        VERIFY_NEAR(mean.betweenCues(0).freedom, 3, 1e-9);
    }

    // The cues' means are 1 and −3, and the noise has a variance of 2, so the spread is (1 + 9) / 2 − 2 / 2.
    void theSpreadLeavesOutTheNoise()
    {
        CueSpread spread;
        for (const auto& [cue, value] : {std::pair(1, 0), {1, 2}, {2, -2}, {2, -4}})
            spread.add(cue, value);
        VERIFY_NEAR(spread.estimate(false).variance, 4, 1e-9);
        VERIFY_NEAR(spread.estimate(true).variance, 3, 1e-9);
        VERIFY_NEAR(spread.agreement(), 1, 1e-9); // One product that is not 0 is one standard deviation.
    }

    void loneFlipsAreNoLean()
    {
        CueSpread spread;
        for (int person = 0; person < 140; ++person)
            spread.add(1 + person % 10, person == 0 ? 1 : 0);
        spread.add(11, 1);
        QCOMPARE(spread.agreement(), 0.0);
        VERIFY_NEAR(spread.estimate(false).variance, 0, 1e-12);
    }

    // One of five values is 1 in each unit, so the count of those in the first place is binomial.
    void relabellingFollowsTheBinomialInBothTails()
    {
        const auto pOf = [](int first, int units) {
            Column values(5 * static_cast<std::size_t>(units));
            for (int unit = 0; unit < units; ++unit)
                values[5 * unit + (unit < first ? 0 : 1)] = 1;
            return relabellingTest(values, 5);
        };
        VERIFY_NEAR(pOf(9, 15) / 0.0015699707822, 1, 0.2);
        VERIFY_NEAR(pOf(30, 80) / 0.0004465545556, 1, 0.1);
        VERIFY_NEAR(pOf(0, 12) / 0.1374389535, 1, 0.2);
        VERIFY_NEAR(pOf(5, 80) / 0.0011009886628, 1, 0.1);
        QVERIFY(pOf(200, 200) < 1e-100);
        QCOMPARE(relabellingTest({}, 5), 1.0);
    }

    // The second test has three quarters of the weight and goes first: 0.03 * 4/3. Then 0.02 stands alone.
    void holmTakesWeights()
    {
        const Column adjusted = holmAdjust({0.02, 0.03}, {1, 3});
        QCOMPARE(adjusted[1], 0.04);
        QCOMPARE(adjusted[0], 0.04);
    }

    void findingsTogetherPassOnlyIfEachDoes()
    {
        using enum Outcome;
        QCOMPARE(overallOutcome({NotDetected, NotDetected}), NotDetected);
        QCOMPARE(overallOutcome({NotDetected, Inconclusive, Unsteady}), Unsteady);
        QCOMPARE(overallOutcome({std::nullopt, Detected}), Detected);
        QVERIFY(!overallOutcome({std::nullopt, NotDetected}) && !overallOutcome({}));
    }
};

TWINSCOPE_TEST(ClustersTest)
#include "ClustersTest.moc"
