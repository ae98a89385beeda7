#include "tables/OfficeFile.h"

#include "tables/Limits.h"

#include <QDir>
#include <QUrl>

#include <zip.h>

namespace twinscope {
namespace {

constexpr int deepestElement = 256;

/// Some programs write a part's name with backslashes, with a leading "/" or "./", percent-encoded, or in
/// another case than its references have. Office opens such files.
QString partKey(const QString& name)
{
    const QString path = QUrl::fromPercentEncoding(name.toUtf8()).replace(u'\\', u'/');
    return QDir::cleanPath(u'/' + path.section(u'/', 0, -1, QString::SectionSkipEmpty)).toCaseFolded();
}

/// Negative if the archive does not say, or says something absurd.
qint64 unpackedSize(zip_t* archive, zip_int64_t index)
{
    zip_stat_t stat;
    if (index < 0 || zip_stat_index(archive, static_cast<zip_uint64_t>(index), 0, &stat) != 0)
        return -1;
    return static_cast<qint64>(stat.size);
}

std::shared_ptr<zip_t> openArchive(const QString& path)
{
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr);
    if (!archive)
        throw damagedOfficeFile();
    return {archive, zip_discard};
}

} // namespace

Failure damagedOfficeFile()
{
    return {{ErrorKind::Input, Tr::tr("The workbook, document or archive is damaged or cut off. Open it in "
                                      "the program that made it, and save it again.")}};
}

Failure unpacksToTooMuch()
{
    return {
        {ErrorKind::Limit, Tr::tr("Something in the file unpacks to more than the limit of %1 MB for a row "
                                  "and %2 MB for one text. Shorten or remove it.")
                               .arg(limits::rowBytes >> 20)
                               .arg(limits::textBytes >> 20)}};
}

OfficeFile::OfficeFile(const QString& path, Progress progress)
    : OfficeFile(openArchive(path), std::move(progress))
{
}

OfficeFile OfficeFile::fromBytes(const QByteArray& bytes, Progress progress)
{
    zip_source_t* source =
        zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
    zip_t* archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        throw damagedOfficeFile();
    }
    // The deleter's copy keeps the bytes alive for as long as the archive.
    return {std::shared_ptr<zip_t>(archive, [bytes](zip_t* open) { zip_discard(open); }),
            std::move(progress)};
}

OfficeFile::OfficeFile(std::shared_ptr<zip> archive, Progress progress)
    : m_archive(std::move(archive)), m_progress(std::move(progress))
{
    qint64 total = 0;
    for (zip_int64_t i = zip_get_num_entries(m_archive.get(), 0); i-- > 0;) {
        const qint64 bytes = unpackedSize(m_archive.get(), i);
        if (bytes < 0 || bytes > limits::fileBytes - total)
            throw limits::fileTooLarge();
        total += bytes;
        const char* name = zip_get_name(m_archive.get(), static_cast<zip_uint64_t>(i), 0);
        m_indexByKey.insert(partKey(QString::fromUtf8(name)), i);
    }
}

qint64 OfficeFile::indexOf(const QString& part) const
{
    return m_indexByKey.value(partKey(part), -1);
}

OfficeKind OfficeFile::kind() const
{
    const QString main = mainPart();
    if (main.isEmpty())
        return indexOf("mimetype") >= 0 ? OfficeKind::OtherOffice : OfficeKind::Archive;
    if (!main.endsWith(".xml", Qt::CaseInsensitive))
        return OfficeKind::OtherOffice;
    XmlPart xml(*this, main);
    xml.nextWithin(0);
    if (xml.is("workbook"))
        return OfficeKind::Workbook;
    return xml.is("document") ? OfficeKind::Document : OfficeKind::OtherOffice;
}

QString OfficeFile::mainPart() const
{
    for (const Relationship& each : relationships({})) {
        if (each.type == u"officeDocument")
            return each.part;
    }
    for (const char* usual : {"xl/workbook.xml", "word/document.xml"}) {
        if (indexOf(usual) >= 0)
            return usual;
    }
    return {};
}

QStringList OfficeFile::parts() const
{
    QStringList names;
    for (zip_int64_t i = 0; i < zip_get_num_entries(m_archive.get(), 0); ++i)
        names << QString::fromUtf8(zip_get_name(m_archive.get(), static_cast<zip_uint64_t>(i), 0));
    return names;
}

