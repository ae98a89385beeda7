#pragma once

#include "exchange/RecordImport.h"

namespace twinscope {

/// The counts of an import of records, and then its notes, in sentences.
QStringList accountLines(const RecordAccount& account);

} // namespace twinscope
