#pragma once

#include "tables/Sheet.h"

class QWidget;

namespace twinscope {

/// Opens the rows behind a number, as they are in the file. `outcomeOf` adds what a row was counted as.
void showRows(QWidget* parent, const impact::RowSet& rows, const QString& explanation = {},
              const std::function<QString(int row)>& outcomeOf = {});

} // namespace twinscope
