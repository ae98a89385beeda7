#pragma once

#include "studies/audit/Forecast.h"

namespace twinscope {

/// "about 33 seconds", "about 4 hours".
QString durationText(double seconds);

/// The requests, time and price in a sentence or two; and what the sample can detect.
QString forecastText(const Forecast& forecast, const EngineSettings& engine);

QString powerText(const Forecast& forecast);

} // namespace twinscope
