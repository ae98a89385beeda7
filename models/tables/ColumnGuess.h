#pragma once

#include "core/Gender.h"
#include "tables/CorpusReader.h"
#include "tables/Table.h"

namespace twinscope {

struct ColumnGuess {
    ColumnMap map;
    QStringList warnings;
    bool joinsTexts = false;  ///< Also while a file has shown only one of the columns that are to be joined.
    bool takesResume = false; ///< The texts are whichever parts of JSON Resume documents turn up.
    qsizetype columns = 0;    ///< How many the table had.
};

/// Whether a column of a corpus commonly has this name, or the user has named it.
bool isCorpusColumnName(const QString& name, const ReadOptions& options);

/// Gives each part a column: the user's choice, else by name, else by the values in `sample`. Parts that
/// `earlier` has filled stay as they are. Throws Failure where two columns fit equally well.
ColumnGuess guessColumns(const Table& table, const QList<TableRow>& sample, const ReadOptions& options,
                         const ColumnGuess& earlier = {});

/// The columns in which most of `sample`'s filled cells are running text.
QStringList sentenceColumns(const Table& table, const QList<TableRow>& sample);

/// Throws Failure if there is no text column, or none of a name that the user gave.
void requireColumns(const Table& table, const ColumnMap& map, const ReadOptions& options);

/// Reads "F", "Woman" and the like. Number codes are Unknown, because files use them either way round.
Gender genderFromSpelling(const QString& cell);

} // namespace twinscope
