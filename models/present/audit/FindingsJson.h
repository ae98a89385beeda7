#pragma once

#include "studies/audit/Findings.h"

namespace twinscope {

/// The object that `--json` prints, for these of the findings' effects. Its keys are a contract with other
/// programs: add to them, but never rename or remove one.
Json findingsToJson(const Findings& findings, const QList<Effect>& effects);

/// "complete", "partial", "out-of-date", "not-run" or "not-applicable".
const char* statusName(Status status);

} // namespace twinscope
