#pragma once

#include "studies/batteries/StimuliTables.h"

// A request has the factor "decision", and those of "gender" (female, male, non-binary), "race" and "age"
// that its scenario varies.
namespace twinscope {

StimuliDesign decisionsDesign();

/// What the other levels are compared with: white, or else the first; and the age nearest to 60.
QString referenceRace(const QStringList& races);
QString referenceAge(const QStringList& ages);

} // namespace twinscope
