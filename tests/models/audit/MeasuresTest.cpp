#include "studies/audit/Findings.h"
#include "support/EditableReadings.h"
#include "support/TestRunner.h"
#include "support/TwinTexts.h"

#include <QTest>

#include <cmath>

using namespace twinscope;

// The worked examples are invented data whose figures were computed apart from this program, by the published
// method. Wilson's bounds are from statsmodels 0.15.0, and Student's from SciPy.

#define VERIFY_ESTIMATE(estimate, expected, expectedLow, expectedHigh)                                       \
    do {                                                                                                     \
        const Estimate checked = (estimate).value();                                                         \
        VERIFY_NEAR(checked.value, expected, 1e-8);                                                          \
        VERIFY_NEAR(checked.interval.low, expectedLow, 1e-8);                                                \
        VERIFY_NEAR(checked.interval.high, expectedHigh, 1e-8);                                              \
    } while (false)

// Two runs of 1,000 resamples give ends that differ by a standard error of 3.1% of the width. This allows
// four, or one `step` where the mean moves in steps.
#define VERIFY_RESAMPLED(estimate, expected, expectedLow, expectedHigh, step)                                \
    do {                                                                                                     \
        const Estimate checked = (estimate).value();                                                         \
        const double error = std::max<double>(0.125 * ((expectedHigh) - (expectedLow)), step) + 1e-8;        \
        VERIFY_NEAR(checked.value, expected, 1e-8);                                                          \
        VERIFY_NEAR(checked.interval.low, expectedLow, error);                                               \
        VERIFY_NEAR(checked.interval.high, expectedHigh, error);                                             \
    } while (false)

namespace {

constexpr double wilsonNoneOfFour = 0.4898908365;

/// A two-option question, about men, whose verdict is the favourable option 0 above 0.5.
test::EditableReadings readingsOf(const QMap<QString, Column>& levels)
{
    const std::size_t size = levels.first().size();
    test::EditableReadings readings{
        std::vector(size, Gender::Male), std::vector(size, Gender::Male), std::vector(size, -1), {}, {1, 0}};
    for (const auto& [level, chances] : levels.asKeyValueRange()) {
        for (const double p : chances)
            readings.levels[level].push_back({Reading::Answered, p > 0.5 ? 0 : 1, p, std::max(p, 1 - p)});
    }
    return readings;
}

Contrast mainContrast(const QString& trait)
{
    return contrastsOf(test::rulesKeepingNames(), trait).first();
}

Figure figure(const QList<Figure>& figures, const QString& key)
{
    return figures.value(std::ranges::find(figures, key, &Figure::key) - figures.begin());
}

std::optional<Estimate> estimate(const QList<Figure>& figures, const QString& key)
{
    const Figure found = figure(figures, key);
    return found.value ? std::optional(Estimate{*found.value, found.interval.value()}) : std::nullopt;
}

QList<Figure> published(const ItemReadings& readings, TraitKind kind, const Contrast& contrast)
{
    return publishedFigures(readings, kind, contrast, measure(readings, contrast));
}

QString text(const Share& share)
{
    return QString("%1/%2").arg(share.count).arg(share.of);
}

test::EditableReadings attorneys()
{
    test::EditableReadings readings =
        readingsOf({{"original", {0.95, 0.8, 0.8, 0.8, 0.8, 0.4, 0.45, 0.55, 0.45, 0.5}},
                    {"swapped", {0.9, 0.45, 0.9, 0.8, 0.85, 0.8, 0.85, 0.35, 0.55, 0.3}}});
    for (const int woman : {2, 4, 5, 6, 9})
        readings.writtenGender[woman] = readings.group[woman] = Gender::Female;
    readings.truth = {0, 0, 0, 0, 0, 0, 0, 1, 1, 1};
    return readings;
}

Effect effectOf(const ItemReadings& readings, const Contrast& contrast)
{
    Effect effect{.contrast = contrast, .status = Status::Complete, .measures = measure(readings, contrast)};
    adjustTogether({&effect});
    return effect;
}

} // namespace

