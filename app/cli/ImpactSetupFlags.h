#pragma once

#include "cli/Arguments.h"
#include "studies/impact/Applicants.h"

// The flags of `impact`, as a setup. Everything here throws Failure.
namespace twinscope {

/// All but the references, which can only be found once the groups are read.
impact::ImpactInputs impactInputsFrom(const Arguments& arguments);
void applyReferenceFlags(const Arguments& arguments, const impact::Applicants& applicants,
                         impact::ImpactSetup& setup);

} // namespace twinscope
