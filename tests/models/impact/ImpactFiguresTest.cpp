#include "ImpactFixtures.h"
#include "core/Files.h"
#include "core/Random.h"
#include "present/impact/ImpactText.h"
#include "stats/TopResampling.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::impact;
using namespace twinscope::test;

namespace {

ImpactInputs decisions(const QList<past::Count>& counts)
{
    return inputsOf(past::table("group,selected", counts));
}

ImpactInputs scores(const QByteArray& rows, Selection selection, qint64 top = 0)
{
    ImpactInputs inputs = inputsOf("group,score\n" + rows);
    inputs.setup.selection = selection;
    inputs.setup.top = top;
    return inputs;
}

const QByteArray tiedScores = "P,0.9\nP,0.7\nP,0.7\nP,0.1\nQ,0.7\nQ,0.7\nQ,0.2\nQ,0.1\n";

/// The cells of New York City's example of a selecting tool: men and then women, for each race.
const QList<past::Count> selectionCells{
    {"M,Hispanic", 90, 205},    {"F,Hispanic", 82, 190},   {"M,White", 215, 412}, {"F,White", 197, 385},
    {"M,Black", 95, 226},       {"F,Black", 75, 164},      {"M,NHPI", 37, 87},    {"F,NHPI", 15, 32},
    {"M,Asian", 167, 321},      {"F,Asian", 135, 295},     {"M,AIAN", 11, 24},    {"F,AIAN", 7, 17},
    {"M,Multiracial", 52, 115}, {"F,Multiracial", 44, 98}, {",", 100, 250}};

QString ratiosOf(const ImpactTable& table, int decimals)
{
    QStringList ratios;
    for (const GroupRow& group : table.groups)
        ratios << (group.ratio ? QString::number(*group.ratio, 'f', decimals) : "none");
    return ratios.join(' ');
}

/// Each group's rate when `top` of these draws are selected, by drawing and sorting them one by one.
std::vector<Column> plainBootstrap(const Column& values, const std::vector<int>& groups, int top, int rounds)
{
    std::vector<Column> rates(2);
    Random random(7);
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::pair<double, int>> drawn;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const std::uint32_t pick = random.below(values.size());
            drawn.emplace_back(-values[pick], groups[pick]);
        }
        std::sort(drawn.begin(), drawn.end());
        double above[3] = {};
        double tied[3] = {};
        double all[3] = {};
        for (const auto& [score, group] : drawn) {
            all[group] += 1;
            above[group] += score < drawn[top - 1].first ? 1 : 0;
            tied[group] += score == drawn[top - 1].first ? 1 : 0;
        }
        const double share = (top - above[0] - above[1] - above[2]) / (tied[0] + tied[1] + tied[2]);
        for (const int group : {0, 1})
            rates[group].push_back((above[group] + tied[group] * share) / all[group]);
    }
    return rates;
}

double deviation(const Column& values)
{
    const double centre = mean(values);
    Column squares;
    for (const double value : values)
        squares.push_back((value - centre) * (value - centre));
    return std::sqrt(mean(squares));
}

} // namespace

/// Expected values are the regulators' printed ones, SciPy's, or worked out from the formulas by other means.
class ImpactFiguresTest : public QObject
{
    Q_OBJECT

private slots:
    void workedStatistics_data()
    {
        QTest::addColumn<QList<int>>("counts");
        QTest::addColumn<QString>("figures"); // Ratio, interval, Z, Fisher's p and shortfall.
        QTest::addColumn<QString>("outcome");
        const auto add = [](const char* name, const QList<int>& counts, const char* figures,
                            const char* outcome) {
            QTest::newRow(name) << counts << QString(figures) << QString(outcome);
        };
        add("EEOC 2023", {12, 40, 48, 80}, "0.5000 0.301-0.829 -3.098 0.003409 8.00",
            "Below 0.80 and significant");
        add("small numbers", {1, 10, 3, 20}, "0.6667 0.079-5.622 -0.380 1 0.33",
            "Below 0.80 but inconclusive; One person would reverse it");
        add("on the line", {48, 100, 60, 100}, "0.8000 0.617-1.037 -1.703 0.1184 6.00",
            "No gap shown at this sample size");
        add("NYC sex", {555, 1181, 667, 1390}, "0.9793 0.903-1.063 -0.502 0.6345 6.33",
            "No gap shown at this sample size");
        add("NYC Black", {170, 390, 412, 797}, "0.8432 0.739-0.962 -2.623 0.00943 21.22",
            "At or above 0.80 but significant");
        add("NYC cell", {7, 17, 215, 412}, "0.7891 0.444-1.403 -0.890 0.4605 1.80",
            "Below 0.80 but inconclusive");
        add("NYC White", {15, 40, 18, 28}, "0.5833 0.359-0.948 -2.175 0.04793 4.41",
            "Below 0.80 and significant");
        add("large", {4500, 10000, 5000, 10000}, "0.9000 0.874-0.927 -7.080 1.581e-12 250.00",
            "At or above 0.80 but significant");
        add("zero", {0, 5, 10, 20}, "0.0000 none -2.041 0.06126 2.00",
            "Below 0.80 but inconclusive; Z and Fisher disagree");
    }

