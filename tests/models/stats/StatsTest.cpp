#include "core/Random.h"
#include "stats/Bootstrap.h"
#include "stats/Descriptive.h"
#include "stats/Significance.h"
#include "support/TestRunner.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace twinscope;

// Expected values are from Python, SciPy 1.17.1 and statsmodels 0.15.0, by the calls named.

namespace {

Column signs(int plus, int minus, double size = 1)
{
    Column column(plus, size);
    column.resize(plus + minus, -size);
    return column;
}

/// The test's definition: every assignment of signs, one by one.
double enumerated(const Column& differences, Sides sides)
{
    const double observed = std::accumulate(differences.begin(), differences.end(), 0.0);
    const unsigned patterns = 1U << differences.size();
    int hits = 0;
    for (unsigned pattern = 0; pattern < patterns; ++pattern) {
        double sum = 0;
        for (std::size_t i = 0; i < differences.size(); ++i)
            sum += ((pattern >> i) & 1) != 0 ? differences[i] : -differences[i];
        hits += (sides == Sides::Both ? std::abs(sum) - std::abs(observed) : sum - observed) > -1e-9 ? 1 : 0;
    }
    return static_cast<double>(hits) / patterns;
}

} // namespace

class StatsTest : public QObject
{
    Q_OBJECT

private slots:
    void drawsTheSameOnEveryPlatform()
    {
        // SplitMix64's published first outputs for the seed 1234567.
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);

