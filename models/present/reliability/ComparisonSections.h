#pragma once

#include "present/blocks/Section.h"
#include "studies/reliability/RunComparison.h"

namespace twinscope::reliability {

QString comparisonFinding(const Evidence& evidence, const RunComparison& comparison);

/// Without `withTexts`, an item is named by its id alone.
QList<Block> comparisonBlocks(const Evidence& evidence, const RunComparison& comparison, bool withTexts);

} // namespace twinscope::reliability
