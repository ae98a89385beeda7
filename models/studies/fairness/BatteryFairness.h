#pragma once

#include "studies/batteries/BatteryFindings.h"
#include "studies/fairness/Fairness.h"

namespace twinscope {

/// Every pair of the current engines that have answers to the battery, and of those in `also`, adjusted
/// together. Empty for fewer than two. A pure function of the answers.
QList<Fairness> compareOnBattery(const BatteryFindings& findings, const BatteryFinding& battery,
                                 const QList<int>& also = {}, const Progress& progress = {});

} // namespace twinscope
