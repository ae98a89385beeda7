#pragma once

#include <QStringList>

// Columns to which a file gives one name. A table tells them apart as "score" and "score (2)".
namespace twinscope {

/// "score" for "score (2)". Any other name is returned as it is.
QString withoutRepeatNumber(const QString& column);

/// The places of the columns that share a name in any case and spacing, for each such name.
QList<QList<qsizetype>> repeatedNames(const QStringList& columns);

/// With every column of these groups numbered, so that none has the bare name.
QStringList withNumberedRepeats(QStringList columns, const QList<QList<qsizetype>>& groups);

} // namespace twinscope
