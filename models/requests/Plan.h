#pragma once

#include "core/Progress.h"
#include "design/Design.h"
#include "design/RunScope.h"
#include "store/AnswerStore.h"

namespace twinscope {

/// What a run of one engine has to ask.
struct Plan {
    Identity identity;
    qint64 total = 0; ///< Distinct requests, answered or not.
    /// Families come in a seeded random order and each one's requests together, so that whatever has been
    /// answered at any moment is a fair sample.
    std::vector<RequestKey> unanswered;
    QHash<qint64, Prompt> prompts;
    QList<std::pair<QString, QString>> cells; ///< The key and inputs of each cell; see `markAsked`.
    std::vector<qint64> familyEnds;           ///< Where in `unanswered` each family's requests end.

    /// How many of `unanswered` are about the first `items` people.
    qint64 unansweredAbout(qint64 items) const;
};

/// Stores the versions and prompts of every task that can be run.
void prepareRun(Database& database, const Design& design, const RunScope& scope,
                const Progress& progress = {});

/// Plans for `identity`, by default the one that the engine last answered as. Call `prepareRun` first.
/// It only reads, so it never holds up another run's answers.
Plan planRun(Database& database, const Design& design, const EngineSettings& engine, const RunScope& scope,
             const std::optional<Identity>& identity = {});

/// The key and inputs under which a battery is marked as asked.
std::pair<QString, QString> batteryCell(const Battery& battery);

} // namespace twinscope
