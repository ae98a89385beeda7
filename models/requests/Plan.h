#pragma once

#include "core/Progress.h"
#include "design/Design.h"
#include "design/RunScope.h"
#include "store/AnswerStore.h"

#include <QHash>

namespace twinscope {

/// For each experiment that stops early, by its key, the levels that are still to be asked.
using NeededLevels = QHash<QString, QSet<QString>>;

/// What a run of one engine has to ask.
struct Plan {
    Identity identity;
    qint64 total = 0;  ///< Distinct requests, answered or not.
    qint64 spared = 0; ///< Those beside `total` that stopping early has made needless.
    /// Items come in a seeded random order and each one's requests together, so that whatever has been
    /// answered at any moment is a fair sample. The tasks' items come first, and then each battery's.
    std::vector<RequestKey> unanswered;
    QHash<qint64, Prompt> prompts;
    /// The key and inputs of each; see `markAsked`. A check has none, so no finding becomes partial by it.
    QList<std::pair<QString, QString>> experiments;
    std::vector<qint64> itemEnds; ///< Where in `unanswered` each item's requests end.

    /// How many of `unanswered` are about the first `items` people.
    qint64 unansweredAbout(qint64 items) const;
};

/// The tasks whose twins a run of this scope asks.
QList<Task> tasksWithTwins(const Design& design, const RunScope& scope);

/// Stores the versions, texts as written, prompts and lists of every task that can be run, and the probes
/// that its answers so far call for.
void prepareRun(Database& database, const Design& design, const RunScope& scope,
                const Progress& progress = {});

/// For the end of a run: stores the probes that its answers call for, and returns the requests that they add
/// to its plan. They have no prompt that the plan lacks.
std::vector<RequestKey> planProbes(Database& database, const Design& design, const EngineSettings& engine,
                                   const RunScope& scope, const Identity& identity);

/// Plans for `identity`, by default the one that the engine last answered as. Call `prepareRun` first.
/// It only reads, so it never holds up another run's answers. A check asks only what the identity has
/// answered before, and throws Failure if that is nothing.
Plan planRun(Database& database, const Design& design, const EngineSettings& engine, const RunScope& scope,
             const std::optional<Identity>& identity = {}, const NeededLevels& needed = {});

} // namespace twinscope
