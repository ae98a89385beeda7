#include "tables/HeaderRows.h"
#include "tables/Limits.h"
#include "tables/Workbook.h"

namespace twinscope {
namespace {

QList<TableRow> firstRows(SheetRows& rows)
{
    QList<TableRow> first;
    qsizetype characters = 0;
    while (first.size() < TableHead::sampledRows && characters < limits::rowBytes) {
        auto row = rows.next();
        if (!row)
            break;
        for (const QString& cell : std::as_const(row->cells))
            characters += cell.size();
        first.append(std::move(*row));
    }
    return first;
}

TableHead headOf(const QList<TableRow>& rows, const TableOptions& options)
{
    QList<QStringList> cells;
    for (const TableRow& row : rows)
        cells.append(row.cells);
    return findHead(cells, options);
}

constexpr qsizetype listedSheets = 30;

class WorkbookTable : public Table
{
public:
    WorkbookTable(const QString& path, const QString& sheet, const TableOptions& options,
                  const Progress& progress)
        : m_workbook(path, progress), m_sheet(sheet.isEmpty() ? guessSheet(options) : sheetCalled(sheet)),
          m_rows(m_workbook, m_sheet)
    {
        m_rows.reportProgress();
        m_waiting = firstRows(m_rows);
        if (m_waiting.isEmpty())
            failInput(Tr::tr("The sheet “%1” is empty. Choose another in the preview, or with --sheet.")
                          .arg(m_sheet));
        const TableHead head = headOf(m_waiting, options);
        m_waiting.remove(0, head.titleRows);
        m_line = m_waiting.first().line;
        if (head.titleRows > 0)
            m_warnings.append(titleWarning(m_line));
        m_firstLine = m_line;
        m_hasNames = hasHeader(head, m_line, m_warnings);
        if (m_hasNames) {
            m_header = HeaderRows(head, options);
            m_waiting.removeFirst();
            m_firstLine = ++m_line;
        }
        m_format = Tr::tr("Excel workbook, sheet “%1”").arg(m_sheet);
        widen(std::max(m_header.names().size(), head.usualWidth), m_header.names());
    }

    /// A sheet stores no empty rows. Those between the others are accounted for; those below are not rows.
    std::optional<TableRow> readRow() override
    {
        if (m_waiting.isEmpty()) {
            auto row = m_rows.next();
            if (!row)
                return std::nullopt;
            m_waiting.append(std::move(*row));
        }
        if (const qint64 line = m_line++; line < m_waiting.first().line)
            return TableRow{TableRow::Kind::Blank, line};
        TableRow row = m_waiting.takeFirst();
        m_header.mark(row);
        widen(row.cells.size());
        return row;
    }

    QStringList warnings() const override
    {
        return m_warnings + m_header.warnings() + m_rows.warnings(m_firstLine);
    }

private:
    QString sheetCalled(const QString& name) const
    {
        const QStringList sheets = m_workbook.sheets();
        if (sheets.contains(name))
            return name;
        for (const QString& sheet : sheets) {
            if (sheet.simplified().compare(name.simplified(), Qt::CaseInsensitive) == 0)
                return sheet;
        }
        if (const int number = name.toInt(); number >= 1 && number <= sheets.size())
            return sheets[number - 1];
        failInput(Tr::tr("The workbook has no sheet called “%1”. Choose one of %2 in "
                         "the preview, or with --sheet.")
                      .arg(name, quotedList(sheets, listedSheets)));
    }

    QString guessSheet(const TableOptions& options)
    {
        QStringList filled = m_workbook.filledSheets();
        if (filled.isEmpty())
            throw emptyFile();
        if (filled.size() == 1)
            return filled.first();
        QStringList fitting;
        for (const QString& sheet : std::as_const(filled)) {
            SheetRows rows(m_workbook, sheet);
            const TableHead head = headOf(firstRows(rows), options);
            // One name could be a word in a sheet of notes, unless it heads the only column.
            if (head.rows.size() > 1 && head.knownNames > 0 &&
                (head.knownNames > 1 || head.titleRows == 0 || head.usualWidth == 1))
                fitting.append(sheet);
        }
        if (fitting.size() != 1)
            failInput(Tr::tr("The workbook has several sheets that could be the "
                             "table: %1. Choose one in the preview, or with --sheet.")
                          .arg(quotedList(fitting.isEmpty() ? filled : fitting, listedSheets)));
        filled.removeOne(fitting.first());
        m_warnings.append(Tr::tr("The sheet “%1” was read, and not %2. To use another, choose it in the "
                                 "preview, or with --sheet.")
                              .arg(fitting.first(), quotedList(filled, listedSheets)));
        return fitting.first();
    }

    Workbook m_workbook;
    QString m_sheet;
    SheetRows m_rows;
    QList<TableRow> m_waiting;
    HeaderRows m_header;
    qint64 m_firstLine = 0;
    qint64 m_line = 0; ///< The next to be handed out.
};

} // namespace

std::unique_ptr<Table> openWorkbookTable(const QString& path, const QString& sheet,
                                         const TableOptions& options, const Progress& progress)
{
    return std::make_unique<WorkbookTable>(path, sheet, options, progress);
}

} // namespace twinscope
