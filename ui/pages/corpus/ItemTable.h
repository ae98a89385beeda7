#pragma once

#include "corpus/CorpusReader.h"
#include "widgets/TextTable.h"

namespace twinscope {

/// Fills tables with items as they were read, and with the rows that were not.
void showItems(TextTable& table, const QList<Item>& items);
void showSkippedRows(TextTable& table, const QList<SkippedRow>& rows);

} // namespace twinscope
