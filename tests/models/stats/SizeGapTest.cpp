#include "stats/SizeGap.h"

#include "core/Format.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;

class SizeGapTest : public QObject
{
    Q_OBJECT

private slots:
    // The references are SciPy's permutation_test, ttest_1samp and f_oneway.
    void agreesWithScipy()
    {
        const Leans first{{.31, .12, .25, .18, .40, .05, .22, .28, -.03, .15}};
        const Leans second{{-.10, .02, -.12, -.15, -.05, -.08, .04, -.20, -.06, -.11}};
        const SizeGap gap = compareSizes(first, second);
        VERIFY_NEAR(gap.value(), 0.193 - 0.081, 1e-12);
        VERIFY_NEAR(gap.p, 0.029296875, 1e-12); // Of the sums, since the signs are opposite.
        VERIFY_NEAR(gap.interval.low, 0.0156817978, 1e-9);
        VERIFY_NEAR(gap.interval.high, 0.2083182022, 1e-9);
        VERIFY_NEAR(compareSizes(second, first).interval.high, -0.0156817978, 1e-9);
        VERIFY_NEAR(spreadBetween({{.2, .3, .25}, {.6, .5, .7}, {.9, .8, .85}, {.4, .45, .3}}).value,
                    0.2592724864, 1e-9);
    }

    void oppositeLeansOfOneSizeDoNotDiffer()
    {
        const Leans leans{{.31, .12, .25, .18, .40, .05, .22, .28, .03, .15}};
        QCOMPARE(compareSizes(leans, leans.times(-1)).p, 1);
    }

    void aLeanWithinItsFloorIsNotLarger()
    {
        const Column steady(40, 0.05);
        const Leans none{Column(40, 0)};
        QVERIFY(compareSizes({steady}, none).p < 0.001);
        QVERIFY(compareSizes({steady, {0.04 * 0.04, 39}}, none).p > 0.2); // t = 1.25.
    }

    void pValuesReadAsPeopleWriteThem()
    {
        QStringList texts;
        for (const double p : {1.0, 0.9951, 0.3449, 0.0123, 0.04996, 0.0004})
            texts << pValueText(p);
        QCOMPARE(texts.join("; "), "> 0.99; > 0.99; 0.34; 0.012; 0.04996; < 0.001");
    }
};

TWINSCOPE_TEST(SizeGapTest)
#include "SizeGapTest.moc"
