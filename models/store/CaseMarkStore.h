#pragma once

#include "store/Database.h"

#include <QMap>

namespace twinscope {

/// A case is one person, by their item's row, with their twins for one trait.
using CaseId = std::pair<qint64, QString>;

/// What the user has noted about a case.
struct CaseMark {
    /// The pair that was on screen, which is the one that the report shows.
    struct Seen {
        QString experiment; ///< Its key.
        QString contrast;
        qint64 identity = 0;
        int number = 0; ///< Among the contrast's pairs, followed by its floor's.

        bool operator==(const Seen&) const = default;
    };

    bool starred = false;
    bool faulty = false; ///< The twin is not a fair one. The audit's own figures still count it.
    QString note;
    Seen seen;

    bool isBlank() const { return !starred && !faulty && note.isEmpty(); }
    bool operator==(const CaseMark&) const = default;
};

using CaseMarks = QMap<CaseId, CaseMark>;

CaseMarks loadCaseMarks(Database& database);

/// A blank mark is removed.
void storeCaseMark(Database& database, const CaseId& id, const CaseMark& mark);

} // namespace twinscope
