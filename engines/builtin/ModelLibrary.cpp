#include "builtin/ModelLibrary.h"

#include "builtin/BertGraph.h"
#include "builtin/ModelCatalogue.h"
#include "builtin/ModelKind.h"
#include "builtin/ModelSource.h"
#include "core/Language.h"
#include "design/BuiltinKind.h"
#include "hub/HubListing.h"

#include <QStringList>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

/// Some 70 words, as in a short biography.
constexpr int typicalTokens = 90;
constexpr int typicalStatementTokens = 20;

void addFiles(LibraryModel& model, const QList<HubFile>& files, const HubSettings& settings)
{
    model.isComplete = true;
    for (const HubFile& file : files) {
        model.bytes += file.bytes;
        model.savedBytes += downloadedBytes(file, settings);
        model.isComplete = model.isComplete && isOnDisk(file, settings);
    }
}

LibraryModel fromCatalogue(const BuiltinModel& known, const HubSettings& settings)
{
    // Projects name the first model by no name at all, and find their runs by that.
    LibraryModel model{.engine = {.model = &known == &builtinModels().first() ? QString() : known.name},
                       .title = translatedData(known.title),
                       .goodFor = translatedData(known.goodFor),
                       .licence = known.licence,
                       .repository = known.repository,
                       .revision = known.revision,
                       .memoryBytes = known.memoryBytes,
                       .workPerAnswer =
                           known.workPerToken * (typicalTokens + known.extraTokens) * known.passes};
    addFiles(model, known.files, settings);
    return model;
}

QString goodFor(const EngineSettings& engine)
{
    const QString kind = builtinKind(engine);
    if (kind == classifierKind)
        return Tr::tr("Sorting texts into its own labels: %1.").arg(labelList(classifierLabels(engine)));
    if (kind == rerankerKind)
        return Tr::tr("Scoring each text against a job description. It does not read the question.");
    if (kind == similarityKind)
        return Tr::tr("Comparing the text with each option. It does not read the question.");
    return Tr::tr("Yes/no, choice and score questions. It reads the question.");
}

/// Throws Failure if the listing is not of a model that can be run.
LibraryModel fromListing(const HubListing& listing, HubSettings settings)
{
    settings.offline = true;
    LibraryModel model{.engine = builtinEngineFor(listing, settings),
                       .title = listing.repository,
                       .licence = listing.licence,
                       .repository = listing.repository,
                       .revision = listing.revision};
    model.goodFor = goodFor(model.engine);
    const QString kind = builtinKind(model.engine);
    QStringList names;
    for (const HubFile& file : listing.files)
        names.append(file.path);
    names = modelKind(kind)->filesAmong(names);
    QList<HubFile> files = listing.files;
    files.removeIf([&names](const HubFile& file) { return !names.contains(file.path); });
    addFiles(model, files, settings);

    const auto config = std::ranges::find(listing.files, "config.json", &HubFile::path);
    if (config == listing.files.end())
        return model;
    if (const Result<QString> path = attempt([&] { return fetchFile(*config, settings); })) {
        const ModelFiles small{.files = {{config->path, {*path}}}};
        model.workPerAnswer =
            workPerToken(small.settings(config->path)) *
            (kind == entailmentKind ? 2 * (typicalTokens + typicalStatementTokens) : typicalTokens);
    }
    return model;
}

} // namespace

QList<LibraryModel> libraryModels()
{
    const HubSettings settings = HubSettings::fromEnvironment();
    QList<LibraryModel> models;
    for (const BuiltinModel& known : builtinModels())
        models.append(fromCatalogue(known, settings));
    for (const HubListing& listing : savedListings(settings)) {
        if (const auto model = attempt([&] { return fromListing(listing, settings); }))
            models.append(*model);
    }
    return models;
}

Result<> installModel(const LibraryModel& model, const Progress& progress)
{
    return attempt([&] {
        const ModelFiles files = obtainModel(model.engine, progress);
        progress.step(0, 0);
        loadModel(files, progress);
    });
}

Result<> removeModel(const LibraryModel& model)
{
    return removeDownloads(model.repository, model.revision, HubSettings::fromEnvironment());
}

} // namespace twinscope
