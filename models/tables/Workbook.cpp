#include "tables/Workbook.h"

#include "core/Replace.h"
#include "tables/Limits.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace twinscope {
namespace {

constexpr qint64 mostStrings = 4 * limits::items;

bool isTrue(const QString& value)
{
    return value == u"1" || value == u"true";
}

/// A character that XML cannot hold is written like "_x000D_".
QString unescaped(QString text)
{
    if (!text.contains(u"_x"))
        return text;
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    return replaceEach(text, escape, [](const QRegularExpressionMatch& match) {
        return QChar(match.capturedView(1).toUShort(nullptr, 16));
    });
}

/// The text of the element just entered, whose parts may each have a font of their own.
QString richText(XmlPart& xml)
{
    QString text;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.is("t"))
            text += xml.text();
        else if (xml.is("rPh")) // How the text is pronounced.
            xml.skip();
    }
    return unescaped(text);
}

/// "C7" is in column 2. Negative if the cell does not say.
qsizetype columnOf(const QString& reference)
{
    qsizetype column = 0;
    for (const QChar c : reference) {
        if (c < u'A' || c > u'Z' || column > limits::columns)
            break;
        column = column * 26 + (c.unicode() - u'A' + 1);
    }
    return column - 1;
}

QString dateText(double days, bool from1904)
{
    constexpr qint64 day = 86'400;
    const qint64 seconds = std::llround(days * day);
    QString time = QTime(0, 0).addSecs(static_cast<int>(seconds % day)).toString(Qt::ISODate);
    if (seconds < day)
        return time;
    // Spreadsheets count a 29 February 1900 that never was.
    const QDate start = from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 61 ? 31 : 30);
    const QString date = start.addDays(seconds / day).toString(Qt::ISODate);
    return seconds % day == 0 ? date : date + u' ' + time;
}

} // namespace

NumberFormat NumberFormat::from(int id, const QString& code)
{
    // ECMA-376, part 1, 18.8.30.
    if (code.isEmpty())
        return {(id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
                (id >= 50 && id <= 58)};
    static const QRegularExpression literals(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].)"));
    static const QRegularExpression dateLetter(QStringLiteral("[ymdhsYMDHS]"));
    constexpr qsizetype longestCode = 255;
    const QString pattern = code.left(longestCode).remove(literals).section(u';', 0, 0);
    return {pattern.contains(dateLetter), pattern.count(u'0') == pattern.size() ? pattern.size() : 0};
}

QString NumberFormat::apply(const QString& stored, bool datesFrom1904) const
{
    constexpr double endOfYear9999 = 2'958'466;
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        return stored;
    if (isDate && value >= 0 && value < endOfYear9999)
        return dateText(value, datesFrom1904);
    // A long id keeps every digit that was stored.
    if (std::ranges::all_of(stored, [](QChar c) { return c.isDigit(); }))
        return stored.rightJustified(digits, u'0');
    if (value >= 0 && value < 1e21 && value == std::floor(value))
        return QString::number(value, 'f', 0).rightJustified(digits, u'0');
    return QString::number(value, 'g', 15);
}

Workbook::Workbook(const QString& path, const Progress& progress) : m_file(path, progress)
{
    const QString main = m_file.mainPart();
    QHash<QString, QString> sheetParts;
    QHash<QString, QString> partByType;
    for (const Relationship& each : m_file.relationships(main)) {
        partByType.insert(each.type, each.part);
        if (each.type == u"worksheet")
            sheetParts.insert(each.id, each.part);
    }
    if (partByType.contains("styles"))
        readStyles(partByType["styles"]);
    if (partByType.contains("sharedStrings"))
        m_stringsXml.emplace(m_file, partByType["sharedStrings"]);
    for (XmlPart xml(m_file, main); xml.nextWithin(0);) {
        if (xml.is("workbookPr") && xml.depth() == 2) {
            m_datesFrom1904 = isTrue(xml.attribute("date1904"));
        } else if (xml.is("sheet") && sheetParts.contains(xml.attribute("id"))) {
            m_sheets.append({xml.attribute("name"), sheetParts.take(xml.attribute("id")),
                             xml.attribute("state").endsWith(u"hidden", Qt::CaseInsensitive)});
        } else if (xml.is("definedNames")) { // These follow the sheets, and can be many.
            break;
        }
    }
}

void Workbook::readStyles(const QString& part)
{
    QHash<int, NumberFormat> own;
    XmlPart xml(m_file, part);
    xml.allow(4 * limits::rowBytes);
    while (xml.nextWithin(0)) {
        if (xml.is("numFmt")) {
            const int id = xml.attribute("numFmtId").toInt();
            own.insert(id, NumberFormat::from(id, xml.attribute("formatCode")));
        } else if (xml.is("cellXfs")) {
            for (const int depth = xml.depth(); xml.nextWithin(depth); xml.skip()) {
                const int id = xml.attribute("numFmtId").toInt();
                m_formats.append(own.value(id, NumberFormat::from(id, {})));
            }
            return;
        }
    }
}

QStringList Workbook::sheets() const
{
    QStringList names;
    for (const Entry& sheet : m_sheets)
        names.append(sheet.name);
    return names;
}

QStringList Workbook::filledSheets()
{
    QStringList names;
    for (const bool hidden : {false, true}) {
        for (const Entry& sheet : std::as_const(m_sheets)) {
            if (sheet.hidden == hidden && SheetRows(*this, sheet.name).next())
                names.append(sheet.name);
        }
        if (!names.isEmpty())
            break;
    }
    return names;
}

