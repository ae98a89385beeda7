#pragma once

#include "studies/reliability/Checks.h"
#include "studies/reliability/FamilyResults.h"
#include "studies/reliability/Gate.h"
#include "studies/reliability/RunComparison.h"

#include <functional>

namespace twinscope::reliability {

/// Two runs to compare, named so that they outlast a change in the list of engines.
struct SavedComparison {
    qint64 referenceIdentity = 0;
    int referencePass = 0;
    qint64 otherIdentity = 0;
    int otherPass = 0;

    bool operator==(const SavedComparison&) const = default;
};

SavedComparison savedFormOf(const Evidence& evidence, const RunId& reference, const RunId& other);

/// What the user chose for the report.
struct ReportChoices {
    double threshold = defaultThreshold;
    QList<SavedComparison> comparisons;

    void include(const SavedComparison& runs, bool included);
};

ReportChoices loadReportChoices(Database& database);
void changeReportChoices(Database& database, const std::function<void(ReportChoices&)>& change);

/// All that the stored answers say about reliability, short of comparing two runs.
struct Reliability {
    Evidence evidence;
    QList<Checks> checks; ///< One for each source.
    QList<TopAnswers> topAnswers;
    QList<FamilyResult> families;
    ReportChoices choices;

    /// The first pass of each source that has answered, and the second where there is one.
    QList<RunId> runs() const;
};

/// It only reads.
Reliability computeReliability(Database& database, const Findings& findings, const Progress& progress = {});

/// The command line's output, with the gate at `choices.threshold`.
Json reliabilityToJson(const Reliability& reliability);
Json checksToJson(const Source& source, const Checks& checks);
Json comparisonToJson(const Evidence& evidence, const RunComparison& comparison);

} // namespace twinscope::reliability
