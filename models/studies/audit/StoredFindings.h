#pragma once

#include "studies/audit/Findings.h"

// The findings of a large project take seconds to work out, so the last ones are kept for its next opening.
// They are never evidence: the window works them out again at once, and no command or report reads them.
namespace twinscope {

/// Names everything that the findings depend on. Answers are only ever added, so counting them is enough.
QString findingsInputs(Database& database, const Design& design);

/// `inputs` is as it was before the findings were worked out. Replaces the earlier ones.
void storeFindings(Database& database, const QString& inputs, const Findings& findings);

/// None unless the stored ones are whole, and for just these inputs.
std::optional<Findings> loadStoredFindings(Database& database, const Design& design);

} // namespace twinscope
