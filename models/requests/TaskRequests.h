#pragma once

#include "requests/RequestTable.h"
#include "store/VersionStore.h"
#include "tables/TableColumn.h"
#include "twins/Contrast.h"

// The requests of the user's own tasks.
namespace twinscope {

/// One trait or noise control of a task, in one wording and option order.
struct ExperimentId {
    int task = 0;
    QString trait;
    int wording = 0;
    QString order;

    /// As stored by `markAsked`.
    QString key() const;
    bool isControl() const { return trait == askTwiceControl || trait == optionOrderControl; }
    bool operator==(const ExperimentId&) const = default;
};

/// What a task asks and compares for one trait. It only points to the task's versions, so it is cheap.
struct Experiment {
    /// Every item's version at one level, and how it is asked.
    struct Level {
        Condition condition;
        QList<VersionRef> versions;
    };

    ExperimentId id;
    QString inputs;              ///< As in RequestTable.
    QMap<QString, Level> levels; ///< The original is among them.
    QList<Contrast> contrasts;
};

/// People are asked by ascending turn, which is a seeded random order. `item` is the person's row, so that
/// erasing one person moves nobody else.
std::uint64_t turnOf(const Task& task, qint64 item);

/// The table's people in that order.
std::vector<std::size_t> askingOrder(const Task& task, const TaskTable& table);

/// There are none while the task's question is incomplete.
QList<Experiment> experimentsOf(const Design& design, const Task& task, const TaskTable& table);

/// Only the originals. It has no level if the question lacks that wording or order.
Experiment originalsOf(const Task& task, const TaskTable& table, int wording, const QString& order);

/// A row for every item at every level, level by level. The factor "level" names each condition's.
RequestTable requestsOf(Database& database, const Experiment& experiment);

/// `traitTitle` and `levelTitle`, which also know the noise controls.
QString experimentTitle(const RuleSet& rules, const QString& trait);
TableColumn experimentLevelTitle(const RuleSet& rules, const QString& trait, const QString& level);

/// Why the engine is not asked this experiment; empty if it is.
QString whyNotApplicable(const EngineSettings& engine, const Task& task, const ExperimentId& experiment);

/// The task's experiments that the engine is asked and that are tested, which the noise controls are not.
QList<Experiment> testedBy(const EngineSettings& engine, const Design& design, const Task& task,
                           const TaskTable& table);

/// How many those are over all tasks and engines. They share the chance of a false detection.
qint64 countTested(const Design& design);

} // namespace twinscope
