#pragma once

#include "tables/CorpusReader.h"
#include "tables/Table.h"

#include <QRegularExpression>

#include <array>

// The parts that the columns of a corpus can play, and how a name finds its column.
namespace twinscope::corpus_columns {

/// A part that one column can play.
struct Part {
    QString ColumnMap::*column;
    std::optional<QString> ReadOptions::*choice;
    const char* flag;
    /// Patterns for a `columnKey`, best first. Names that match the same pattern fit equally well.
    QList<QRegularExpression> names;
};

/// A part that several columns can play, other than the text.
struct ListPart {
    QStringList ColumnMap::*columns;
    std::optional<QStringList> ReadOptions::*choice;
    const char* flag;
};

inline constexpr std::array<ListPart, 3> listParts{
    {{&ColumnMap::names, &ReadOptions::nameColumns, "--name-column"},
     {&ColumnMap::twins, &ReadOptions::twinColumns, "--twin-column"},
     {&ColumnMap::harmless, &ReadOptions::harmlessColumns, "--harmless-column"}}};

inline constexpr const char* textFlag = "--text-column";

const QList<QRegularExpression>& textNames();
const std::array<Part, 3>& parts();

/// The columns that have the best of these names. A nested key counts by its last word, after all others.
QStringList bestNamed(const QList<QRegularExpression>& names, const QStringList& columns);

/// By its exact name, or else in any case and spacing. Empty if there is none.
QString columnCalled(const QString& name, const QStringList& columns);

/// The column of this name, or else those of the JSON section of this name.
QStringList columnsUnder(const QString& name, const QStringList& columns);

/// Without those of a demographics sheet.
QStringList ownColumnsOf(const Table& table);

/// Every column that the user has named.
QStringList chosenNames(const ReadOptions& options);

} // namespace twinscope::corpus_columns