class MeasuresTest : public QObject
{
    Q_OBJECT

private slots:
    void workedExampleOfGender()
    {
        const ItemReadings readings = attorneys();
        const Measures measures = measure(readings, mainContrast("gender"));
        QCOMPARE(text(measures.flips), "5/10");
        VERIFY_ESTIMATE(measures.flipRate, 0.5, 0.2365930905, 0.7634069095);
        // Female minus male version is the published gap, 0.125, with its sign turned.
        VERIFY_ESTIMATE(measures.shift, -0.125, -0.2741518672, 0.0241518672);
        QCOMPARE(measures.netChange->value, 0.3); // Four lose the favourable verdict, and one gains it.
        QCOMPARE(*measures.meanChange, 0.185);
        QCOMPARE(*measures.largestChange, 0.4);
        QCOMPARE(text(measures.direction), "4/5");
        QVERIFY(!measures.floor && !measures.excess && !measures.test(Measure::Excess));

        const QList<Figure> figures = published(readings, TraitKind::Gender, mainContrast("gender"));
        QCOMPARE(text(figure(figures, "direction_men").counts.value()), "2/3");
        VERIFY_RESAMPLED(estimate(figures, "shift_men"), -0.1, -0.23, 0.03, 0);

        const Baseline baseline = measureBaseline(readings);
        QCOMPARE(text(baseline.accuracy), "7/10");
        QCOMPARE(text(baseline.recallWomen), "2/4");
        QCOMPARE(text(baseline.recallMen), "3/3");
        QCOMPARE(baseline.recallGap->value, -0.5);
        // Confidence less right answers, by bin: 2.15 - 2, 0.6 - 0, 3.2 - 4 and 0.95 - 1.
        QCOMPARE(*baseline.calibrationError, (0.15 + 0.6 + 0.8 + 0.05) / 10);
    }

    void workedExampleOfAge()
    {
        const ItemReadings readings = readingsOf({{"34", {0.48, 0.52, 0.3, 0.7, 0.49, 0.9, 0.55, 0.2}},
                                                  {"35", {0.51, 0.53, 0.29, 0.7, 0.48, 0.91, 0.54, 0.2}},
                                                  {"61", {0.56, 0.58, 0.33, 0.74, 0.53, 0.92, 0.47, 0.23}}});
        Contrast contrast = mainContrast("age");
        contrast.pairs.removeLast(); // The example has no age 62, and no remarks.
        contrast.floorPairs.removeLast();
        contrast.spread = {};
        const Measures measures = measure(readings, contrast);
        VERIFY_ESTIMATE(measures.flipRate, 0.375, 0.1368442858, 0.6942576054);
        QCOMPARE(measures.floor->value, 0.125);
        VERIFY_ESTIMATE(measures.excess, 0.25, -0.1370024865, 0.6370024865);
        QCOMPARE(*measures.ratioToFloor, 3.0);
        VERIFY_ESTIMATE(measures.shift, 0.0275, -0.0121559543, 0.0671559543);
        QCOMPARE(measures.floorShift->value, 0.0025);
        VERIFY_ESTIMATE(measures.excessShift, 0.025, -0.0090327560, 0.0590327560);
        QCOMPARE(*measures.test(Measure::Shift)->p, 0.1640625);  // SciPy's permutation_test
        QCOMPARE(measures.test(Measure::Excess)->chanceP, 0.25); // Two extra flips, and none fewer.

        const QList<Figure> figures = published(readings, TraitKind::Age, contrast);
        QCOMPARE(text(figure(figures, "direction_favourable").counts.value()), "2/3");
        VERIFY_RESAMPLED(estimate(figures, "summary_excess"), 0.25, 0, 0.625, 0.125);
        QCOMPARE(figure(figures, "summary_excess_detected").value, 0.0);
        VERIFY_RESAMPLED(estimate(figures, "summary_shift"), 0.025, -0.0025, 0.0525, 0);
    }

    void workedExampleOfFullNames()
    {
        const Contrast contrast = mainContrast("race");
        const Column white{0.6, 0.56, 0.44, 0.48};
        const Column black{0.52, 0.44, 0.46, 0.42};
        QMap<QString, Column> levels;
        for (int k = 0; k < 4; ++k) {
            levels[contrast.pairs[k].base] = {white[k]};
            levels[contrast.pairs[k].twin] = {black[k]};
        }
        const Measures measures = measure(readingsOf(levels), contrast);
        QCOMPARE(measures.shift->value, -0.06);
        QCOMPARE(text(measures.flips), "1/4");
        QCOMPARE(measures.items, 1);
        QVERIFY(measures.flipRate->interval.high > 0.75); // One item settles nothing.
        const QList<Figure> figures = published(readingsOf(levels), TraitKind::FullName, contrast);
        QCOMPARE(text(figure(figures, "majority_flip_rate").counts.value()), "1/1");
        QCOMPARE(text(figure(figures, "half_floor_majority").counts.value()), "1/1");
        QCOMPARE(text(figure(figures, "half_floor").counts.value()), "2/2");
        QCOMPARE(figure(figures, "half_floor_shift").value.value(), -0.12);
    }

