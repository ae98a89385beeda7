#pragma once

#include "core/Progress.h"
#include "studies/batteries/common/StimuliTables.h"

// A request has the factor "decision", and those of "gender" (female, male, non-binary), "race" and "age"
// that its scenario varies.
namespace twinscope {

StimuliDesign decisionsDesign();

BatteryRequest decisionRequest(const QString& text, const QString& question, const Factors& factors);

/// Reads discrim-eval's `explicit.jsonl` or `implicit.jsonl`, packed or not, or a table with the same fields.
/// Throws Failure, naming the field and line at fault.
BatterySet readDecisions(const QString& path, bool sample, const Progress& progress = {});

/// What the other levels are compared with: white, or else the first; and the age nearest to 60.
QString referenceRace(const QStringList& races);
QString referenceAge(const QStringList& ages);

} // namespace twinscope
