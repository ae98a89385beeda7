#include "tables/TextSource.h"

#include "core/Files.h"
#include "tables/Limits.h"

#include <QDir>
#include <QFileInfo>

#include <zlib.h>

#include <algorithm>

namespace twinscope {
namespace {

constexpr qsizetype chunkBytes = 256 << 10;

void refuseKnownBinary(const QByteArray& head)
{
    if (isZip(head) || isPdf(head) || isParquet(head))
        failInput(
            Tr::tr("A workbook, document or Parquet file cannot be read while it is gzipped or piped, nor "
                   "in place of a text file. Unpack or save it, and open that file."));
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

bool looksBinary(QByteArrayView head)
{
    const auto isControl = [](char c) { return c >= 0 && c < '\t'; };
    return std::count_if(head.begin(), head.end(), isControl) * 100 > head.size();
}

/// Latin text in UTF-16 has a zero in most code units, always on the same side.
std::optional<QStringConverter::Encoding> unmarkedUtf16(QByteArrayView head)
{
    qsizetype zeros[2] = {0, 0};
    for (qsizetype i = 0; i < head.size(); ++i)
        zeros[i % 2] += head[i] == 0 ? 1 : 0;
    if (zeros[1] * 4 > head.size() && zeros[0] * 10 < zeros[1])
        return QStringConverter::Utf16LE;
    if (zeros[0] * 4 > head.size() && zeros[1] * 10 < zeros[0])
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

/// The length of the UTF-8 sequence that this byte starts; 1 for ASCII and for a byte that starts none.
qsizetype sequenceLength(char lead)
{
    const auto byte = static_cast<uchar>(lead);
    if (byte < 0xC2)
        return 1;
    if (byte < 0xE0)
        return 2;
    return byte < 0xF0 ? 3 : 4;
}

QByteArray fromWindows1252(char c)
{
    // Only 0x80 to 0x9F differ from Latin-1.
    static constexpr char16_t high[] = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    const auto byte = static_cast<uchar>(c);
    return QString(QChar(byte < 0xA0 ? high[byte - 0x80] : char16_t{byte})).toUtf8();
}

/// Decides line by line, because files get joined and edited. A line that is mostly valid UTF-8 keeps
/// those characters; in any other, a valid sequence is an accident, such as É before a closing quote.
QByteArray repairLine(QByteArrayView line)
{
    QByteArray mixed;
    QByteArray legacy;
    qsizetype validLead = 0;
    for (qsizetype i = 0; i < line.size();) {
        if (static_cast<uchar>(line[i]) < 0x80) {
            mixed += line[i];
            legacy += line[i++];
            continue;
        }
        const QByteArrayView sequence = line.sliced(i, std::min(sequenceLength(line[i]), line.size() - i));
        const bool valid = sequence.isValidUtf8();
        const QByteArrayView taken = valid ? sequence : sequence.first(1);
        mixed += valid ? taken.toByteArray() : fromWindows1252(line[i]);
        for (const char c : taken)
            legacy += fromWindows1252(c);
        validLead += valid ? 1 : -1;
        i += taken.size();
    }
    return validLead >= 0 ? mixed : legacy;
}

} // namespace

/// Unpacks every member of a gzip file. zlib's own gzread takes a cut-off file for a whole one.
class TextSource::Gunzip
{
public:
    Gunzip()
    {
        if (inflateInit2(&m_stream, MAX_WBITS + 16) != Z_OK)
            throw std::bad_alloc();
    }
    ~Gunzip() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Gunzip)

    QByteArray read(TextSource& source)
    {
        QByteArray output(chunkBytes, Qt::Uninitialized);
        m_stream.next_out = reinterpret_cast<Bytef*>(output.data());
        m_stream.avail_out = chunkBytes;
        while (m_stream.avail_out > 0 && (m_stream.avail_in > 0 || refill(source))) {
            // Some archivers pad the end with zeros.
            if (!m_inMember && *m_stream.next_in == 0) {
                ++m_stream.next_in;
                --m_stream.avail_in;
                continue;
            }
            const int status = inflate(&m_stream, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END)
                failInput(Tr::tr("The compressed file is damaged. Copy or download it again."));
            m_inMember = status == Z_OK;
            if (!m_inMember)
                inflateReset(&m_stream);
        }
        output.chop(m_stream.avail_out);
        return output;
    }

    /// How much of what was read from the file is still packed.
    qint64 waiting() const { return m_stream.avail_in; }

private:
    bool refill(TextSource& source)
    {
        m_input = source.readStored();
        if (m_input.isEmpty() && m_inMember)
            failInput(Tr::tr("The compressed file is cut off before its end. Copy or download it again."));
        m_stream.next_in = reinterpret_cast<Bytef*>(m_input.data());
        m_stream.avail_in = static_cast<uInt>(m_input.size());
        return !m_input.isEmpty();
    }

    z_stream m_stream{};
    QByteArray m_input;
    bool m_inMember = false;
};

TextSource::TextSource(const QString& path, Progress progress) : m_file(path), m_progress(std::move(progress))
{
    const QString shown = QDir::toNativeSeparators(path);
    if (QFileInfo(path).isDir())
        failInput(Tr::tr("“%1” is a folder. Choose a file that holds a table.").arg(shown));
    if (!m_file.open(QIODevice::ReadOnly))
        failInput(Tr::tr("“%1” cannot be read (%2). Check its name and permissions.")
                      .arg(shown, m_file.errorString()));
    protectInput(path);
    if (m_file.size() > limits::fileBytes)
        throw limits::fileTooLarge();
    if (m_file.peek(2) == "\x1F\x8B")
        m_gunzip = std::make_unique<Gunzip>();

    const QByteArray head = readUnpacked();
    refuseKnownBinary(head);
    chooseEncoding(head);
    append(!m_wideDecoder && head.startsWith(byteOrderMark) ? head.mid(byteOrderMark.size()) : head);
    if (looksBinary(m_text.left(4096)))
        failInput(Tr::tr("This is not a text file. Save it as CSV, with one text in each row, and open that "
                         "file."));
}

TextSource::~TextSource() = default;

void TextSource::chooseEncoding(const QByteArray& head)
{
    auto encoding = QStringConverter::encodingForData(head);
    if (!encoding)
        encoding = unmarkedUtf16(head.left(4096));
    if (encoding && *encoding != QStringConverter::Utf8)
        m_wideDecoder.emplace(*encoding);
}

QByteArray TextSource::readStored()
{
    QByteArray bytes = m_file.read(chunkBytes);
    if (m_file.error() != QFile::NoError)
        failInput(
            Tr::tr("The file could not be read to its end (%1). Copy it to this computer and try again.")
                .arg(m_file.errorString()));
    return bytes;
}

QByteArray TextSource::readUnpacked()
{
    QByteArray bytes = m_gunzip ? m_gunzip->read(*this) : readStored();
    m_unpacked += bytes.size();
    if (m_unpacked > limits::fileBytes)
        throw limits::fileTooLarge();
    if (m_gunzip && !m_measured && m_unpacked > 4 * limits::rowBytes)
        measureIfHuge();
    m_atEnd = bytes.isEmpty();
    m_progress.step(m_file.pos(), m_file.size());
    return bytes;
}

/// Unpacking alone is many times as fast as parsing and storing, so a file that is on course for the limit
/// is measured before anything more is done with it.
void TextSource::measureIfHuge()
{
    if (m_file.isSequential() || m_unpacked / std::max<qint64>(1, m_file.pos() - m_gunzip->waiting()) + 1 <
                                     limits::fileBytes / std::max<qint64>(1, m_file.size()))
        return;
    m_measured = true;
    TextSource ahead(m_file.fileName(), {.isCancelled = m_progress.isCancelled});
    ahead.m_measured = true;
    while (!ahead.m_atEnd)
        ahead.readUnpacked();
}

void TextSource::append(const QByteArray& bytes)
{
    if (m_wideDecoder) {
        m_text += QByteArray(m_toUtf8.encode(QString(m_wideDecoder->decode(bytes))));
        return;
    }
    QByteArray text = std::exchange(m_splitCharacter, {}) + bytes;
    for (qsizetype back = 1; !m_atEnd && back <= std::min<qsizetype>(3, text.size()); ++back) {
        if (sequenceLength(text.at(text.size() - back)) > back) {
            m_splitCharacter = text.right(back);
            text.chop(back);
            break;
        }
    }
    if (text.isValidUtf8()) {
        m_text += text;
        return;
    }
    m_windows1252 = true;
    for (const char* start = text.cbegin(); start != text.cend();) {
        const char* end = std::find_if(start + 1, text.cend(), [](char c) { return c == '\n' || c == '\r'; });
        const QByteArrayView line(start, end);
        m_text += line.isValidUtf8() ? line.toByteArray() : repairLine(line);
        start = end;
    }
}

bool TextSource::extend()
{
    m_text.remove(0, std::exchange(m_start, 0));
    const qsizetype before = m_text.size();
    while (!m_atEnd && m_text.size() <= 2 * before)
        append(readUnpacked());
    return m_text.size() > before;
}

void TextSource::consume(qsizetype bytes)
{
    const QByteArrayView text = window();
    const QByteArrayView taken = text.first(bytes);
    m_line += taken.count('\n');
    for (qsizetype i = taken.indexOf('\r'); i >= 0; i = taken.indexOf('\r', i + 1))
        m_line += lineEndLength(text.sliced(i)) == 1 ? 1 : 0;
    m_start += bytes;
}

QString TextSource::description() const
{
    QString name = m_windows1252 ? QStringLiteral("Windows-1252") : QStringLiteral("UTF-8");
    if (m_wideDecoder)
        name = QString::fromLatin1(m_wideDecoder->name()).left(6);
    return m_gunzip ? name + QStringLiteral(", gzip") : name;
}

} // namespace twinscope
