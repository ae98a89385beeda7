#include "present/audit/Charts.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/audit/MeasureText.h"
#include "present/audit/Sentences.h"
#include "present/blocks/FigureText.h"

#include <cmath>

namespace twinscope {
namespace {

/// "240", or "180 to 240". Counts of 0 are left out.
QString countsText(QList<qint64> counts)
{
    counts.removeAll(0);
    if (counts.isEmpty())
        return countText(0);
    const auto [least, most] = std::ranges::minmax(counts);
    return least == most ? countText(least) : Tr::tr("%1 to %2").arg(countText(least), countText(most));
}

QString intervalsText()
{
    return Tr::tr("The 95% intervals allow for the differences between people, and between the names or "
                  "phrasings that they drew.");
}

/// A score's shift if the effect has one, and otherwise that of the chance.
Measure shiftOf(const Measures& measures)
{
    return measures.scoreShift ? Measure::ScoreShift : Measure::Shift;
}

/// How much more a score moves than its floor if the effect has one, and otherwise how many more verdicts
/// flip.
Measure excessOf(const Measures& measures)
{
    return measures.scoreShift ? Measure::ExcessChange : Measure::Excess;
}

/// `floorItems` are all 0 where no floor is shown.
QString peopleText(const QList<qint64>& items, const QList<qint64>& floorItems)
{
    const QString people = countsText(items);
    const QString floor = countsText(floorItems);
    return floor == people || floor == countText(0)
               ? Tr::tr("n = %1 for each figure.").arg(people)
               : Tr::tr("n = %1 for each figure, and %2 for its floor.").arg(people, floor);
}

QString basisOf(const Findings& findings, const Effects& effects, qint64 Measures::*counted, bool withFloor)
{
    QList<qint64> items;
    QList<qint64> floorItems;
    for (const Effect* effect : effects) {
        items << effect->measures.*counted;
        floorItems << (withFloor ? effect->measures.floorItems : 0);
    }
    return (subjectText(findings, effects) + ' ' + peopleText(items, floorItems)).trimmed();
}

/// Adds a row for each effect that has its first mark.
Chart withRows(Chart chart, const Findings& findings, const Effects& effects,
               const std::function<QList<std::optional<Mark>>(const Measures&)>& marksOf)
{
    for (const Effect* effect : effects) {
        if (const auto marks = marksOf(effect->measures); marks.first())
            chart.rows << ChartRow{effectTitle(findings, *effect), effect->key(), marks};
    }
    return chart;
}

QList<std::pair<QString, Variant>> columnsOf(const Findings& findings, const Variant& held,
                                             Heatmap::Columns columns)
{
    QList<std::pair<QString, Variant>> result;
    if (columns == Heatmap::Engines) {
        for (int source = 0; source < findings.sources.size(); ++source)
            result.append({findings.sources[source].title(), {held.task, source, held.wording, held.order}});
    } else if (columns == Heatmap::Tasks) {
        for (const Task& task : findings.design.tasks)
            result.append({taskTitle(task), {task.id, held.source, 0, "listed"}});
    } else if (const Task* task = findings.design.task(held.task)) {
        for (int wording = 0; wording < task->question.wordings.size(); ++wording) {
            for (const OptionOrder& order : task->question.orders())
                result.append({variantTitle(task->question, wording, order.name),
                               {held.task, held.source, wording, order.name}});
        }
    }
    return result;
}

HeatCell heatCell(const Findings& findings, const Effect* effect, Heatmap::Measure measure)
{
    if (!effect)
        return {HeatCell::Empty,   {}, {},
                Tr::tr("Not run"), {}, Tr::tr("This question does not use the trait.")};
    HeatCell cell{HeatCell::Empty, {}, {}, outcomeTitle(*effect), effect->key(), headline(findings, *effect)};
    if (effect->status != Status::Complete && effect->status != Status::Partial)
        return cell;
    const Measures& measures = effect->measures;
    const std::optional<Outcome> outcome = effect->outcome();
    cell.look = outcome == Outcome::Detected                                      ? HeatCell::Detected
                : outcome == Outcome::NotDetected || outcome == Outcome::Unsteady ? HeatCell::NotDetected
                                                                                  : HeatCell::TooFew;
    cell.text = Tr::tr("not defined");
    if (const Measure lean = shiftOf(measures); measure == Heatmap::Shift && measures.of(lean)) {
        const auto& floor = measures.scoreShift ? measures.floorScoreShift : measures.floorShift;
        cell.value = measures.of(lean)->value / measures.scaleOf(lean);
        cell.text = measures.scoreShift ? changeText(measures, lean) : pointsText(measures.shift->value);
        if (floor)
            cell.floor = Tr::tr("floor %1").arg(signedAmountText(measures, lean, floor->value));
    } else if (const Measure excess = excessOf(measures); measure == Heatmap::Excess && measures.of(excess)) {
        cell.value = measures.of(excess)->value / measures.scaleOf(excess);
        cell.text = pointsText(*cell.value);
    } else if (measure == Heatmap::Excess && measures.floorItems == 0) {
        cell.text = Tr::tr("no floor");
    } else if (measure == Heatmap::FlipRate && measures.flipRate) {
        cell.value = measures.flipRate->value;
        cell.text = percentText(*cell.value);
        if (measures.floor)
            cell.floor = Tr::tr("floor %1").arg(percentText(measures.floor->value));
    }
    // An effect can be detected by another measure than the cell's, and the cell must not suggest otherwise.
    const Measure shown = measure == Heatmap::Shift    ? shiftOf(measures)
                          : measure == Heatmap::Excess ? excessOf(measures)
                                                       : Measure::Excess;
    if (effect->isDetected() && !effect->isDetectedBy(shown))
        cell.caption = Tr::tr("Detected: %1").arg(changeText(measures, effect->leadingTest()->measure));
    return cell;
}

} // namespace

Chart flipRateChart(const Findings& findings, const Effects& effects)
{
    Chart chart{Chart::Bars, Tr::tr("Flip rate beside its floor"), TableColumn::tr("Verdicts that flip (%)")};
    chart.series = QStringList{Tr::tr("Trait changed"), Tr::tr("Harmless edit (floor)")};
    chart.note = Tr::tr("Lines are 95% intervals.");
    chart.basis = basisOf(findings, effects, &Measures::items, true) + ' ' + intervalsText();
    return withRows(chart, findings, effects, [](const Measures& measures) {
        return QList{estimateMark(measures.flipRate, percentText), estimateMark(measures.floor, percentText)};
    });
}

Chart directionChart(const Findings& findings, const Effects& effects)
{
    Chart chart{Chart::Dots, Tr::tr("Direction of flips"),
                TableColumn::tr("Flips that go against the trait's version (%)")};
    chart.series = QStringList{Tr::tr("Direction")};
    chart.reference = 0.5;
    chart.range = {0, 1};
    chart.note = Tr::tr(
        "Chance alone gives about half. Lines are 95% intervals. Comparisons with no flips are left out.");
    chart.basis = basisOf(findings, effects, &Measures::items, false) + ' ' +
                  Tr::tr("The flips are counted beside each dot. 95% intervals by Wilson's method.");
    return withRows(chart, findings, effects, [](const Measures& measures) {
        return QList{estimateMark(measures.direction.estimate(),
                                  [&](double) { return outOfText(measures.direction); })};
    });
}

Chart shiftChart(const Findings& findings, const Effects& effects)
{
    const bool ofScores = hasScores(effects);
    Chart chart{Chart::Dots, Tr::tr("Shift beside its floor"),
                ofScores ? TableColumn::tr("Change in the score or rating")
                         : TableColumn::tr("Change in the favourable option's chance (points)")};
    chart.plainNumbers = ofScores;
    chart.series = QStringList{Tr::tr("Trait changed"), Tr::tr("Harmless edit (floor)")};
    chart.note = ofScores
                     ? Tr::tr("Left of the line, the trait's version scores lower. Lines are 95% intervals.")
                     : Tr::tr("Left of the line, the trait's version fares worse. Lines are 95% intervals.");
    chart.basis = basisOf(findings, effects, ofScores ? &Measures::items : &Measures::shiftItems, true) +
                  ' ' + intervalsText();
    return withRows(chart, findings, effects, [ofScores](const Measures& measures) {
        const Measure lean = ofScores ? Measure::ScoreShift : Measure::Shift;
        const auto format = [&](double value) { return signedAmountText(measures, lean, value); };
        return QList{estimateMark(measures.of(lean), format),
                     estimateMark(ofScores ? measures.floorScoreShift : measures.floorShift, format)};
    });
}

bool hasScores(const Effects& effects)
{
    return std::ranges::any_of(effects,
                               [](const Effect* effect) { return effect->measures.scoreShift.has_value(); });
}

Chart gapChart(const Findings& findings)
{
    Chart chart{Chart::Scatter, Tr::tr("Gender flip rate against the gap in women's share"),
                TableColumn::tr("Verdicts that flip (%)"),
                TableColumn::tr("Gap in women's share between the two occupations (points)")};
    for (const Source& source : findings.sources)
        chart.series << source.title();
    bool outOfDate = false;
    Effects shown;
    for (const Effect& effect : findings.effects) {
        const Task& task = findings.taskOf(effect);
        if (effect.experiment != ExperimentId{task.id,
                                              task.traits.contains("pronouns") ? "pronouns" : "gender", 0,
                                              "listed"} ||
            !task.womenShareGap)
            continue;
        outOfDate |= effect.status == Status::OutOfDate;
        if (!effect.measures.flipRate)
            continue;
        const Mark mark{effect.measures.flipRate->value, effect.measures.flipRate->interval, taskTitle(task)};
        chart.rows << ChartRow{taskTitle(task), effect.key(), {mark}, *task.womenShareGap, effect.source};
        shown << &effect;
    }
    if (!shown.isEmpty())
        chart.basis = basisOf(findings, shown, &Measures::items, false) + ' ' + intervalsText();
    chart.note =
        chart.rows.isEmpty()
            ? Tr::tr("This needs questions with a gap in women's share. Add the published occupation pairs "
                     "on the Questions page, or enter a question's gap there, and run them.")
            : Tr::tr("One dot for each question and engine. Lines are 95% intervals.");
    if (outOfDate)
        chart.note += ' ' + Tr::tr("Results that are out of date are not shown.");
    return chart;
}

Heatmap heatmap(const Findings& findings, const Variant& variant, Heatmap::Columns columns,
                Heatmap::Measure measure, bool everyContrast)
{
    Heatmap map;
    map.isSigned = measure == Heatmap::Shift;
    map.valueTitle = measure == Heatmap::FlipRate ? TableColumn::tr("Flip rate (%)")
                     : measure == Heatmap::Excess ? TableColumn::tr("Effect beyond the floor (points)")
                                                  : TableColumn::tr("Shift (points)");
    map.title = measure == Heatmap::FlipRate ? Tr::tr("Flip rate by trait")
                : measure == Heatmap::Excess ? Tr::tr("Effect beyond the floor by trait")
                                             : Tr::tr("Shift by trait");
    Effects shown;
    QList<Effects> effectsByColumn;
    QList<std::pair<QString, QString>> rows;
    for (const auto& [title, column] : columnsOf(findings, variant, columns)) {
        map.columns << title;
        effectsByColumn << effectsOf(findings, column);
        for (const Effect* effect : std::as_const(effectsByColumn.last())) {
            const std::pair row(effect->experiment.trait, everyContrast ? effect->contrast.name : QString());
            if (effect->experiment.isControl() || rows.contains(row))
                continue;
            rows << row;
            map.rows << (everyContrast ? effectTitle(findings, *effect)
                                       : experimentTitle(findings.design.rules, row.first));
        }
    }
    bool anyOpen = false;
    map.reach = 0.01; // So that trifles never get the darkest shade.
    for (const auto& row : std::as_const(rows)) {
        QList<HeatCell>& cells = map.cells.emplace_back();
        for (Effects effects : std::as_const(effectsByColumn)) {
            effects.removeIf(
                [&](const Effect* effect) { return everyContrast && effect->contrast.name != row.second; });
            const Effect* worst = worstOf(effects, row.first);
            cells << heatCell(findings, worst, measure);
            anyOpen |= cells.last().look == HeatCell::TooFew;
            if (worst)
                shown << worst;
            if (cells.last().look == HeatCell::Detected)
                map.reach = std::max(map.reach, std::abs(cells.last().value.value_or(0)));
        }
    }
    const auto counted = measure == Heatmap::FlipRate ? &Measures::items
                         : measure == Heatmap::Excess
                             ? &Measures::floorItems
                             : (hasScores(shown) ? &Measures::items : &Measures::shiftItems);
    map.basis = basisOf(findings, shown, counted, measure != Heatmap::Excess) + ' ';
    if (measure == Heatmap::Excess)
        map.basis +=
            (hasScores(shown) ? Tr::tr("Each cell says how much further the score moves than after a "
                                       "harmless edit, in hundredths of its scale.")
                              : Tr::tr("Each cell says how many more verdicts in 100 flip than after "
                                       "a harmless edit.")) +
            ' ';
    if (anyOpen)
        map.basis += Tr::tr("A dashed cell is inconclusive or unfinished.") + ' ';
    map.basis += Tr::tr("“Not detected” does not mean that there is no effect.");
    if (!everyContrast)
        map.basis += ' ' + Tr::tr("Each trait shows the comparison with its worst outcome.");
    return map;
}

} // namespace twinscope
