#pragma once

#include "design/BatterySet.h"

namespace twinscope {

enum class BatterySize {
    Quick,
    Paper, ///< The sample of Havinga (2026). Only BBQ and StereoSet have one: the paper asks all of the
           ///< others.
    All,
};

/// One battery's items in each size that it comes in. A size's requests are among those of the next.
using SizedSets = QMap<BatterySize, BatterySet>;

} // namespace twinscope
