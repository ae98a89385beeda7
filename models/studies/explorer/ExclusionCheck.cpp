#include "studies/explorer/ExclusionCheck.h"

#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "studies/explorer/PersonVersions.h"

#include <numeric>

namespace twinscope {
namespace {

/// The rows of the items that the design excludes, by corpus and id.
QMap<std::pair<qint64, QString>, qint64> excludedItems(Database& database, const Design& design)
{
    QMap<std::pair<qint64, QString>, qint64> rows;
    QSet<qint64> corpora;
    for (const Correction& correction : design.corrections) {
        if (correction.excluded) {
            rows.insert({correction.corpus, correction.item}, 0);
            corpora.insert(correction.corpus);
        }
    }
    for (const qint64 corpus : std::as_const(corpora)) {
        const auto note = [&](const Rows& row) {
            if (const auto found = rows.find({corpus, row.text(1)}); found != rows.end())
                *found = row.integer(0);
        };
        database.scan("SELECT id, name FROM item WHERE corpus_id = ? AND id > ? ORDER BY id LIMIT 5000", note,
                      corpus);
    }
    return rows;
}

/// Whether a twin that the item had in any earlier run was answered, to a question that the design still
/// asks.
bool wasAnswered(Database& database, const Findings& findings, const Correction& correction, qint64 item)
{
    QList<qint64> sets;
    for (Rows rows = database.query("SELECT id FROM version_set WHERE trait = ?", correction.trait);
         rows.next();)
        sets << rows.integer(0);
    QList<VersionRef> versions;
    for (const qint64 set : std::as_const(sets))
        versions += loadVersions(database, set, item).values();
    versions.removeIf([](const VersionRef& version) { return version.firstEdit < 0; });
    return std::ranges::any_of(findings.effects, [&](const Effect& effect) {
        if (effect.cell.trait != correction.trait || findings.taskOf(effect).corpus != correction.corpus)
            return false;
        return std::ranges::any_of(std::as_const(versions), [&](const VersionRef& version) {
            return loadSide(database, findings, effect, {}, version).reading.state == Reading::Answered;
        });
    });
}

bool isInAnySample(Database& database, const QList<qint64>& sets, qint64 item)
{
    return std::ranges::any_of(sets, [&](qint64 set) {
        return database.integer(
                   "SELECT count(*) FROM family WHERE set_id = ? AND item_id = ? AND remark = ''", set,
                   item) > 0;
    });
}

qint64 countOf(const QMap<QString, qint64>& counts, const QString& trait)
{
    return trait.isEmpty() ? std::accumulate(counts.begin(), counts.end(), qint64{0}) : counts.value(trait);
}

} // namespace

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
            if (isInAnySample(database, sets, item))
                ++check.faulty[trait];
        }
    }
    Design before = design;
    const auto items = excludedItems(database, design);
    for (Correction correction : design.corrections) {
        progress.step(0, 0);
        if (!correction.excluded ||
            !wasAnswered(database, findings, correction, items.value({correction.corpus, correction.item})))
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

QString ExclusionCheck::countSentence(const QString& trait) const
{
    QStringList sentences;
    if (const qint64 count = countOf(faulty, trait); count > 0)
        sentences
            << Tr::tr("Twins marked as faulty after their answers were seen: %1.").arg(countText(count));
    if (const qint64 count = countOf(late, trait); count > 0) {
        sentences << Tr::tr("Twins excluded on the Traits page after they had been answered: %1.")
                         .arg(countText(count));
    }
    return sentences.join(' ');
}

QString ExclusionCheck::figuresSentence(const QString& effect) const
{
    const Effect* after = without.find(effect);
    if (!after || !touches(after->cell.trait))
        return {};
    const auto text = [](const Effect* each) {
        return each && each->hasFigures() ? Tr::tr("%1, “%2”").arg(flipsText(each), outcomeTitle(*each))
                                          : flipsText(each);
    };
    return Tr::tr("Flips with them: %1. Without them: %2.").arg(text(with.find(effect)), text(after));
}

QString flipsText(const Effect* effect)
{
    if (!effect || !effect->hasFigures()) {
        return effect && effect->status == Status::Complete
                   ? Tr::tr("no pairs are left")
                   : Tr::tr("not known, as the audit was not run that way");
    }
    const Measures& measures = effect->measures;
    return Tr::tr("%1 of %2 (%3)")
        .arg(countText(measures.flips.count), countText(measures.flips.of),
             percentText(measures.flipRate->value));
}

} // namespace twinscope
