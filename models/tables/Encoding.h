#pragma once

#include "core/Result.h"

#include <QStringDecoder>
#include <QStringEncoder>

// A text file is decoded by its byte-order mark, else as UTF-8, else in the encoding that the user has named.
// Nothing is guessed or repaired.
namespace twinscope {

/// Whether this is the name of an encoding that can be read, such as "windows-1250".
bool isEncoding(const QString& name);

/// Records the user's word on a file, or on the files in a folder, for whatever reads it from now on. An
/// empty `path` stands for every file, and an empty `name` takes the word back.
void nameEncoding(const QString& path, const QString& name);

/// Empty if the user has named none for this file.
QString namedEncoding(const QString& path);

/// Turns the pieces of a text, which may end in the middle of a character, into UTF-8.
class TextDecoder
{
public:
    /// `head` is the start of the text. Without a byte-order mark, `named` applies, or UTF-8 if it is empty.
    TextDecoder(QByteArrayView head, const QString& named);

    /// Adds the next piece to `text`. If it is not valid, only what lies before the fault is added, and the
    /// result is false. An empty piece ends the text, and is not valid if the last character is cut off.
    [[nodiscard]] bool append(QByteArrayView piece, QByteArray& text);

    const QString& name() const { return m_name; }

private:
    QString m_name;
    bool m_mayCopy = false; ///< The text is UTF-8, its mark has passed, and no character is half read.
    QStringDecoder m_decoder;
    QStringEncoder m_toUtf8{QStringConverter::Utf8, QStringConverter::Flag::ConvertInvalidToNull};
};

/// Its own type lets a reader that skips an unreadable file stop at this one, which the user can remedy.
struct EncodingFailure : Failure {
    EncodingFailure(qint64 line, const QString& encoding);
};

} // namespace twinscope
