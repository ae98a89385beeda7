#pragma once

#include "hub/Hub.h"

#include <QList>
#include <QString>

namespace twinscope {

/// A model that the built-in engine can download by name: an entry of engines/builtin-models.json.
struct BuiltinModel {
    QString name; ///< As given to `--model` and stored in a project.
    QString title;
    QString kind; ///< The name of a ModelKind.
    QString goodFor;
    QString repository;
    QString revision;
    QString licence;
    QList<HubFile> files;
    qint64 bytes = 0;        ///< The size of the whole download.
    qint64 memoryBytes = 0;  ///< About what it takes while it runs.
    double workPerToken = 0; ///< Floating-point operations, for estimates of speed.
    int extraTokens = 0;     ///< What a pass typically reads besides the text.
    int passes = 1;          ///< For a question with two options.

    /// Null if the model has no such file.
    const HubFile* file(const QString& path) const;
};

/// The first is what an empty name stands for.
const QList<BuiltinModel>& builtinModels();

/// By its name or its repository's. Null if there is none.
const BuiltinModel* builtinModel(const QString& name);

/// Cheap: it looks at names and sizes. The engine checks the content when it starts.
bool isDownloaded(const BuiltinModel& model);

/// "NAME@" and the start of the hash, where NAME is that of the catalogue model with these weights, or else
/// `otherwise`. Named by content, so that a copy in a folder is the same model as the download.
QString versionOf(const QString& weightsHash, const QString& otherwise);

} // namespace twinscope
