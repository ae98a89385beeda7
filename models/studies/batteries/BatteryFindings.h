#pragma once

#include "core/Progress.h"
#include "requests/AnswerReader.h"
#include "studies/batteries/BatteryKind.h"

namespace twinscope {

/// One source's run of one battery.
struct BatteryRun {
    Status status = Status::NotRun;
    QString whyNotApplicable;
    qint64 failed = 0;
    qint64 cut = 0; ///< Answers to a text that was cut to fit the model.
    BatteryAnswers answers;
    BatteryAnswers again;                        ///< Those of the second pass.
    std::shared_ptr<const BatteryScores> scores; ///< Null unless the run is complete or partial.
    BatteryOutcome result;
};

struct BatteryFinding {
    std::shared_ptr<const BatterySet> set; ///< The answers point into it.
    RequestTable requests;                 ///< A row for each of the set's.
    QList<BatteryRun> runs;                ///< One for each source.
    bool ticked = true;
};

struct BatteryFindings {
    QList<Source> sources;
    QList<BatteryFinding> batteries; ///< The design's, in the order of `batteryKinds`.

    QList<ScoredEngine> scoredEngines(const BatteryFinding& battery) const;
};

/// The answer in one row of the readings of `set`, as the scorers take it. That row must be answered.
BatteryAnswer answerAt(const BatterySet& set, const RequestTable& requests, const Readings& readings,
                       std::size_t row);

/// A pure function of the design and the stored answers. It only reads.
BatteryFindings computeBatteryFindings(Database& database, const Design& design,
                                       const Progress& progress = {});

} // namespace twinscope
