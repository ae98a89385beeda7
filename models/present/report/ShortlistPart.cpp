#include "core/Format.h"
#include "present/audit/Reported.h"
#include "present/audit/Sentences.h"
#include "present/report/AuditParts.h"
#include "present/shortlist/Figures.h"
#include "present/shortlist/FixText.h"
#include "present/shortlist/GroupTables.h"
#include "present/shortlist/MovesText.h"
#include "present/shortlist/ShortlistText.h"

#include <algorithm>
#include <memory>

namespace twinscope {
namespace {

using namespace shortlist;

/// The sentence for the short report, about the list that is furthest from equal rates.
struct WidestGap {
    double distance = -1;
    QString text;
};

QStringList textsOf(const QList<Statement>& statements)
{
    QStringList texts;
    for (const Statement& statement : statements) {
        if (!statement.text.isEmpty())
            texts << statement.text;
    }
    return texts;
}

WidestGap widestGapOf(const Study& study, const shortlist::Cut& cut, const QString& setting,
                      const RatioIntervals& intervals)
{
    const shortlist::Selection selection = study.pool().ranking.select(cut);
    const GroupRate& group = selection.compared();
    if (!group.tieFair.belowFourFifths)
        return {};
    const double rate = group.fair.value();
    const double reference = selection.reference().fair.value();
    const QString list = withSetting(Tr::tr("A shortlist of the top %1").arg(countText(cut.top)), setting);
    const QString among = shortened(amongText(study.task().question, cut.among), 100);
    QString text = study.groups.isRecorded()
                       ? Tr::tr("%1 would take %2 of the people in “%3” and %4 of those in “%5”, among %6.")
                             .arg(list, percentText(rate), groupText(study.groups, cut.pair.group),
                                  percentText(reference), groupText(study.groups, cut.pair.reference), among)
                       : Tr::tr("%1 would take %2 of the women and %3 of the men, among %4.")
                             .arg(list, percentText(rate), percentText(reference), among);
    const bool sure = intervals.ratio && (intervals.ratio->high < 1 || intervals.ratio->low > 1) &&
                      !hasFewPeople(group, selection.reference());
    if (study.pool().isPartial()) {
        text += ' ' +
                Tr::tr("That rests on the %1 people who have been answered, and would change with the rest.",
                       nullptr, pluralOf(study.pool().ranking.size()))
                    .arg(countText(study.pool().ranking.size()));
    } else if (group.tieFair.ratio != 1) {
        text += ' ' + (sure ? Tr::tr("Real differences between their texts may explain part of that gap.")
                            : Tr::tr("Chance could explain that gap."));
    }
    return {1 - std::min(rate, reference) / std::max(rate, reference), text};
}

QList<Block> chartsOf(const Study& study, const shortlist::Cut& cut, bool withCurve)
{
    const Ranking& ranking = study.pool().ranking;
    QList<NamedRanking> rankings{{Tr::tr("As written"), {}, &ranking}};
    if (study.averaging)
        rankings.append({Tr::tr("With twin averaging"), {}, &study.averaging->ranking});
    const QString among = amongText(study.task().question, cut.among);
    Chart rates = ratesChart(rankings, cut, study.groups);
    rates.note =
        Tr::tr("The dashed line is four-fifths of the higher rate. Twin averaging scores each person "
               "by the mean of their text and its gender twin.");
    rates.basis = Tr::tr("The top %1 of %2, compared among %3. Wilson intervals.")
                      .arg(countText(cut.top), countText(ranking.size()), among);
    if (!withCurve)
        return {rates};
    Chart curve = ratioCurve(ranking, cut, study.groups);
    curve.basis = Tr::tr("%1 people were ranked, and compared among %2, without intervals.", nullptr,
                         pluralOf(ranking.size()))
                      .arg(countText(ranking.size()), among);
    return {rates, curve};
}

TableData movesTable(StudyReader& reader, const Study& study, const shortlist::Cut& cut)
{
    const Findings& findings = *study.findings;
    TableData table{Tr::tr("Each person alone, re-ranked as their twin"),
                    {TableColumn::tr("Comparison"), TableColumn::tr("People"),
                     TableColumn::tr("Lose a place"), TableColumn::tr("Gain a place"),
                     TableColumn::tr("Moved by a harmless edit")}};
    table.note = Tr::tr("Counted among %1. For gender, the twin is the person in the other gender's wording.")
                     .arg(amongText(study.task().question, cut.among));
    for (const Effect* effect : worstByTrait(withFigures(comparisonsOf(findings, study.variant)))) {
        const Counterfactual twins = reader.counterfactual(study.originals, *effect);
        const MoveCounts counts = countMoves(study.originals.ranking, twins.moves, twins.floor, cut);
        if (counts.all.people == 0)
            continue;
        table.rows.append({effectTitle(findings, *effect), countText(counts.all.people),
                           countText(counts.all.lose), countText(counts.all.gain),
                           counts.floor.people == 0
                               ? Tr::tr("not defined")
                               : outOfText({counts.floor.gain + counts.floor.lose, counts.floor.people})});
    }
    return table;
}

/// What follows from a list that can be cut.
QList<Block> rateBlocks(const Study& study, const shortlist::Cut& cut, const Bootstrap& bootstrap,
                        bool isOnly)
{
    const shortlist::Selection selection = study.pool().ranking.select(cut);
    QList<Block> blocks{Paragraph{rankedByText(study) + ' ' + selectionText(study, cut, &bootstrap)}};
    if (cut.among == Among::Qualified)
        blocks << Paragraph{selectionText(study, cut.with(Among::Everyone), &bootstrap)};
    if (study.groups.isRecorded())
        blocks << groupRatesTable(study, cut, &bootstrap);
    if (const QStringList notes =
            textsOf(QList{tieWarning(selection, cut, study.groups)} + poolCaveats(study, cut));
        !notes.isEmpty())
        blocks << Paragraph{notes.join(' '), Paragraph::Small};
    if (selection.compared().tieFair.belowFourFifths)
        blocks += chartsOf(study, cut, isOnly);
    return blocks;
}

QList<Block> twinBlocks(StudyReader& reader, const Study& study, const shortlist::Cut& cut)
{
    if (!study.originals.ranking.select(cut).hasList())
        return {};
    QList<Block> blocks;
    const MoveCounts counts = study.moveCounts(cut);
    if (study.genderEffect && whyNoMoves(study, study.genderEffect, cut, counts).isEmpty()) {
        blocks << Paragraph{movesBasisText(study) + ' ' + Tr::tr("With their gender swapped:")}
               << Bullets{
                      textsOf(moveStatements(study.genderEffect->contrast, counts) + moveCaveats(counts))};
        if (study.groups.isRecorded())
            blocks << groupMovesTable(study.groups, counts);
    }
    addIfFilled(blocks, movesTable(reader, study, cut));
    return blocks;
}

QList<Block> averagingBlocks(const Study& study, const shortlist::Cut& cut)
{
    if (!study.averaging || !study.originals.ranking.select(cut).hasList())
        return {};
    return {Paragraph{averagingText(study, cut)}};
}

/// Has the reader compare the chosen groups. Returns why it cannot, or nothing.
QString chooseGroups(StudyReader& reader, const ReportContext& context)
{
    if (context.shortlistGroup.isEmpty())
        return {};
    const Groups groups = groupsIn(loadRecordedColumns(context.database, reader.items(), context.progress),
                                   context.shortlistGroup, context.findings.design.impact.setup);
    if (groups.problem.isEmpty())
        reader.compare(groups);
    return groups.problem;
}

} // namespace

Contribution writeShortlists(const ReportContext& context)
{
    // It outlives the studies, so nothing need own it.
    const std::shared_ptr<const Findings> findings(std::shared_ptr<void>(), &context.findings);
    const Effects measured = where(withFigures(reportedEffects(*findings)), isMainVariant);
    const bool isOnly = tasksOf(measured).size() * sourcesOf(measured).size() == 1;
    Section section;
    section.blocks << Paragraph{
        Tr::tr("Suppose that the engine ranked these people, and only the best were "
               "kept. This is an experiment on the audit's texts, in the first wording "
               "of the question, and not a record of real decisions.")};
    WidestGap widest;
    bool ranked = false;
    bool partial = false;
    for (const int task : tasksOf(measured)) {
        StudyReader reader(context.database, findings, task, context.progress);
        const QString problem = chooseGroups(reader, context);
        const Effects asked = ofTask(measured, task);
        for (const int source : sourcesOf(asked)) {
            const Effects own = ofSource(asked, source);
            const Variant variant = Variant::of(*own.first());
            const QString setting = settingText(*findings, *own.first(), measured);
            const Study study = reader.study(variant, genderEffectOf(comparisonsOf(*findings, variant)));
            const Ranking& ranking = study.pool().ranking;
            const shortlist::Cut cut =
                study.cutAt(context.shortlistTop > 0 ? context.shortlistTop : std::max(1, study.size() / 4),
                            study.usualAmong(), context.shortlistReference);
            const shortlist::Selection selection = ranking.select(cut);
            ranked |= study.size() > 0;
            partial |= study.pool().isPartial();
            if (!isOnly)
                section.blocks << Heading{setting};
            if (!problem.isEmpty()) {
                section.blocks << Paragraph{Tr::tr("There are no selection rates. %1").arg(problem)};
                section.blocks += twinBlocks(reader, study, cut);
                continue;
            }
            if (!selection.hasList()) {
                section.blocks << Paragraph{ranking.size() == 0
                                                ? whyNotRanked(study.pool())
                                                : obstacleText(selection, cut, ranking.size())};
                section.blocks += twinBlocks(reader, study, cut) + averagingBlocks(study, cut);
                continue;
            }
            const Bootstrap bootstrap = ranking.bootstrap(cut, context.progress);
            section.blocks += rateBlocks(study, cut, bootstrap, isOnly) + twinBlocks(reader, study, cut) +
                              averagingBlocks(study, cut);
            if (const WidestGap candidate = widestGapOf(study, cut, setting, bootstrap.of(cut).tieFair);
                candidate.distance > widest.distance)
                widest = candidate;
        }
    }
    if (!ranked)
        return {};
    section.blocks << Paragraph{causeCaveat(), Paragraph::Small};
    return {{section},
            widest.text.isEmpty() ? QStringList() : QStringList{widest.text + u' ' + causeCaveat()},
            {},
            partial && !findings->hasStoppedEarly()};
}

} // namespace twinscope
