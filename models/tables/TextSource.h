#pragma once

#include "core/Progress.h"

#include <QFile>
#include <QStringDecoder>

#include <memory>

namespace twinscope {

/// A text file as a sliding window of valid UTF-8, whatever its compression and encoding. Both are told
/// by content. Everything here throws Failure.
class TextSource
{
public:
    /// Refuses a file that is not text. `progress` counts the file's own bytes.
    TextSource(const QString& path, Progress progress);
    ~TextSource();

    /// What has been read and not yet consumed. Valid until the next `extend`.
    QByteArrayView window() const { return QByteArrayView(m_text).sliced(m_start); }

    /// Lengthens the window by at least its own size, so that parsing it again stays linear overall.
    /// False if the file has no more.
    bool extend();

    /// Whether the window reaches the end of the file.
    bool atEnd() const { return m_atEnd; }

    void consume(qsizetype bytes);

    /// The line on which the window starts, counted from 1.
    qint64 line() const { return m_line; }

    /// For display, such as "UTF-8, gzip". Describes the part read so far.
    QString description() const;

    /// Whether some bytes were not UTF-8 and were taken for Windows-1252.
    bool guessedEncoding() const { return m_windows1252; }

private:
    class Gunzip;

    QByteArray readStored();
    QByteArray readUnpacked();
    void measureIfHuge();
    void chooseEncoding(const QByteArray& head);
    void append(const QByteArray& bytes);

    QFile m_file;
    Progress m_progress;
    std::unique_ptr<Gunzip> m_gunzip;
    std::optional<QStringDecoder> m_wideDecoder;
    QStringEncoder m_toUtf8{QStringConverter::Utf8}; ///< Remembers half a surrogate pair.
    QByteArray m_splitCharacter;
    QByteArray m_text;
    qsizetype m_start = 0;
    qint64 m_line = 1;
    qint64 m_unpacked = 0;
    bool m_measured = false;
    bool m_atEnd = false;
    bool m_windows1252 = false;
};

/// The length of the line end that `text` starts with, or 0. "\r\r\n", which a text-mode writer makes of
/// "\r\n" on Windows, is one line end.
inline qsizetype lineEndLength(QByteArrayView text)
{
    if (text.startsWith('\n'))
        return 1;
    if (!text.startsWith('\r'))
        return 0;
    if (text.startsWith("\r\r\n"))
        return 3;
    return text.startsWith("\r\n") ? 2 : 1;
}

// What a file that is not text starts with.
inline bool isZip(const QByteArray& head)
{
    return head.startsWith("PK\3\4");
}

inline bool isPdf(const QByteArray& head)
{
    return head.startsWith("%PDF-");
}

inline bool isParquet(const QByteArray& head)
{
    return head.startsWith("PAR1") && head.left(64).contains('\x15');
}

inline constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

} // namespace twinscope
