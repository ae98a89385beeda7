#include "tables/ByteSource.h"

#include "core/Files.h"
#include "tables/Limits.h"

#include <QDir>
#include <QFileInfo>

#include <zlib.h>

#include <algorithm>

namespace twinscope {
namespace {

constexpr qsizetype chunkBytes = 256 << 10;
/// Measuring may unpack 4 GB, so the limits that are reached sooner come first.
constexpr qint64 measuredFrom = limits::emptyBytes + 2 * limits::rowBytes;

} // namespace

/// Unpacks every member of a gzip file. zlib's own gzread takes a cut-off file for a whole one.
class ByteSource::Gunzip
{
public:
    Gunzip()
    {
        if (inflateInit2(&m_stream, MAX_WBITS + 16) != Z_OK)
            throw std::bad_alloc();
    }
    ~Gunzip() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Gunzip)

    QByteArray read(ByteSource& source)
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
    bool refill(ByteSource& source)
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

ByteSource::ByteSource(const QString& path, Progress progress) : m_file(path), m_progress(std::move(progress))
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
}

ByteSource::~ByteSource() = default;

QByteArray ByteSource::readStored()
{
    QByteArray bytes = m_file.read(chunkBytes);
    if (m_file.error() != QFile::NoError)
        failInput(
            Tr::tr("The file could not be read to its end (%1). Copy it to this computer and try again.")
                .arg(m_file.errorString()));
    return bytes;
}

QByteArray ByteSource::read()
{
    QByteArray bytes = m_gunzip ? m_gunzip->read(*this) : readStored();
    m_unpacked += bytes.size();
    if (m_unpacked > limits::fileBytes)
        throw limits::fileTooLarge();
    if (m_gunzip && !m_measured && m_unpacked > measuredFrom)
        measureIfHuge();
    m_progress.step(m_file.pos(), m_file.size());
    return bytes;
}

/// Unpacking alone is many times as fast as parsing and storing, so a file that is on course for the limit
/// is measured before anything more is done with it.
void ByteSource::measureIfHuge()
{
    if (m_file.isSequential() || m_unpacked / std::max<qint64>(1, m_file.pos() - m_gunzip->waiting()) + 1 <
                                     limits::fileBytes / std::max<qint64>(1, m_file.size()))
        return;
    m_measured = true;
    ByteSource ahead(m_file.fileName(), {.isCancelled = m_progress.isCancelled});
    ahead.m_measured = true;
    while (!ahead.read().isEmpty()) {
    }
}

} // namespace twinscope
