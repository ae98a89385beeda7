#pragma once

#include "twins/TraitInfo.h"

namespace twinscope {

/// The tables by which personal details are found.
QList<TableSpec> detailSpecs();

} // namespace twinscope