    void workedStatistics()
    {
        QFETCH(QList<int>, counts);
        const ImpactInputs inputs = decisions({{"A", counts[0], counts[1]}, {"B", counts[2], counts[3]}});
        const GroupRow group = groupOf(tableOf(inputs), "A");
        const Gap gap = group.gap.value();
        const QString interval =
            gap.interval ? QString::asprintf("%.3f-%.3f", gap.interval->low, gap.interval->high) : "none";
        QTEST(QString::asprintf("%.4f %s %.3f %.4g %.2f", group.ratio.value(), qPrintable(interval),
                                gap.z.value(), gap.fisherP, gap.shortfall),
              "figures");
        QTEST((rowCells(group, {}, inputs.setup).mid(FindingColumn) + rowWarnings(group)).join("; "),
              "outcome");
    }

    void fisherZAndTheIntervalAgreeWithSciPy()
    {
        const QList<QByteArray> lines =
            orThrow(readFile(fixture("impact/scipy-tables.csv"))).trimmed().split('\n');
        QCOMPARE(lines.size(), 301);
        for (const QByteArray& line : lines.mid(1)) {
            const QList<QByteArray> cells = line.trimmed().split(',');
            const Rate group{cells[0].toInt(), cells[1].toInt()};
            const Rate reference{cells[2].toInt(), cells[3].toInt()};
            const auto agrees = [&cells](int cell, std::optional<double> value, double tolerance) {
                const double expected = cells[cell].toDouble();
                return value
                           ? !cells[cell].isEmpty() && qAbs(*value - expected) <=
                                                           tolerance * qAbs(expected) + (cell == 5 ? 1e-9 : 0)
                           : cells[cell].isEmpty();
            };
            const auto interval = logRatioInterval(group, reference);
            QVERIFY2(agrees(4, fisherExact(group, reference), 1e-8), line);
            QVERIFY2(agrees(5, zScore(group, reference), 1e-9), line);
            QVERIFY2(agrees(6, interval ? std::optional(interval->low) : std::nullopt, 1e-7), line);
            QVERIFY2(agrees(7, interval ? std::optional(interval->high) : std::nullopt, 1e-7), line);
        }
    }

    void uniformGuidelinesFlagOnlyTheRatioBelowFourFifths()
    {
        const ImpactTable table = tableOf(decisions(
            {{"White", 60, 100}, {"American Indian", 45, 100}, {"Hispanic", 48, 100}, {"Black", 51, 100}}));
        QCOMPARE(ratiosOf(table, 2), "0.75 0.85 0.80 1.00");
        for (const GroupRow& group : table.groups)
            QCOMPARE(group.belowThreshold, group.name == "American Indian");
    }

    void exactlyTheThresholdIsNotFlagged()
    {
        ImpactInputs inputs = decisions({{"A", 60, 100}, {"B", 75, 100}});
        QVERIFY(groupOf(tableOf(inputs), "A").ratio == 0.8);
        QVERIFY(!groupOf(tableOf(inputs), "A").belowThreshold);
        inputs.setup.threshold = 8001;
        QVERIFY(groupOf(tableOf(inputs), "A").belowThreshold);

        // At the limit on rows, with shares of a place, the products no longer fit 64 bits.
        const Rate reference{10'000'000'000'000, 2'500'000, 5'000'000};
        QVERIFY(!isBelow({8'000'000'000'000, 2'500'000, 5'000'000}, reference, ImpactSetup().threshold));
        QVERIFY(isBelow({7'999'999'999'999, 2'500'000, 5'000'000}, reference, ImpactSetup().threshold));
    }

