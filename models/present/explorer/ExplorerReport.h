#pragma once

#include "present/blocks/ReportPart.h"
#include "studies/explorer/ExclusionCheck.h"

namespace twinscope {

/// Each starred case with its verdicts and note, and its texts if they may appear.
Contribution writeStarredCases(const ReportContext& context);

/// The figures with and without the twins that were excluded after answers could be seen, if there are any.
Contribution writeExclusions(const ReportContext& context);

/// How many twins of the trait were excluded, and the flips and outcome of the effect with this key with and
/// without them. Empty if the trait has no exclusion.
QString exclusionsText(const ExclusionCheck& check, const QString& trait, const QString& effect);

} // namespace twinscope
