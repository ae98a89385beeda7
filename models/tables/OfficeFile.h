#pragma once

#include "core/Progress.h"

#include <QHash>
#include <QXmlStreamReader>

#include <memory>

struct zip;

// The container of XLSX and DOCX files: a zip archive of XML parts (ECMA-376, part 2). Everything here throws
// Failure.
namespace twinscope {

enum class OfficeKind { Workbook, Document, OtherOffice, Archive };

struct Relationship {
    QString id;
    QString type; ///< The last word of its address, such as "worksheet".
    QString part;
};

class OfficeFile
{
public:
    /// Refuses at once an archive that says it unpacks to more than the limit.
    OfficeFile(const QString& path, Progress progress);

    /// The same for an archive that is itself a part of another.
    static OfficeFile fromBytes(const QByteArray& bytes, Progress progress);

    OfficeKind kind() const;
    QString mainPart() const;
    QStringList parts() const;

    /// Those of the whole file if `part` is empty.
    QList<Relationship> relationships(const QString& part) const;

    /// Such as "text/html". Empty if the file does not say.
    QString contentType(const QString& part) const;

    /// A part that is not XML. It may unpack a row's worth.
    QByteArray bytes(const QString& part) const;

private:
    friend class XmlPart;
    class Unpacker;

    OfficeFile(std::shared_ptr<zip> archive, Progress progress);

    /// The part's place in the archive; negative if it has none.
    qint64 indexOf(const QString& part) const;

    std::shared_ptr<zip> m_archive;
    QHash<QString, qint64> m_indexByKey;
    Progress m_progress;
};

/// One part, unpacked and parsed as it is read. The file must outlive it.
class XmlPart
{
public:
    XmlPart(const OfficeFile& file, const QString& name);
    ~XmlPart();

    /// Moves to the next element within the one at `depth`, however deep; false at the end of that one.
    /// Depth 0 is the whole part.
    bool nextWithin(int depth);

    /// These are about the element that was last entered. Names have no prefix.
    int depth() const { return m_depth; }
    bool is(const char* name) const { return m_xml.name() == QLatin1String(name); }
    QString attribute(const char* name) const;
    QString text();
    void skip();

    /// Lets the part unpack this many bytes more, and no further. At first it may unpack a row's worth.
    void allow(qint64 bytes);

    /// From now on the file's progress is this part's.
    void reportProgress();

private:
    QXmlStreamReader::TokenType step();

    std::unique_ptr<OfficeFile::Unpacker> m_unpacker;
    QXmlStreamReader m_xml;
    int m_depth = 0;
};

Failure damagedOfficeFile();
Failure unpacksToTooMuch();

} // namespace twinscope