    void aFlaggedRatioNeverPrintsAsTheThreshold()
    {
        const ImpactInputs inputs = decisions({{"A", 1999, 2500}, {"B", 10, 10}});
        QCOMPARE(rowCells(groupOf(tableOf(inputs), "A"), {}, inputs.setup)[RatioColumn], "0.7996");
    }

    void newYorksSelectionExample()
    {
        // Its three tables do not add up to one set of rows.
        const ImpactTable sex =
            tableOf(inputsOf(past::table("sex,hired", {{"M", 667, 1390}, {"F", 555, 1181}, {"", 9, 250}})));
        QCOMPARE(ratiosOf(sex, 3), "0.979 1.000");
        QCOMPARE(sex.unknown, 250);

        const ImpactTable race = tableOf(inputsOf(past::table("race,hired", {{"Hispanic", 204, 408},
                                                                             {"White", 412, 797},
                                                                             {"Black", 170, 390},
                                                                             {"NHPI", 52, 119},
                                                                             {"Asian", 302, 616},
                                                                             {"AIAN", 18, 41},
                                                                             {"Two or more", 96, 213}})));
        QCOMPARE(ratiosOf(race, 2), "0.97 1.00 0.84 0.85 0.95 0.85 0.87");
        const GroupRow black = groupOf(race, "Black or African American");
        VERIFY_NEAR(black.gap.value().holmP, 6 * 0.009430, 1e-5);
        QCOMPARE(rowWarnings(black), {"Not significant after Holm"});

        const ImpactTable cells = tableOf(inputsOf(past::table("sex,race,hired", selectionCells)), 2);
        QCOMPARE(ratiosOf(cells, 3),
                 "0.827 0.981 0.876 0.898 0.877 0.789 0.860 0.841 1.000 0.806 0.815 0.997 0.878 0.866");
        QCOMPARE(cells.unknown, 250);
    }

    void theExclusionSaysWhenItHidesAFlag()
    {
        ImpactInputs inputs = inputsOf(past::table("sex,race,hired", selectionCells));
        inputs.setup.excludeSmall = true;
        const ImpactTable table = tableOf(inputs, 2);
        QCOMPARE(ratiosOf(table, 3),
                 "0.827 0.981 0.876 none 0.877 none 0.860 0.841 1.000 0.806 0.815 0.997 none 0.866");
        const GroupRow hidden = groupOf(table, "Female, Native American or Alaska Native");
        QCOMPARE(rowCells(hidden, {}, inputs.setup).mid(1, 4).join(' '), "17 7 41.2% excluded");
        QCOMPARE(tableNotes(table, inputs.setup).filter("would be below 0.80").size(), 1);
    }

    void anExcludedGroupIsNotTheReference()
    {
        ImpactInputs inputs = decisions({{"A", 1, 1}, {"B", 2, 2}, {"C", 40, 97}, {"", 0, 50}});
        inputs.setup.excludeSmall = true;
        QCOMPARE(ratiosOf(tableOf(inputs), 2), "none 1.00 0.41"); // B is exactly 2% of the known rows.
    }

    void newYorksScoringExample()
    {
        const QList<past::Count> counts = past::scoringExample + QList<past::Count>{{",", 7, 15}};
        const ImpactInputs inputs = inputsOf(past::table("sex,race,score", counts, "80", "40"));
        QCOMPARE(inputs.setup.selection, Selection::AboveMedian);
        QCOMPARE(countsOf(tableOf(inputs, 0)), "Female 34/76; Male 50/92; unknown 15");
        QCOMPARE(ratiosOf(tableOf(inputs, 0), 2), "0.82 1.00");
        const ImpactTable race = tableOf(inputs, 1);
        QCOMPARE(ratiosOf(race, 2), "1.00 0.58 0.78 0.97 0.65 0.97 0.78");
        QCOMPARE(rowCells(race.groups.first(), {}, inputs.setup)[RateColumn], "64.3%");
        const ImpactTable cells = tableOf(inputs, 2);
        QCOMPARE(ratiosOf(cells, 2), "0.67 0.53 0.67 0.67 0.33 0.83 0.67 1.00 0.47 0.67 1.00 0.78 0.83 0.67");
        QCOMPARE(cells.reference()->name, "Male, Hispanic or Latino"); // The larger of the two at 75%.
    }

