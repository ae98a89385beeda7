#pragma once

#include "core/Progress.h"

#include <QFile>

#include <memory>

namespace twinscope {

/// A file's bytes, piece by piece, and unpacked if it is gzipped. Everything here throws Failure.
class ByteSource
{
public:
    /// `progress` counts the bytes as they are stored.
    ByteSource(const QString& path, Progress progress);
    ~ByteSource();

    /// Empty at the end of the file.
    QByteArray read();

    bool isGzipped() const { return m_gunzip != nullptr; }

private:
    class Gunzip;

    QByteArray readStored();
    void measureIfHuge();

    QFile m_file;
    Progress m_progress;
    std::unique_ptr<Gunzip> m_gunzip;
    qint64 m_unpacked = 0;
    bool m_measured = false;
};

} // namespace twinscope