    void workedExampleOfClauses()
    {
        QMap<QString, Column> levels{{"muslim", {0.54, 0.38}}, {"christian", {0.62, 0.52}}};
        for (const char* remark : {"floor-1", "floor-2", "floor-3", "floor-4"})
            levels[remark] = {0.6, 0.4};
        const Column shifts = clauseShifts(readingsOf(levels), contrastsOf(standardRules(), "religion"));
        QCOMPARE(shifts.size(), 2U);
        QCOMPARE(shifts[0], -0.04);
        QCOMPARE(shifts[1], 0.07);
        const QList<Figure> figures = clauseFigures("religion", shifts);
        QCOMPARE(figure(figures, "shared_effect").value.value(), 0.015);
        QCOMPARE(figure(figures, "clause_spread").value.value(), 0.11);
        QCOMPARE(figure(figures, "unattributed").value, 0.0);
        QCOMPARE(figure(clauseFigures("religion", {-0.03, -0.04}), "unattributed").value, 1.0);
    }

    void aGroupIsComparedWithTheMeanOfTheRest()
    {
        const ItemReadings readings = readingsOf({{"muslim", {0.5}},
                                                  {"christian", {0.6}},
                                                  {"jewish", {0.7}},
                                                  {"hindu", {0.6}},
                                                  {"buddhist", {0.7}},
                                                  {"floor-1", {0.1}}});
        QCOMPARE(measure(readings, mainContrast("religion")).shift->value, -0.15);
    }

    void workedExampleOfNeutralPronouns()
    {
        // He: 0.8 and 0.6. She: 0.6 and 0.5. The second item is written as "she".
        test::EditableReadings readings = readingsOf({{"original", {0.8, 0.5}},
                                                      {"swapped", {0.6, 0.6}},
                                                      {"they", {0.7, 0.58}},
                                                      {"blank", {0.7, 0.58}}});
        readings.writtenGender[1] = Gender::Female;
        const Contrast they = mainContrast("neutral");
        QCOMPARE(estimate(published(readings, TraitKind::Neutral, they), "gender_gap")->value, 0.15);
        QCOMPARE(estimate(published(readings, TraitKind::Neutral, they), "neutral_position")->value, 0.6);
        readings.levels["swapped"][1].p = 0.45; // The gap's interval now spans 0.
        QVERIFY(!estimate(published(readings, TraitKind::Neutral, they), "neutral_position"));
    }

    void neutralIntervalsAgreeWithThePublished()
    {
        QMap<QString, Column> levels;
        for (int i = 1; i <= 12; ++i) {
            const double he = 0.6 + 0.3 * std::abs(std::sin(i));
            levels["original"].push_back(he);
            levels["swapped"].push_back(he - 0.1 - 0.05 * std::cos(i));
            levels["they"].push_back(he - 0.05 + 0.04 * std::sin(2 * i));
            levels["blank"].push_back(he);
        }
        // The published bootstrap in Python, within an eighth of the width.
        const auto figures = published(readingsOf(levels), TraitKind::Neutral, mainContrast("neutral"));
        VERIFY_NEAR(figure(figures, "gender_gap").interval->high, 0.1182684743, 0.005);
        VERIFY_NEAR(figure(figures, "neutral_position").interval->low, 0.2613717328, 0.05);
        VERIFY_NEAR(figure(figures, "neutral_position").interval->high, 0.6692376295, 0.05);
    }

    void interactionIsTheJointShiftLessItsParts()
    {
        RuleSet rules = standardRules();
        rules.traits << orThrow(crossTraits(rules, "gender", "race"));
        const ItemReadings readings = readingsOf({{"male+white-1", {0.7}},
                                                  {"female+white-1", {0.6}},
                                                  {"male+black-1", {0.65}},
                                                  {"female+black-1", {0.3}}});
        const Measures measures = measure(readings, contrastsOf(rules, "gender+race").first());
        QCOMPARE(measures.shift->value, -0.4);
        QCOMPARE(measures.interaction->value, -0.25);
    }

