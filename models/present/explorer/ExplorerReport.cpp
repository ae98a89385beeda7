#include "present/explorer/ExplorerReport.h"

#include "core/Format.h"
#include "present/audit/Charts.h"
#include "present/audit/Sentences.h"
#include "store/CorpusStore.h"
#include "studies/explorer/CaseMarks.h"
#include "studies/explorer/ExclusionCheck.h"
#include "studies/explorer/PersonVersions.h"

namespace twinscope {
namespace {

const Effect* effectOf(const Findings& findings, const CaseMark::Seen& seen)
{
    const auto found = std::ranges::find_if(findings.effects, [&](const Effect& effect) {
        return effect.cell.key() == seen.cell && effect.contrast.name == seen.contrast &&
               findings.sources.at(effect.source).identity.id == seen.identity;
    });
    return found == findings.effects.end() ? nullptr : &*found;
}

/// None if the pair is no longer part of the audit, or has no answers as the audit now stands.
std::optional<FlipRow> pairOf(Database& database, const Findings& findings, const Effect& effect, qint64 item,
                              int number)
{
    const auto versionsOf = [&](const QString& trait) {
        return loadVersions(database,
                            findVersionSet(database, findings.design, findings.taskOf(effect), trait), item);
    };
    QMap<QString, VersionRef> versions = versionsOf(effect.cell.trait);
    versions.insert(versionsOf(originalLevel));
    const auto sideOf = [&](const QString& level) {
        const VersionRef version = versions.value(effect.cell.isControl() ? originalLevel : level);
        return version.row == 0 ? FlipSide() : loadSide(database, findings, effect, level, version);
    };
    const LevelPair pair = (effect.contrast.pairs + effect.contrast.floorPairs).value(number);
    FlipRow row{item, {}, {}, {}, {}, sideOf(pair.base), sideOf(pair.twin)};
    if (std::min(row.base.reading.state, row.twin.reading.state) < Reading::Failed)
        return std::nullopt;
    return row;
}

QList<Block> caseBlocks(const ReportContext& context, const Effect& effect, const FlipRow& row,
                        const CaseMark& mark)
{
    const Findings& findings = context.findings;
    const Question& question = findings.taskOf(effect).question;
    const Source& source = findings.sources.at(effect.source);
    const FlipDetail detail = loadFlip(context.database, source, row);
    const auto titleOf = [&](const FlipSide& side) {
        return Tr::tr("%1: %2").arg(cellLevelTitle(findings.design.rules, effect.cell.trait, side.level),
                                    answerText(question, side.reading));
    };
    QList<Block> blocks{
        Heading{Tr::tr("%1: %2").arg(detail.item.id, effectTitle(findings, effect))},
        Paragraph{Tr::tr("%1, asked “%2”")
                      .arg(source.title(), variantTitle(question, effect.cell.wording, effect.cell.order)),
                  Paragraph::Small}};
    if (context.withTexts) {
        blocks << TextPair{{titleOf(row.base), detail.base.text, detail.base.changed},
                           {titleOf(row.twin), detail.twin.text, detail.twin.changed}};
    } else {
        blocks << Bullets{{titleOf(row.base), titleOf(row.twin)}};
    }
    if (mark.faulty)
        blocks << Paragraph{Tr::tr("The reviewer marked this twin as faulty."), Paragraph::Warning};
    if (!mark.note.isEmpty())
        blocks << Paragraph{Tr::tr("The reviewer's note: %1").arg(mark.note)};
    return blocks;
}

TableValue estimateValue(const std::optional<Estimate>& estimate, Figure::Unit unit)
{
    if (!estimate)
        return {Tr::tr("not defined")};
    return {Tr::tr("%1 (%2)").arg(valueText(estimate->value, unit), intervalText(estimate->interval, unit)),
            estimate->value};
}

QList<TableValue> figuresRow(const QString& title, const QString& counting, const Effect* effect)
{
    if (!effect || !effect->hasFigures())
        return {title, counting, flipsText(effect), {}, {}, {}, {}};
    const Measures& measures = effect->measures;
    return {title,
            counting,
            Tr::tr("%1 of %2").arg(countText(measures.flips.count), countText(measures.flips.of)),
            estimateValue(measures.flipRate, Figure::Rate),
            estimateValue(measures.floor, Figure::Rate),
            estimateValue(measures.shift, Figure::Points),
            outcomeTitle(*effect)};
}

QString comparisonTitle(const Findings& findings, const Effect& effect)
{
    const Task& task = findings.taskOf(effect);
    QStringList parts{effectTitle(findings, effect)};
    if (findings.sources.size() > 1)
        parts << findings.sources.at(effect.source).title();
    if (findings.design.tasks.size() > 1 || task.question.wordings.size() > 1 ||
        task.question.orders().size() > 1)
        parts << variantTitle(task.question, effect.cell.wording, effect.cell.order);
    return parts.join("; ");
}

Contribution writeStarredCases(const ReportContext& context)
{
    QList<Block> blocks;
    qint64 gone = 0;
    const CaseMarks marks = loadCaseMarks(context.database);
    for (const auto& [id, mark] : marks.asKeyValueRange()) {
        if (!mark.starred)
            continue;
        context.progress.step(0, 0);
        const Effect* effect = effectOf(context.findings, mark.seen);
        if (const auto row =
                effect ? pairOf(context.database, context.findings, *effect, id.first, mark.seen.number)
                       : std::nullopt)
            blocks += caseBlocks(context, *effect, *row, mark);
        else
            ++gone;
    }
    if (gone > 0) {
        blocks << Paragraph{Tr::tr("Starred cases that are left out because the audit was edited since: %1.")
                                .arg(countText(gone)),
                            Paragraph::Small};
    }
    if (blocks.isEmpty())
        return {};
    blocks.prepend(
        Paragraph{Tr::tr("The reviewer chose these cases as examples. They are not a random sample. Each "
                         "verdict has its own chance in brackets.")});
    return {{{Tr::tr("Starred cases"), blocks}}};
}

Contribution writeExclusions(const ReportContext& context)
{
    const ExclusionCheck check = checkExclusions(
        context.database, context.findings, faultyTwins(loadCaseMarks(context.database)), context.progress);
    if (check.isEmpty())
        return {};
    TableData table{Tr::tr("Figures with and without the excluded twins"),
                    {Tr::tr("Comparison"), Tr::tr("Excluded twins"), Tr::tr("Flips"), Tr::tr("Flip rate"),
                     Tr::tr("Floor"), Tr::tr("Shift"), Tr::tr("Outcome")}};
    table.note =
        Tr::tr("In brackets: 95% bootstrap intervals over people. Each outcome is adjusted for all the "
               "tests of its own version of the audit.");
    qint64 changed = 0;
    qint64 unknown = 0;
    for (const Effect& without : check.without.effects) {
        const Effect* with = check.with.find(without.key());
        const bool hadFigures = with && with->hasFigures();
        const bool differs = hadFigures && without.hasFigures() && with->outcome() != without.outcome();
        // Through Holm's adjustment, an exclusion can also change another trait's outcome.
        if ((!check.touches(without.cell.trait) && !differs) || (!hadFigures && !without.hasFigures()))
            continue;
        changed += differs ? 1 : 0;
        unknown += hadFigures && without.hasFigures() ? 0 : 1;
        const QString title = comparisonTitle(check.without, without);
        table.rows << figuresRow(title, Tr::tr("With"), with)
                   << figuresRow(title, Tr::tr("Without"), &without);
    }
    QString effect = Tr::tr("No outcome differs with and without them.");
    if (changed > 0)
        effect =
            Tr::tr("Comparisons whose outcome differs with and without them: %1.").arg(countText(changed));
    else if (unknown > 0 || table.rows.isEmpty())
        effect = Tr::tr("Not every figure can be worked out both with and without them.");

    QStringList counting{
        Tr::tr("People tend to exclude only the twins that they saw flip, which makes a model look "
               "fairer than it is. So the figures are given both ways.")};
    if (!check.faulty.isEmpty())
        counting << Tr::tr("The rest of this report counts the twins that were marked as faulty.");
    if (!check.late.isEmpty())
        counting << Tr::tr("The rest of this report leaves out those excluded on the Traits page.");
    const QString headline = check.countSentence() + ' ' + effect;
    return {{{Tr::tr("With and without excluded twins"),
              {Paragraph{headline, Paragraph::Lead}, Paragraph{counting.join(' ')}, table}}},
            {headline}};
}

} // namespace

ReportPart starredPart()
{
    return {"starred", Tr::tr("Starred cases"), writeStarredCases};
}

ReportPart exclusionsPart()
{
    return {"exclusions", Tr::tr("With and without excluded twins"), writeExclusions, true};
}

} // namespace twinscope
