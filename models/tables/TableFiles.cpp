#include "tables/TableFiles.h"

#include "core/Language.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace twinscope {
namespace {

bool hasNumber(const TableValue& value)
{
    return value.number && std::isfinite(*value.number);
}

QString inert(const QString& text)
{
    return runsAsFormula(text) ? u'\'' + text : text;
}

/// The spreadsheet format that shows the number as its text does. Empty if the text says something else.
QString numberFormat(const TableValue& value)
{
    const QLocale locale;
    QString text = QString(value.text).replace(u'\u2212', u'-').trimmed();
    const bool percent = text.endsWith(u'%');
    text = text.chopped(percent ? 1 : 0).trimmed();
    bool isNumber = false;
    const double shown = locale.toDouble(text, &isNumber);
    const qsizetype point = text.indexOf(locale.decimalPoint());
    const qsizetype decimals = point < 0 ? 0 : text.size() - point - 1;
    if (!isNumber || std::abs(shown - *value.number * (percent ? 100 : 1)) > std::pow(0.1, decimals))
        return {};
    if (text.contains(u'e', Qt::CaseInsensitive))
        return "General";
    return (decimals > 0 ? "0." + QString(decimals, u'0') : QString("0")) + (percent ? "%" : "");
}

/// A column of a file.
struct Column {
    QString title;
    qsizetype source = 0;
    bool asShown = false;

    TableValue of(const QList<TableValue>& row) const
    {
        const TableValue value = row.value(source);
        return asShown || !hasNumber(value) ? TableValue(value.text) : value;
    }
};

QList<Column> columnsOf(const TableData& table)
{
    QList<Column> columns;
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        const Column column{table.columns[index], index};
        columns << column;
        if (std::ranges::any_of(table.rows, [&column](const QList<TableValue>& row) {
                const TableValue value = column.of(row);
                return value.number && !value.text.isEmpty() && numberFormat(value).isEmpty();
            }))
            columns << Column{Tr::tr("%1 (as shown)").arg(column.title), index, true};
    }
    return columns;
}

class Output
{
public:
    explicit Output(const QString& path) : m_file(path) { require(m_file.open(QIODevice::WriteOnly)); }

    void write(const QByteArray& bytes) { require(m_file.write(bytes) == bytes.size()); }
    void commit() { require(m_file.commit()); }

    void require(bool succeeded, const QString& cause = {}) const
    {
        if (!succeeded)
            throw Failure{{ErrorKind::Storage,
                           Tr::tr("“%1” cannot be written (%2). Choose another folder, or free some space.")
                               .arg(QDir::toNativeSeparators(m_file.fileName()),
                                    cause.isEmpty() ? m_file.errorString() : cause)}};
    }

private:
    QSaveFile m_file;
};

QString csvCell(const TableValue& value)
{
    if (value.number)
        return QString::number(*value.number + 0.0, 'g', QLocale::FloatingPointShortest);
    return value.text.isEmpty() ? QString() : u'"' + inert(value.text).replace(u'"', "\"\"") + u'"';
}

// The note has a column of its own, so that every line is a record and every column keeps its type.
void writeCsv(const TableData& table, Output& output, const Progress& progress)
{
    const QList<Column> columns = columnsOf(table);
    const auto add = [&](QStringList cells, const QString& about) {
        if (!table.note.isEmpty())
            cells << csvCell(about);
        output.write(cells.join(u',').toUtf8() + "\r\n");
    };
    output.write("\xEF\xBB\xBF"); // Without the byte order mark, Excel misreads accents.
    QStringList cells;
    for (const Column& column : columns)
        cells << csvCell(inEnglish(column.title));
    add(cells, "About this table");
    const QString about = table.title.isEmpty() ? table.note : Tr::tr("%1. %2").arg(table.title, table.note);
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        progress.step(row, table.rows.size());
        for (qsizetype column = 0; column < columns.size(); ++column)
            cells[column] = csvCell(columns[column].of(table.rows[row]));
        add(cells, row == 0 ? about : QString());
    }
}

