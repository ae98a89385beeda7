#pragma once

#include "core/Progress.h"
#include "store/Database.h"

#include <QRegularExpression>

namespace twinscope {

/// A row of the project that is, or may be, about one person.
struct Trace {
    enum Kind { Text, SheetRow, SkippedRow };

    Kind kind = Text;
    qint64 row = 0;
    QString source;  ///< The name of its corpus or sheet.
    QString id;      ///< Empty where it has none.
    QString name;    ///< The person's, if it is stated.
    QString opening; ///< How its content begins, on one line.
    /// False where it only shares an id, a name or some words with the person, as a namesake's would.
    bool isSure = false;
};

/// What the project holds of the person with this id or stated name, the sure traces first. Those include
/// the copies of their texts in other corpora. An id counts in `corpus`; with 0 it counts in all, unless it
/// stands for different people in them.
QList<Trace> findPerson(Database& database, const QString& idOrName, qint64 corpus,
                        const Progress& progress = {});

/// Matches any of the ids or names as whole words, in any case and with any marks between the words. One
/// that could be a number or a piece of any sentence matches only in quotation marks.
QRegularExpression mentionOf(const QStringList& idsAndNames);

} // namespace twinscope
