#pragma once

#include "core/Json.h"
#include "core/Progress.h"
#include "design/Design.h"
#include "store/Database.h"
#include "text/details/Details.h"

namespace twinscope {

/// Translated: "Name", "Year of study".
QString detailTitle(details::Kind kind);

/// The kinds of detail that the reviewer can mark.
QList<details::Kind> markableKinds();

Json detailsToJson(const QString& text, const details::Details& details);

struct DetailQuery {
    enum Filter { All, NoName, ByHand };

    int task = 0;
    Filter filter = All;
    QString search;
    qint64 position = 0; ///< Among the texts that pass the filter and the search.
    QString item;        ///< If set, this text is shown whether it passes or not.
    qint64 lookAt = -1;  ///< How many texts to go through; -1 for all.
};

/// One text with what was read in it.
struct DetailReview {
    qint64 sampleSize = 0;
    qint64 lookedAt = 0;
    qint64 named = 0; ///< Texts in which the owner's name was found.
    qint64 matching = 0;
    qint64 position = 0;
    QString item; ///< Empty if no text passes.
    QString text;
    details::Details details;
    bool corrected = false;
};

/// Reads in memory and stores nothing.
DetailReview reviewDetails(Database& database, const Design& design, const DetailQuery& query,
                           const Progress& progress = {});

} // namespace twinscope