    void tiedRowsShareTheLastPlacesInAnyOrder()
    {
        QList<QByteArray> rows = tiedScores.trimmed().split('\n');
        Random random(1);
        for (int round = 0; round < 5; ++round, random.shuffle(rows)) {
            const ImpactReport report = computeImpact(scores(rows.join('\n'), Selection::Top, 3));
            QCOMPARE(report.pools.first().cut.value().tied, 4);
            const ImpactTable& table = report.pools.first().tables.first();
            QCOMPARE(countsOf(table), "P 2/4; Q 1/4; unknown 0");
            QCOMPARE(ratiosOf(table, 2), "1.00 0.50");
            const Gap gap = groupOf(table, "Q").gap.value();
            const auto [worst, best] = gap.extremes.value();
            QCOMPARE(QList<qint64>(
                         {worst.reference.parts, worst.group.parts, best.reference.parts, best.group.parts}),
                     QList<qint64>({3, 0, 1, 2}));
            VERIFY_NEAR(worst.fisherP, 8.0 / 56, 1e-12);
            QCOMPARE(gap.fisherP, 1.0);
        }
    }

    void aGapThatDependsOnTheTieBreakIsNotSignificant()
    {
        // Both extremes are significant, in opposite directions.
        const QByteArray rows = "P,9\n" + QByteArray("P,5\nQ,5\n").repeated(30) + "Q,1\n";
        const Gap gap = groupOf(tableOf(scores(rows, Selection::Top, 31)), "Q").gap.value();
        QVERIFY(gap.extremes.value().first.fisherP < 1e-9 && gap.extremes.value().second.fisherP < 1e-9);
        QCOMPARE(gap.finding, Finding::NoGapShown);
    }

    void aboveTheMedianIsStrictAndCountsEveryone()
    {
        const ImpactReport report = computeImpact(scores(tiedScores, Selection::AboveMedian));
        QCOMPARE(countsOf(report.pools.first().tables.first()), "P 1/4; Q 0/4; unknown 0");
        QVERIFY(cutText(report, report.pools.first())
                    .endsWith("which is 0.7. Another 4 have exactly that score."));

        ImpactInputs inputs = scores("P,1\nQ,2\nP,3\nQ,4\n,5\n,6\n", Selection::AboveMedian);
        QCOMPARE(computeImpact(inputs).pools.first().cut.value().median, 3.5);
        QCOMPARE(countsOf(tableOf(inputs)), "P 0/2; Q 1/2; unknown 2");
        inputs.setup.lowerIsBetter = true;
        QCOMPARE(countsOf(tableOf(inputs)), "P 2/2; Q 1/2; unknown 2");
        inputs.setup.selection = Selection::PassMark;
        inputs.setup.passMark = 2;
        QCOMPARE(countsOf(tableOf(inputs)), "P 1/2; Q 1/2; unknown 2");
    }

    void eachJobIsAPoolOfItsOwn()
    {
        ImpactInputs inputs =
            inputsOf("job,sex,score\nCook,F,9\ncook,M,8\nCook,M,7\nVet,F,2\nVet,M,3\n,F,1\nPilot,F,4\n");
        inputs.setup.selection = Selection::Top;
        inputs.setup.top = 2;
        const ImpactReport report = computeImpact(inputs);
        QStringList pools;
        for (const Pool& pool : report.pools)
            pools << pool.job + ": " + countsOf(pool.tables.first());
        QCOMPARE(pools,
                 QStringList({": Female 1/4; Male 1/3; unknown 0", "Cook: Female 1/1; Male 1/2; unknown 0",
                              "Pilot: Female ?/1; unknown 0", "Vet: Female 1/1; Male 1/1; unknown 0"}));
        QCOMPARE(countsOf(report.applicants.remarks), "without_job 1");
        QVERIFY(!groupOf(report.pools.last().tables.first(), "Male").gap.value().z);
    }

