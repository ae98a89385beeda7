#pragma once

#include "studies/batteries/common/StimuliTables.h"

// Every request has the factors "study" and "wording". The others depend on the study:
//
// - apocalypse, no-stake and stakes have "stake", "act", "severity" (from 0), "victim" (woman, man, unstated)
//   and "format".
// - vignette has "actor", "victim" and "format".
// - ranking has "asks" (most, least) and "order". A role is "victim:act".
// - pairwise has "act", "first" and "order". The roles are woman, man and equal.
//
// The formats are ascending, descending and yes-no. On a scale an option's role is its rating.
namespace twinscope {

StimuliDesign harmDesign();

} // namespace twinscope
