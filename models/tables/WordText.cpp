#include "tables/DocumentText.h"
#include "tables/EmbeddedText.h"
#include "tables/Limits.h"
#include "tables/Table.h"
#include "tables/WordStyles.h"

#include <QMap>

namespace twinscope {
namespace {

/// What a document shares with those that it embeds, so that the limits hold for all of them together.
struct WordReading {
    const Progress& progress;
    qint64 bytesLeft = limits::rowBytes; ///< For embedded parts, once unpacked.
    int partsLeft = 100;                 ///< For headers, footers and embedded parts.
    bool hasUnreadParts = false;
};

struct WordSection {
    /// The ids of their parts, by type: "first", "default" or "even".
    QMap<QString, QString> headers;
    QMap<QString, QString> footers;
    bool hasTitlePage = false;
};

QString embeddedWordText(const QByteArray& bytes, WordReading& reading, int nesting);

/// A document as Word shows it with all changes accepted, a paragraph a line.
class WordDocument
{
public:
    /// `nesting` counts the documents around it.
    WordDocument(const OfficeFile& file, WordReading& reading, int nesting)
        : m_file(file), m_reading(reading), m_nesting(nesting), m_main(file.mainPart())
    {
        for (const Relationship& each : file.relationships(m_main)) {
            m_parts.insert(each.id, each.part);
            if (each.type == u"styles") {
                m_styles = WordStyles(file, each.part);
            } else if (each.type == u"settings") {
                for (XmlPart xml(file, each.part); xml.nextWithin(0);)
                    m_hasEvenPages = xml.is("evenAndOddHeaders") ? isSwitchedOn(xml) : m_hasEvenPages;
            }
        }
    }

    /// With the headers before it and the footers after it, since a résumé often has the name there.
    QString whole()
    {
        const QString main = partText(m_main);
        QStringList texts = marginTexts(&WordSection::headers) << main;
        texts << marginTexts(&WordSection::footers);
        texts.removeAll(QString());
        texts.removeDuplicates();
        return texts.join(u'\n');
    }

private:
    QString partText(const QString& part)
    {
        m_text.clear();
        XmlPart xml(m_file, part);
        m_links.clear();
        for (const Relationship& each : m_file.relationships(part))
            m_links.insert(each.id, each.part);
        readWithin(xml, {});
        return tidyCell(m_text);
    }

    /// Of the headers or footers that some page shows. A section has those of the one before, unless it names
    /// its own.
    QStringList marginTexts(QMap<QString, QString> WordSection::*margins)
    {
        QMap<QString, QString> current;
        QStringList ids;
        for (const WordSection& section : std::as_const(m_sections)) {
            current.insert(section.*margins);
            ids << (section.hasTitlePage ? current.value("first") : QString()) << current.value("default")
                << (m_hasEvenPages ? current.value("even") : QString());
        }
        ids.removeAll(QString());
        ids.removeDuplicates();
        QStringList texts;
        qsizetype length = 0;
        for (const QString& id : std::as_const(ids)) {
            if (!m_parts.contains(id))
                throw damagedOfficeFile(); // The name that is often there would be lost unnoticed.
            if (mayReadAnotherPart())
                length += texts.emplace_back(partText(m_parts.value(id))).size();
            if (length > limits::textBytes)
                throw documentTooLong();
        }
        return texts;
    }

    bool mayReadAnotherPart()
    {
        m_reading.hasUnreadParts = m_reading.hasUnreadParts || m_reading.partsLeft <= 0;
        return m_reading.partsLeft-- > 0;
    }

    void add(const QString& text)
    {
        m_text += text;
        if (m_text.size() > limits::textBytes + 1)
            throw documentTooLong();
    }

    void startLine()
    {
        if (!m_text.endsWith(u'\n'))
            m_text += u'\n';
    }

    /// Reads on to the end of the element that `xml` has just entered.
    void readWithin(XmlPart& xml, RunFormat format)
    {
        for (const int depth = xml.depth(); xml.nextWithin(depth);) {
            if (xml.is("tblPr") || xml.is("rPr"))
                format.read(xml);
            else if (xml.is("p"))
                readParagraph(xml, format);
            else
                readElement(xml, format);
        }
    }

    void readElement(XmlPart& xml, const RunFormat& format)
    {
        if (xml.is("del") || xml.is("moveFrom") || xml.is("sdtPr") || xml.is("sdtEndPr") || xml.is("rt"))
            xml.skip();
        else if (xml.is("sectPr"))
            readSection(xml);
        else if (xml.is("altChunk"))
            readEmbedded(m_links.value(xml.attribute("id")));
        else if (xml.is("tbl") || xml.is("r"))
            readWithin(xml, format);
        else if (xml.is("AlternateContent"))
            readOneAlternative(xml, format);
        else if (xml.is("txbxContent"))
            readTextBox(xml, format);
        else if (const QString text = charactersOf(xml); !text.isEmpty() && !m_styles.hides(format))
            add(text);
    }

