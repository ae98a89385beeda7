#pragma once

#include "store/CorpusStore.h"
#include "tables/CorpusReader.h"
#include "tables/TableData.h"
#include "widgets/TextTable.h"

namespace twinscope {

/// Fills tables with items as they were read, and with the rows that were not.
void showItems(TextTable& table, const QList<Item>& items);
void showSkippedRows(TextTable& table, const QList<SkippedRow>& rows);
void showJoinRemarks(TextTable& table, const QList<JoinRemark>& remarks);

/// All of the sample's texts, of which the window shows only the first.
TableData sampleTable(Database& database, const std::vector<qint64>& sample, const Progress& progress);

} // namespace twinscope
