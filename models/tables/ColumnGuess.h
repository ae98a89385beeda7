#pragma once

#include "tables/CorpusReader.h"
#include "tables/Table.h"

namespace twinscope {

/// A column that plays a part by a name that others have too. That will do while they do not contradict it.
struct SharedName {
    qsizetype used = 0;
    QList<qsizetype> columns; ///< All that have the name.
    const char* flag = nullptr;
};

struct ColumnGuess {
    ColumnMap map;
    QStringList warnings;
    QList<SharedName> sharedNames;
    bool joinsTexts = false;  ///< Also while a file has shown only one of the columns that are to be joined.
    bool takesResume = false; ///< The texts are whichever parts of JSON Resume documents turn up.
    qsizetype columns = 0;    ///< How many the table had.
};

/// Whether a column of a corpus commonly has this name, or the user has named it.
bool isCorpusColumnName(const QString& name, const ReadOptions& options);

/// Whether the user has named a column so.
bool isChosenColumnName(const QString& name, const ReadOptions& options);

/// Whether a column that turns up after `guess` was made could change it. Takes no longer in a wide table.
bool mayChangeGuess(const QString& column, const ColumnGuess& guess, const ReadOptions& options);

/// Gives each part a column: the user's choice, else by name, else by the values in `sample`. Parts that
/// `earlier` has filled stay as they are. Throws Failure where two columns fit equally well.
ColumnGuess guessColumns(const Table& table, const QList<TableRow>& sample, const ReadOptions& options,
                         const ColumnGuess& earlier = {});

/// The columns in which most of `sample`'s filled cells are running text.
QStringList sentenceColumns(const Table& table, const QList<TableRow>& sample);

} // namespace twinscope