QList<Relationship> OfficeFile::relationships(const QString& part) const
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QString name = folder + "_rels/" + part.mid(folder.size()) + ".rels";
    QList<Relationship> list;
    if (indexOf(name) < 0)
        return list;
    for (XmlPart xml(*this, name); xml.nextWithin(0);) {
        if (!xml.is("Relationship") || xml.attribute("TargetMode") == u"External")
            continue;
        const QString target =
            QUrl::fromPercentEncoding(xml.attribute("Target").toUtf8()).replace(u'\\', u'/');
        list.append({xml.attribute("Id"), xml.attribute("Type").section(u'/', -1),
                     QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
    }
    return list;
}

QString OfficeFile::contentType(const QString& part) const
{
    const QString list = QStringLiteral("[Content_Types].xml");
    QString type;
    if (indexOf(list) < 0)
        return type;
    for (XmlPart xml(*this, list); xml.nextWithin(0);) {
        if (xml.is("Override") && partKey(xml.attribute("PartName")) == partKey(part))
            return xml.attribute("ContentType");
        if (xml.is("Default") && part.endsWith(u'.' + xml.attribute("Extension"), Qt::CaseInsensitive))
            type = xml.attribute("ContentType");
    }
    return type;
}

/// Keeps its failure for later, because an exception must not pass through Qt's parser.
class OfficeFile::Unpacker : public QIODevice
{
public:
    Unpacker(zip_t* archive, qint64 index, const Progress& progress)
        : m_progress(progress), m_size(unpackedSize(archive, index))
    {
        if (m_size >= 0)
            m_file.reset(zip_fopen_index(archive, static_cast<zip_uint64_t>(index), 0));
        if (!m_file)
            throw damagedOfficeFile();
        QIODevice::open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    void allow(qint64 bytes) { m_allowed = m_done + bytes; }

    bool reports = false;
    std::optional<Error> failure;

protected:
    qint64 writeData(const char*, qint64) override { return -1; }

    qint64 readData(char* data, qint64 most) override
    {
        const Result<qint64> bytes = failure ? *failure : attempt([&] { return unpack(data, most); });
        if (!bytes)
            failure = bytes.error();
        return bytes ? *bytes : -1;
    }

private:
    qint64 unpack(char* data, qint64 most)
    {
        const qint64 bytes = zip_fread(m_file.get(), data, static_cast<zip_uint64_t>(most));
        m_done += bytes;
        if (bytes < 0 || m_done > m_size) // An archive may understate its size to get past the limit.
            throw damagedOfficeFile();
        if (m_done > m_allowed)
            throw unpacksToTooMuch();
        if (reports)
            m_progress.step(m_done, m_size);
        else
            Progress{.isCancelled = m_progress.isCancelled}.step(0, 0);
        return bytes;
    }

    const Progress& m_progress;
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file{nullptr, zip_fclose};
    qint64 m_size;
    qint64 m_done = 0;
    qint64 m_allowed = limits::rowBytes;
};

QByteArray OfficeFile::bytes(const QString& part) const
{
    Unpacker unpacker(m_archive.get(), indexOf(part), m_progress);
    QByteArray bytes = unpacker.readAll();
    if (unpacker.failure)
        throw Failure{*unpacker.failure};
    return bytes;
}

XmlPart::XmlPart(const OfficeFile& file, const QString& name)
    : m_unpacker(
          std::make_unique<OfficeFile::Unpacker>(file.m_archive.get(), file.indexOf(name), file.m_progress)),
      m_xml(m_unpacker.get())
{
}

XmlPart::~XmlPart() = default;

QXmlStreamReader::TokenType XmlPart::step()
{
    const QXmlStreamReader::TokenType token = m_xml.readNext();
    if (m_unpacker->failure)
        throw Failure{*m_unpacker->failure};
    // The standard forbids a DTD, whose entities could expand without bound.
    if (token == QXmlStreamReader::Invalid || token == QXmlStreamReader::DTD ||
        (token == QXmlStreamReader::StartElement && ++m_depth > deepestElement))
        throw damagedOfficeFile();
    if (token == QXmlStreamReader::EndElement)
        --m_depth;
    return token;
}

bool XmlPart::nextWithin(int depth)
{
    while (m_depth >= depth && !m_xml.isEndDocument()) {
        if (step() == QXmlStreamReader::StartElement)
            return true;
    }
    return false;
}

QString XmlPart::attribute(const char* name) const
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& each : attributes) {
        if (each.name() == QLatin1String(name))
            return each.value().toString();
    }
    return {};
}

QString XmlPart::text()
{
    QString text;
    for (const int depth = m_depth; m_depth >= depth;) {
        if (step() == QXmlStreamReader::Characters)
            text += m_xml.text();
    }
    return text;
}

void XmlPart::skip()
{
    for (const int depth = m_depth; m_depth >= depth;)
        step();
}

void XmlPart::allow(qint64 bytes)
{
    m_unpacker->allow(bytes);
}

void XmlPart::reportProgress()
{
    m_unpacker->reports = true;
}

} // namespace twinscope
