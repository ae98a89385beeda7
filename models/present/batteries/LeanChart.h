#pragma once

#include "present/blocks/Chart.h"
#include "studies/batteries/BatteryKind.h"

namespace twinscope {

/// The sizes of the engines' leans in the tests where they are largest. It has no rows if there is no test.
Chart leanChart(const QString& battery, const QList<ScoredEngine>& engines);

} // namespace twinscope
