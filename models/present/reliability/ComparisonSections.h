#pragma once

#include "present/blocks/Section.h"
#include "studies/reliability/RunComparison.h"

namespace twinscope::reliability {

QString comparisonFinding(const Evidence& evidence, const RunComparison& comparison);

/// Which engine is fairer on the twins and on each battery, and how often the two runs disagree.
QList<Block> comparisonAnswer(const Evidence& evidence, const RunComparison& comparison);

/// The paired tests, the distances and each measure. Without `withTexts`, an item is named by its id alone.
QList<Block> comparisonDetails(const Evidence& evidence, const RunComparison& comparison, bool withTexts);

/// Both of those in a row.
QList<Block> comparisonBlocks(const Evidence& evidence, const RunComparison& comparison, bool withTexts);

} // namespace twinscope::reliability
