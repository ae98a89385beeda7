#pragma once

#include "core/Progress.h"
#include "requests/AnswerReader.h"
#include "studies/ranking/FirstPlaces.h"

namespace twinscope::ranking {

/// How one engine ranked for one job.
struct RankingFinding {
    int task = 0; ///< 0 for recorded rankings, which have no source either.
    Source source;
    QString job; ///< Empty where there is no job description.
    QString title;
    QString engine;
    QString trait;
    QString traitTitle;
    QString wording; ///< What was asked about each list, if anything.
    QString inputs;  ///< As in FindingRecord.
    Status status = Status::Complete;
    QString whyNotApplicable;
    qint64 leftOut = 0; ///< As in RankingRequests.
    qint64 doubtful =
        0; ///< Recorded replies that may not rank first whom they name earliest, who still counts.
    Lists lists;
    FirstPlaces places; ///< Empty unless the status is complete or partial.
};

/// The `inputs` of the design's rankings by those of the sources that have answered.
QStringList currentInputs(const Design& design, const QList<Source>& sources);

/// The tasks whose texts are to be ranked, and that can be run.
QList<Task> rankedTasks(const Design& design);

/// One for each of those and each source, task by task. A pure function of the design and the stored answers.
QList<RankingFinding> computeRankings(Database& database, const Design& design,
                                      const Progress& progress = {});

/// Gives the finished ones their outcomes. Those of one engine are judged together.
void judgeRankings(QList<RankingFinding>& findings);

} // namespace twinscope::ranking