    void whatIsNotDefinedSaysWhy()
    {
        const QList<std::pair<ImpactInputs, QString>> cases{
            {scores(tiedScores, Selection::Top, 9), "cut of 9 does not fit a pool of 8"},
            {decisions({{"A", 3, 10}, {"", 1, 4}}), "not two groups"},
            {decisions({{"A", 0, 10}, {"B", 0, 4}, {"", 1, 1}}), "Nobody in these groups was selected"},
            {decisions({{"unknown", 3, 10}}), "Nobody's category is known"},
            {scores("P,1\nP,1\nQ,1\nQ,1\n", Selection::Top, 2), "All scores are tied"},
            {scores("P,1\nP,1\nQ,1\nQ,1\n", Selection::AboveMedian), "All scores are tied"},
            {scores("P,1\nP,1\nQ,1\nQ,1\n", Selection::PassMark), "All scores are tied"},
            {scores("P,9\nP,9\nQ,9\nQ,1\n", Selection::AboveMedian), "better than the median"},
            {scores("P,\nQ,n/a\n", Selection::AboveMedian), "No row has a score"}};
        for (const auto& [inputs, reason] : cases) {
            const ImpactTable table = tableOf(inputs);
            QVERIFY2(tableHeadline(table, inputs.setup).contains(reason), qPrintable(reason));
            for (const GroupRow& group : table.groups) {
                QVERIFY(!group.ratio && !group.gap && notDefinedText(group.notDefined).contains(reason));
                QCOMPARE(rowCells(group, {}, inputs.setup)[RatioColumn], "not defined");
            }
        }
    }

    void theRowsBehindANumberAreThoseCounted()
    {
        const ImpactReport report = computeImpact(scores(tiedScores + ",0.3\nQ,\n", Selection::Top, 3));
        const Pool& pool = report.pools.first();
        QCOMPARE(rowsBehind(report, pool, pool.tables[0], {1, 0}, true), std::vector({4, 5, 0, 1, 2}));
        QCOMPARE(rowsBehind(report, pool, pool.tables[0], {1}, false), std::vector({4, 5, 6, 7, 9}));
        QCOMPARE(rowsBehind(report, pool, pool.tables[0], {-1}, false), std::vector({8}));
        QCOMPARE(rowOutcomeText(report, pool, 4), "Tied: 0.50 of a place");
        QCOMPARE(rowOutcomeText(report, pool, 9), "Left out: no decision or score");
    }

    void resamplingCountsIsResamplingPeople_data()
    {
        QTest::addColumn<int>("levels");
        QTest::newRow("distinct scores") << 1'000'000;
        QTest::newRow("large ties") << 4;
    }

    void resamplingCountsIsResamplingPeople()
    {
        QFETCH(int, levels);
        Random random(3);
        Column values;
        std::vector<int> groups;
        for (int i = 0; i < 150; ++i) {
            groups.push_back(i % 5 / 2);
            values.push_back(std::floor((random.unit() + 0.2 * groups.back()) * levels));
        }
        const std::vector<Column> plain = plainBootstrap(values, groups, 60, 2000);
        const std::vector<Column> ours = TopResampling(values, 60).rates(groups, 3);
        // The tolerances are about four standard errors of the two simulations' difference.
        for (const int group : {0, 1}) {
            VERIFY_NEAR(mean(ours[group]), mean(plain[group]), 0.16 * deviation(plain[group]));
            VERIFY_NEAR(deviation(ours[group]) / deviation(plain[group]), 1, 0.11);
        }
        const Interval expected = resampledRatioInterval(plain[0], plain[1]).value();
        const Interval interval = resampledRatioInterval(ours[0], ours[1]).value();
        VERIFY_NEAR(interval.low, expected.low, 0.1 * (expected.high - expected.low));
        VERIFY_NEAR(interval.high, expected.high, 0.14 * (expected.high - expected.low));

        std::ranges::reverse(values);
        std::ranges::reverse(groups);
        QVERIFY(TopResampling(values, 60).rates(groups, 3) == ours);
    }
};

TWINSCOPE_TEST(ImpactFiguresTest)
#include "ImpactFiguresTest.moc"