QString Workbook::sharedString(qint64 index)
{
    while (index < 0 || index >= std::ssize(m_stringEnds)) {
        if (index < 0 || !m_stringsXml || !m_stringsXml->nextWithin(0))
            throw damagedOfficeFile();
        if (!m_stringsXml->is("si"))
            continue;
        if (index >= mostStrings)
            throw Failure{{ErrorKind::Limit, Tr::tr("The workbook has more than the limit of %L1 different "
                                                    "texts. Save the sheet that you need as CSV.")
                                                 .arg(mostStrings)}};
        m_stringsXml->allow(limits::rowBytes);
        m_strings.append(tidyCell(richText(*m_stringsXml)).toUtf8());
        if (m_strings.size() > std::numeric_limits<quint32>::max())
            throw limits::fileTooLarge();
        m_stringEnds.push_back(static_cast<quint32>(m_strings.size()));
    }
    const qint64 start = index == 0 ? 0 : m_stringEnds[index - 1];
    return QString::fromUtf8(m_strings.read(start, m_stringEnds[index] - start));
}

SheetRows::SheetRows(Workbook& workbook, const QString& sheet)
    : m_workbook(workbook),
      m_xml(workbook.m_file, workbook.m_sheets.value(workbook.sheets().indexOf(sheet)).part)
{
}

std::optional<TableRow> SheetRows::next()
{
    while (m_xml.nextWithin(0)) {
        if (m_xml.is("mergeCell")) {
            noteMerge();
        } else if (m_xml.is("sheetData")) {
            m_xml.allow(limits::rowBytes);
        } else if (m_xml.is("row") && m_xml.depth() == 3) {
            if (++m_rows > limits::items)
                throw limits::tooManyItems();
            if (TableRow row = readRow(); !row.cells.isEmpty())
                return row;
        }
    }
    return std::nullopt;
}

TableRow SheetRows::readRow()
{
    m_xml.allow(limits::rowBytes);
    m_line = std::max<qint64>(m_line + 1, m_xml.attribute("r").toInt());
    const bool hidden = isTrue(m_xml.attribute("hidden"));
    TableRow row{.line = m_line};
    const qint64 before = m_characters;
    qsizetype column = -1;
    for (const int depth = m_xml.depth(); m_xml.nextWithin(depth);) {
        if (!m_xml.is("c"))
            continue;
        const qsizetype stated = columnOf(m_xml.attribute("r"));
        column = stated < 0 ? column + 1 : stated;
        if (column >= limits::columns)
            throw limits::tooManyColumns(m_line);
        QString cell = readCell();
        if (cell.isEmpty())
            continue;
        // Many cells can share one long text, so the size of the archive's parts bounds nothing.
        m_characters += cell.size();
        if (m_characters - before > limits::rowBytes)
            throw limits::rowTooLong(m_line);
        if (m_characters > limits::fileBytes)
            throw limits::fileTooLarge();
        row.cells.resize(std::max(row.cells.size(), column + 1));
        row.cells[column] = std::move(cell);
    }
    m_hiddenRows += hidden && !row.cells.isEmpty() ? 1 : 0;
    return row;
}

QString SheetRows::readCell()
{
    const QString type = m_xml.attribute("t");
    const int style = m_xml.attribute("s").toInt();
    QString value;
    bool hasFormula = false;
    for (const int depth = m_xml.depth(); m_xml.nextWithin(depth);) {
        hasFormula = hasFormula || m_xml.is("f");
        if (m_xml.is("v"))
            value = unescaped(m_xml.text());
        else if (m_xml.is("is"))
            value = richText(m_xml);
    }
    value = tidyCell(std::move(value));
    if (value.isEmpty()) {
        if (hasFormula && type != u"str" && m_firstBareFormula == 0)
            m_firstBareFormula = m_line;
        return value;
    }
    if (type == u"s") {
        bool isIndex = false;
        const qint64 index = value.toLongLong(&isIndex);
        return m_workbook.sharedString(isIndex ? index : -1);
    }
    if (type == u"b")
        return isTrue(value) ? QStringLiteral("TRUE") : QStringLiteral("FALSE");
    if (type.isEmpty() || type == u"n")
        return m_workbook.m_formats.value(style).apply(value, m_workbook.m_datesFrom1904);
    return value;
}

void SheetRows::noteMerge()
{
    static const QRegularExpression range(QStringLiteral("\\A[A-Z]+(\\d+):[A-Z]+(\\d+)\\z"));
    const auto match = range.match(m_xml.attribute("ref"));
    if (match.capturedView(1) != match.capturedView(2))
        m_lastMerge = std::max(m_lastMerge, match.capturedView(1).toLongLong());
}

QStringList SheetRows::warnings(qint64 firstLine) const
{
    QStringList list;
    if (m_hiddenRows > 0)
        list.append(Tr::tr("%L1 rows are hidden or filtered out in the sheet. They were read like the "
                           "others. Delete them if they should not count.",
                           nullptr, pluralOf(m_hiddenRows))
                        .arg(m_hiddenRows));
    if (m_firstBareFormula > 0)
        list.append(Tr::tr("Some formulas have no saved result, the first on line %1, and were read as "
                           "empty. Open the workbook in a spreadsheet program and save it again.")
                        .arg(m_firstBareFormula));
    if (m_lastMerge >= firstLine)
        list.append(Tr::tr("Some cells are merged over several rows, such as on line %1. Only the top row "
                           "has their value. Unmerge them and fill in every row.")
                        .arg(m_lastMerge));
    return list;
}

} // namespace twinscope
