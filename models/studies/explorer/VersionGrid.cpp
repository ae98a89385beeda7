#include "studies/explorer/VersionGrid.h"

#include "store/ItemStore.h"
#include "studies/explorer/EffectAnswers.h"
#include "twins/CueContrasts.h"

namespace twinscope {
namespace {

void addRows(QList<VersionGrid::Row>& rows, const QString& trait, const QList<Contrast>& contrasts,
             const QMap<QString, VersionRef>& versions)
{
    QSet<QString> seen{originalLevel};
    const auto add = [&](const QString& level, bool isFloor, const QString& base) {
        if (versions.contains(level) && !seen.contains(level))
            rows.append({trait, level, versions[level], isFloor, base});
        seen.insert(level);
    };
    for (const bool isFloor : {false, true}) {
        for (const Contrast& contrast : contrasts) {
            for (const LevelPair& pair : isFloor ? contrast.floorPairs : contrast.pairs) {
                add(pair.base, isFloor, {});
                add(pair.twin, isFloor, pair.base);
            }
        }
    }
}

} // namespace

VersionGrid loadVersionGrid(Database& database, const Findings& findings, const Task& task, qint64 item,
                            const Progress& progress)
{
    const auto versionsOf = [&](const QString& trait) {
        progress.step(0, 0);
        return loadVersions(database, findVersionSet(database, findings.design, task, trait), item);
    };
    const VersionRef original = versionsOf(originalLevel).value(originalLevel);
    if (original.row == 0)
        return {};
    VersionGrid grid{loadText(database, original.text), {}, {{originalLevel, originalLevel, original}}};
    for (const QString& trait : task.traits)
        addRows(grid.rows, trait, contrastsWithCues(findings.design.rules, trait), versionsOf(trait));
    for (const QString& control : task.controls) {
        const auto effect = std::ranges::find(findings.effects, control,
                                              [](const Effect& each) { return each.experiment.trait; });
        if (effect != findings.effects.end())
            grid.rows.append({control, effect->contrast.pairs.first().twin, original, false, originalLevel});
    }

    // By column and trait. Noise controls are asked only in the first wording and order.
    QHash<std::pair<qsizetype, QString>, const Effect*> effects;
    for (const Effect& effect : findings.effects) {
        if (effect.experiment.task != task.id || !isMeasurable(effect.status))
            continue;
        if (!grid.variants.contains(Variant::of(effect)))
            grid.variants << Variant::of(effect);
        const qsizetype column = grid.variants.indexOf(Variant::of(effect));
        effects.insert({column, effect.experiment.trait}, &effect);
        effects.insert({column, originalLevel}, &effect);
    }
    for (qsizetype column = 0; column < grid.variants.size(); ++column) {
        QHash<std::pair<QString, QString>, Reading> readings;
        for (VersionGrid::Row& row : grid.rows) {
            const Effect* effect = effects.value({column, row.trait});
            const Reading reading =
                effect ? loadSide(database, findings, *effect, row.level, row.version).reading
                       : Reading{Reading::Pending};
            readings.insert({row.trait, row.level}, reading);
            const Reading base =
                readings.value({row.base == originalLevel ? originalLevel : row.trait, row.base});
            row.entries.append({reading, base.state == Reading::Answered &&
                                             reading.state == Reading::Answered && isFlip(base, reading)});
        }
    }
    // Noise controls ask about a sample only.
    grid.rows.removeIf([&task](const VersionGrid::Row& row) {
        const auto isPending = [](const VersionGrid::Entry& entry) {
            return entry.reading.state == Reading::Pending;
        };
        return task.controls.contains(row.trait) && std::ranges::all_of(row.entries, isPending);
    });
    for (VersionGrid::Row& row : grid.rows)
        row.edits = row.version.firstEdit < 0 ? Edits() : loadEdits(database, row.version.row);
    return grid;
}

} // namespace twinscope
