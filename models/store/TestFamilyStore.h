#pragma once

#include "design/TestFamily.h"
#include "store/Database.h"

namespace twinscope {

/// Oldest first.
QList<TestFamily> loadTestFamilies(Database& database);
void addTestFamily(Database& database, const TestFamily& family);

} // namespace twinscope