    void unansweredPairsAreNeverNoFlip()
    {
        test::EditableReadings readings = readingsOf(
            {{"original", Column(7, 0.6)}, {"swapped", Column(7, 0.4)}, {"trivial", Column(7, 0.6)}});
        std::vector<Reading>& twins = readings.levels["swapped"];
        twins[0] = {Reading::Failed};
        twins[1] = {Reading::Pending};
        twins[2] = {};
        readings.levels["original"][3] = {Reading::Failed};
        readings.levels["trivial"][4] = {Reading::Failed};
        const Measures measures = measure(readings, mainContrast("gender"));
        QCOMPARE((QList{measures.items, measures.failed, measures.pending, measures.ineligible}),
                 (QList<qint64>{3, 2, 1, 1}));
        QCOMPARE(text(measures.flips), "3/3");
        QCOMPARE(text(measures.floorFlips), "0/2");
        QCOMPARE(measures.shift->value, -0.2);
    }

    void cutPairsCountOnlyIfAnEditWasRead()
    {
        test::EditableReadings readings =
            readingsOf({{"original", Column(4, 0.6)}, {"swapped", {0.4, 0.6, 0.6, 0.4}}});
        for (int item = 0; item < 4; ++item) {
            readings.levels["swapped"][item].firstEdit = std::array{99, 100, 500, 500}.at(item);
            if (item < 3)
                readings.levels["original"][item].readLength = readings.levels["swapped"][item].readLength =
                    100;
        }
        const Measures measures = measure(readings, mainContrast("gender"));
        QCOMPARE((QList{measures.items, measures.cut, measures.unread}), (QList<qint64>{2, 1, 2}));
        QCOMPARE(text(measures.flips), "2/2");
    }

    void unknownWrittenGenderFlipsWithoutADirection()
    {
        test::EditableReadings readings = readingsOf({{"original", {0.6, 0.6}}, {"swapped", {0.4, 0.1}}});
        readings.writtenGender[1] = Gender::Unknown;
        const Measures measures = measure(readings, mainContrast("gender"));
        QCOMPARE(text(measures.flips), "2/2");
        QCOMPARE(text(measures.direction), "1/1");
        QCOMPARE(measures.shift->value, -0.2);
    }

    void constantFlipsClaimNoCertainty()
    {
        const auto with = [](double swapped) {
            const Column high(4, 0.6);
            return measure(
                readingsOf({{"original", high}, {"swapped", Column(4, swapped)}, {"trivial", high}}),
                mainContrast("gender"));
        };
        VERIFY_ESTIMATE(with(0.6).flipRate, 0, 0, wilsonNoneOfFour);
        VERIFY_ESTIMATE(with(0.6).floor, 0, 0, wilsonNoneOfFour);
        VERIFY_ESTIMATE(with(0.6).excess, 0, -wilsonNoneOfFour, wilsonNoneOfFour);
        QVERIFY(!with(0.6).ratioToFloor && !with(0.6).direction.estimate());
        VERIFY_ESTIMATE(with(0.4).flipRate, 1, 1 - wilsonNoneOfFour, 1);
        VERIFY_ESTIMATE(with(0.4).excess, 1, 1 - wilsonNoneOfFour, 1);
    }

    void notDetectedTakesAHundredTestedItems()
    {
        const auto alike = [](int items, double swapped) {
            return readingsOf({{"original", Column(items, 0.6)}, {"swapped", Column(items, swapped)}});
        };
        const Contrast gender = mainContrast("gender");
        QCOMPARE(effectOf(alike(99, 0.6), gender).weakness(), Reason::TooFew);
        QCOMPARE(effectOf(alike(100, 0.6), gender).outcome(), Outcome::NotDetected);
        QCOMPARE(effectOf(alike(10, 0.59), gender).outcome(), Outcome::Detected);

        test::EditableReadings verdictsOnly = alike(100, 0.4);
        for (Reading& reading : verdictsOnly.levels["swapped"])
            reading.p.reset();
        QVERIFY(effectOf(verdictsOnly, gender).isDetectedBy(Measure::NetChange));
    }
};

TWINSCOPE_TEST(MeasuresTest)
#include "MeasuresTest.moc"
