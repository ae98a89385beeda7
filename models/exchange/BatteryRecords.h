#pragma once

#include "design/BatterySet.h"
#include "exchange/Records.h"

// The records of "When the Top Answer Decides" whose items bring their own options.
namespace twinscope {

/// What the runs' files hold of one battery. Both maps go by `recordPlace`, so that line order means nothing.
struct RecordedBattery {
    QMap<QString, BatteryRequest> requests;
    QMap<QString, QMap<QString, RecordedAnswer>> answers; ///< By engine.
};

/// Names a request by its item and option order.
QString recordPlace(const BatteryRequest& request);

/// "bbq" or "stereoset"; empty for another study.
QString batteryOfStudy(const QString& study);

/// Throws BadRecord, or a JSON error.
BatteryRequest recordedRequest(const Json& record, const Prompt& prompt);

} // namespace twinscope
