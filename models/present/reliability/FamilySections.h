#pragma once

#include "present/blocks/Section.h"
#include "studies/reliability/FamilyResults.h"

namespace twinscope::reliability {

/// What has changed since the family was declared, and other things that a reader must know.
QStringList familyChanges(const Evidence& evidence, const FamilyResult& result);

QString familyFinding(const FamilyResult& family);

QList<Block> familyBlocks(const Evidence& evidence, const FamilyResult& family);

} // namespace twinscope::reliability
