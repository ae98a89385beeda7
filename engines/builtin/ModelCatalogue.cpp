#include "builtin/ModelCatalogue.h"

#include "core/Json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

QList<BuiltinModel> readCatalogue()
{
    QList<BuiltinModel> models;
    const Json catalogue = resourceJson(":/engines/builtin-models.json");
    for (const Json& entry : catalogue.at("models")) {
        const auto text = [&entry](const char* key) { return entry.at(key).get<QString>(); };
        BuiltinModel model{text("name"),       text("title"),    text("kind"),   text("good_for"),
                           text("repository"), text("revision"), text("licence")};
        for (const Json& file : entry.at("files")) {
            model.files.append({model.repository, model.revision, file.at("path").get<QString>(),
                                file.at("bytes").get<qint64>(), file.at("sha256").get<QString>()});
            model.bytes += model.files.last().bytes;
        }
        model.memoryBytes = entry.at("memory_mb").get<qint64>() * 1'000'000;
        model.workPerToken = entry.at("mflop_per_token").get<double>() * 1e6;
        model.extraTokens = entry.value("extra_tokens", 0);
        model.passes = entry.value("passes", 1);
        models.append(model);
    }
    return models;
}

} // namespace

const HubFile* BuiltinModel::file(const QString& path) const
{
    const auto found = std::ranges::find(files, path, &HubFile::path);
    return found == files.end() ? nullptr : &*found;
}

const QList<BuiltinModel>& builtinModels()
{
    static const QList<BuiltinModel> models = readCatalogue();
    return models;
}

const BuiltinModel* builtinModel(const QString& name)
{
    for (const BuiltinModel& model : builtinModels()) {
        if (name.isEmpty() || name == model.name || name == model.repository)
            return &model;
    }
    return nullptr;
}

bool isDownloaded(const BuiltinModel& model)
{
    const HubSettings settings = HubSettings::fromEnvironment();
    return std::ranges::all_of(model.files, [&](const HubFile& file) { return isOnDisk(file, settings); });
}

QString versionOf(const QString& weightsHash, const QString& otherwise)
{
    QString name = otherwise;
    for (const BuiltinModel& known : builtinModels()) {
        if (std::ranges::find(known.files, weightsHash, &HubFile::sha256) != known.files.end())
            name = known.name;
    }
    return name + '@' + weightsHash.left(16);
}

} // namespace twinscope
