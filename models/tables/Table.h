#pragma once

#include "tables/TextSource.h"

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
    /// Whether a PDF or Word document, or a folder of documents, will do: each then is a row.
    bool takesDocuments = false;
};

struct TableRow {
    enum class Kind { Cells, Blank, RepeatedHeader, Unreadable };

    Kind kind = Kind::Cells;
    qint64 line = 0;   ///< Where the row starts, counted from 1.
    QStringList cells; ///< Trimmed, in the order of the columns. Empty cells at the end may be missing.
    QString problem;   ///< Why an Unreadable row is so, or a document Blank: plain sentences.
};

/// A file read as rows of cells, one after another. It knows nothing of what the cells mean.
/// Everything here throws Failure.
class Table
{
public:
    virtual ~Table() = default;

    /// The next row; nothing at the end of the file.
    virtual std::optional<TableRow> next() = 0;

    /// Distinct, non-empty names. A later row may add to their end.
    virtual const QStringList& columns() const = 0;

    /// Whether every column that has a name is known before the first row is read.
    virtual bool namesComeFirst() const = 0;

    /// False where the names are made up because the file has no header.
    virtual bool hasNames() const = 0;

    /// Whether each row is a file, whose `line` is only its place among the others.
    virtual bool holdsDocuments() const { return false; }

    /// For display, such as "CSV, semicolons".
    virtual QString format() const = 0;

    /// About the rows read so far.
    virtual QStringList warnings() const = 0;
};

/// Null unless the text starts like JSON Lines or a JSON list of records.
std::unique_ptr<Table> openJsonTable(TextSource& source, const TableOptions& options);

std::unique_ptr<Table> openDelimitedTable(TextSource& source, const TableOptions& options);

/// Null unless the text is one JSON value that holds a table in another layout than a list of records: by
/// columns, as lists of cells, or as records under their ids.
std::unique_ptr<Table> openJsonLayout(TextSource& source, const TableOptions& options);

/// Tells the format of a text by content. `source` must outlive the table.
inline std::unique_ptr<Table> openTable(TextSource& source, const TableOptions& options)
{
    auto table = openJsonLayout(source, options);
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
    if (cell.contains(u'\r')) {
        cell.replace(QLatin1String("\r\r\n"), QLatin1String("\n"));
        cell.replace(QLatin1String("\r\n"), QLatin1String("\n")).replace(u'\r', u'\n');
    }
    return cell;
}

/// A fraction as the JSON parser hands it over, which is with the locale's decimal point.
inline QString jsonNumber(const std::string& written)
{
    const QString number = QString::fromStdString(written).replace(u',', u'.');
    return number.endsWith(u".0") ? number.chopped(2) : number; // pandas writes 7 so if a column has gaps.
}

/// Whether a cell reads like running text, and not like a name, a code or a label.
inline bool isProse(const QString& cell)
{
    const qsizetype words = cell.simplified().count(u' ') + 1;
    return words >= 7 || (words >= 3 && cell.endsWith(u'.'));
}

} // namespace twinscope
