#pragma once

#include "inprocess/InProcessModel.h"

namespace twinscope {

/// A zero-shot entailment model. The question and an option make a statement, and the model weighs how well
/// the text supports it.
ModelKind entailmentModelKind();

} // namespace twinscope
