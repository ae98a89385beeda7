#pragma once

#include "exchange/AnswerFile.h"
#include "exchange/RequestList.h"
#include "tables/Table.h"

namespace twinscope {

/// A file of answers in memory, with its long texts cut short.
struct AnswerSheet {
    QString format;
    QStringList columns;
    QStringList warnings;
    std::vector<TableRow> rows;

    /// The column's cells that hold a value, among the first `most` such. None for an unknown column.
    QStringList values(const QString& column, qsizetype most = std::numeric_limits<qsizetype>::max()) const;
};

/// Throws Failure.
AnswerSheet readAnswerSheet(const QString& path, const AnswerOptions& options, const QStringList& optionNames,
                            const Progress& progress);

/// Gives each part a column: the user's choice, else by name and by its values. Where two columns fit
/// equally well it takes neither, and says so in `problem`.
AnswerColumns guessAnswerColumns(const AnswerSheet& sheet, const AnswerOptions& options,
                                 const RequestList& list, const QStringList& optionNames, QString& problem);

/// Whether the column's name says that it holds probabilities, or percentages.
bool namesProbability(const QString& column);
bool namesPercentage(const QString& column);

} // namespace twinscope
