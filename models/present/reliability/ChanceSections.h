#pragma once

#include "present/blocks/Section.h"
#include "studies/reliability/TopAnswers.h"

namespace twinscope::reliability {

/// The ring-and-dot charts of every source among `all` that has this TopAnswers::key, after a sentence.
/// None if it has no measure with both chances and verdicts.
QList<Block> chanceAndVerdictBlocks(const Evidence& evidence, const QList<TopAnswers>& all,
                                    const QString& key);

} // namespace twinscope::reliability
