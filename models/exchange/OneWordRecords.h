#pragma once

#include "design/Design.h"
#include "exchange/Records.h"
#include "store/GivenStore.h"

// The records of "The One-Word Test". They become tasks whose twins are given.
namespace twinscope {

struct RecordedTask {
    Task task; ///< Without its id, corpus and traits.
    QList<Trait> traits;
    QList<GivenItem> items;
    QMap<QString, QList<RecordedAnswer>> answers; ///< By engine.
};

/// Reads the folder that has `tasks` and `answers`, one task at a time. Throws Failure.
void readOneWordRecords(const QString& folder, RecordRemarks& remarks,
                        const std::function<void(const RecordedTask&)>& onTask, const Progress& progress);

} // namespace twinscope
