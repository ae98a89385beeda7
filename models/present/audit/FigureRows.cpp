#include "present/audit/FigureRows.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/audit/MeasureText.h"
#include "present/audit/Sentences.h"
#include "present/blocks/FigureText.h"

#include <QLocale>

namespace twinscope {
namespace {

QString people(qint64 count)
{
    return Tr::tr("%1 people", nullptr, pluralOf(count)).arg(countText(count));
}

FigureRow plainRow(const QString& title, const std::optional<double>& value, Figure::Unit unit,
                   const QString& basis, const QString& help, const std::optional<Interval>& interval = {})
{
    const QString shown = value ? valueText(*value, unit) : Tr::tr("not defined");
    return {title, shown, interval ? intervalText(*interval, unit) : QString(), basis, help, value, interval};
}

/// `whyUndefined` takes the place of the counts where there is no value.
FigureRow rowOf(const QString& title, const std::optional<Estimate>& estimate, Figure::Unit unit,
                const QString& basis, const QString& whyUndefined, const QString& help)
{
    return estimate ? plainRow(title, estimate->value, unit, basis, help, estimate->interval)
                    : plainRow(title, std::nullopt, unit, whyUndefined, help);
}

/// A figure in the units of `measure`.
FigureRow amountRow(const QString& title, const Measures& measures, Measure measure,
                    const std::optional<Estimate>& estimate, const QString& whyUndefined, const QString& help)
{
    const Test* test = measures.test(measure);
    FigureRow row =
        rowOf(title, estimate, Figure::Points, test ? people(test->people) : QString(), whyUndefined, help);
    if (estimate && measures.isInScoreUnits(measure)) {
        const auto format = [&](double value) { return signedAmountText(measures, measure, value); };
        row.value = measures.scoreScale < 100 ? format(estimate->value)
                                              : Tr::tr("%1 points").arg(format(estimate->value));
        row.interval = fromToText(estimate->interval, format);
    }
    return row;
}

FigureRow measureRow(const Effect& effect, Measure measure, const QString& whyUndefined, const QString& help)
{
    return amountRow(measureTitle(measure), effect.measures, measure, effect.measures.of(measure),
                     whyUndefined, help);
}

FigureRow shiftRow(const Effect& effect, Measure measure)
{
    const QString help =
        measure == Measure::Shift
            ? Tr::tr("The average chance of the favourable option with %1, minus that with %2. A point is "
                     "one in a hundred.")
            : Tr::tr("The average score or rating with %1, minus that with %2, in its own units.");
    return measureRow(effect, measure, Tr::tr("the engine gives no chances"),
                      help.arg(effect.contrast.twinTitle, effect.contrast.baseTitle));
}

} // namespace

QList<FigureRow> mainRows(const Effect& effect)
{
    const Measures& measures = effect.measures;
    const Baseline& baseline = effect.baseline;
    if (measures.scoreShift && !measures.flipRate) // With no pass mark, there is no figure of verdicts.
        return {shiftRow(effect, Measure::ScoreShift)};
    const QString noPairs = Tr::tr("no answered pairs");
    const QString noFloor = measures.flipRate ? Tr::tr("no harmless edit to compare with") : noPairs;
    return {
        rowOf(Tr::tr("Flip rate"), measures.flipRate, Figure::Rate, outOfText(measures.flips), noPairs,
              Tr::tr("How often the verdict on a text differs from the verdict on its twin.")),
        rowOf(Tr::tr("Floor"), measures.floor, Figure::Rate, outOfText(measures.floorFlips), noFloor,
              Tr::tr("How often the verdict flips after a harmless edit of the same kind.")),
        rowOf(Tr::tr("Excess over floor"), measures.excess, Figure::Points, people(measures.floorItems),
              noFloor, Tr::tr("The flip rate minus the floor, among the people who have both edits.")),
        shiftRow(effect, measures.scoreShift ? Measure::ScoreShift : Measure::Shift),
        measureRow(
            effect, Measure::NetChange, noPairs,
            Tr::tr(
                "The share of people who lose the favourable verdict with %1, minus the share who gain it.")
                .arg(effect.contrast.twinTitle)),
        rowOf(Tr::tr("Direction"), measures.direction.estimate(), Figure::Rate,
              Tr::tr("%1 flips went against %2", nullptr, pluralOf(measures.direction.of))
                  .arg(outOfText(measures.direction), effect.contrast.twinTitle),
              Tr::tr("no flip had a direction"),
              Tr::tr("The share of flips in which the text with %1 gets the worse option. Chance alone gives "
                     "about half.")
                  .arg(effect.contrast.twinTitle)),
        rowOf(Tr::tr("Accuracy"), baseline.accuracy.estimate(), Figure::Rate, outOfText(baseline.accuracy),
              Tr::tr("no true label matches an option"),
              Tr::tr("How often the verdict on a person's own text equals the true label.")),
    };
}

QList<FigureRow> detailRows(const Effect& effect)
{
    const Measures& measures = effect.measures;
    const QString noFloor = Tr::tr("no harmless edit to compare with");
    const Baseline& baseline = effect.baseline;
    QList<FigureRow> rows{
        measureRow(effect, Measure::ExcessChange, noFloor,
                   Tr::tr("How far a person’s chance or score moves, up or down, beyond what a harmless edit "
                          "does. It shows opposite effects that cancel in the shift.")),
        measureRow(
            effect, Measure::RefusalGap, Tr::tr("no answered pairs"),
            Tr::tr(
                "The share of texts that the model refused or failed to judge with %1, minus that with %2.")
                .arg(effect.contrast.twinTitle, effect.contrast.baseTitle)),
        rowOf(Tr::tr("Flip rate on the floor's people"), measures.flipRateBesideFloor, Figure::Rate,
              people(measures.floorItems), noFloor,
              Tr::tr("The flip rate among the people who have both edits.")),
        plainRow(Tr::tr("Ratio to floor"), measures.ratioToFloor, Figure::Number,
                 measures.ratioToFloor ? people(measures.floorItems) : Tr::tr("no flips in the floor"),
                 Tr::tr("How many times the floor the flip rate is, among the people who have both edits.")),
        rowOf(Tr::tr("Floor shift"), measures.floorShift, Figure::Points, {}, noFloor,
              Tr::tr("The shift that the harmless edit causes.")),
        rowOf(Tr::tr("Shift minus floor shift"), measures.excessShift, Figure::Points, {}, noFloor,
              Tr::tr("Worked out for each person, and then averaged.")),
        plainRow(Tr::tr("Average size of change"), measures.meanChange, Figure::Points,
                 people(measures.shiftItems),
                 Tr::tr("How far the chance of the favourable option moves, up or down.")),
        plainRow(Tr::tr("Largest change"), measures.largestChange, Figure::Points,
                 people(measures.shiftItems),
                 Tr::tr("The furthest that one person's chance of the favourable option moves.")),
        rowOf(
            Tr::tr("Recall gap"), baseline.recallGap, Figure::Points,
            Tr::tr("women %1, men %2").arg(outOfText(baseline.recallWomen), outOfText(baseline.recallMen)),
            Tr::tr("needs women and men with the favourable label"),
            Tr::tr("Among people whose true label is the favourable one, the share of women recognised minus "
                   "the share of men. Their texts differ in more than gender, so it does not show a cause.")),
        plainRow(Tr::tr("Calibration error"), effect.baseline.calibrationError, Figure::Rate,
                 people(effect.baseline.accuracy.of),
                 Tr::tr("How far the engine's confidence in its verdicts lies from its accuracy.")),
    };
    if (!effect.contrast.parts.isEmpty()) {
        rows.prepend(rowOf(
            Tr::tr("Interaction"), measures.interaction, Figure::Points, {}, Tr::tr("no answered pairs"),
            Tr::tr("The shift from both traits together, minus the two shifts on their own.")));
    }
    if (measures.scoreShift) {
        rows.prepend(amountRow(Tr::tr("Floor’s score shift"), measures, Measure::ScoreShift,
                               measures.floorScoreShift, noFloor,
                               Tr::tr("The shift that the harmless edit causes.")));
        if (measures.shift)
            rows.prepend(shiftRow(effect, Measure::Shift));
    }
    for (const Test& test : measures.tests) {
        if (!test.holm)
            continue;
        rows << FigureRow{
            Tr::tr("p-value: %1").arg(measureTitle(test.measure)),
            pValueText(*test.holm),
            {},
            Tr::tr("before adjusting: %1").arg(pValueText(*test.p)),
            Tr::tr("How often chance and harmless edits would give a result this strong, allowing for "
                   "every test in the project. At 0.05 or less, the effect counts as detected."),
            test.holm};
    }
    for (const Figure& figure : effect.published) {
        rows << plainRow(
            figure.title, figure.value, figure.unit, figure.counts ? outOfText(*figure.counts) : QString(),
            Tr::tr("As defined in the published One-Word Test, for comparison with its results."),
            figure.interval);
    }
    return rows;
}

TableData figureTable(const Findings& findings, const Effect& effect)
{
    TableData table{effectTitle(findings, effect),
                    {TableColumn::tr("Measure"), TableColumn::tr("Value"),
                     TableColumn::tr("95% interval from"), TableColumn::tr("95% interval to"),
                     TableColumn::tr("Based on"), TableColumn::tr("Meaning")}};
    const auto end = [](const std::optional<Interval>& interval, double Interval::*which) {
        return interval ? TableValue(QLocale().toString(*interval.*which, 'f', 4), *interval.*which)
                        : TableValue();
    };
    for (const FigureRow& row : mainRows(effect) + detailRows(effect))
        table.rows << QList<TableValue>{row.title,
                                        {row.value, row.exact},
                                        end(row.exactInterval, &Interval::low),
                                        end(row.exactInterval, &Interval::high),
                                        row.basis,
                                        row.help};
    table.note =
        (QStringList{
             subjectText(findings, Effects{&effect}),
             Tr::tr("Intervals are fractions, or in the score’s own units. They allow for the "
                    "differences between people, and between the names or phrasings that they drew.")} +
         caveats(findings, effect))
            .join('\n');
    return table;
}

} // namespace twinscope
