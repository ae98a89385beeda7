#pragma once

#include "tables/Sheet.h"

namespace twinscope::impact {

/// In rising order of certainty that the row is nobody.
enum class RowVerdict : quint8 { Person, Suspect, Unclear, Summary, Note };

/// Tells each row by its label, by the cells that it lacks, and by whether its numbers follow from other
/// rows.
std::vector<RowVerdict> findSummaries(const Sheet& sheet);

} // namespace twinscope::impact
