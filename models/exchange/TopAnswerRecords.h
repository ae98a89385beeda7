#pragma once

#include "design/BatterySet.h"
#include "exchange/Records.h"

// The records of "When the Top Answer Decides". Each is one request of a battery, with its answer.
namespace twinscope {

/// What one run's file holds of one battery.
struct RecordedBattery {
    QString name;
    QList<BatteryRequest> requests; ///< With those whose answers are unreadable.
    QList<RecordedAnswer> answers;
};

/// Reads one run's file. Throws Failure.
QList<RecordedBattery> readTopAnswerRecords(const QString& path, RecordRemarks& remarks,
                                            const Progress& progress);

/// Adds the requests that `set` lacks, if it is empty or came from records too, and says whether there were
/// any. No request of the set is ever replaced.
bool addRecordedRequests(BatterySet& set, const RecordedBattery& recorded);

} // namespace twinscope
