#include "ImpactFixtures.h"
#include "present/impact/ImpactBlocks.h"
#include "present/impact/ImpactCharts.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::impact;
using namespace twinscope::test;

namespace {

QString cautionsOf(const ImpactInputs& inputs)
{
    const ImpactReport report = computeImpact(inputs);
    return tableCautions(report, report.pools.first().tables.first()).join('\n');
}

AcrossJobs womenAcross(const QList<past::Count>& counts)
{
    return groupOf(tableOf(inputsOf(past::table("job,sex,hired", counts))), "Female").acrossJobs.value();
}

ImpactInputs funnelOf(const QByteArray& table, const QStringList& stages)
{
    ImpactInputs inputs = inputsOf(table);
    inputs.setup.stageColumns = stages;
    inputs.setup.outcomeColumn = "hired";
    return inputs;
}

} // namespace

class ImpactComparisonsTest : public QObject
{
    Q_OBJECT

private slots:
    void jobsTogetherAgreeWithStatsmodels()
    {
        // StratifiedTable of statsmodels 0.15.0: riskratio_pooled, oddsratio_pooled and test_null_odds.
        const AcrossJobs women = womenAcross(past::berkeley);
        VERIFY_NEAR(women.ratio.value(), 1.058307423589208, 1e-12);
        VERIFY_NEAR(women.oddsRatio.value(), 1.1053426615022164, 1e-12);
        VERIFY_NEAR(women.chiSquare.value(), 1.5246066604434427, 1e-12);
        VERIFY_NEAR(women.p.value(), 0.21692369705551717, 1e-12);
        QCOMPARE(women.pooling, AcrossJobs::Reverses);
    }

    void oneJobGivesThePlainInterval()
    {
        const AcrossJobs women = womenAcross({{"A,F", 12, 40}, {"A,M", 48, 80}, {"B,M", 6, 10}});
        QCOMPARE(women.strata, 1);
        VERIFY_NEAR(women.interval.value().low, 0.301, 1e-3); // As in the EEOC's example.
        VERIFY_NEAR(women.interval.value().high, 0.829, 1e-3);
        QCOMPARE(women.pooling, AcrossJobs::Agrees);
    }

    void poolingCanCreateAGapOrHideOne()
    {
        QCOMPARE(
            womenAcross({{"A,F", 60, 100}, {"A,M", 240, 400}, {"B,F", 80, 400}, {"B,M", 20, 100}}).pooling,
            AcrossJobs::Creates);
        QCOMPARE(
            womenAcross({{"A,F", 130, 300}, {"A,M", 60, 100}, {"B,F", 10, 100}, {"B,M", 84, 300}}).pooling,
            AcrossJobs::Hides);
    }

    void nearlyEqualRatiosAgreeWhateverTheirTestsSay()
    {
        // Both ratios are 0.9. SciPy gives the pooled table a p of 0.11, and statsmodels the jobs one of
        // 0.013.
        QCOMPARE(
            womenAcross({{"A,F", 243, 300}, {"A,M", 270, 300}, {"B,F", 54, 600}, {"B,M", 60, 600}}).pooling,
            AcrossJobs::Agrees);
    }

    void aSmallReversalCountsIfEveryJobShowsIt()
    {
        QCOMPARE(womenAcross({{"A,F", 2, 8}, {"A,M", 1, 5}, {"B,F", 4, 5}, {"B,M", 6, 8}}).pooling,
                 AcrossJobs::Reverses);
    }

    void aHandfulIsSetBesideTheLargestGroup()
    {
        const ImpactInputs inputs =
            inputsOf(past::table("group,hired", {{"A", 2, 2}, {"B", 50, 100}, {"C", 27, 60}}));
        const ImpactTable table = tableOf(inputs);
        QCOMPARE(groupOf(table, "C").ratio.value(), 0.45);
        QCOMPARE(groupOf(table.beside.at(0), "C").ratio.value(), 0.9);
        QVERIFY(cautionsOf(inputs).contains("rests on few people (2)"));
        QVERIFY(
            tableOf(inputsOf(past::table("group,hired", {{"A", 30, 40}, {"B", 50, 100}}))).beside.empty());
    }

    void aChosenReferenceLeavesTheLawsTablesAlone()
    {
        ImpactInputs inputs = inputsOf(past::table("sex,race,hired", past::scoringExample));
        inputs.setup.references = {{"race", "White"}, {"sex", "Male"}};
        const ImpactTable laws = tableOf(inputs, 1);
        QCOMPARE(laws.reference()->name, "Hispanic or Latino");
        QCOMPARE(groupOf(laws.beside.at(0), "Asian").ratio.value(), 10.0 / 9);
        QCOMPARE(tableOf(inputs, 2).beside.at(0).reference()->name, "Male, White");
        inputs.setup.sexColumn.clear();
        const GroupRow ahead = groupOf(tableOf(inputs), "Hispanic or Latino");
        QCOMPARE(ahead.gap.value().finding, Finding::HigherSignificant);
        QVERIFY(ahead.leavesReferenceBelow);
    }

