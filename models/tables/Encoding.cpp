#include "tables/Encoding.h"

#include "core/Tr.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QMutex>

#include <algorithm>

namespace twinscope {
namespace {

QMutex namedEncodingsMutex;
QHash<QString, QString> namedEncodings; ///< By absolute path, with no slash at the end.

QString encodingKey(const QString& path)
{
    return path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString encodingOf(QByteArrayView head, const QString& named)
{
    if (const auto marked = QStringConverter::encodingForData(head))
        return QString::fromLatin1(QStringConverter::nameForEncoding(*marked));
    return named.isEmpty() ? QStringLiteral("UTF-8") : named;
}

} // namespace

bool isEncoding(const QString& name)
{
    return QStringDecoder(name.toUtf8().constData()).isValid();
}

void nameEncoding(const QString& path, const QString& name)
{
    const QMutexLocker locker(&namedEncodingsMutex);
    namedEncodings.insert(encodingKey(path), name);
}

QString namedEncoding(const QString& path)
{
    const QMutexLocker locker(&namedEncodingsMutex);
    QString key = encodingKey(path);
    while (!key.isEmpty() && !namedEncodings.contains(key))
        key.truncate(key.lastIndexOf(u'/'));
    return namedEncodings.value(key);
}

TextDecoder::TextDecoder(QByteArrayView head, const QString& named)
    : m_name(encodingOf(head, named)),
      m_decoder(m_name.toUtf8().constData(), QStringConverter::Flag::ConvertInvalidToNull)
{
}

bool TextDecoder::append(QByteArrayView piece, QByteArray& text)
{
    // The converters keep half a character to themselves, and cannot be told that nothing follows. One more
    // character brings it out.
    if (piece.isEmpty()) {
        QByteArray rest;
        const QByteArray space = QStringEncoder(m_name.toUtf8().constData()).encode(u" ");
        return !space.isEmpty() && append(space, rest) && rest == " ";
    }
    // Whole characters of UTF-8 need no converting, which would slow the reading of a corpus.
    if (m_mayCopy && piece.isValidUtf8()) {
        text += piece;
        return true;
    }
    m_mayCopy = m_name == u"UTF-8" && static_cast<uchar>(piece.back()) < 0x80;
    QString decoded = m_decoder.decode(piece);
    bool valid = !m_decoder.hasError();
    if (!m_name.startsWith(u"UTF", Qt::CaseInsensitive)) {
        // A byte that a code page leaves undefined comes out as a control character, and not as an error.
        const auto undefined =
            std::ranges::find_if(decoded, [](QChar c) { return c.unicode() >= 0x80 && c.unicode() < 0xA0; });
        if (undefined != decoded.end()) {
            *undefined = QChar::Null;
            valid = false;
        }
    }
    const QByteArray encoded = m_toUtf8.encode(decoded); // Only this notices half a surrogate pair.
    valid = valid && !m_toUtf8.hasError();
    text += valid ? encoded : encoded.left(encoded.indexOf('\0'));
    return valid;
}

EncodingFailure::EncodingFailure(qint64 line, const QString& encoding)
    : Failure{{ErrorKind::Input,
               Tr::tr("Line %1 is not valid %2 text. Save it as UTF-8, or name the file’s encoding: in the "
                      "preview, or with --encoding NAME, such as windows-1252 (Western European) or "
                      "windows-1250 (Central European). If the file is cut off or mixes encodings, correct "
                      "that line.")
                   .arg(QString::number(line), encoding)}}
{
}

} // namespace twinscope
