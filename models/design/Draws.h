#pragma once

#include "design/EngineSettings.h"

namespace twinscope {

/// How many answers a language model generates for one request, unless its settings say otherwise.
inline constexpr int defaultDraws = 5;

/// How many HTTP requests one answer takes.
inline int requestsPerAnswer(const EngineSettings& engine)
{
    if (engine.protocol.value("readout") != "generated")
        return 1;
    return engine.protocol.value("draws", QString::number(defaultDraws)).toInt();
}

} // namespace twinscope
