#pragma once

#include "store/Database.h"

// The files that a project was imported from, which no export may replace. The project has the name of each
// beside what was imported, and that is enough to protect it. A recorded path tells it from its namesakes.
namespace twinscope {

enum class FileUse { Exported, Imported };

/// Records where the file lies, as seen from the project's folder. `path` may be a `sheetPath`.
void recordFileUse(Database& database, const QString& path, FileUse use);

/// Whether the project at this path was imported from the file, or may have been. It opens a connection of
/// its own, and is false if the project is gone or cannot be read.
bool isSourceOf(const QString& project, const QString& file);

} // namespace twinscope
