#pragma once

#include "studies/audit/Forecast.h"

class QWidget;

namespace twinscope {

/// `destinationText`, with the address and a warning if it is not encrypted.
QString wholeDestinationText(const EngineSettings& engine);

/// Shows where a run's texts will go, what it will cost and exactly what is sent first. `start` is called if
/// the user then agrees.
void showPlan(QWidget* parent, const EngineSettings& engine, const Forecast& forecast, bool pilot,
              const std::function<void()>& start);

} // namespace twinscope
