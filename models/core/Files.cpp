#include "core/Files.h"

#include "core/Tr.h"

#include <QDir>
#include <QFile>
#include <QMap>
#include <QMutex>
#include <QSaveFile>
#include <QSet>

#include <algorithm>
#include <cerrno>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace twinscope {
namespace {

/// By absolute path. The containers share their data, so a copy is cheap.
struct ProtectedFiles {
    QSet<QString> inputs;
    QMap<QString, std::function<bool(const QString&)>> projects;
};

QMutex protectedFilesMutex;
ProtectedFiles protectedFiles;

bool isProjectFile(const QString& path, const ProtectedFiles& known)
{
    if (!QFileInfo(path).isFile())
        return false;
    // The open projects come first, since they must not be read here.
    if (path.endsWith(".twinscope", Qt::CaseInsensitive) ||
        std::ranges::any_of(known.projects.keys(),
                            [&](const QString& each) { return isSameFile(each, path); }))
        return true;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(72) : QByteArray();
    return header.startsWith("SQLite format 3") && header.mid(68) == "Twin"; // The application id.
}

[[noreturn]] void refuse(const QString& message, const QString& path)
{
    failUsage(message.arg(QDir::toNativeSeparators(path)));
}

ProtectedFiles knownFiles()
{
    const QMutexLocker locker(&protectedFilesMutex);
    return protectedFiles;
}

void requireNoProject(const QString& path)
{
    for (const QString& name : {path, QFileInfo(path).symLinkTarget()}) {
        for (const QString& ending : QStringList{"", "-journal", ".lock"}) {
            if (name.endsWith(ending) && isProjectFile(name.chopped(ending.size()), knownFiles()))
                refuse(Tr::tr("“%1” is a Twinscope project or a part of one, so nothing was written. Choose "
                              "another name."),
                       path);
        }
    }
}

} // namespace

void requireNoInput(const QString& path)
{
    if (!QFileInfo::exists(path))
        return;
    if (!QFileInfo(path).isFile())
        refuse(Tr::tr("“%1” is a folder or a device, so nothing was written. Choose the name of a file."),
               path);
    const ProtectedFiles known = knownFiles();
    if (std::ranges::any_of(known.inputs, [&](const QString& input) { return isSameFile(input, path); }))
        refuse(Tr::tr("“%1” has been read as an input, and was left as it is. Choose another name."), path);
    if (std::ranges::any_of(known.projects, [&](const auto& isSource) { return isSource(path); }))
        refuse(Tr::tr("“%1” was left as it is, because the project was imported from a file of this name. "
                      "Choose another name."),
               path);
}

Result<QByteArray> readFile(const QString& path, qint64 maxBytes)
{
    QFile file(path);
    const QString shown = QDir::toNativeSeparators(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorKind::Input, Tr::tr("“%1” cannot be read (%2). Check its name and permissions.")
                                           .arg(shown, file.errorString())};
    if (file.size() > maxBytes)
        return Error{ErrorKind::Limit,
                     Tr::tr("“%1” is larger than the limit of %2 MB. Check that it is the right file.")
                         .arg(shown, QString::number(maxBytes >> 20))};
    return file.readAll();
}

bool isSameFile(const QString& path, const QString& other)
{
    std::error_code error;
    return std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(),
                                       QFileInfo(other).filesystemFilePath(), error);
}

void protectInput(const QString& path)
{
    const QString file = QFileInfo(path).canonicalFilePath();
    const QMutexLocker locker(&protectedFilesMutex);
    protectedFiles.inputs.insert(file);
}

void protectProject(const QString& path, const std::function<bool(const QString& file)>& isSource)
{
    const QMutexLocker locker(&protectedFilesMutex);
    protectedFiles.projects.insert(path, isSource);
}

FileWriter::FileWriter(const QString& path) : m_file(std::make_unique<QSaveFile>(path))
{
    requireNoProject(path);
    requireNoInput(path);
    if (!m_file->open(QIODevice::WriteOnly))
        fail(m_file->errorString());
}

FileWriter::~FileWriter() = default;

void FileWriter::write(QByteArrayView bytes)
{
    if (m_file->write(bytes.data(), bytes.size()) != bytes.size())
        fail(qt_error_string()); // Qt keeps no reason for a write that got part of the way.
}

void FileWriter::commit()
{
    // QSaveFile takes these two steps as well, but replaces the earlier file even if they fail.
    if (!m_file->flush())
        fail(qt_error_string());
#ifdef Q_OS_UNIX
    // A network share may report a full disk only now, or may not know the call.
    if (fsync(m_file->handle()) != 0 && errno != EINVAL && errno != ENOTSUP)
        fail(qt_error_string());
#endif
    if (!m_file->commit())
        fail(m_file->errorString());
    // An input that the user has deleted no longer owns its name.
    const QString file = QFileInfo(m_file->fileName()).canonicalFilePath();
    const QMutexLocker locker(&protectedFilesMutex);
    protectedFiles.inputs.remove(file);
}

void FileWriter::fail(const QString& cause) const
{
    throw Failure{
        {ErrorKind::Storage, Tr::tr("“%1” cannot be written (%2). Choose another folder, or free some space.")
                                 .arg(QDir::toNativeSeparators(m_file->fileName()), cause)}};
}

Result<> writeFile(const QString& path, const QByteArray& content)
{
    return attempt([&] {
        FileWriter file(path);
        file.write(content);
        file.commit();
    });
}

} // namespace twinscope
