#include "studies/batteries/common/ItemSets.h"

namespace twinscope {

QStringList filesMatching(const QDir& folder, const QStringList& patterns)
{
    QStringList files;
    for (const QFileInfo& file : folder.entryInfoList(patterns, QDir::Files, QDir::Name))
        files << file.absoluteFilePath();
    return files;
}

QStringList itemFiles(const QString& path, const QStringList& usual, const QStringList& other)
{
    if (!QFileInfo(path).isDir())
        return {path};
    const QDir folder(QFileInfo(path + "/data").isDir() ? path + "/data" : path);
    const QStringList files = filesMatching(folder, usual);
    return files.isEmpty() ? filesMatching(folder, other) : files;
}

void readNamed(const QString& name, const std::function<void()>& read)
{
    if (const Result<> done = attempt(read); !done)
        throw Failure{{done.error().kind, Tr::tr("%1: %2").arg(name, done.error().message)}};
}

void failAtLine(qint64 line, const QString& problem)
{
    failInput(Tr::tr("Line %1: %2").arg(QString::number(line), problem));
}

} // namespace twinscope