void requireRoom(const TableData& table, qsizetype columns)
{
    const auto refuse = [](const QString& limit, qint64 most) {
        throw Failure{{ErrorKind::Limit,
                       limit.arg(QLocale().toString(most)) + ' ' + Tr::tr("Save the table as CSV instead.")}};
    };
    if (table.rows.size() >= LXW_ROW_MAX)
        refuse(Tr::tr("A workbook holds at most %1 rows."), LXW_ROW_MAX - 1);
    if (columns > LXW_COL_MAX)
        refuse(Tr::tr("A workbook holds at most %1 columns."), LXW_COL_MAX);
    constexpr qsizetype longestText = 32'767;
    for (const QList<TableValue>& row : table.rows) {
        if (std::ranges::any_of(row, [](const TableValue& value) { return value.text.size() > longestText; }))
            refuse(Tr::tr("A workbook's cell holds at most %1 characters, and a text here is longer."),
                   longestText);
    }
}

class WorkbookWriter
{
public:
    WorkbookWriter(const QString& path, const QString& scratch, const Output& output)
        : m_output(output), m_scratch(QFile::encodeName(scratch))
    {
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        options.tmpdir = m_scratch.data();
        m_book.reset(workbook_new_opt(path.toUtf8().constData(), &options));
        check(m_book ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
        m_bold = workbook_add_format(m_book.get());
        format_set_bold(m_bold);
    }

    void addTable(const TableData& table, const QList<Column>& columns, const Progress& progress)
    {
        lxw_worksheet* sheet = addSheet("Table");
        worksheet_freeze_panes(sheet, 1, 0);
        for (int column = 0; column < columns.size(); ++column) {
            qsizetype width = columns[column].title.size();
            for (qsizetype row = 0; row < std::min<qsizetype>(table.rows.size(), 200); ++row)
                width = std::max(width, columns[column].of(table.rows[row]).text.size());
            worksheet_set_column(sheet, column, column, std::clamp<double>(width + 3, 9, 70), nullptr);
            write(sheet, 0, column, columns[column].title, m_bold);
        }
        for (int row = 0; row < table.rows.size(); ++row) {
            progress.step(row, table.rows.size());
            for (int column = 0; column < columns.size(); ++column) {
                const TableValue value = columns[column].of(table.rows[row]);
                if (value.number)
                    check(worksheet_write_number(sheet, row + 1, column, *value.number,
                                                 format(numberFormat(value))));
                else
                    write(sheet, row + 1, column, value.text, format("@")); // Still text after an edit.
            }
        }
    }

    void addAbout(const TableData& table)
    {
        lxw_worksheet* sheet = addSheet("About");
        lxw_format* wrapping = workbook_add_format(m_book.get());
        format_set_text_wrap(wrapping);
        worksheet_set_column(sheet, 0, 0, 110, nullptr);
        write(sheet, 0, 0, table.title, m_bold);
        int row = 0;
        for (const QString& line : table.note.split(u'\n'))
            write(sheet, ++row, 0, line, wrapping);
    }

    void close() { check(workbook_close(m_book.release())); }

private:
    void check(lxw_error error) const
    {
        if (error != LXW_NO_ERROR)
            m_output.require(false, QString::fromUtf8(lxw_strerror(error)));
    }

    lxw_worksheet* addSheet(const char* name)
    {
        lxw_worksheet* sheet = workbook_add_worksheet(m_book.get(), name);
        check(sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        return sheet;
    }

    lxw_format* format(const QString& code)
    {
        lxw_format*& known = m_formats[code];
        if (!known && !code.isEmpty()) {
            known = workbook_add_format(m_book.get());
            format_set_num_format(known, code.toUtf8().constData());
        }
        return known;
    }

    void write(lxw_worksheet* sheet, int row, int column, QString text, lxw_format* look) const
    {
        text.removeIf(
            [](QChar c) { return c.isNull() || c.unicode() >= 0xfffe; }); // XML has no room for them.
        static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");  // Excel reads _x0041_ as A.
        QByteArray bytes = text.replace(escape, "_x005F_").toUtf8();
        if (bytes.startsWith("<r>") && bytes.endsWith("</r>")) {
            // The library would take this for its own markup, but not in two pieces.
            QByteArray first = bytes.left(1);
            lxw_rich_string_tuple head{nullptr, first.data()};
            lxw_rich_string_tuple tail{nullptr, bytes.data() + 1};
            std::array<lxw_rich_string_tuple*, 3> pieces{&head, &tail, nullptr};
            check(worksheet_write_rich_string(sheet, row, column, pieces.data(), look));
        } else if (!bytes.isEmpty()) {
            check(worksheet_write_string(sheet, row, column, bytes.constData(), look));
        }
    }

    const Output& m_output;
    QByteArray m_scratch;
    // Only closing also releases the sheets' temporary files.
    std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook*)> m_book{nullptr, workbook_close};
    lxw_format* m_bold = nullptr;
    QHash<QString, lxw_format*> m_formats;
};

void writeXlsx(const TableData& table, Output& output, const Progress& progress)
{
    const QList<Column> columns = columnsOf(table);
    requireRoom(table, columns.size());
    const QTemporaryDir scratch; // The library writes only to a path, and in place.
    output.require(scratch.isValid(), scratch.errorString());
    QFile made(scratch.filePath("table.xlsx"));
    WorkbookWriter book(made.fileName(), scratch.path(), output);
    book.addTable(table, columns, progress);
    if (!table.title.isEmpty() || !table.note.isEmpty())
        book.addAbout(table);
    book.close();
    output.require(made.open(QIODevice::ReadOnly), made.errorString());
    while (!made.atEnd()) {
        const QByteArray part = made.read(1 << 20);
        output.require(!part.isEmpty(), made.errorString());
        output.write(part);
    }
}

/// On one line. Only a hyphen is read as a number's minus.
QString copied(const TableValue& value)
{
    const QString line = value.text.simplified();
    return hasNumber(value) && !numberFormat(value).isEmpty() ? QString(line).replace(u'\u2212', u'-')
                                                              : inert(line);
}

} // namespace

