#include "tables/TableFiles.h"

#include "core/Files.h"
#include "tables/Csv.h"
#include "tables/OfficeFile.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <limits>
#include <memory>

namespace twinscope {
namespace {

bool hasNumber(const TableValue& value)
{
    return value.number && std::isfinite(*value.number);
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
    TableColumn heading;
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
            columns << Column{TableColumn::tr("%1 (as shown)").arg(column.heading), index, true};
    }
    return columns;
}

QString csvCell(const TableValue& value)
{
    return value.number ? csvNumber(*value.number) : csvText(value.text);
}

// The note has a column of its own, so that every line is a record and every column keeps its type.
void writeCsv(const TableData& table, FileWriter& output, const Progress& progress)
{
    const QList<Column> columns = columnsOf(table);
    const auto withNote = [&table](const QStringList& cells, const QString& about) {
        return table.note.isEmpty() ? cells : cells + QStringList{csvText(about)};
    };
    QStringList cells;
    for (const Column& column : columns)
        cells << csvCell(column.heading.key);
    output.write(csvHeader(withNote(cells, "About this table")));
    const QString about = table.title.isEmpty() ? table.note : Tr::tr("%1. %2").arg(table.title, table.note);
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        progress.step(row, table.rows.size());
        for (qsizetype column = 0; column < columns.size(); ++column)
            cells[column] = csvCell(columns[column].of(table.rows[row]));
        output.write(csvLine(withNote(cells, row == 0 ? about : QString())));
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

/// Makes a workbook in a temporary folder, since the library writes only to a path, and in place. The library
/// ignores a failed write to its own temporary files and packs what is left of them. So `errno` is watched,
/// and because a later call may overwrite that, the workbook is also read back.
class WorkbookWriter
{
public:
    WorkbookWriter()
    {
        if (!m_folder.isValid())
            fail(m_folder.errorString());
        errno = 0;
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        options.tmpdir = m_scratch.data();
        m_book.reset(workbook_new_opt(m_made.fileName().toUtf8().constData(), &options));
        check(m_book ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
        m_bold = workbook_add_format(m_book.get());
        format_set_bold(m_bold);
    }

    void addTable(const TableData& table, const QList<Column>& columns, const Progress& progress)
    {
        lxw_worksheet* sheet = addSheet("Table");
        worksheet_freeze_panes(sheet, 1, 0);
        for (int column = 0; column < columns.size(); ++column) {
            qsizetype width = columns[column].heading.title.size();
            for (qsizetype row = 0; row < std::min<qsizetype>(table.rows.size(), 200); ++row)
                width = std::max(width, columns[column].of(table.rows[row]).text.size());
            worksheet_set_column(sheet, column, column, std::clamp<double>(width + 3, 9, 70), nullptr);
            write(sheet, 0, column, columns[column].heading.title, m_bold);
        }
        for (int row = 0; row < table.rows.size(); ++row) {
            progress.step(row, table.rows.size());
            for (int column = 0; column < columns.size(); ++column) {
                const TableValue value = columns[column].of(table.rows[row]);
                if (value.number)
                    checkCell(worksheet_write_number(sheet, row + 1, column, *value.number,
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

    void copyTo(FileWriter& output, const Progress& progress)
    {
        check(workbook_close(m_book.release()));
        const Result<qint64> cells = attempt([&] { return cellsReadBack(progress); });
        progress.step(0, 0);
        if (!cells || *cells != m_cells)
            fail(Tr::tr("its temporary files were cut off, as on a full disk"));
        if (!m_made.open(QIODevice::ReadOnly))
            fail(m_made.errorString());
        while (!m_made.atEnd()) {
            const QByteArray part = m_made.read(1 << 20);
            if (part.isEmpty())
                fail(m_made.errorString());
            output.write(part);
        }
    }

private:
    [[noreturn]] static void fail(const QString& cause)
    {
        throw Failure{
            {ErrorKind::Storage,
             Tr::tr("The workbook cannot be put together in “%1” (%2). Free some space there, or save "
                    "the table as CSV.")
                 .arg(QDir::toNativeSeparators(QDir::tempPath()), cause)}};
    }

    static void check(lxw_error error)
    {
        if (errno == ENOSPC || errno == EFBIG || errno == EIO)
            fail(qt_error_string(errno));
        if (error != LXW_NO_ERROR)
            fail(QString::fromUtf8(lxw_strerror(error)));
    }

    void checkCell(lxw_error error)
    {
        check(error);
        ++m_cells;
    }

    /// Throws Failure if any part of the workbook is cut off.
    qint64 cellsReadBack(const Progress& progress) const
    {
        const OfficeFile book(m_made.fileName(), {.isCancelled = progress.isCancelled});
        qint64 cells = 0;
        for (const QString& part : book.parts()) {
            XmlPart xml(book, part);
            xml.allow(std::numeric_limits<qint64>::max() / 2);
            while (xml.nextWithin(0))
                cells += xml.is("c") ? 1 : 0;
        }
        return cells;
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

    void write(lxw_worksheet* sheet, int row, int column, QString text, lxw_format* look)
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
            checkCell(worksheet_write_rich_string(sheet, row, column, pieces.data(), look));
        } else if (!bytes.isEmpty()) {
            checkCell(worksheet_write_string(sheet, row, column, bytes.constData(), look));
        }
    }

    QTemporaryDir m_folder;
    QByteArray m_scratch = QFile::encodeName(m_folder.path());
    QFile m_made{m_folder.path() + "/table.xlsx"};
    qint64 m_cells = 0;
    // Only closing also releases the sheets' temporary files.
    std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook*)> m_book{nullptr, workbook_close};
    lxw_format* m_bold = nullptr;
    QHash<QString, lxw_format*> m_formats;
};

void writeXlsx(const TableData& table, FileWriter& output, const Progress& progress)
{
    const QList<Column> columns = columnsOf(table);
    requireRoom(table, columns.size());
    WorkbookWriter book;
    book.addTable(table, columns, progress);
    if (!table.title.isEmpty() || !table.note.isEmpty())
        book.addAbout(table);
    book.copyTo(output, progress);
}

/// On one line. Only a hyphen is read as a number's minus.
QString copied(const TableValue& value)
{
    const QString line = value.text.simplified();
    return hasNumber(value) && !numberFormat(value).isEmpty() ? QString(line).replace(u'\u2212', u'-')
                                                              : guardedText(line);
}

} // namespace

QString tabbedText(const TableData& table)
{
    QString text = table.title.isEmpty() ? QString() : tabbedLine({copied(table.title)});
    const auto add = [&](const auto& row) {
        QStringList cells;
        for (qsizetype column = 0; column < table.columns.size(); ++column)
            cells << copied(row.value(column));
        text += tabbedLine(cells);
    };
    add(titlesOf(table.columns));
    for (const QList<TableValue>& row : table.rows)
        add(row);
    for (const QString& line : table.note.split(u'\n', Qt::SkipEmptyParts))
        text += tabbedLine({copied(line)});
    return text;
}

QString htmlText(const TableData& table)
{
    QString html = "<meta charset=\"utf-8\">";
    if (!table.title.isEmpty())
        html += "<p><b>" + copied(table.title).toHtmlEscaped() + "</b></p>";
    html += R"(<table border="1" cellspacing="0" cellpadding="3"><tr>)";
    for (const QString& title : titlesOf(table.columns))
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
    FileWriter output(path);
    (format == TableFormat::Csv ? writeCsv : writeXlsx)(table, output, progress);
    progress.step(table.rows.size(), table.rows.size());
    output.commit();
}

} // namespace twinscope
