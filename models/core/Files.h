#pragma once

#include "core/Result.h"

#include <QByteArray>

#include <functional>
#include <memory>

class QSaveFile;

namespace twinscope {

/// The whole of a small file. Never use it on an open project: closing the handle drops SQLite's locks.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes = qint64{64} << 20);

/// Whether both exist and are one file, whatever links or spellings lead to it.
bool isSameFile(const QString& path, const QString& other);

/// Keeps FileWriter off a file of the user's until the program ends. Whatever opens such a file calls this.
void protectInput(const QString& path);

/// Likewise for a project, by its absolute path, and for every file of which `isSource` says that the project
/// was imported from it. That is asked on the writing thread, when a file is about to be replaced.
void protectProject(const QString& path, const std::function<bool(const QString& file)>& isSource);

/// Throws Failure if replacing the file would destroy such an input.
void requireNoInput(const QString& path);

/// Writes every file that the program saves. It replaces an earlier file in one step, once all of the new one
/// is on the disk, and never replaces a project or a protected input. Everything here throws Failure.
class FileWriter
{
public:
    explicit FileWriter(const QString& path);
    ~FileWriter();

    void write(QByteArrayView bytes);

    /// Without this, the earlier file stays as it was.
    void commit();

private:
    [[noreturn]] void fail(const QString& cause) const;

    std::unique_ptr<QSaveFile> m_file;
};

/// Writes a file that is already in memory through a FileWriter.
Result<> writeFile(const QString& path, const QByteArray& content);

} // namespace twinscope
