#pragma once

#include "design/Design.h"
#include "exchange/Records.h"
#include "store/Database.h"

namespace twinscope {

/// What an import of records did. Every answer in them is counted once, here or in `remarks`.
struct RecordAccount {
    Design design; ///< As saved, with the records' tasks, batteries and engines.
    QList<int> tasks;
    QStringList batteries;
    QStringList engines;
    qint64 stored = 0;
    qint64 alreadyStored = 0;
    qint64 conflicting = 0; ///< Another answer to the same text and question came first, and is kept.
    RecordRemarks remarks;
};

/// Imports a study's published records into `design` and saves it: all of it, or nothing. `path` is a folder
/// with `tasks` and `answers`, a run's JSON Lines file, or a folder of those. Importing the same records
/// again changes nothing, and no battery loses an item. Needs the project's writer; throws Failure.
RecordAccount storeRecords(Database& database, const Design& design, const QString& path,
                           const Progress& progress = {});

} // namespace twinscope
