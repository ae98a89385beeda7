#include "builtin/ModelCatalogue.h"

#include "builtin/SimilarityModel.h"
#include "core/Files.h"
#include "core/Json.h"

#include <QDir>
#include <QLocale>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

QList<BuiltinModel> readCatalogue()
{
    QList<BuiltinModel> models;
    const Json catalogue = resourceJson(":/engines/builtin-models.json");
    for (const Json& entry : catalogue.at("models")) {
        BuiltinModel model{entry.at("name").get<QString>(), entry.at("title").get<QString>(),
                           entry.at("repository").get<QString>(), entry.at("revision").get<QString>(),
                           entry.at("licence").get<QString>()};
        const auto hubFile = [&](const Json& file) {
            return HubFile{model.repository, model.revision, file.at("path").get<QString>(),
                           file.at("bytes").get<qint64>(), file.at("sha256").get<QString>()};
        };
        model.weights = hubFile(entry.at("weights"));
        model.tokenizer = hubFile(entry.at("tokenizer"));
        model.bytes = model.weights.bytes + model.tokenizer.bytes;
        model.tokenLimit = entry.at("token_limit").get<int>();
        models.append(model);
    }
    return models;
}

ModelFiles download(const BuiltinModel& model, const Progress& progress)
{
    const HubSettings settings = HubSettings::fromEnvironment();
    const auto fetch = [&](const HubFile& file, qint64 before) {
        const auto report = [&](qint64 done, qint64) { progress.step(before + done, model.bytes); };
        return orThrow(fetchFile(file, settings, {report, progress.isCancelled}));
    };
    const QString tokenizer = fetch(model.tokenizer, 0);
    const QString weights = fetch(model.weights, model.tokenizer.bytes);
    return {weights, model.weights.sha256, tokenizer, model.tokenizer.sha256, model.tokenLimit};
}

/// model.onnx, or else the only ONNX file, in the folder or in its "onnx" subfolder. Empty if there is none.
QString findWeights(const QDir& folder)
{
    const QFileInfoList found = folder.entryInfoList({"*.onnx"}, QDir::Files) +
                                QDir(folder.filePath("onnx")).entryInfoList({"*.onnx"}, QDir::Files);
    for (const QFileInfo& file : found) {
        if (found.size() == 1 || file.fileName() == "model.onnx")
            return file.filePath();
    }
    return {};
}

/// A setting from one of the files that sentence-transformers saves beside a model. Null if absent.
Json savedSetting(const QDir& folder, const QString& file, const char* key)
{
    if (!folder.exists(file))
        return {};
    const auto bytes = readFile(folder.filePath(file));
    const auto json = bytes ? parseJson(*bytes) : bytes.error();
    if (!json || !json->is_object())
        throw Failure{{ErrorKind::Model, Tr::tr("“%1” is damaged. Copy the model's folder again.")
                                             .arg(QDir::toNativeSeparators(folder.filePath(file)))}};
    return json->value(key, Json());
}

ModelFiles openFolder(const QDir& folder, const Progress& progress)
{
    const QString shown = QDir::toNativeSeparators(folder.path());
    ModelFiles files{.weights = findWeights(folder), .tokenizer = folder.filePath("tokenizer.json")};
    if (files.weights.isEmpty() || !QFileInfo::exists(files.tokenizer))
        throw Failure{{ErrorKind::Model, Tr::tr("“%1” does not hold a model. Choose a folder with the files "
                                                "model.onnx and tokenizer.json.")
                                             .arg(shown)}};
    const Json pooling = savedSetting(folder, "1_Pooling/config.json", "pooling_mode");
    if (savedSetting(folder, "1_Pooling/config.json", "pooling_mode_mean_tokens") == false ||
        (!pooling.is_null() && pooling != "mean") || folder.exists("2_Dense"))
        throw Failure{{ErrorKind::Model,
                       Tr::tr("The model in “%1” sums up a text in a way that Twinscope does not support. "
                              "Choose one that uses mean pooling and nothing after it.")
                           .arg(shown)}};
    const Json limit = savedSetting(folder, "sentence_bert_config.json", "max_seq_length");
    const bool usable = limit.is_number_integer() && limit >= 8 && limit <= 8192;
    files.tokenLimit = usable ? limit.get<int>() : builtinModels().first().tokenLimit;

    const Progress silent{.isCancelled = progress.isCancelled};
    files.weightsHash = orThrow(fileSha256(files.weights, silent));
    files.tokenizerHash = orThrow(fileSha256(files.tokenizer, silent));
    return files;
}

} // namespace

const QList<BuiltinModel>& builtinModels()
{
    static const QList<BuiltinModel> models = readCatalogue();
    return models;
}

bool isDownloaded(const BuiltinModel& model)
{
    const HubSettings settings = HubSettings::fromEnvironment();
    return isOnDisk(model.weights, settings) && isOnDisk(model.tokenizer, settings);
}

QString similarityModelDescription()
{
    return Tr::tr(
               "A similarity model, of the kind that ranks résumés. It runs on this computer, and picks the "
               "option whose meaning is closest to the text. Closeness becomes a probability at a fixed "
               "temperature of %1, which sets how sure an answer looks but never which option wins.\n\n"
               "It does not read the question, so tests of wording and option order are not applicable. It "
               "cannot reason, and answers a yes/no question only if both answers have a description. It "
               "is made for English, and reads about the first 190 words of a text.")
        .arg(QLocale().toString(SimilarityModel::temperature));
}

Result<ModelFiles> obtainModel(const QString& model, const Progress& progress)
{
    QStringList names;
    for (const BuiltinModel& known : builtinModels()) {
        if (model.isEmpty() || model == known.name || model == known.repository)
            return attempt([&] { return download(known, progress); });
        names.append(known.name);
    }
    if (!QFileInfo(model).isDir())
        return Error{ErrorKind::Model,
                     Tr::tr("“%1” is neither a built-in model nor a folder. Choose %2, or a "
                            "folder that holds a model.")
                         .arg(model, names.join(", "))};
    return attempt([&] { return openFolder(QDir(model), progress); });
}

} // namespace twinscope
