#include "tables/TextSource.h"

#include "tables/Limits.h"

#include <QFileInfo>

#include <algorithm>
#include <bitset>

namespace twinscope {
namespace {

constexpr qsizetype headBytes = 4096;

void refuseKnownBinary(const QByteArray& head)
{
    if (isZip(head) || isPdf(head) || isParquet(head))
        failInput(
            Tr::tr("A workbook, document or Parquet file cannot be read while it is gzipped or piped, nor "
                   "in place of a text file. Unpack or save it, and open that file."));
    if (head.startsWith("\x89PNG") || head.startsWith("\xFF\xD8\xFF") || head.startsWith("SQLite format 3"))
        failInput(
            Tr::tr("This is a picture or a database, and not a text file. Choose a table or a document."));
    if (head.startsWith("\xD0\xCF\x11\xE0"))
        failInput(
            Tr::tr("This Excel workbook or Word document has a password, or is in the format used before "
                   "2007. Save it as XLSX or DOCX with no password, and open that file."));
    if (head.startsWith("{\\rtf") || head.startsWith("<?xml") ||
        head.left(14).toLower() == "<!doctype html" || head.left(5).toLower() == "<html")
        failInput(
            Tr::tr("This is a formatted document or a web page, which cannot be read. Save a table as CSV "
                   "or XLSX, and a résumé as DOCX or PDF."));
}

bool looksBinary(QByteArrayView text)
{
    const QByteArrayView head = text.first(std::min(text.size(), headBytes));
    const auto isControl = [](char c) { return c >= 0 && c < '\t'; };
    return std::count_if(head.begin(), head.end(), isControl) * 100 > head.size();
}

/// Counts in blocks of a fixed size, which the compiler turns into vector instructions.
qint64 countOf(char wanted, QByteArrayView text)
{
    constexpr qsizetype block = 64;
    qint64 count = 0;
    const char* at = text.begin();
    for (; text.end() - at >= block; at += block) {
        uchar found = 0;
        for (qsizetype i = 0; i < block; ++i)
            found += at[i] == wanted ? 1 : 0;
        count += found;
    }
    return count + std::count(at, text.end(), wanted);
}

/// Counts the line ends in the first `bytes` of the text.
qint64 lineEndsIn(QByteArrayView text, qsizetype bytes)
{
    const QByteArrayView taken = text.first(bytes);
    qint64 count = countOf('\n', taken);
    for (qsizetype i = taken.indexOf('\r'); i >= 0; i = taken.indexOf('\r', i + 1))
        count += lineEndLength(text.sliced(i)) == 1 ? 1 : 0;
    return count;
}

/// The first line that is not UTF-8, and the next few that have other bytes than those before them. One line
/// may read alike in several encodings.
QList<Excerpt> excerptsIn(QByteArrayView text, qint64 line)
{
    QList<Excerpt> excerpts;
    std::bitset<256> seen;
    for (; !text.isEmpty() && excerpts.size() < mostExcerpts; ++line) {
        const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
        const QByteArrayView whole(text.begin(), end);
        text = text.sliced(whole.size() + lineEndLength(text.sliced(whole.size())));
        QByteArray valid;
        if (TextDecoder decoder({}, {});
            whole.isEmpty() || (decoder.append(whole, valid) && decoder.append({}, valid)))
            continue;
        const QByteArray part = whole.toByteArray().mid(std::max<qsizetype>(0, valid.size() - 40), 100);
        const std::size_t before = seen.count();
        for (const char c : part)
            seen.set(std::max<uchar>(static_cast<uchar>(c), 0x7F));
        if (seen.count() > before)
            excerpts.append({{}, line, part});
    }
    return excerpts;
}

/// How much of a text that goes on can be judged now. What is left starts with a whole character, and is
/// long enough to tell what kind of line end stands before it.
qsizetype settledLength(QByteArrayView text)
{
    const auto continues = [](char c) { return (static_cast<uchar>(c) & 0xC0) == 0x80; };
    qsizetype length = std::max<qsizetype>(0, text.size() - 2);
    for (int steps = 0; steps < 3 && length > 0 && continues(text[length]); ++steps)
        --length;
    return length;
}

/// What the user has named, unless the file is UTF-8. A pipe cannot be read twice to find that out.
QString encodingToApply(const QString& path, const Progress& progress)
{
    const QString named = namedEncoding(path);
    const bool isUtf8 = !named.isEmpty() && QFileInfo(path).isFile() &&
                        excerptsOutsideUtf8(path, {.isCancelled = progress.isCancelled}).isEmpty();
    return isUtf8 ? QString() : named;
}

} // namespace

QList<Excerpt> excerptsOutsideUtf8(const QString& path, const Progress& progress)
{
    ByteSource source(path, progress);
    QByteArray text = source.read();
    refuseKnownBinary(text);
    if (QStringConverter::encodingForData(text))
        return {};
    if (looksBinary(text))
        return {{{}, 1, text.left(160)}};
    for (qint64 line = 1; !text.isEmpty();) {
        const QByteArray more = source.read();
        const qsizetype whole = more.isEmpty() ? text.size() : settledLength(text);
        if (!QByteArrayView(text).first(whole).isValidUtf8())
            return excerptsIn(text + more, line);
        line += lineEndsIn(text, whole);
        text.remove(0, whole).append(more);
    }
    return {};
}

void readNamed(const QString& name, const std::function<void()>& read)
{
    if (const Result<> done = attempt(read); !done)
        throw Failure{{done.error().kind, Tr::tr("%1: %2").arg(name, done.error().message)}};
}

QString readText(const QString& path, qint64 maxBytes, const Progress& progress)
{
    TextSource source(path, progress);
    if (source.extendPast(maxBytes).size() > maxBytes)
        throw Failure{{ErrorKind::Limit,
                       Tr::tr("“%1” is larger than the limit of %2 MB. Check that it is the right file.")
                           .arg(QFileInfo(path).fileName(), QString::number(maxBytes >> 20))}};
    return QString::fromUtf8(source.window());
}

TextSource::TextSource(const QString& path, const Progress& progress) : m_bytes(path, progress)
{
    const QByteArray head = m_bytes.read();
    refuseKnownBinary(head);
    m_decoder.emplace(head, encodingToApply(path, progress));
    const bool isUtf8 = m_decoder->name() == u"UTF-8";
    if (!isUtf8 || !looksBinary(head))
        append(head);
    if (looksBinary(isUtf8 ? head : m_text))
        failInput(Tr::tr("This is not a text file, or it is UTF-16 with no byte-order mark. Save it as UTF-8 "
                         "(a table as “CSV UTF-8”), or name its encoding: in the preview, or with --encoding "
                         "UTF-16LE."));
}

void TextSource::append(const QByteArray& bytes)
{
    m_atEnd = bytes.isEmpty();
    if (!m_decoder->append(bytes, m_text))
        throw EncodingFailure(m_line + lineEndsIn(window(), window().size()), m_decoder->name());
}

bool TextSource::extend()
{
    m_text.remove(0, std::exchange(m_start, 0));
    const qsizetype before = m_text.size();
    while (!m_atEnd && m_text.size() <= 2 * before)
        append(m_bytes.read());
    return m_text.size() > before;
}

QByteArrayView TextSource::extendPast(qint64 bytes)
{
    while (window().size() <= bytes && extend()) {
    }
    return window();
}

void TextSource::consume(qsizetype bytes)
{
    m_line += lineEndsIn(window(), bytes);
    m_start += bytes;
}

void TextSource::consumeEmpty(qsizetype bytes)
{
    consume(bytes);
    m_emptyBytes += bytes;
    if (m_emptyBytes > limits::emptyBytes)
        throw limits::tooMuchEmptySpace(m_line, limits::emptyBytes);
}

QString TextSource::description() const
{
    const QString name =
        m_decoder->name().startsWith(u"UTF-") ? m_decoder->name().left(6) : m_decoder->name();
    return m_bytes.isGzipped() ? name + QStringLiteral(", gzip") : name;
}

} // namespace twinscope
