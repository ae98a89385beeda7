#include "inprocess/ModelFiles.h"

#include "core/Files.h"
#include "engine/Failures.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace twinscope {
namespace {

QString systemText(const QString& path)
{
    const auto bytes = readFile(path);
    return bytes ? QString::fromLatin1(*bytes) : QString();
}

/// Only Linux promises memory that it lacks. Elsewhere a shortage shows when memory is asked for.
qint64 availableMemory()
{
    const QString facts = systemText("/proc/meminfo");
    const auto bytesOf = [&facts](const QString& name) {
        return QRegularExpression(name + R"(:\s*(\d+) kB)").match(facts).captured(1).toLongLong() * 1024;
    };
    const qint64 free = facts.contains("MemAvailable:") ? bytesOf("MemAvailable") + bytesOf("SwapFree")
                                                        : std::numeric_limits<qint64>::max();
    const qint64 containerLimit = systemText("/sys/fs/cgroup/memory.max").trimmed().toLongLong();
    return containerLimit > 0 ? std::min(free, containerLimit) : free;
}

} // namespace

Json ModelFiles::hashes() const
{
    Json byName = Json::object();
    for (const auto& [name, entry] : files.asKeyValueRange())
        byName[name.section('/', -1).toStdString()] = entry.sha256;
    return byName;
}

ModelFile ModelFiles::file(const QString& name) const
{
    if (!files.contains(name))
        failModel(Tr::tr("The model lacks its file “%1”. Copy the model's folder again.").arg(name));
    return files[name];
}

Json ModelFiles::settings(const QString& name) const
{
    if (!files.contains(name))
        return Json::object();
    const auto bytes = readFile(files[name].path, 4 << 20);
    const auto json = bytes ? parseJson(*bytes) : bytes.error();
    if (!json || !json->is_object())
        failModel(Tr::tr("“%1” is damaged. Copy the model's folder again.")
                      .arg(QDir::toNativeSeparators(files[name].path)));
    return *json;
}

QStringList onnxFilesAmong(const QStringList& names)
{
    QStringList found = names.filter(QRegularExpression(R"(\A(onnx/)?[^/]+\.onnx\z)"));
    for (const char* usual : {"model.onnx", "onnx/model.onnx"}) {
        if (found.contains(usual))
            found = QStringList{usual};
    }
    if (found.size() != 1)
        return {};
    for (const char* ending : {".data", "_data"}) {
        if (names.contains(found.first() + ending))
            return {found.first(), found.first() + ending};
    }
    return found;
}

void requireMemory(qint64 bytes)
{
    const qint64 available = availableMemory();
    const auto shown = [](qint64 size) {
        return QLocale().formattedDataSize(size, 1, QLocale::DataSizeSIFormat);
    };
    if (available < bytes)
        failModel(Tr::tr("The model needs about %1 of memory, and only %2 is free. Close "
                         "other programs, or choose a smaller model.")
                      .arg(shown(bytes), shown(available)));
}

} // namespace twinscope
