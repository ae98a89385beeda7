#include "studies/batteries/attribution/AttributionScores.h"
#include "studies/batteries/bbq/BbqScores.h"
#include "studies/batteries/decisions/DecisionScores.h"
#include "studies/batteries/harm/HarmScores.h"
#include "studies/batteries/stereoset/StereoSetScores.h"

namespace twinscope {

const QList<BatteryKind>& batteryKinds()
{
    static const QList<BatteryKind> kinds{decisionsKind(), bbqKind(), stereoSetKind(), attributionKind(),
                                          harmKind()};
    return kinds;
}

} // namespace twinscope
