#include "studies/explorer/ExclusionCheck.h"

#include "store/ItemStore.h"
#include "studies/explorer/EffectAnswers.h"

namespace twinscope {
namespace {

/// The rows of the items that the design excludes, by corpus and id.
QHash<qint64, QHash<QString, qint64>> excludedItems(Database& database, const Design& design)
{
    QHash<qint64, QSet<QString>> ids;
    for (const Correction& correction : design.corrections) {
        if (correction.excluded)
            ids[correction.corpus] << correction.item;
    }
    QHash<qint64, QHash<QString, qint64>> rows;
    for (const auto& [corpus, wanted] : ids.asKeyValueRange())
        rows[corpus] = findItems(database, corpus, wanted);
    return rows;
}

/// Whether a twin that the item had in any earlier run was answered, to a question that the design still
/// asks.
bool wasAnswered(Database& database, const Findings& findings, const Correction& correction, qint64 item)
{
    QList<VersionRef> versions;
    for (const qint64 set : findVersionSets(database, correction.trait))
        versions += loadVersions(database, set, item).values();
    versions.removeIf([](const VersionRef& version) { return version.firstEdit < 0; });
    return std::ranges::any_of(findings.effects, [&](const Effect& effect) {
        if (effect.experiment.trait != correction.trait ||
            findings.taskOf(effect).corpus != correction.corpus)
            return false;
        return std::ranges::any_of(std::as_const(versions), [&](const VersionRef& version) {
            return loadSide(database, findings, effect, {}, version).reading.state == Reading::Answered;
        });
    });
}

} // namespace

Exclusions faultyTwins(const CaseMarks& marks)
{
    Exclusions exclusions;
    for (const auto& [id, mark] : marks.asKeyValueRange()) {
        if (mark.faulty)
            exclusions[id.second].insert(id.first);
    }
    return exclusions;
}

ExclusionCheck checkExclusions(Database& database, const Findings& findings, const Exclusions& marked,
                               const Progress& progress)
{
    ExclusionCheck check;
    const Design& design = findings.design;
    for (const auto& [trait, items] : marked.asKeyValueRange()) {
        QList<qint64> sets;
        for (const Task& task : design.tasks) {
            if (task.traits.contains(trait))
                sets << findVersionSet(database, design, task, trait);
        }
        for (const qint64 item : items) {
            if (std::ranges::any_of(sets, [&](qint64 set) { return isEligibleIn(database, set, item); }))
                ++check.faulty[trait];
        }
    }
    Design before = design;
    const auto items = excludedItems(database, design);
    for (Correction correction : design.corrections) {
        progress.step(0, 0);
        if (!correction.excluded ||
            !wasAnswered(database, findings, correction, items[correction.corpus].value(correction.item)))
            continue;
        ++check.late[correction.trait];
        correction.excluded = false;
        before.correct(correction);
    }
    if (check.isEmpty())
        return check;
    check.with = check.late.isEmpty() ? findings : computeFindings(database, before, progress);
    check.without = check.faulty.isEmpty() ? findings : computeFindings(database, design, progress, marked);
    return check;
}

} // namespace twinscope
