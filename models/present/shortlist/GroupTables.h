#pragma once

#include "studies/shortlist/Study.h"
#include "tables/TableData.h"

// The shortlist's figures for every group of a recorded column. Each table's rows are the groups in order.
namespace twinscope::shortlist {

TableValue tieFairValue(const GroupRate& group);
TableValue ratioValue(const std::optional<double>& ratio);

/// Each group's tie-fair rate, and its ratio to the reference group's with what may be concluded. `bootstrap`
/// is null while it is being worked out.
TableData groupRatesTable(const Study& study, const Cut& cut, const Bootstrap* bootstrap);

enum GroupMovesColumn { MovedGroupColumn, RerankedColumn, LoseColumn, GainColumn };

/// Who loses and gains a place as their twin. If anyone's group is unknown, they have a last row.
TableData groupMovesTable(const Groups& groups, const MoveCounts& counts);

} // namespace twinscope::shortlist