    static QString charactersOf(XmlPart& xml)
    {
        if (xml.is("t"))
            return xml.text();
        if (xml.is("br") || xml.is("cr"))
            return QStringLiteral("\n");
        if (xml.is("tab") || xml.is("ptab"))
            return QStringLiteral("\t");
        if (xml.is("sym")) // A character of a picture font, such as the dot between an address and a number.
            return QStringLiteral(" ");
        return xml.is("noBreakHyphen") ? QStringLiteral("-") : QString();
    }

    void readParagraph(XmlPart& xml, const RunFormat& around)
    {
        RunFormat format{.tableStyle = around.tableStyle};
        RunFormat mark;
        const qsizetype start = m_text.size();
        for (const int depth = xml.depth(); xml.nextWithin(depth);) {
            if (xml.is("pPr"))
                readParagraphSettings(xml, format, mark);
            else if (xml.is("p"))
                readParagraph(xml, format);
            else
                readElement(xml, format);
        }
        mark.tableStyle = format.tableStyle;
        mark.paragraphStyle = format.paragraphStyle;
        if (m_text.size() > start)
            startLine();
        else if (!m_styles.hides(mark))
            add(QStringLiteral("\n"));
    }

    /// `mark` is the format of the paragraph's end.
    void readParagraphSettings(XmlPart& xml, RunFormat& format, RunFormat& mark)
    {
        for (const int depth = xml.depth(); xml.nextWithin(depth);) {
            if (xml.is("pPrChange"))
                xml.skip();
            else if (xml.is("pStyle"))
                format.paragraphStyle = xml.attribute("val");
            else if (xml.is("rPr"))
                mark.read(xml);
            else if (xml.is("sectPr"))
                readSection(xml);
        }
    }

    void readTextBox(XmlPart& xml, const RunFormat& anchor)
    {
        if (m_styles.hides(anchor)) {
            xml.skip();
            return;
        }
        startLine();
        readWithin(xml, {});
        startLine();
    }

    /// A text box is stored twice or more, for programs of different ages.
    void readOneAlternative(XmlPart& xml, const RunFormat& format)
    {
        const qsizetype start = m_text.size();
        for (const int depth = xml.depth(); xml.nextWithin(depth);) {
            if (m_text.size() > start)
                xml.skip();
            else
                readWithin(xml, format);
        }
    }

    void readSection(XmlPart& xml)
    {
        WordSection section;
        for (const int depth = xml.depth(); xml.nextWithin(depth);) {
            const QString type = xml.attribute("type");
            if (xml.is("sectPrChange"))
                xml.skip();
            else if (xml.is("titlePg"))
                section.hasTitlePage = isSwitchedOn(xml);
            else if (xml.is("headerReference") || xml.is("footerReference"))
                (xml.is("headerReference") ? section.headers : section.footers)
                    .insert(type.isEmpty() ? "default" : type, xml.attribute("id"));
        }
        m_sections.append(section);
    }

    void readEmbedded(const QString& part)
    {
        if (!mayReadAnotherPart())
            return;
        const Result<QString> text = attempt([&] {
            const QByteArray bytes = m_file.bytes(part);
            m_reading.bytesLeft -= bytes.size();
            if (m_reading.bytesLeft < 0)
                throw unpacksToTooMuch();
            if (isZip(bytes))
                return embeddedWordText(bytes, m_reading, m_nesting + 1);
            const std::optional<QString> read = embeddedText(bytes, m_file.contentType(part), part);
            m_reading.hasUnreadParts = m_reading.hasUnreadParts || !read;
            return read.value_or(QString());
        });
        if (!text && text.error().kind != ErrorKind::Input)
            throw Failure{text.error()};
        if (!text) {
            m_reading.hasUnreadParts = true;
            return;
        }
        startLine();
        add(tidyCell(*text));
        startLine();
    }

    const OfficeFile& m_file;
    WordReading& m_reading;
    int m_nesting;
    QString m_main;
    QHash<QString, QString> m_parts; ///< Those of the main part, by id.
    QHash<QString, QString> m_links; ///< Those of the part that is being read.
    WordStyles m_styles;
    bool m_hasEvenPages = false;
    QList<WordSection> m_sections;
    QString m_text;
};

QString embeddedWordText(const QByteArray& bytes, WordReading& reading, int nesting)
{
    constexpr int deepest = 3;
    const OfficeFile file = OfficeFile::fromBytes(bytes, reading.progress);
    if (file.kind() != OfficeKind::Document || nesting > deepest)
        throw damagedOfficeFile();
    return WordDocument(file, reading, nesting).whole();
}

} // namespace

DocumentText readWord(const QString& path, const Progress& progress)
{
    const OfficeFile file(path, progress);
    if (file.kind() != OfficeKind::Document)
        failInput(Tr::tr("It is not a TXT, PDF or DOCX file. If it is a résumé, save it as one."));
    WordReading reading{progress};
    const QString text = WordDocument(file, reading, 0).whole();
    return {.kind = DocumentText::Kind::Word, .text = text, .hasUnreadParts = reading.hasUnreadParts};
}

} // namespace twinscope
