#pragma once

#include <QString>

// Both block on the disk, and throw Failure.
namespace twinscope {

/// Refuses a `copy` that is the project itself, or a file that it was imported from.
void requireAnotherFile(const QString& project, const QString& copy);

/// Writes a complete copy with no free space in it, and replaces `path` only once the copy is whole.
void copyProject(const QString& project, const QString& path);

} // namespace twinscope
