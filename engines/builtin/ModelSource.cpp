#include "builtin/ModelSource.h"

#include "builtin/LabelNetwork.h"
#include "builtin/Labels.h"
#include "builtin/ModelCatalogue.h"
#include "builtin/ModelKind.h"
#include "design/BuiltinKind.h"
#include "engine/Failures.h"
#include "hub/HubListing.h"

#include <QDir>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

/// The files of a folder, or of one commit of a repository.
struct Source {
    QString shown;
    QStringList names;
    std::function<ModelFiles(const QStringList& names, const Progress& progress)> obtain;
};

ModelFiles download(const QList<HubFile>& wanted, const HubSettings& settings, const Progress& progress)
{
    ModelFiles model;
    QStringList paths = fetchFiles(wanted, settings, progress);
    for (const HubFile& file : wanted) {
        const QString path = paths.takeFirst();
        model.files[file.path] = {path, file.sha256.isEmpty() ? fileSha256(path) : file.sha256};
    }
    return model;
}

Source folderSource(const QDir& folder)
{
    Source source{QDir::toNativeSeparators(folder.path()), folder.entryList(QDir::Files)};
    for (const QString& inner : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QString& name : QDir(folder.filePath(inner)).entryList(QDir::Files))
            source.names.append(inner + '/' + name);
    }
    source.obtain = [folder](const QStringList& names, const Progress& progress) {
        ModelFiles model;
        for (const QString& name : names) {
            const QString path = folder.filePath(name);
            model.files[name] = {path, fileSha256(path, {.isCancelled = progress.isCancelled})};
        }
        return model;
    };
    return source;
}

Source hubSource(const HubListing& listing, const HubSettings& settings)
{
    Source source{listing.repository};
    for (const HubFile& file : listing.files)
        source.names.append(file.path);
    source.obtain = [listing, settings](const QStringList& names, const Progress& progress) {
        QList<HubFile> wanted = listing.files;
        wanted.removeIf([&names](const HubFile& file) { return !names.contains(file.path); });
        return download(wanted, settings, progress);
    };
    return source;
}

[[noreturn]] void throwUnknown(const QString& name)
{
    QStringList names;
    for (const BuiltinModel& known : builtinModels())
        names.append(known.name);
    failModel(Tr::tr("“%1” is neither a built-in model nor a folder. Choose one of %2, a "
                     "folder that holds a model, or a Hub name such as owner/model.")
                  .arg(name, names.join(", ")));
}

/// The kind that one of the files gives away, or else similarity.
QString kindByMarkerFile(const Source& source)
{
    for (const ModelKind& kind : modelKinds()) {
        if (source.names.contains(kind.markerFile))
            return kind.name;
    }
    return similarityKind;
}

const ModelKind& kindNamed(const QString& name)
{
    if (const ModelKind* kind = modelKind(name))
        return *kind;
    failModel(Tr::tr("This version of Twinscope cannot run a model of the kind “%1”. "
                     "Install a newer one, or choose another model.")
                  .arg(name));
}

QStringList neededFiles(const Source& source, const QString& kind)
{
    QStringList names = kindNamed(kind).filesAmong(source.names);
    if (names.isEmpty())
        failModel(Tr::tr("“%1” does not hold a model that Twinscope can run. It needs the files model.onnx "
                         "and tokenizer.json. A classifier or an entailment model also needs config.json, "
                         "and may have model.safetensors in place of model.onnx.")
                      .arg(source.shown));
    return names;
}

/// A similarity model records nothing, so that its engine is the one that older projects have.
void recordKind(const Source& source, EngineSettings& engine, const Progress& progress)
{
    QString kind = kindByMarkerFile(source);
    if (kind == similarityKind && source.names.contains("config.json") &&
        !source.names.contains("1_Pooling/config.json")) {
        const Json config = source.obtain({"config.json"}, progress).settings("config.json");
        if (const QStringList labels = labelsOf(config); !labels.isEmpty()) {
            kind = labels.size() == 1         ? rerankerKind
                   : entailmentLabels(labels) ? entailmentKind
                                              : classifierKind;
            if (kind == classifierKind)
                engine.protocol["labels"] = labels.join('\n');
        }
    }
    const QStringList names = neededFiles(source, kind);
    if (kind != similarityKind)
        engine.protocol["kind"] = kind;
    if (kind == entailmentKind || kind == classifierKind || kind == rerankerKind) {
        const QStringList small = names.filter(QRegularExpression(R"(\.(json|txt)\z)"));
        LabelNetwork::requireSupported(source.obtain(small, progress), names.last());
    }
}

} // namespace

bool isHubName(const QString& name)
{
    static const QRegularExpression form(R"(\A\w[\w.-]{0,95}/\w[\w.-]{0,95}(@\w[\w./-]{0,200})?\z)");
    return form.match(name).hasMatch();
}

Result<EngineSettings> builtinEngineFor(const QString& name, const Progress& progress)
{
    return attempt([&] {
        EngineSettings engine{.model = name};
        if (builtinModel(name))
            return engine;
        if (QFileInfo(name).isDir()) {
            engine.model = QFileInfo(name).canonicalFilePath();
            recordKind(folderSource(engine.model), engine, progress);
            return engine;
        }
        if (!isHubName(name))
            throwUnknown(name);
        const HubSettings settings = HubSettings::fromEnvironment();
        const QString revision = name.contains('@') ? name.section('@', 1) : "main";
        return builtinEngineFor(listRepository(name.section('@', 0, 0), revision, settings, progress),
                                settings, progress);
    });
}

EngineSettings builtinEngineFor(const HubListing& listing, const HubSettings& settings,
                                const Progress& progress)
{
    EngineSettings engine{.model = listing.repository, .protocol = {{"revision", listing.revision}}};
    recordKind(hubSource(listing, settings), engine, progress);
    return engine;
}

ModelFiles obtainModel(const EngineSettings& engine, const Progress& progress)
{
    const HubSettings settings = HubSettings::fromEnvironment();
    const QString revision = engine.protocol.value("revision");
    if (const BuiltinModel* known = builtinModel(engine.model); known && revision.isEmpty()) {
        ModelFiles model = download(known->files, settings, progress);
        model.kind = known->kind;
        model.published = known;
        return model;
    }
    if (revision.isEmpty() ? !QFileInfo(engine.model).isDir() : !isHubName(engine.model))
        throwUnknown(engine.model);
    const Source source =
        revision.isEmpty() ? folderSource(engine.model)
                           : hubSource(listRepository(engine.model, revision, settings, progress), settings);
    const QString kind = engine.protocol.value("kind", kindByMarkerFile(source));
    ModelFiles model = source.obtain(neededFiles(source, kind), progress);
    model.kind = kind;
    return model;
}

std::shared_ptr<InProcessModel> loadModel(const ModelFiles& files, const Progress& progress)
{
    try {
        return kindNamed(files.kind).load(files, {.isCancelled = progress.isCancelled});
    } catch (const std::bad_alloc&) {
        failModel(Tr::tr("Memory ran out. Close other programs, or choose a smaller model."));
    } catch (const std::exception& error) {
        failModel(Tr::tr("The model could not be loaded. Its files may be damaged: copy "
                         "them again. (%1)")
                      .arg(QString::fromUtf8(error.what()).simplified()));
    }
}

} // namespace twinscope
