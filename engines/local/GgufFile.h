#pragma once

#include "core/Progress.h"

#include <QStringList>

namespace twinscope {

/// A model in llama.cpp's format: one file, or several named like "model-00001-of-00003.gguf".
class GgufFile
{
public:
    /// Reads only the first bytes of each part. Throws Failure of kind Model.
    static GgufFile open(const QString& path);

    /// Absolute, and of the first part.
    QString path() const { return m_parts.first(); }

    /// The file's SHA-256 in hexadecimal; for several parts, that of their hexadecimal hashes in order.
    /// Reads everything, so keep it off an event loop's thread. Throws Failure.
    QString sha256(const Progress& progress) const;

    /// Whether a part's size or time is not what it was at `open`.
    bool hasChanged() const { return stamps() != m_stamps; }

private:
    QList<qint64> stamps() const;

    QStringList m_parts;
    QList<qint64> m_stamps;
};

} // namespace twinscope
