#pragma once

#include "tables/TextSource.h"

#include <QHash>
#include <QStringList>

#include <algorithm>

namespace twinscope {

struct TableOptions {
    std::optional<QChar> delimiter;
    std::optional<bool> hasHeader;
    /// Whether a column of this kind of table could have this name. Helps to find the header.
    std::function<bool(const QString&)> isKnownName = [](const QString&) { return false; };
    /// Whether a cell can only be data. A file whose first row holds one has no header.
    std::function<bool(const QString&)> isKnownValue = [](const QString&) { return false; };
    /// Whether a PDF or Word document, or a folder of documents, will do: each then is a row, and so
    /// is a JSON Resume document.
    bool takesDocuments = false;
    /// Whether the user asked for a column of this name. The row that has it outranks other rows of names.
    std::function<bool(const QString&)> isChosenName = [](const QString&) { return false; };
};

struct TableRow {
    enum class Kind { Cells, Blank, RepeatedHeader, Unreadable };

    Kind kind = Kind::Cells;
    qint64 line = 0;   ///< Where the row starts, counted from 1.
    QStringList cells; ///< Trimmed, in the order of the columns. Empty cells at the end may be missing.
    /// Why an Unreadable row or a RepeatedHeader is so, or a document Blank: plain sentences.
    QString problem;
    /// Where a row may have a few cells among thousands of columns, the only ones that can be filled.
    QList<qsizetype> stated;

    /// Calls `visit` with the column and the text of each cell that is not empty.
    template <class Visit>
    void forEachFilled(Visit visit) const
    {
        for (qsizetype i = 0; i < (stated.isEmpty() ? cells.size() : stated.size()); ++i) {
            const qsizetype column = stated.isEmpty() ? i : stated[i];
            if (!cells[column].isEmpty())
                visit(column, cells[column]);
        }
    }
};

/// Something that happened to some rows and deserves one warning.
struct RowTally {
    qint64 rows = 0;
    qint64 firstLine = 0;

    void add(qint64 line) { firstLine = rows++ == 0 ? line : firstLine; }

    /// `message` takes the number of rows and the first line.
    void report(QStringList& warnings, const QString& message) const
    {
        if (rows > 0)
            warnings.append(message.arg(rows).arg(firstLine));
    }
};

/// A file read as rows of cells, one after another. It knows nothing of what the cells mean.
/// Everything here throws Failure.
class Table
{
public:
    virtual ~Table() = default;

    /// The next row; nothing at the end of the file. Keeps the limit on rows that hold no cells.
    std::optional<TableRow> next();

    /// Distinct, non-empty names. A later row may add to their end.
    const QStringList& columns() const { return m_columns; }

    /// Renames "score" to "score (1)" where there is a "score (2)", so that the bare name chooses neither.
    void numberRepeats();

    /// Whether every column that has a name is known before the first row is read.
    virtual bool namesComeFirst() const { return true; }

    /// False where the names are made up because the file has no header.
    bool hasNames() const { return m_hasNames; }

    /// Whether each row is a file, whose `line` is only its place among the others.
    virtual bool holdsDocuments() const { return false; }

    /// The columns so far that are parts of JSON Resume documents, in the file's order.
    virtual QStringList resumeColumns() const { return {}; }

    /// The last columns, if they come from a demographics sheet and not from the file itself.
    virtual QStringList joinedColumns() const { return {}; }

    /// For display, such as "CSV, semicolons".
    QString format() const { return m_text ? m_format + ", " + m_text->description() : m_format; }

    /// About the rows read so far.
    virtual QStringList warnings() const { return m_warnings; }

    /// Takes over the text that it reads.
    void own(std::unique_ptr<TextSource> text) { m_text = std::move(text); }

protected:
    virtual std::optional<TableRow> readRow() = 0;

    /// Makes the name distinct and not empty.
    void addColumn(const QString& name);
    /// Adds columns, named as in `header`, until there are `width`.
    void widen(qsizetype width, const QStringList& header = {});

    QStringList m_columns;
    bool m_hasNames = true;
    QString m_format;
    QStringList m_warnings;

private:
    QHash<QString, int> m_takenNames; ///< For each name, the last number given to a repeat of it.
    std::unique_ptr<TextSource> m_text;
    qint64 m_rowsWithoutCells = 0;
};

/// A row's line is its number. Nested values are named and joined as in JSON.
std::unique_ptr<Table> openParquetTable(const QString& path, const Progress& progress);

/// `sheet` is a name in any case, or a number from 1. If it is empty, takes the only sheet that has cells or
/// the only one whose columns have known names. Throws Failure where that leaves a choice.
std::unique_ptr<Table> openWorkbookTable(const QString& path, const QString& sheet,
                                         const TableOptions& options, const Progress& progress);

/// Whether the text starts with a JSON Resume document, whose sections could pass for a table.
bool startsWithJsonResume(TextSource& source);

/// Null unless the text starts like JSON Lines or a JSON list of records.
std::unique_ptr<Table> openJsonTable(TextSource& source, const TableOptions& options);

std::unique_ptr<Table> openDelimitedTable(TextSource& source, const TableOptions& options);

/// Null unless the text is one JSON value that holds a table in another layout than a list of records: by
/// columns, as lists of cells, or as records under their ids.
std::unique_ptr<Table> openJsonLayout(TextSource& source, const TableOptions& options);

/// Tells the format of a text by content. `source` must outlive the table.
inline std::unique_ptr<Table> openTable(TextSource& source, const TableOptions& options)
{
    auto table =
        options.takesDocuments && startsWithJsonResume(source) ? nullptr : openJsonLayout(source, options);
    if (!table)
        table = openJsonTable(source, options);
    return table ? std::move(table) : openDelimitedTable(source, options);
}

/// Opens a table in any format of the manual, which is told by content. `path` may be a `sheetPath`.
std::unique_ptr<Table> openTable(const QString& path, const TableOptions& options, const Progress& progress);

/// Without the spaces and invisible marks at either end, and with "\n" for every line end.
inline QString tidyCell(QString cell)
{
    const auto isPadding = [](QChar c) {
        return c.isSpace() || c == u'\uFEFF' || c == u'\u200B' || c.unicode() < u' ';
    };
    while (!cell.isEmpty() && isPadding(cell.back()))
        cell.chop(1);
    cell.remove(0, std::find_if_not(cell.cbegin(), cell.cend(), isPadding) - cell.cbegin());
    return withPlainLineEnds(std::move(cell));
}

/// Whether a cell reads like running text, and not like a name, a code or a label.
inline bool isProse(const QString& cell)
{
    const qsizetype words = cell.simplified().count(u' ') + 1;
    return words >= 7 || (words >= 3 && cell.endsWith(u'.'));
}

} // namespace twinscope
