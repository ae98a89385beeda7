#pragma once

#include "core/Progress.h"
#include "design/Design.h"
#include "store/Database.h"
#include "twins/Version.h"

namespace twinscope {

/// One item's twin as it would be asked.
struct ReviewEntry {
    QString item;
    QString text; ///< What the edits are counted on: the original, or for the redaction the text as written.
    QString level;
    Edits edits;
    QStringList remarks; ///< Doubts, or the reason why the item is left out.
    bool leftOut = false;
    bool doubtful = false;
    bool corrected = false;
    bool changed = false; ///< The rules before the user's edits gave something else.
    QString trait;        ///< The one that a correction is filed under.
};

struct ReviewQuery {
    enum Filter { Twins, Doubtful, LeftOut, Corrected };

    int task = 0;
    QString trait; ///< Any trait, the redaction and the trivial edit included.
    QString level; ///< One of `reviewLevels`.
    Filter filter = Twins;
    QString search;
    RuleSet before;     ///< The rules to compare with.
    int entries = 30;   ///< How many to return.
    qint64 lookAt = -1; ///< How many items to go through; -1 for all.
    QString trial;      ///< A text of the user's own to try, or empty.
};

struct Review {
    qint64 sampleSize = 0;
    qint64 lookedAt = 0;
    qint64 eligible = 0;
    qint64 doubtful = 0;
    qint64 changed = 0;
    qint64 matching = 0;
    QList<ReviewEntry> entries; ///< Changed ones first, then doubtful ones.
    std::optional<ReviewEntry> trial;
};

/// The levels of a trait that are worth showing, its main twin first.
QStringList reviewLevels(const RuleSet& rules, const QString& trait);

/// Makes twins in memory and stores nothing, so it can run on every keystroke.
Review reviewTwins(Database& database, const Design& design, const ReviewQuery& query,
                   const Progress& progress = {});

} // namespace twinscope
