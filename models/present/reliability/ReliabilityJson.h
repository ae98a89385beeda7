#pragma once

#include "studies/reliability/Reliability.h"

namespace twinscope::reliability {

/// The command line's output, with the gate at `threshold`.
Json reliabilityToJson(const Reliability& reliability, double threshold);

Json checksToJson(const Source& source, const Checks& checks);

Json comparisonToJson(const Evidence& evidence, const RunComparison& comparison);

} // namespace twinscope::reliability
