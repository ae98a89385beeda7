#pragma once

#include "tables/CorpusReader.h"
#include "tables/DigestMap.h"

#include <QHash>

#include <memory>

namespace twinscope {
struct TableRow;
}

namespace twinscope::impact {

/// Each distinct value is kept once, so whatever is worked out from a value is worked out once.
struct SheetColumn {
    QString name;
    QStringList values{QString()}; ///< The empty one, and then the others as they first appear.
    std::vector<int> cells;        ///< For each row, an index into `values`.

    const QString& at(int row) const { return values[cells[row]]; }
    std::vector<qint64> rowsPerValue() const;
};

/// A table of people, as text. It needs no column of any particular kind.
struct Sheet {
    QString name; ///< The file's name, without its folder.
    QString format;
    QList<SheetColumn> columns;
    std::vector<qint64> lines; ///< For each row, where it starts in the file.
    QList<SkippedRow> skipped; ///< Every other row of the file.
    QStringList warnings;
    /// For an engine's answers, the text that each row was judged on. Empty for a file.
    std::vector<qint64> texts;
    bool hasNames = true; ///< False if the file was read without a header. It is not stored.

    int rows() const { return static_cast<int>(lines.size()); }
    QStringList columnNames() const;

    /// By its exact name, or else in any case and spacing. Null if there is none.
    const SheetColumn* find(const QString& column) const;
    /// Throws Failure, listing the columns, if there is none, or if the file gave the name to several.
    const SheetColumn& require(const QString& column) const;
};

using SharedSheet = std::shared_ptr<const Sheet>;

/// Some of a sheet's rows, with a name for what they have in common.
struct RowSet {
    QString key; ///< As written in JSON.
    QString title;
    SharedSheet sheet;
    std::vector<int> rows;
};

class SheetBuilder
{
public:
    /// `cells` may be shorter than the other rows, or longer.
    void addRow(qint64 line, const QStringList& cells);
    void addRow(const TableRow& row);
    Sheet finish(const QStringList& columnNames);

private:
    /// The place of each of a column's values. Most are short enough to be their own digest.
    struct Known {
        DigestMap<int> packed;
        QHash<QString, int> others;
    };

    void widen(qsizetype columns);

    Sheet m_sheet;
    std::vector<Known> m_known;
};

struct SheetOptions {
    std::optional<QChar> delimiter;
    std::optional<bool> hasHeader;
    QStringList expectedColumns; ///< Names that the user gave. They help to find the header.
};

/// Reads what a corpus can be read from: CSV, TSV or JSON Lines, gzipped or not. Throws Failure.
Sheet readSheet(const QString& path, const SheetOptions& options = {}, const Progress& progress = {});

/// `removed` has an entry for each row. Values that only those rows had go too.
void removeRows(Sheet& sheet, const std::vector<bool>& removed);

/// The sheet's skipped rows, as a sheet whose one column gives the reason.
RowSet skippedRows(const Sheet& sheet, const QString& key, const QString& title);

/// Whether a cell is empty, or a missing value as spreadsheets, R, pandas and databases write one.
bool isBlank(const QString& cell);

} // namespace twinscope::impact
