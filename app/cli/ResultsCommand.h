#pragma once

#include "findings/Findings.h"

namespace twinscope {

/// Prints the effects that `wanted` accepts, in words or as JSON. Tests are adjusted over the whole project,
/// so a figure does not depend on what is printed beside it.
void printFindings(const Findings& findings, const std::function<bool(const Effect&)>& wanted, bool asJson);

Findings readFindings(const QString& project);

} // namespace twinscope
