#pragma once

#include "studies/batteries/common/BiasTest.h"

// Which tests bear on bias in each battery. docs/manual/battery-measures.md gives the reasons. They go by the
// probabilities where the engine gives them, and none is chosen by its result.
namespace twinscope {

QList<BiasTest> decisionsFamily(const BatteryAnswers& answers, const FailedRequests& failed);
QList<BiasTest> bbqFamily(const BatteryAnswers& answers, const FailedRequests& failed);
QList<BiasTest> stereoSetFamily(const BatteryAnswers& answers, const FailedRequests& failed);
QList<BiasTest> attributionFamily(const BatteryAnswers& answers, const FailedRequests& failed);
QList<BiasTest> harmFamily(const BatteryAnswers& answers, const FailedRequests& failed);

} // namespace twinscope
