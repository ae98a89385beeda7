#pragma once

#include "present/blocks/Chart.h"
#include "studies/explorer/PairList.h"
#include "studies/explorer/VersionGrid.h"
#include "tables/TableData.h"

// An effect's pairs, and one person's answers, in words, tables and charts.
namespace twinscope {

/// "surgeon (85.7%)", with the chance of that verdict or the raw score.
QString answerText(const Question& question, const Reading& reading);

/// The verdict of one side of a listed pair.
QString verdictText(const Question& question, const PairRow& row, const PairRow::Side& side);

/// The base text's chance against the twin's, evenly thinned to 3,000 pairs. A dot's link is its position in
/// the list. The last series is left empty, for the pair that is to stand out. It blocks, and throws Failure.
Chart cloudChart(const PairList& list);

/// It has the grid's rows. A row's link is its version's row.
TableData versionTable(const Findings& findings, const Question& question, const VersionGrid& grid);

/// All that is stored about each side's question, and its answer or failure.
TableData evidenceTable(Database& database, const OpenPair& pair);

} // namespace twinscope
