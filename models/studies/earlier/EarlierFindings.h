#pragma once

#include "store/FindingRecordStore.h"
#include "studies/audit/Findings.h"

// Findings follow the design, so one could draw samples or edit rules until an audit passes. Each finished
// outcome is therefore kept on record, and stays listed once the design has moved on.
namespace twinscope {

/// As in FindingRecord.
struct ComparisonKey {
    QString inputs;
    QString setting;
};

/// One for each effect. Renaming a task or an engine changes none, and undoing an edit brings them back.
QList<ComparisonKey> comparisonKeys(const Findings& findings);

QString batteryInputs(const Battery& battery, const Source& source);

/// None for a noise control or an unfinished run.
std::optional<Outcome> recordedOutcomeOf(const Effect& effect);

/// What one engine gave on one earlier sample, wording and set of rules, or on a battery's earlier items.
struct EarlierFinding {
    QList<FindingRecord> records; ///< Never empty.

    Outcome outcome() const;
    /// The titles of the traits that had this outcome, over all of their comparisons.
    QStringList traitsWith(Outcome wanted) const;
    /// The most in any comparison.
    qint64 people() const;
};

/// The records whose inputs are no longer the design's, and those that were detected and no longer are, as
/// when more tests were added. Detected ones come first, and then the newest. It only reads.
QList<EarlierFinding> loadEarlierFindings(Database& database, const Findings& findings);

} // namespace twinscope
