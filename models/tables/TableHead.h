#pragma once

#include "tables/Table.h"

// What text files and workbooks share: a title may come first, and a header may not.
namespace twinscope {

struct TableHead {
    static constexpr qsizetype sampledRows = 100;

    std::optional<bool> stated; ///< Whether there is a header, where that needs no guess.
    QList<QStringList> rows;    ///< From the header, or the first row of data, on.
    QStringList lastTitle;      ///< The row above those, which may be a header's upper level.
    qsizetype titleRows = 0;
    qsizetype knownNames = 0;
    qsizetype usualWidth = 0;
};

/// `rows` are the first that are not blank. The table starts at the one with the most known names that
/// does not look like the data around it, or else at the first that is as full as most.
TableHead findHead(const QList<QStringList>& rows, const TableOptions& options);

/// Whether the head's first row, which is on `line`, names the columns. Throws Failure if that is in doubt.
bool hasHeader(const TableHead& head, qint64 line, QStringList& warnings);

/// Qualtrics ends its header with a row of cells such as {"ImportId":"QID1"}.
bool isImportId(const QString& cell);

QString titleWarning(qint64 line);
Failure emptyFile();

} // namespace twinscope
