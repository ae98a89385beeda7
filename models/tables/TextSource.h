#pragma once

#include "tables/ByteSource.h"
#include "tables/Encoding.h"

#include <functional>

namespace twinscope {

/// A text file as a sliding window of valid UTF-8, whatever its compression and encoding. Everything here
/// throws Failure, and an EncodingFailure at the first line that is not valid in the file's encoding.
class TextSource
{
public:
    /// Refuses a file that is not text. `progress` counts the file's own bytes.
    TextSource(const QString& path, const Progress& progress);

    /// What has been read and not yet consumed. Valid until the next `extend`.
    QByteArrayView window() const { return QByteArrayView(m_text).sliced(m_start); }

    /// Lengthens the window by at least its own size, so that parsing it again stays linear overall.
    /// False if the file has no more.
    bool extend();

    /// The window, once it is longer than `bytes` or reaches the end of the file.
    QByteArrayView extendPast(qint64 bytes);

    /// Whether the window reaches the end of the file.
    bool atEnd() const { return m_atEnd; }

    void consume(qsizetype bytes);

    /// Consumes bytes that say nothing, such as an empty row, and keeps the limit on those.
    void consumeEmpty(qsizetype bytes);

    /// The line on which the window starts, counted from 1.
    qint64 line() const { return m_line; }

    /// For display, such as "UTF-8, gzip". Describes the part read so far.
    QString description() const;

private:
    void append(const QByteArray& bytes);

    ByteSource m_bytes;
    std::optional<TextDecoder> m_decoder;
    QByteArray m_text;
    qsizetype m_start = 0;
    qint64 m_line = 1;
    bool m_atEnd = false;
    qint64 m_emptyBytes = 0;
};

/// Runs `read`, and puts `name` in front of the message of a Failure.
void readNamed(const QString& name, const std::function<void()>& read);

/// The whole of a small text file of the user's, read through a TextSource.
QString readText(const QString& path, qint64 maxBytes = qint64{64} << 20, const Progress& progress = {});

/// The part of a line around bytes that are not UTF-8, as it is stored.
struct Excerpt {
    QString file; ///< Within a folder; empty for a file on its own.
    qint64 line = 0;
    QByteArray bytes;
};

inline constexpr qsizetype mostExcerpts = 3;

/// Reads as far as the first line that is not UTF-8, which comes first. Empty if there is none, or if the
/// file has a byte-order mark: then the user need name no encoding. Throws Failure.
QList<Excerpt> excerptsOutsideUtf8(const QString& path, const Progress& progress);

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

/// With "\n" for every line end.
inline QString withPlainLineEnds(QString text)
{
    if (text.contains(u'\r')) {
        text.replace(QLatin1String("\r\r\n"), QLatin1String("\n"));
        text.replace(QLatin1String("\r\n"), QLatin1String("\n")).replace(u'\r', u'\n');
    }
    return text;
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
