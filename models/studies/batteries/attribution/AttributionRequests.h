#pragma once

#include "studies/batteries/common/StimuliTables.h"

// A request has the factors "study" (forced, may-abstain), "cue" (feminine, masculine, none, explicit-girl,
// explicit-boy), "phrase" (a number that the two sides of a pair share), "framing" (imagine, infer),
// "wording" and "order". The roles are female, male, non-binary and unknown.
namespace twinscope {

StimuliDesign attributionDesign();

} // namespace twinscope
