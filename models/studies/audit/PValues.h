#pragma once

#include "studies/audit/Measures.h"

namespace twinscope {

/// The counts and p-values of `measure`, without its estimates. That is all that decides an effect's outcome,
/// and it spares the bootstrap, so whole audits can be simulated by the thousand.
Measures measurePValues(const Families& families, const Contrast& contrast);

} // namespace twinscope
