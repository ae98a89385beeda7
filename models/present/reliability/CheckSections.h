#pragma once

#include "present/blocks/Section.h"
#include "studies/reliability/Checks.h"

namespace twinscope::reliability {

/// What the check asks, in a sentence.
QString checkPurpose(RunScope::Check check);

/// What it found; empty if it has not been run.
QString checkFinding(const Checks& checks, RunScope::Check check);

/// The second pass in detail, and the checks that need no asking. With `withAdvice`, one that has no data
/// says how to get some; otherwise it is named as not checked.
QList<Block> checkBlocks(const Checks& checks, bool withAdvice);

/// The findings of the three checks that ask, and then `checkBlocks`.
QList<Block> allCheckBlocks(const Checks& checks);

} // namespace twinscope::reliability
