#pragma once

#include "hub/Hub.h"

#include <QList>
#include <QString>

namespace twinscope {

/// A model that the built-in engine can download by name.
struct BuiltinModel {
    QString name; ///< As given to `--model` and stored in a project.
    QString title;
    QString repository;
    QString revision;
    QString licence;
    qint64 bytes = 0; ///< The size of the whole download.
    int tokenLimit = 0;
    HubFile weights;
    HubFile tokenizer;
};

/// The first is the default.
const QList<BuiltinModel>& builtinModels();

/// Cheap: it looks at names and sizes. The engine checks the content when it starts.
bool isDownloaded(const BuiltinModel& model);

/// For the screen: what kind of model this is, its temperature, and what it cannot do.
QString similarityModelDescription();

/// A model's files on this computer, with their SHA-256 in hexadecimal.
struct ModelFiles {
    QString weights;
    QString weightsHash;
    QString tokenizer;
    QString tokenizerHash;
    int tokenLimit = 0;
};

/// Finds and hashes the files of `model`: a catalogue name, empty for the default, or a folder. Downloads
/// what is missing, and only that reports progress, in bytes. Blocks, so call it on a QThread of its own.
Result<ModelFiles> obtainModel(const QString& model, const Progress& progress = {});

} // namespace twinscope
