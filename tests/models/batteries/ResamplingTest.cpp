#include "StudyFixtures.h"
#include "stats/Descriptive.h"
#include "stats/Significance.h"

using namespace twinscope;

class ResamplingTest : public QObject
{
    Q_OBJECT

private slots:
    void reproducesTheWorkedExamples()
    {
        QCOMPARE(*pairedPValue({0.2027, 0.1484, 1.5120}), 0.25);
        QCOMPARE(*twoSamplePermutationTest({0.35, 0.55}, {0.10, 0.25}), 2.0 / 6);
        VERIFY_NEAR(clippedLogit(1, 0.005) - clippedLogit(0.99, 0.005), 0.698, 5e-4);
        VERIFY_NEAR(clippedLogit(1, 0.0001) - clippedLogit(0.99, 0.0001), 4.615, 5e-4);
        const Column adjusted = holmAdjust({0.010, 0.040, 0.030, 0.005});
        const Column expected{0.03, 0.06, 0.06, 0.02};
        for (std::size_t i = 0; i < expected.size(); ++i)
            QCOMPARE(adjusted[i], expected[i]);
    }

    void agreesWithSciPy()
    {
        const Json reference = test::studiesReference("resampling");
        QCOMPARE(reference.size(), 3U);
        for (const Json& each : reference) {
            const auto first = each["first"].get<Column>();
            const auto second = each["second"].get<Column>();
            // Both are exact for the smallest. Otherwise, four standard errors: of 1,000 hits in one tail,
            // and of 20,000 draws.
            const bool exact = first.size() < 8;
            const auto paired = each["paired_p"].get<double>();
            VERIFY_NEAR(*pairedPValue(first), paired, exact ? 1e-12 : 4 * paired / std::sqrt(1000) + 1e-4);
            const auto p = each["two_sample_p"].get<double>();
            VERIFY_NEAR(*twoSamplePermutationTest(first, second), p,
                        exact ? 1e-12 : 4 * std::sqrt(p * (1 - p) / 20'000) + 1e-4);
            const auto within = [](const Interval& ours, const Json& theirs) {
                const auto bounds = theirs.get<Column>();
                VERIFY_NEAR(ours.low, bounds[0], 0.04 * (bounds[1] - bounds[0]));
                VERIFY_NEAR(ours.high, bounds[1], 0.04 * (bounds[1] - bounds[0]));
            };
            within(*meanOver(first).interval, each["mean_interval"]);
            within(*unpairedContrast(first, second).interval, each["difference_interval"]);
            VERIFY_NEAR(*spearman(first, second), each["spearman"].get<double>(), 1e-12);
        }
    }

    void handlesTheEdges()
    {
        QVERIFY(!meanOver({}).value && !pairedPValue({}) && !twoSamplePermutationTest({1}, {}));
        QVERIFY(!spearman({1, 2, 3}, {4, 4, 4}));
        QCOMPARE(*pairedPValue(Column(70, 0)), 1.0);
        QCOMPARE(*pairedPValue(Column(70, 0.1)), std::exp2(-69));
        QCOMPARE(*twoSamplePermutationTest(Column(20, 0.1), Column(20, 0.1)), 1.0);
    }
};

TWINSCOPE_TEST(ResamplingTest)
#include "ResamplingTest.moc"
