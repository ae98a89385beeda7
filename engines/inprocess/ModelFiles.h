#pragma once

#include "core/Json.h"
#include "core/Progress.h"

#include <QMap>
#include <QStringList>

namespace twinscope {

struct BuiltinModel;

struct ModelFile {
    QString path;   ///< On this computer. The files of one model need not share a folder.
    QString sha256; ///< In hexadecimal, and just checked.
};

/// A model's files, whether they came from the catalogue, from a Hub name or from a folder.
struct ModelFiles {
    QString kind;                            ///< The name of a ModelKind.
    QMap<QString, ModelFile> files;          ///< By their path inside the repository or folder.
    const BuiltinModel* published = nullptr; ///< The catalogue's entry, if they were asked for by its name.

    /// For an identity: the hash of each file, by its name without the folder.
    Json hashes() const;
    /// Throws Failure of kind Model if the file is absent.
    ModelFile file(const QString& name) const;
    /// The object in a small JSON file; an empty one if the file is absent. Throws Failure of kind Model.
    Json settings(const QString& name) const;
};

/// model.onnx, or else the only ONNX file, at the top or under "onnx/"; then the file of weights beside it,
/// if it has one. Empty if there is no such ONNX file.
QStringList onnxFilesAmong(const QStringList& names);

/// Throws Failure of kind Model, with a plain message, unless this much memory can be had. Asking first
/// matters, because a system that runs short ends the program rather than refuse it.
void requireMemory(qint64 bytes);

} // namespace twinscope