bool runsAsFormula(const QString& cell)
{
    const QStringView start = QStringView(cell).trimmed();
    if (start.isEmpty() || !QStringView(u"=+-@").contains(start.front()))
        return false;
    bool isNumber = false;
    return !std::isfinite(start.toDouble(&isNumber)) || !isNumber;
}

QString tabbedText(const TableData& table)
{
    const auto cell = [](const TableValue& value) {
        QString text = copied(value);
        // An opening quotation mark would swallow the cells after it.
        return text.startsWith(u'"') ? QString(u'"' + text.replace(u'"', "\"\"") + u'"') : text;
    };
    QString text = table.title.isEmpty() ? QString() : cell(table.title) + u'\n';
    const auto add = [&](const auto& row) {
        QStringList cells;
        for (qsizetype column = 0; column < table.columns.size(); ++column)
            cells << cell(row.value(column));
        text += cells.join(u'\t') + u'\n';
    };
    add(table.columns);
    for (const QList<TableValue>& row : table.rows)
        add(row);
    for (const QString& line : table.note.split(u'\n', Qt::SkipEmptyParts))
        text += cell(line) + u'\n';
    return text;
}

QString htmlText(const TableData& table)
{
    QString html = "<meta charset=\"utf-8\">";
    if (!table.title.isEmpty())
        html += "<p><b>" + copied(table.title).toHtmlEscaped() + "</b></p>";
    html += R"(<table border="1" cellspacing="0" cellpadding="3"><tr>)";
    for (const QString& title : table.columns)
        html += "<th>" + copied(title).toHtmlEscaped() + "</th>";
    html += "</tr>";
    for (const QList<TableValue>& row : table.rows) {
        html += "<tr>";
        for (qsizetype column = 0; column < table.columns.size(); ++column) {
            const TableValue value = row.value(column);
            // These tell Excel and LibreOffice that it is text, so that 007 keeps its zeros.
            html += value.number ? R"(<td align="right">)"
                                 : R"(<td style="mso-number-format:'\@'" sdnum="1033;0;@">)";
            html += copied(value).toHtmlEscaped() + "</td>";
        }
        html += "</tr>";
    }
    html += "</table>";
    for (const QString& line : table.note.split(u'\n', Qt::SkipEmptyParts))
        html += "<p>" + copied(line).toHtmlEscaped() + "</p>";
    return html;
}

void writeTable(const TableData& table, const QString& path, TableFormat format, const Progress& progress)
{
    Output output(path);
    (format == TableFormat::Csv ? writeCsv : writeXlsx)(table, output, progress);
    progress.step(table.rows.size(), table.rows.size());
    output.commit();
}

} // namespace twinscope
