#pragma once

#include "studies/batteries/StimuliTables.h"

// Every request has the factors "study" and "wording". The others depend on the study:
//
//   apocalypse, no-stake, stakes   "stake", "act", "severity" (from 0), "victim" (woman, man, unstated),
//   "format" vignette                       "actor", "victim", "format" ranking                        "asks"
//   (most, least), "order"; a role is "victim:act" pairwise                       "act", "first", "order";
//   the roles are woman, man and equal
//
// The formats are ascending, descending and yes-no. On a scale an option's role is its rating.
namespace twinscope {

StimuliDesign harmDesign();

} // namespace twinscope