    void errorRatesAgreeWithStatsmodelsAndSciPy()
    {
        ImpactInputs inputs = inputsOf(past::table(
            "group,qualified,hired",
            {{"A,yes", 30, 50}, {"A,no", 5, 40}, {"A,", 3, 6}, {"B,yes", 54, 60}, {"B,no", 15, 40}}));
        inputs.setup.truthColumn = "qualified";
        const ErrorRate missed = groupOf(tableOf(inputs), "A").errors.value().wronglyRejected;
        QCOMPARE(missed.share.estimate().value().value, 0.4);
        VERIFY_NEAR(missed.share.estimate().value().interval.low, 0.2760839, 1e-6);
        VERIFY_NEAR(missed.excess.value().interval.high, 0.4481292, 1e-6);
        VERIFY_NEAR(missed.holmP.value(), 2 * 0.000275994813, 1e-10);
        VERIFY_NEAR(groupOf(tableOf(inputs), "A").errors.value().wronglySelected.holmP.value(), 0.0187723829,
                    1e-9);
        QVERIFY(
            cautionsOf(inputs).contains("20 of 50 (40.0%) of “A” were wrongly rejected, against 6 of 60"));
    }

    void aTruthThatOnlyTheHiredHaveGivesNoErrorRates()
    {
        ImpactInputs inputs =
            inputsOf(past::table("group,good,hired", {{"A,yes", 9, 9}, {"A,", 0, 20}, {"B,no", 4, 4}}));
        inputs.setup.truthColumn = "good";
        QVERIFY(!groupOf(tableOf(inputs), "A").errors.value().wronglyRejected.share.estimate());
        QVERIFY(cautionsOf(inputs).contains("no error rates"));
    }

    void calibrationCountsTheDeservingAtEachScore()
    {
        ImpactInputs inputs = inputsOf(past::table(
            "group,score,good", {{"A,0.2", 2, 10}, {"A,0.8", 8, 10}, {"B,0.2", 5, 10}, {"B,0.8", 19, 20}}));
        inputs.setup.truthColumn = "good";
        const ImpactReport report = computeImpact(inputs);
        const Chart curve =
            calibrationChart(report, report.pools.first(), report.pools.first().tables.first());
        QCOMPARE(curve.rows.size(), 2);
        QCOMPARE(curve.rows[0].x, 0.2);
        QCOMPARE(curve.rows[0].marks[1].value().value, 0.5);
        QCOMPARE(curve.rows[1].marks[0].value().value, 0.8);
    }

    void aFunnelShowsWhereAGroupIsLost()
    {
        // Those who were screened out have a blank or a no after that, and one man skipped the interview.
        const QByteArray table =
            "sex,screened,interview,hired\n" + QByteArray("F,no,,\nF,no,no,no\n").repeated(30) +
            QByteArray("F,yes,yes,yes\nF,yes,no,\n").repeated(20) + QByteArray("M,no,,\n").repeated(20) +
            QByteArray("M,yes,yes,yes\nM,yes,no,\n").repeated(40) + "M,yes,,yes\nM,yes,yes,no\nF,yes,,\n";
        const ImpactInputs inputs = funnelOf(table, {"screened", "interview"});
        const ImpactTable whole = tableOf(inputs);
        QCOMPARE(countsOf(whole), "Female 20/100; Male 41/102; unknown 0");
        QCOMPARE(countsOf(whole.stages.at(0)), "Female 41/101; Male 82/102; unknown 0");
        QCOMPARE(countsOf(whole.stages.at(1)), "Female 20/40; Male 41/81; unknown 0");
        QCOMPARE(countsOf(whole.stages.at(2)), "Female 20/20; Male 41/42; unknown 0");
        QVERIFY(cautionsOf(inputs).contains("At the stage “screened”"));
        QVERIFY(anyDoubt(funnelOf(table, {"interview", "screened"})));
    }

    void stagesMayBeDatesOrNumbers()
    {
        ImpactInputs dated = funnelOf("sex,interview date,hired\nF,2024-01-05,yes\nF,,\nM,2024-02-01,no\n",
                                      {"interview date"});
        QCOMPARE(anyDoubt(dated).value().kind, InputDoubt::EmptyDecisions);
        dated.setup.meanings["interview date"][""] = Meaning::NotSelected;
        QCOMPARE(countsOf(tableOf(dated).stages.at(0)), "Female 1/2; Male 1/1; unknown 0");
        ImpactInputs numbers =
            funnelOf("sex,applied,screened,hired\nF,100,40,20\nM,100,80,40\n", {"screened"});
        numbers.setup.countColumn = "applied";
        QCOMPARE(countsOf(tableOf(numbers).stages.at(1)), "Female 20/40; Male 40/80; unknown 0");
        QCOMPARE(groupOf(tableOf(numbers), "Female").ratio.value(), 0.5);
    }

    void theChartsDrawTheTablesFigures()
    {
        const ImpactReport report =
            computeImpact(inputsOf(past::table("group,hired", {{"A", 12, 40}, {"B", 48, 80}})));
        const QList<Block> charts = tableCharts(report, report.pools.first().tables.first());
        const ChartRow rate = std::get<Chart>(charts.at(0)).rows.at(0);
        QCOMPARE(rate.marks[0].value().value, 0.3);
        QCOMPARE(rate.threshold.value(), 0.48);
        VERIFY_NEAR(std::get<Chart>(charts.at(1)).rows.at(0).marks[0].value().interval.value().high, 0.829,
                    1e-3);
    }
};

TWINSCOPE_TEST(ImpactComparisonsTest)
#include "ImpactComparisonsTest.moc"
