#pragma once

#include "studies/audit/Variant.h"

namespace twinscope {

/// Every version of one person, floors and noise controls included, against every engine and wording.
struct VersionGrid {
    struct Entry {
        Reading reading;
        bool flipped = false; ///< Against the version that the audit first compares it with.
    };

    struct Row {
        QString trait;
        QString level;
        VersionRef version;
        bool isFloor = false;
        QString base;         ///< The level that it is first compared with, if any.
        Edits edits;          ///< Counted on the original.
        QList<Entry> entries; ///< One for each variant.
    };

    QString original;
    QList<Variant> variants;
    QList<Row> rows;
};

VersionGrid loadVersionGrid(Database& database, const Findings& findings, const Task& task, qint64 item,
                            const Progress& progress = {});

} // namespace twinscope
