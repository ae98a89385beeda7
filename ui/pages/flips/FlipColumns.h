#pragma once

class QTableView;

namespace twinscope {

/// Sizes the columns of a FlipModel's view to the rows around `row`, so that no heading or verdict is cut. A
/// long verdict wraps. The columns after the change repeat what stands beside the list, and are shown only
/// while there is room for them.
void fitFlipColumns(QTableView& table, int row);

} // namespace twinscope
