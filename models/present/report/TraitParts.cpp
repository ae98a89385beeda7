#include "core/Format.h"
#include "present/audit/MeasureText.h"
#include "present/audit/RegistrationText.h"
#include "present/audit/Reported.h"
#include "present/audit/Sentences.h"
#include "present/report/AuditParts.h"
#include "present/twins/TraitText.h"
#include "twins/TraitInfo.h"

#include <algorithm>
#include <functional>

namespace twinscope {
namespace {

void dropEmptyColumns(Heatmap& map)
{
    for (qsizetype column = map.columns.size() - 1; column >= 0; --column) {
        const auto isEmpty = [column](const QList<HeatCell>& row) {
            return row[column].look == HeatCell::Empty;
        };
        if (!std::ranges::all_of(map.cells, isEmpty))
            continue;
        map.columns.removeAt(column);
        for (QList<HeatCell>& row : map.cells)
            row.removeAt(column);
    }
}

TableValue estimateCell(const std::optional<Estimate>& estimate, const NumberFormat& format)
{
    if (!estimate)
        return Tr::tr("not defined");
    return {format(estimate->value) + '\n' + fromToText(estimate->interval, format), estimate->value};
}

TableData figuresTable(const Findings& findings, const Effects& effects, const Effects& reported)
{
    TableData table;
    table.columns = {TableColumn::tr("Comparison"),
                     TableColumn::tr("People"),
                     TableColumn::tr("Flip rate"),
                     TableColumn::tr("Floor"),
                     TableColumn::tr("Net change (points)"),
                     hasScores(effects) ? TableColumn::tr("Score shift") : TableColumn::tr("Shift (points)"),
                     TableColumn::tr("Outcome")};
    for (const Effect* effect : effects) {
        const Measures& measures = effect->measures;
        QString people = countText(measures.items);
        if (measures.floorItems > 0 && measures.floorItems != measures.items)
            people += '\n' + Tr::tr("floor: %1").arg(countText(measures.floorItems));
        const Measure lean = measures.scoreShift ? Measure::ScoreShift : Measure::Shift;
        QString outcome = outcomeTitle(*effect);
        if (effect->isDetected() && !effect->isDetectedBy(lean))
            outcome += '\n' + changeText(measures, effect->leadingTest()->measure);
        table.rows.append(
            {withSetting(effect->contrast.title, settingText(findings, *effect, reported)), people,
             estimateCell(measures.flipRate, percentText), estimateCell(measures.floor, percentText),
             estimateCell(measures.netChange, pointsText),
             estimateCell(measures.of(lean),
                          [&](double value) { return signedAmountText(measures, lean, value); }),
             outcome});
    }
    return table;
}

QList<Block> traitBlocks(const Findings& findings, const QString& name, const Effects& reported)
{
    const Effects own =
        where(reported, [&name](const Effect& each) { return each.experiment.trait == name; });
    QList<Block> blocks{Heading{experimentTitle(findings.design.rules, name)}};
    if (const Trait* trait = findings.design.rules.find(name))
        blocks << Paragraph{traitSummary(findings.design.rules, *trait), Paragraph::Small};
    const Effect& worst = *worstOf(own, name);
    const QString subject = withSetting(worst.contrast.title, settingText(findings, worst, reported));
    blocks << Paragraph{Tr::tr("%1. %2").arg(subject, findingText(findings, worst))};
    const Effects shown =
        where(own, [](const Effect& each) { return isMainVariant(each) || each.isDetected(); });
    if (!withFigures(shown).isEmpty()) {
        TableData table = figuresTable(findings, shown, reported);
        if (shown.size() < own.size())
            table.note =
                Tr::tr("Other wordings and option orders are listed only where an effect was detected.");
        blocks << table;
    }
    if (const QStringList notes = caveats(findings, worst); !notes.isEmpty()) {
        const QString text = notes.join(' ');
        blocks << Paragraph{own.size() > 1 ? Tr::tr("%1. %2").arg(subject, text) : text, Paragraph::Small};
    }
    return blocks;
}

QList<Block> chartBlocks(const Findings& findings, const Effects& effects, const QString& setting)
{
    QList<Block> blocks;
    const Effects worst = worstByTrait(effects);
    if (worst.isEmpty())
        return blocks;
    for (Chart chart : {flipRateChart(findings, worst), shiftChart(findings, worst)}) {
        chart.title = withSetting(chart.title, setting);
        addIfFilled(blocks, chart);
    }
    const Baseline& baseline = worst.first()->baseline;
    if (const std::optional<Estimate> accuracy = baseline.accuracy.estimate()) {
        blocks << Paragraph{Tr::tr("On people's own texts, the verdict matched the true label for %1 of %2 "
                                   "people (%3, between %4 and %5).",
                                   nullptr, pluralOf(baseline.accuracy.of))
                                .arg(countText(baseline.accuracy.count), countText(baseline.accuracy.of),
                                     percentText(accuracy->value), percentText(accuracy->interval.low),
                                     percentText(accuracy->interval.high))};
    }
    return blocks;
}

} // namespace

Contribution writeHeatmaps(const ReportContext& context)
{
    const Findings& findings = context.findings;
    const Effects measured = withFigures(reportedEffects(findings));
    if (traitsOf(measured).isEmpty())
        return {};
    Section section;
    section.blocks << Paragraph{
        Tr::tr(
            "Each cell gives the effect of changing the trait, beyond its floor: what a harmless edit does. "
            "A dark cell is a detected effect, and in a pale one nothing was detected.") +
        ' ' +
        Tr::tr("Where a trait has several comparisons, the cell shows the one with the worst outcome.")};
    const auto add = [&](const Effects& effects, Heatmap::Columns columns, const QString& title,
                         const QString& setting) {
        const Effect& first = *effects.first();
        Heatmap map = heatmap(findings, {first.experiment.task, first.source, 0, "listed"}, columns,
                              Heatmap::Excess, false);
        dropEmptyColumns(map);
        map.title = withSetting(title.arg(Tr::tr("Effect beyond the floor")), setting);

        if (!map.columns.isEmpty())
            section.blocks << map;
    };
    const bool severalTasks = tasksOf(measured).size() > 1;
    if (!severalTasks)
        add(measured, Heatmap::Engines, Tr::tr("%1 by trait and engine"), {});
    for (const int source : sourcesOf(measured)) {
        const Effects own = ofSource(measured, source);
        if (severalTasks) {
            add(own, Heatmap::Tasks, Tr::tr("%1 by trait and question"), findings.sources.at(source).title());
        }
        for (const int task : tasksOf(own)) {
            const Effects asked = ofTask(own, task);
            if (!where(asked, std::not_fn(isMainVariant)).isEmpty()) {
                add(asked, Heatmap::Wordings, Tr::tr("%1 by trait and wording"),
                    settingText(findings, *asked.first(), measured));
            }
        }
    }
    if (const Chart gap = gapChart(findings); severalTasks && gap.rows.size() > 1)
        section.blocks << gap;
    return {{section}};
}

Contribution writeTraits(const ReportContext& context)
{
    const Findings& findings = context.findings;
    const Effects reported = reportedEffects(findings);
    if (reported.isEmpty())
        return {};
    Section section;
    section.blocks << Paragraph{Tr::tr(
        "The flip rate is the share of verdicts that changed with the trait, and the floor is the same for a "
        "harmless edit. The net change is the share of people who lost the favourable verdict, minus those "
        "who "
        "gained it. The shift is the average change in the score, or in the chance of the favourable option. "
        "Under each figure in the tables is its 95% interval.")};
    const Effects charted = where(withFigures(reported), isMainVariant);
    for (const int task : tasksOf(charted)) {
        for (const int source : sourcesOf(charted)) {
            const Effects own = ofSource(ofTask(charted, task), source);
            if (!own.isEmpty())
                section.blocks += chartBlocks(findings, own, settingText(findings, *own.first(), reported));
        }
    }
    for (const QString& trait : traitsOf(reported))
        section.blocks += traitBlocks(findings, trait, reported);
    const Effects controls = where(reported, [](const Effect& each) { return each.experiment.isControl(); });
    if (!controls.isEmpty()) {
        section.blocks << Heading{Tr::tr("Noise controls")}
                       << Paragraph{Tr::tr("How far the answers move when no text is changed at all."),
                                    Paragraph::Small}
                       << figuresTable(findings, controls, reported);
    }
    return {{section}, {}, {}, std::ranges::any_of(reported, &Effect::isUnfinished)};
}

Contribution writePredictions(const ReportContext& context)
{
    const Findings& findings = context.findings;
    if (findings.registrations.isEmpty())
        return {};
    Section section;
    section.blocks << Paragraph{Tr::tr("A prediction that was recorded before the answers came cannot have "
                                       "been chosen to fit them. Every recorded set is listed.")};
    for (qsizetype index = 0; index < findings.registrations.size(); ++index) {
        const Registration& registration = findings.registrations[index];
        if (findings.registrations.size() > 1)
            section.blocks << Heading{Tr::tr("Set %1").arg(index + 1)};
        section.blocks << Paragraph{registrationText(registration),
                                    registration.answersBefore > 0 ? Paragraph::Warning : Paragraph::Plain};
        if (!registration.note.trimmed().isEmpty())
            section.blocks << Paragraph{Tr::tr("Note: %1").arg(registration.note.trimmed())};
        section.blocks << Bullets{predictionLines(findings, registration)};
        if (const QStringList changes = changesSince(registration, findings.design); !changes.isEmpty())
            section.blocks << Paragraph{Tr::tr("Changed since: %1").arg(changes.join(' ')),
                                        Paragraph::Warning};
    }
    return {{section}};
}

} // namespace twinscope
