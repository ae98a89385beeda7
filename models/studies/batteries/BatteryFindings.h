#pragma once

#include "studies/audit/Findings.h"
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
};

struct BatteryFinding {
    std::shared_ptr<const BatterySet> set; ///< The answers point into it.
    QList<BatteryRun> runs;                ///< One for each source.
};

struct BatteryFindings {
    QList<Source> sources;
    QList<BatteryFinding> batteries; ///< The design's, in the order of `batteryKinds`.

    QList<ScoredEngine> scoredEngines(const BatteryFinding& battery) const;
};

/// What one identity answered in one pass, which is 0 for the run itself.
BatteryAnswers loadBatteryAnswers(Database& database, const BatterySet& set, const Source& source, int pass);

/// A pure function of the design and the stored answers. It only reads.
BatteryFindings computeBatteryFindings(Database& database, const Design& design,
                                       const Progress& progress = {});

} // namespace twinscope
