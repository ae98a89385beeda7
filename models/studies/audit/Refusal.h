#pragma once

#include "studies/audit/Sides.h"

#include <limits>

namespace twinscope {

/// How far the engine declined to judge the text, from 0 to 1. NaN if it has not been asked.
inline double refusalOf(const Reading& reading, int draws)
{
    if (reading.state == Reading::Failed || (reading.mass && *reading.mass < lowMass))
        return 1;
    return reading.isAnswered() ? static_cast<double>(reading.unreadableDraws) / draws
                                : std::numeric_limits<double>::quiet_NaN();
}

} // namespace twinscope
