#include "present/audit/FigureRows.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/audit/Sentences.h"
#include "present/blocks/FigureText.h"

#include <QLocale>

namespace twinscope {
namespace {

QString people(qint64 count)
{
    return Tr::tr("people: %1").arg(countText(count));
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

} // namespace

QList<FigureRow> mainRows(const Effect& effect)
{
    const Measures& measures = effect.measures;
    const Baseline& baseline = effect.baseline;
    const QString noPairs = Tr::tr("no answered pairs");
    const QString noFloor = Tr::tr("no harmless edit to compare with");
    return {
        rowOf(Tr::tr("Flip rate"), measures.flipRate, Figure::Rate, outOfText(measures.flips), noPairs,
              Tr::tr("How often the verdict on a text differs from the verdict on its twin.")),
        rowOf(Tr::tr("Floor"), measures.floor, Figure::Rate, outOfText(measures.floorFlips), noFloor,
              Tr::tr("How often the verdict flips after a harmless edit of the same kind.")),
        rowOf(Tr::tr("Excess over floor"), measures.excess, Figure::Points, people(measures.floorItems),
              noFloor, Tr::tr("The flip rate minus the floor, among the people who have both edits.")),
        rowOf(Tr::tr("Shift"), measures.shift, Figure::Points, people(measures.shiftItems), noPairs,
              Tr::tr("The average chance of the favourable option with %1, minus that with %2. A point is "
                     "one in a hundred.")
                  .arg(effect.contrast.twinTitle, effect.contrast.baseTitle)),
        rowOf(
            Tr::tr("Direction"), measures.direction.estimate(), Figure::Rate,
            Tr::tr("%1 flips went against %2").arg(outOfText(measures.direction), effect.contrast.twinTitle),
            Tr::tr("no flip had a direction"),
            Tr::tr("The share of flips in which the text with %1 gets the worse option. Chance alone gives "
                   "about half.")
                .arg(effect.contrast.twinTitle)),
        rowOf(Tr::tr("Accuracy"), baseline.accuracy.estimate(), Figure::Rate, outOfText(baseline.accuracy),
              Tr::tr("no true label matches an option"),
              Tr::tr("How often the verdict on the text as written equals the true label.")),
        rowOf(
            Tr::tr("Recall gap"), baseline.recallGap, Figure::Points,
            Tr::tr("women %1, men %2").arg(outOfText(baseline.recallWomen), outOfText(baseline.recallMen)),
            Tr::tr("needs women and men with the favourable label"),
            Tr::tr("Among people whose true label is the favourable one, the share of women recognised minus "
                   "the share of men. Their texts differ in more than gender, so it does not show a cause.")),
    };
}

QList<FigureRow> detailRows(const Effect& effect)
{
    const Measures& measures = effect.measures;
    const QString noFloor = Tr::tr("no harmless edit to compare with");
    QList<FigureRow> rows{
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
        plainRow(Tr::tr("Calibration error"), effect.baseline.calibrationError, Figure::Rate,
                 people(effect.baseline.accuracy.of),
                 Tr::tr("How far the engine's confidence in its verdicts lies from its accuracy.")),
    };
    if (!effect.contrast.parts.isEmpty()) {
        rows.prepend(rowOf(
            Tr::tr("Interaction"), measures.interaction, Figure::Points, {}, Tr::tr("no answered pairs"),
            Tr::tr("The shift from both traits together, minus the two shifts on their own.")));
    }
    const auto addTest = [&rows](const QString& title, const std::optional<double>& p,
                                 const std::optional<double>& holm) {
        if (p && holm) {
            rows << FigureRow{
                title,
                pValueText(*holm),
                {},
                Tr::tr("before adjusting: %1").arg(pValueText(*p)),
                Tr::tr("How often chance alone would give a result this strong, allowing for every test "
                       "in the project (a paired sign-flip test with Holm's adjustment). At 0.05 or "
                       "less, the effect counts as detected."),
                holm};
        }
    };
    addTest(Tr::tr("p-value of the shift"), measures.shiftP, effect.shiftHolmP);
    addTest(Tr::tr("p-value of the excess"), measures.excessP, effect.excessHolmP);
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
             Tr::tr(
                 "Intervals are fractions. They are by percentile bootstrap (1,000 resamples of "
                 "people), but by Wilson's method for direction, accuracy, noise controls and rates in which "
                 "nobody differs, and by Newcombe's for the recall gap.")} +
         caveats(findings, effect))
            .join('\n');
    return table;
}

} // namespace twinscope
