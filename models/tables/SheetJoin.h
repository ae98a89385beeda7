#pragma once

#include "tables/Sheet.h"

namespace twinscope::impact {

struct Join {
    /// The outcomes' rows and columns, and then the demographics' columns. A cell is empty where the row has
    /// no match, or where the rows that match it disagree.
    SharedSheet sheet;
    /// Every row of the demographics file is in exactly one of these.
    QList<RowSet> demographics;
    /// Outcome rows that have no match, or one that is worth a look.
    QList<RowSet> remarks;
};

/// Matches ids as written. An id with no such match may then match one that differs only in case, leading
/// zeros or a final ".0", as spreadsheets leave them, if no other id in either sheet could be meant.
/// Throws Failure for an unknown column, and if no id matches.
Join joinSheets(const Sheet& outcomes, const QString& outcomeId, const SharedSheet& demographics,
                const QString& demographicsId);

/// The form that two such ids share.
QString looseId(const QString& id);

/// For each id of `ours`, the id of `theirs` that it matches, or 0.
std::vector<int> matchIds(const SheetColumn& ours, const SheetColumn& theirs);

/// What a column of the demographics is called beside the outcomes', which may have one of its name.
QString joinedName(const Sheet& outcomes, const QString& column);

} // namespace twinscope::impact
