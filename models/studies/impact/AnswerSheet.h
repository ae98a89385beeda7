#pragma once

#include "studies/impact/ImpactInputs.h"

namespace twinscope::impact {

// The columns that hold an engine's answer, and what they hold where there is none. Not translated, because a
// project stores them and flags name them.
inline const QString verdictColumn = QStringLiteral("verdict");
inline const QString scoreColumn = QStringLiteral("score");
inline const QString ratingColumn = QStringLiteral("expected rating");
inline const QString trueVerdictColumn = QStringLiteral("true verdict"); ///< What the true label calls for.
inline const QString failedCell = QStringLiteral("request failed");
inline const QString pendingCell = QStringLiteral("not asked yet");

/// One row for each item of the task's sample: its columns in the corpus, and what the engine's current model
/// version said about its text as written. Twins are test data, and never among the rows. A higher score or
/// rating is always better. There is no column of verdicts if the scores have no pass mark. While the texts
/// as written have yet to be asked, every row is pending. Throws Failure if the task or engine is gone, or
/// has no answers.
Sheet loadAnswerSheet(Database& database, const Design& design, const AnswerChoice& choice,
                      const Progress& progress = {});

} // namespace twinscope::impact
