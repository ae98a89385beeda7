#pragma once

#include "tables/PdfLines.h"

namespace twinscope::pdf {

/// Phrases sorted into two columns, and what stands above and below them. Each list runs from top to bottom.
struct Columns {
    Lines above;
    Lines left;
    Lines right;
    Lines below;
};

/// The tallest pair of columns among the phrases, which are in order from top to bottom. A gap that runs down
/// the page does not make columns if each row is read across it, as with dates or labels beside their
/// entries.
std::optional<Columns> findColumns(const Lines& phrases, const Progress& progress);

/// Where a span of time wraps beside its entry, puts its end back after its start. Read row by row, the entry
/// would come between the two.
Lines withWholeDates(Lines phrases);

} // namespace twinscope::pdf
