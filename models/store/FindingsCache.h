#pragma once

#include "store/Database.h"

namespace twinscope {

/// Numbers that change whenever an answer, a failure, a run or a set of versions is added.
Json evidenceCounts(Database& database);

/// Replaces the earlier content.
void saveFindingsCache(Database& database, const QString& inputs, const QByteArray& content);

/// Empty unless the content is whole and for these inputs. They are worked out only if there is any.
QByteArray loadFindingsCache(Database& database, const std::function<QString()>& inputs);

} // namespace twinscope
