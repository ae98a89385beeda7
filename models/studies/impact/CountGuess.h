#pragma once

#include "design/ImpactSetup.h"
#include "tables/Sheet.h"

// Whether a table's rows are people or counts of people.
namespace twinscope::impact {

/// For each of the column's values, the number of people that it is, if it is one. "1.234" is a thousand and
/// more, unless another value shows that the point is a decimal one.
std::vector<std::optional<int>> countsIn(const SheetColumn& column);

/// What the setup states, or else the only safe reading. It is never Unstated. Throws InputDoubt if the table
/// looks like counts and the setup names none, or if its outcomes could be counts or decisions.
RowKind rowKindOf(const Sheet& sheet, const ImpactSetup& setup);

} // namespace twinscope::impact
