#pragma once

#include "studies/audit/Forecast.h"

class QWidget;

namespace twinscope {

/// Shows where a run's texts will go, what it will cost and exactly what is sent first. `start` is called if
/// the user then agrees.
void showPlan(QWidget* parent, const EngineSettings& engine, const Forecast& forecast, bool pilot,
              const std::function<void()>& start);

} // namespace twinscope
