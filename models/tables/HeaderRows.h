#pragma once

#include "tables/TableHead.h"

namespace twinscope {

/// A header with the further rows that surveys and reports give it: the questions' wording, import ids,
/// units, or a second level of names under merged cells.
class HeaderRows
{
public:
    /// For a table that has no header.
    HeaderRows() = default;
    /// The head's first row names the columns.
    HeaderRows(const TableHead& head, const TableOptions& options);

    /// Up to the last that is not empty. A second level supplies those that the first lacks or repeats.
    const QStringList& names() const { return m_names; }

    /// Marks a row of cells that is one of the header's, wherever in the file it stands.
    void mark(TableRow& row) const;

    /// Tells of the further rows, if there are any.
    QStringList warnings() const;

private:
    QStringList m_names;
    QList<QStringList> m_rows; ///< Without the empty cells at their ends.
};

} // namespace twinscope
