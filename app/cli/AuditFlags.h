#pragma once

#include "cli/Arguments.h"
#include "design/Registration.h"

namespace twinscope {

Flags auditFlags();

/// The task that the flags describe, without its corpus. Crosses that it needs are added to `rules`.
Task taskFromFlags(const Arguments& arguments, RuleSet& rules);

QList<Prediction> predictionsFromFlags(const Arguments& arguments, const RuleSet& rules, const Task& task);

} // namespace twinscope
