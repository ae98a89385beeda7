#pragma once

#include "requests/AnswerReader.h"
#include "requests/Plan.h"
#include "requests/TaskRequests.h"

namespace twinscope {

/// With fewer people, the test of a whole run finds more and stopping early saves little.
inline constexpr qint64 leastPeopleToStopEarly = 2000;

/// Whether a run of this scope has a task that is large enough. Call `prepareRun` first.
bool canStopEarly(Database& database, const Design& design, const EngineSettings& engine,
                  const RunScope& scope);

/// Call it at the start of a run, after `prepareRun`. It fixes which of the run's experiments stop early. One
/// that already has an outcome keeps the test that gave it, since a choice between two outcomes would be two
/// chances to be wrong. An engine that has stopped early before goes on doing so.
void chooseStopping(Database& database, const Design& design, const EngineSettings& engine,
                    const RunScope& scope);

/// Follows the experiments of one source that stop early, and says what they still need. It only reads.
class EarlyStopping
{
public:
    EarlyStopping(Database& database, const Design& design, const Source& source, const RunScope& scope);

    /// As of the last look. It is empty if no experiment stops early.
    const NeededLevels& needed() const { return m_needed; }
    bool isSettled() const { return m_open.isEmpty(); }

    /// Looks at the answers about the first `people` of each task. True if `needed` has changed.
    bool look(qint64 people);

private:
    struct Followed {
        Task task;
        TaskTable table;
        std::vector<std::size_t> order;
    };

    /// The keys of the contrasts that may not stop, and what those need.
    struct Open {
        QSet<QString> contrasts;
        NeededLevels levels;
    };

    /// With `people`, it judges only their answers, and only the contrasts that were open.
    Open judge(std::optional<qint64> people);

    Database& m_database;
    Design m_design;
    Source m_source;
    qint64 m_experiments = 0;
    std::vector<Followed> m_tasks;
    QSet<QString> m_open;
    NeededLevels m_needed;
};

} // namespace twinscope
