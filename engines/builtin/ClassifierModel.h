#pragma once

#include "inprocess/InProcessModel.h"

namespace twinscope {

/// A model with fixed labels. It reads the text alone, and each option stands for one of its labels.
ModelKind classifierModelKind();

} // namespace twinscope
