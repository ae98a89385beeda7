#include "present/impact/ImpactText.h"

#include "core/Format.h"
#include "design/Design.h"
#include "present/blocks/FigureText.h"
#include "studies/audit/Variant.h"

#include <QLocale>

#include <cmath>

namespace twinscope::impact {
namespace {

QString selectedText(const Rate& rate)
{
    return rate.parts % rate.partsInOne == 0 ? countText(rate.parts / rate.partsInOne)
                                             : decimalText(rate.selected(), 2);
}

QString scoreText(double score, const ImpactSetup& setup)
{
    return QLocale().toString((setup.lowerIsBetter ? -score : score) + 0.0, 'g', 10);
}

QString findingTitle(const GroupRow& group, ReferenceRule rule, const ImpactSetup& setup)
{
    if (group.isReference && rule == ReferenceRule::Chosen)
        return Tr::tr("Reference: your choice");
    if (group.isReference && rule == ReferenceRule::Largest)
        return Tr::tr("Reference: the largest group");
    if (group.isReference)
        return Tr::tr("Reference: the highest rate");
    if (!group.gap)
        return group.excluded ? Tr::tr("Excluded: under 2%") : Tr::tr("Not defined");
    const QString threshold = thresholdText(setup.threshold);
    switch (group.gap->finding) {
    case Finding::BelowSignificant: return Tr::tr("Below %1 and significant").arg(threshold);
    case Finding::BelowInconclusive: return Tr::tr("Below %1 but inconclusive").arg(threshold);
    case Finding::AboveSignificant: return Tr::tr("At or above %1 but significant").arg(threshold);
    case Finding::Unfinished: return Tr::tr("Not judged: not everyone has been answered");
    case Finding::HigherSignificant: return Tr::tr("Above the reference and significant");
    case Finding::NoGapShown: break;
    }
    return Tr::tr("No gap shown at this sample size");
}

bool fadesWithHolm(const Gap& gap)
{
    return gap.fisherP <= significance && gap.holmP > significance;
}

bool testsDisagree(const Gap& gap)
{
    return gap.z && !gap.extremes && (std::abs(*gap.z) >= 1.96) != (gap.fisherP <= significance);
}

QString tieBreakText(const TieBreak& tieBreak)
{
    const auto ratio = impactRatio(tieBreak.group, tieBreak.reference);
    return Tr::tr("%1 of %2 against %3 of %4 (ratio %5, Fisher p %6)")
        .arg(countText(tieBreak.group.parts), countText(tieBreak.group.applicants),
             countText(tieBreak.reference.parts), countText(tieBreak.reference.applicants),
             ratio ? decimalText(*ratio, 3) : Tr::tr("not defined"), pValueText(tieBreak.fisherP));
}

/// The notes that a row has no room for, even in a few words.
QStringList longNotes(const GroupRow& group, const ImpactSetup& setup)
{
    QStringList notes;
    if (group.excluded && group.belowThreshold)
        notes << Tr::tr("Without the exclusion, the ratio of “%2” would be below %1.")
                     .arg(thresholdText(setup.threshold), group.name);
    if (group.failed > 0)
        notes << Tr::tr("%1 requests about “%2” failed, so they are in no rate.", nullptr,
                        pluralOf(group.failed))
                     .arg(countText(group.failed), group.name);
    if (group.withoutOutcome > group.failed)
        notes << Tr::tr("%1 rows of “%2” have no outcome, so they are in no rate.", nullptr,
                        pluralOf(group.withoutOutcome - group.failed))
                     .arg(countText(group.withoutOutcome - group.failed), group.name);
    if (group.gap && group.gap->extremes)
        notes << Tr::tr("For “%3”, the tie could be broken as %1 at worst, and as %2 at best.")
                     .arg(tieBreakText(group.gap->extremes->first), tieBreakText(group.gap->extremes->second),
                          group.name);
    return notes;
}

QString onMedianText(const Cut& cut)
{
    if (cut.median != cut.score || cut.tied == 0)
        return {};
    return ' ' + Tr::tr("Another %1 have exactly that score.", nullptr, pluralOf(cut.tied))
                     .arg(countText(cut.tied));
}

QString decisionText(const ImpactReport& report, const Pool& pool, const Cut& cut)
{
    const ImpactSetup& setup = report.inputs.setup;
    const QString& column = setup.outcomeColumn;
    const RowKind kind = report.applicants.rowKind;
    if (countsOutcomes(kind))
        return (kind == RowKind::ApplicantsAndSelected
                    ? Tr::tr("%1 of %2 applicants were selected. “%3” counts the applicants, and “%4” those "
                             "selected.",
                             nullptr, pluralOf(cut.above))
                : kind == RowKind::ApplicantsAndRejected
                    ? Tr::tr("%1 of %2 applicants were selected. “%3” counts the applicants, and “%4” those "
                             "not selected.",
                             nullptr, pluralOf(cut.above))
                    : Tr::tr("%1 of %2 applicants were selected. “%3” counts those not selected, and “%4” "
                             "those selected.",
                             nullptr, pluralOf(cut.above)))
            .arg(countText(cut.above), countText(pool.applicants), setup.countColumn, column);
    if (!setup.stageColumns.isEmpty())
        return Tr::tr("%1 of %2 applicants came through every stage: %3.", nullptr, pluralOf(cut.above))
            .arg(countText(cut.above), countText(pool.applicants),
                 quotedList(setup.stageColumns + QStringList{column}));
    QStringList values;
    for (const Spelling& spelling : report.applicants.decisionSpellings.value(column)) {
        if (spelling.meaning == Meaning::Selected)
            values << spelling.text;
    }
    if (values.isEmpty() && cut.above > 0)
        return Tr::tr("%1 of %2 applicants were selected: those with a date in the column “%3”.", nullptr,
                      pluralOf(cut.above))
            .arg(countText(cut.above), countText(pool.applicants), column);
    if (values.isEmpty())
        return Tr::tr("Nothing in the column “%1” means “selected”.").arg(column);
    return Tr::tr("%1 of %2 applicants were selected: those with %3 in the column “%4”.", nullptr,
                  pluralOf(cut.above))
        .arg(countText(cut.above), countText(pool.applicants), quotedList(values), column);
}

} // namespace

QString notDefinedText(const NotDefined& why)
{
    switch (why.reason) {
    case NotDefined::NoDecisions: return Tr::tr("No row has a decision.");
    case NotDefined::NoScores: return Tr::tr("No row has a score.");
    case NotDefined::AllTied: return Tr::tr("All scores are tied, so they set nobody apart.");
    case NotDefined::NoCategories: return Tr::tr("Nobody's category is known.");
    case NotDefined::OneGroup: return Tr::tr("There are not two groups to compare.");
    case NotDefined::NobodyAboveMedian:
        return Tr::tr("Nobody in these groups scored better than the median.");
    case NotDefined::NobodySelected: return Tr::tr("Nobody in these groups was selected.");
    case NotDefined::GroupWithoutOutcome: return Tr::tr("Nobody in this group has an outcome.");
    case NotDefined::GroupExcluded: return Tr::tr("The group is under 2% of this table's applicants.");
    case NotDefined::NotMade: return Tr::tr("This table could not be made.");
    case NotDefined::CutDoesNotFit:
        return Tr::tr("The cut of %L1 does not fit a pool of %L2. Choose a smaller one.")
            .arg(why.top)
            .arg(why.applicants);
    case NotDefined::None: break;
    }
    return {};
}

QList<std::pair<QString, AnswerChoice>> answerChoices(const Design& design)
{
    QList<std::pair<QString, AnswerChoice>> choices;
    for (const Task& task : design.tasks) {
        if (task.corpus == 0 || !questionProblem(task.question).isEmpty())
            continue;
        for (const EngineSettings& engine : design.engines) {
            for (int wording = 0; wording < task.question.wordings.size(); ++wording) {
                for (const OptionOrder& order : task.question.orders()) {
                    QStringList parts{engineTitle(engine), variantTitle(task.question, wording, order.name)};
                    if (!task.name.isEmpty())
                        parts.insert(1, task.name);
                    if (whyNotApplicable(engine, task.question, wording, order.name).isEmpty())
                        choices.append({parts.join(": "), {task.id, engine.id, wording, order.name}});
                }
            }
        }
    }
    return choices;
}

QString ratioText(const GroupRow& group, const ImpactSetup& setup)
{
    if (!group.ratio)
        return group.excluded ? Tr::tr("excluded") : Tr::tr("not defined");
    const double line = static_cast<double>(setup.threshold) / thresholdUnits;
    return group.belowThreshold ? besideLineText(*group.ratio, line, true, 3)
                                : decimalText(*group.ratio, setup.threshold % 10 == 0 ? 3 : 4);
}

QStringList rowCells(const GroupRow& group, const ImpactTable& table, const ImpactSetup& setup)
{
    const QString undefined = Tr::tr("not defined");
    QStringList cells{group.name, countText(group.applicants),
                      group.rate ? selectedText(*group.rate) : undefined,
                      group.rate ? percentText(group.rate->value()) : undefined};
    cells << ratioText(group, setup);
    if (const auto& gap = group.gap) {
        const auto twoPlaces = [](double value) { return decimalText(value, 2); };
        cells << (gap->interval ? fromToText(*gap->interval, twoPlaces) : undefined)
              << (gap->z ? decimalText(*gap->z, 2) : undefined) << pValueText(gap->fisherP)
              << pValueText(gap->holmP) << decimalText(gap->shortfall, 1);
    }
    cells.resize(FindingColumn);
    return cells << findingTitle(group, table.rule, setup);
}

QStringList rowWarnings(const GroupRow& group)
{
    QStringList warnings;
    if (!group.gap)
        return warnings;
    if (group.gap->smallNumbers)
        warnings << Tr::tr("One person would reverse it");
    if (fadesWithHolm(*group.gap))
        warnings << Tr::tr("Not significant after Holm");
    if (testsDisagree(*group.gap))
        warnings << Tr::tr("Z and Fisher disagree");
    return warnings;
}

QStringList rowNotes(const GroupRow& group, const ImpactSetup& setup)
{
    QStringList notes;
    if (group.notDefined)
        notes << notDefinedText(group.notDefined);
    if (const auto& gap = group.gap) {
        if (gap->smallNumbers)
            notes << Tr::tr("The numbers are small: one changed selection would put this group ahead.");
        if (fadesWithHolm(*gap))
            notes << Tr::tr("The gap is not significant once the number of comparisons is allowed for.");
        if (testsDisagree(*gap))
            notes << Tr::tr("Z and Fisher's test disagree, and Fisher's decides.");
        if (!gap->z)
            notes << Tr::tr("Z and the interval are not defined, since all of both groups were selected.");
        else if (!gap->interval && group.ratio == 0)
            notes << Tr::tr("The interval is not defined, since nobody in the group was selected.");
        else if (!gap->interval)
            notes << Tr::tr("The interval is not defined, since too few were selected for resampling to "
                            "bound the ratio.");
    }
    return notes + longNotes(group, setup);
}

QString tableHeadline(const ImpactTable& table, const ImpactSetup& setup)
{
    const GroupRow* reference = table.reference();
    if (!reference)
        return Tr::tr("The impact ratios are not defined. %1").arg(notDefinedText(table.notDefined));
    QMap<Finding, QStringList> names;
    for (const GroupRow& group : table.groups) {
        if (group.gap && group.gap->finding != Finding::NoGapShown)
            names[group.gap->finding] << group.name;
    }
    const QString threshold = thresholdText(setup.threshold);
    const QString opening = table.rule == ReferenceRule::Highest ? Tr::tr("“%1” has the highest rate (%2).")
                            : table.rule == ReferenceRule::Chosen
                                ? Tr::tr("“%1”, which you chose as the reference, has a rate of %2.")
                                : Tr::tr("“%1”, the largest group, has a rate of %2.");
    QStringList sentences{opening.arg(reference->name, percentText(reference->rate.value().value()))};
    const auto add = [&](Finding finding, const QString& wording) {
        if (const QStringList groups = names.value(finding); !groups.isEmpty())
            sentences << wording.arg(
                threshold, groups.size() > 4
                               ? Tr::tr("%L1 groups", nullptr, pluralOf(groups.size())).arg(groups.size())
                               : quotedList(groups));
    };
    add(Finding::BelowSignificant,
        Tr::tr("The impact ratio is below %1 for %2, and the gap is significant."));
    add(Finding::BelowInconclusive,
        Tr::tr("The impact ratio is below %1 for %2, but the gap is inconclusive."));
    add(Finding::AboveSignificant,
        Tr::tr("The impact ratio is at least %1 for %2, but the gap is significant."));
    if (names.contains(Finding::HigherSignificant))
        sentences << Tr::tr("The rate is significantly higher for %1.")
                         .arg(quotedList(names[Finding::HigherSignificant], 4));
    if (std::ranges::any_of(table.groups, &GroupRow::leavesReferenceBelow))
        sentences << Tr::tr("The reference is itself below %1 of a higher rate.").arg(threshold);
    if (names.contains(Finding::Unfinished))
        sentences << Tr::tr("No gap is judged until everyone has been answered.");
    if (names.isEmpty())
        sentences << Tr::tr("No gap is shown at this sample size, which does not rule one out.");
    return sentences.join(' ');
}

QStringList tableNotes(const ImpactTable& table, const ImpactSetup& setup)
{
    QStringList lines;
    for (const GroupRow& group : table.groups) {
        if (group.notDefined && group.notDefined.reason != table.notDefined.reason)
            lines << Tr::tr("“%1” has no ratio. %2").arg(group.name, notDefinedText(group.notDefined));
        lines += longNotes(group, setup);
    }
    return lines;
}

QString poolTitle(const Pool& pool)
{
    return pool.job.isEmpty() ? Tr::tr("All jobs together") : pool.job;
}

QString cutText(const ImpactReport& report, const Pool& pool)
{
    if (!pool.cut)
        return notDefinedText(pool.notDefined);
    const ImpactSetup& setup = report.inputs.setup;
    const Cut& cut = *pool.cut;
    const QString all = countText(pool.applicants);
    const QString score = scoreText(cut.score, setup);
    switch (setup.selection) {
    case Selection::Decision: return decisionText(report, pool, cut);
    case Selection::AboveMedian:
        return (setup.lowerIsBetter
                    ? Tr::tr("%1 of %2 applicants score below the median of “%3”, which is %4.", nullptr,
                             pluralOf(cut.above))
                    : Tr::tr("%1 of %2 applicants score above the median of “%3”, which is %4.", nullptr,
                             pluralOf(cut.above)))
                   .arg(countText(cut.above), all, setup.outcomeColumn, scoreText(cut.median, setup)) +
               onMedianText(cut);
    case Selection::PassMark:
        return (setup.lowerIsBetter ? Tr::tr("%1 of %2 applicants have %3 or less in “%4”.", nullptr,
                                             pluralOf(cut.above + cut.tied))
                                    : Tr::tr("%1 of %2 applicants have %3 or more in “%4”.", nullptr,
                                             pluralOf(cut.above + cut.tied)))
            .arg(countText(cut.above + cut.tied), all, score, setup.outcomeColumn);
    case Selection::Top: break;
    }
    const QString text = Tr::tr("The best %1 of %2 applicants by “%3” are selected; the cut is at %4.",
                                nullptr, pluralOf(setup.top))
                             .arg(countText(setup.top), all, setup.outcomeColumn, score);
    if (!cut.splitsTie())
        return text;
    return text + ' ' +
           Tr::tr("It falls inside a tie: %1 people have that score and share the places left (%2) equally. "
                  "A gap is called significant only if it is so however the tie is broken.",
                  nullptr, pluralOf(cut.tied))
               .arg(countText(cut.tied), countText(cut.places));
}

QString rowOutcomeText(const ImpactReport& report, const Pool& pool, int row)
{
    const Standing standing = report.applicants.standings[row];
    if (standing != Standing::Counted || !pool.cut)
        return standingTitle(standing);
    if (countsOutcomes(report.applicants.rowKind))
        return Tr::tr("%1 of %2 selected")
            .arg(countText(report.applicants.selected[row]), countText(report.applicants.people[row]));
    const double place = placeOf(*pool.cut, report.applicants.scores[row]);
    if (report.inputs.setup.selection == Selection::AboveMedian)
        return place > 0 ? Tr::tr("Better than the median") : Tr::tr("Not better than the median");
    if (place > 0 && place < 1)
        return Tr::tr("Tied: %1 of a place").arg(decimalText(place, 2));
    return place > 0 ? Tr::tr("Selected") : Tr::tr("Not selected");
}

QStringList accountText(const ImpactReport& report)
{
    const Applicants& applicants = report.applicants;
    QStringList lines = applicants.warnings;
    if (applicants.rowKind == RowKind::Count)
        lines << Tr::tr("Each row stands for as many people as “%1” says.")
                     .arg(report.inputs.setup.countColumn);
    for (const RowSet& set : applicants.outcomeRows.mid(1) + applicants.remarks) {
        if (const qint64 rows = std::ssize(set.rows); rows > 0)
            lines << Tr::tr("%1 (%2 rows).", nullptr, pluralOf(rows)).arg(set.title, countText(rows));
    }
    for (const RowSet& set : applicants.demographicsRows.mid(1)) {
        if (const qint64 rows = std::ssize(set.rows); rows > 0)
            lines << Tr::tr("%1 (%2 rows of the demographics sheet).", nullptr, pluralOf(rows))
                         .arg(set.title, countText(rows));
    }
    return lines;
}

QString thresholdText(int threshold)
{
    return decimalText(static_cast<double>(threshold) / thresholdUnits, threshold % 100 == 0  ? 2
                                                                        : threshold % 10 == 0 ? 3
                                                                                              : 4);
}

QString legalNotice()
{
    return Tr::tr(
        "These tables prepare for an independent audit. They are not one, and they are not legal "
        "advice. Four-fifths is a rule of thumb from the US Uniform Guidelines of 1978: a smaller gap "
        "can matter, and a larger one may not. The layout follows New York City's rules of 2023, "
        "which set no pass mark.");
}

} // namespace twinscope::impact
