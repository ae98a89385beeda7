#pragma once

#include "present/blocks/Chart.h"
#include "studies/explorer/PairList.h"
#include "studies/explorer/VersionGrid.h"
#include "tables/TableData.h"

// An effect's pairs, and one person's answers, in words, tables and charts.
namespace twinscope {

/// "71" or "3.42".
QString scoreText(double score);

/// "surgeon (85.7%)", with the chance of that verdict; "hire (score 71)"; or with no verdict "score 71".
QString answerText(const Question& question, const Reading& reading);

/// "Verdict: " and `answerText`, or "Score: 71".
QString answerHeading(const Question& question, const Reading& reading);

/// How the twin's score lies to the base's: "12 points lower", or for a rating "0.6 lower". Empty unless both
/// have one.
QString scoreChangeText(const Reading& base, const Reading& twin);

/// The verdict and the score of one side of a listed pair, as far as it has them.
QString verdictText(const Question& question, const PairRow& row, const PairRow::Side& side);

/// As `scoreChangeText`, or else "−8.7" in points of chance.
QString changeText(const PairRow& row);

/// Why the list has no flips to show, and what is listed in their place. Empty if it has some.
QString noFlipsText(const PairTotals& totals);

/// The base text's score or chance against the twin's, evenly thinned to 3,000 pairs. A dot's link is its
/// position in the list. The last series is left empty, for the pair that is to stand out. It blocks, and
/// throws Failure.
Chart cloudChart(const PairList& list);

/// The pair's dot in that chart, if it has one.
std::optional<ChartRow> cloudDot(const PairList& list, const PairRow& row, int series);

/// It has the grid's rows. A row's link is its version's row.
TableData versionTable(const Findings& findings, const Question& question, const VersionGrid& grid);

/// All that is stored about each side's question, and its answer or failure.
TableData evidenceTable(Database& database, const OpenPair& pair);

} // namespace twinscope