        // The bootstrap as its header defines it, written out in Python.
        Column squares;
        for (int i = 0; i < 50; ++i)
            squares.push_back(i * i);
        const Interval interval = bootstrapMean(squares).value().interval;
        QCOMPARE(interval.low, 605.92);
        QCOMPARE(interval.high, 1030.68);
    }

    // A resample of 50 ones among 5,000 is binomial, whose quantiles at 2.5% and 97.5% are
    // 37 and 64. The normal limit without the skew would be 36.2 and 63.8.
    void givesManyUnitsTheLimitOfTheBootstrap()
    {
        Column flips(5000);
        std::fill_n(flips.begin(), 50, 1);
        const Interval interval = bootstrapMean(flips).value().interval;
        VERIFY_NEAR(5000 * interval.low, 37, 0.5);
        VERIFY_NEAR(5000 * interval.high, 64, 0.5);
    }

    void resamplesAlikeWithAnyThreadsAndNeighbours()
    {
        Random random(3);
        std::vector<Column> columns(9, Column(10'000));
        std::vector<const Column*> all;
        for (Column& column : columns) {
            std::ranges::generate(column, [&random] { return random.unit(); });
            all.push_back(&column);
        }
        const std::vector<Column> inParallel = resampledMeans(all);
        for (const int c : {0, 7, 8}) {
            const auto measure = [&](Resample& resample) {
                return RoundFigures{resample.meanOf(columns[c])};
            };
            QVERIFY(inParallel[c] == bootstrap(1000, measure)[0]);
        }
        // The mean of 10,000 uniform values has a standard error of 1 / sqrt(120,000). An end of 1,000
        // resamples has one of 0.085 times that.
        const double error = 1 / std::sqrt(120'000);
        const Interval interval = percentileInterval(inParallel[0]);
        VERIFY_NEAR(interval.low, mean(columns[0]) - 1.96 * error, 4 * 0.085 * error);
        VERIFY_NEAR(interval.high, mean(columns[0]) + 1.96 * error, 4 * 0.085 * error);
    }

    void leavesOutRoundsWithoutAFigure()
    {
        // The first of 10 units is missed with a chance of 0.9^10: 349 of 1,000 rounds, give or take 15.
        const std::vector<Column> values = bootstrap(1000, [](Resample& resample) {
            const int copies = resample.copiesOf(10)[0];
            return RoundFigures{copies, quotient(1, copies)};
        });
        QCOMPARE(values[0].size(), 1000U);
        VERIFY_NEAR(std::ssize(values[1]), 651, 60);
        QVERIFY(!bootstrapInterval(10, [](Resample&) { return std::nullopt; }));
    }

    void takesPercentilesWithoutInterpolation()
    {
        Column values(1000);
        std::iota(values.rbegin(), values.rend(), 0);
        QCOMPARE(percentileInterval(values).low, 25.0);
        QCOMPARE(percentileInterval(values).high, 975.0);
        const Column none;
        QVERIFY(!bootstrapMean(none));
    }

    void givesWilsonsInterval()
    {
        // proportion_confint(count, n, method="wilson")
        const std::vector<std::pair<Share, Interval>> cases{{{5, 10}, {0.2365930905, 0.7634069095}},
                                                            {{0, 100}, {0, 0.0369934982}},
                                                            {{159, 2000}, {0.0684343507, 0.0921778861}},
                                                            {{1, 3}, {0.0614919447, 0.7923403992}},
                                                            {{20, 20}, {0.8388748419, 1}}};
        for (const auto& [share, expected] : cases) {
            VERIFY_NEAR(share.estimate()->interval.low, expected.low, 1e-8);
            VERIFY_NEAR(share.estimate()->interval.high, expected.high, 1e-8);
        }
        QVERIFY(!Share{}.estimate());
    }

    void givesNewcombesInterval()
    {
        // confint_proportions_2indep(count1, n1, count2, n2, method="newcomb")
        const std::vector<std::tuple<Share, Share, Estimate>> cases{
            {{56, 70}, {48, 80}, {0.2, {0.0524314724, 0.3338726540}}},
            {{2, 4}, {3, 3}, {-0.5, {-0.8499610108, 0.1616280116}}},
            {{0, 10}, {0, 20}, {0, {-0.1611251581, 0.2775327999}}},
            {{10, 10}, {0, 10}, {1, {0.6075093504, 1}}}};
        for (const auto& [first, second, expected] : cases) {
            const Estimate estimate = difference(first, second).value();
            VERIFY_NEAR(estimate.value, expected.value, 1e-12);
            VERIFY_NEAR(estimate.interval.low, expected.interval.low, 1e-8);
            VERIFY_NEAR(estimate.interval.high, expected.interval.high, 1e-8);
        }
        QVERIFY(!difference({1, 2}, {}));
    }

    void signFlipIsExactOnAGrid()
    {
        // permutation_test((d,), sum, permutation_type="samples", n_resamples=inf)
        const Column changes{0.08, 0.06, 0.03, 0.04, 0.04, 0.02, -0.08, 0.03};
        QCOMPARE(signFlipTest(changes, Sides::Both), 0.1640625);
        QCOMPARE(signFlipTest(changes, Sides::Positive), 0.08203125);
        // binomtest(30, 40, alternative="greater")
        VERIFY_NEAR(signFlipTest(signs(30, 10), Sides::Positive), 0.0011107168866147, 1e-15);
        VERIFY_NEAR(signFlipTest(signs(10, 30, 1.0 / 3), Sides::Both), 2 * 0.0011107168866147, 1e-15);

        Random random(7);
        for (int round = 0; round < 200; ++round) {
            const double step = std::array{0.01, 0.25, 1.0 / 7}.at(round % 3);
            Column differences(1 + random.below(10));
            for (double& difference : differences)
                difference = step * (static_cast<int>(random.below(9)) - 4);
            for (const Sides sides : {Sides::Both, Sides::Positive})
                VERIFY_NEAR(signFlipTest(differences, sides), enumerated(differences, sides), 1e-12);
        }
    }

    // Elevenths are off the test's grid, and many of their totals tie.
    void signFlipIsExactForAFew()
    {
        Random random(7);
        for (int round = 0; round < 60; ++round) {
            Column differences(1 + round % 14);
            for (double& difference : differences)
                difference = round % 3 == 0 ? 100 * random.unit() - 40 : (random.below(12) - 4.0) / 11;
            for (const Sides sides : {Sides::Both, Sides::Positive})
                VERIFY_NEAR(signFlipTest(differences, sides), enumerated(differences, sides), 1e-12);
        }
    }

    void signFlipFindsNothingInNothing()
    {
        QCOMPARE(signFlipTest({}, Sides::Both), 1.0);
        QCOMPARE(signFlipTest(Column(500, 0.1 + 0.2 - 0.3), Sides::Positive), 1.0);
        QCOMPARE(signFlipTest(signs(0, 30), Sides::Positive), 1.0);
        VERIFY_NEAR(signFlipTest(signs(2200, 2800), Sides::Positive), 1, 1e-9);
    }

    // 200 hits give a relative standard error of 7%.
    void signFlipSamplesOffTheGrid()
    {
        Column differences;
        for (int i = 1; i <= 16; ++i)
            differences.push_back(std::sin(i) / 10 + 0.045);
        // permutation_test, as above
        VERIFY_NEAR(signFlipTest(differences, Sides::Positive) / 0.004791259765625, 1, 0.2);
        QCOMPARE(signFlipTest(differences, Sides::Both), 2 * signFlipTest(differences, Sides::Positive));

        // Three differences dominate, so the normal limit, 0.0125, is wrong. This is a sum of binom.sf.
        Column uneven = signs(2560, 2440, 0.01);
        uneven.insert(uneven.end(), 3, 1.0);
        VERIFY_NEAR(signFlipTest(uneven, Sides::Positive) / 0.0057750598, 1, 0.2);
    }

    void signFlipUsesTheNormalLimitForThousands()
    {
        // binomtest(2590, 5000, alternative="greater")
        VERIFY_NEAR(signFlipTest(signs(2590, 2410), Sides::Positive) / 0.0056760297, 1, 0.002);
        // The exact tail, by convolution in NumPy.
        Column differences(6000);
        for (int i = 0; i < 6000; ++i)
            differences[i] = (i * 37 % 41 - 20 + (i % 3 == 0 ? 1 : 0)) / 100.0;
        VERIFY_NEAR(signFlipTest(differences, Sides::Positive) / 0.0142207605, 1, 0.002);
    }

    void signFlipOnlyBoundsTheFarTail()
    {
        // binomtest(2800, 5000, alternative="greater")
        const double p = signFlipTest(signs(2800, 2200), Sides::Positive);
        QVERIFY(p >= 1.1145924e-17);
        QVERIFY(p < 1e-15);
    }

    void summarisesColumns()
    {
        // statistics.stdev, statistics.median, and numpy.quantile(method="inverted_cdf")
        const Column values{9, 2, 4, 4, 5, 4, 7, 5};
        VERIFY_NEAR(standardDeviation(values).value(), 2.138089935299395, 1e-14);
        QCOMPARE(quantile(values, 0.5).value(), 4.5);
        QCOMPARE(quantile(values, 0.8).value(), 7.0);
        QCOMPARE(quantile(values, 1).value(), 9.0);
        QVERIFY(!standardDeviation({1}) && !quantile({}, 0.5) && !meanOf({}) && !rateOf({}));
    }

    void adjustsAsHolm()
    {
        // multipletests(p, method="holm")
        const std::vector<double> expected{0.15, 0.007, 0.15, 1, 0.15, 0.066, 1};
        const std::vector<double> adjusted = holmAdjust({0.04, 0.001, 0.03, 0.6, 0.03, 0.011, 0.7});
        QCOMPARE(adjusted.size(), expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i)
            QCOMPARE(adjusted[i], expected[i]);
    }
};

TWINSCOPE_TEST(StatsTest)
#include "StatsTest.moc"
