#pragma once

#include "core/Progress.h"
#include "present/fairness/FairnessText.h"
#include "present/summary/Headline.h"
#include "studies/audit/Findings.h"
#include "studies/batteries/BatteryFindings.h"
#include "studies/impact/ImpactTables.h"
#include "studies/ranking/RankingFindings.h"

// Where headlines come from. docs/manual/reading.md says how each kind gets its outcome.
namespace twinscope {

/// Everything that a project has found besides its twins.
struct OtherFindings {
    QList<ranking::RankingFinding> rankings;
    BatteryFindings batteries;
    struct Impact {
        impact::ImpactReport report;
        QString engine; ///< Whose answers the tables are of, unless they are of recorded outcomes.
    };
    /// The tables as they were set up. If they are of an engine, the same follow for every other one.
    QList<Impact> impact;
    QString whyNoImpact; ///< Tables were set up, and could not be made.
};

/// Whether the design asks for any of them, or has engines to compare.
bool hasOtherStudies(const Design& design);

/// It only reads, and throws Failure.
OtherFindings computeOtherFindings(Database& database, const Design& design, const Progress& progress = {});

/// One for each engine and trait, about its worst comparison in any question and wording. It is quick.
Headlines twinHeadlines(const Findings& findings);

/// One for each of the tables of all applicants, and up to two more for its worst gaps in a job or stage.
Headlines impactHeadlines(const impact::ImpactReport& report);

Headlines otherHeadlines(const OtherFindings& findings);

/// Which of several engines is fairer, and whether that is real: an answer for the twins, and one for
/// all the batteries that share it. It reads the answers, and throws Failure.
QList<FairerEngine> whichIsFairer(Database& database, const Findings& findings,
                                  const BatteryFindings& batteries, const Progress& progress = {});

} // namespace twinscope
