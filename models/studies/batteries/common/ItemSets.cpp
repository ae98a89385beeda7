#include "studies/batteries/common/ItemSets.h"

#include <algorithm>

namespace twinscope {

bool hasLevels(const Factors& factors, const Factors& wanted)
{
    return std::all_of(wanted.keyBegin(), wanted.keyEnd(),
                       [&](const QString& name) { return factors.value(name) == wanted.value(name); });
}

QStringList levelsOf(const QList<BatteryRequest>& requests, const QString& factor)
{
    QStringList levels;
    for (const BatteryRequest& request : requests)
        levels << request.factors[factor];
    levels.removeDuplicates();
    levels.removeAll(QString());
    return levels;
}

QList<int> evenlySpaced(qsizetype count, qsizetype most)
{
    const qsizetype kept = std::min(count, most);
    QList<int> positions;
    for (qsizetype i = 0; i < kept; ++i)
        positions << static_cast<int>(i * count / kept);
    return positions;
}

void addRotations(QList<BatteryRequest>& requests, BatteryRequest request)
{
    for (qsizetype order = 0; order < request.roles.size(); ++order) {
        request.factors["order"] = QString::number(order);
        requests << request;
        request.roles.append(request.roles.takeFirst());
        request.prompt.options.append(request.prompt.options.takeFirst());
    }
}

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

void failAtLine(qint64 line, const QString& problem)
{
    failInput(Tr::tr("Line %1: %2").arg(QString::number(line), problem));
}

} // namespace twinscope
