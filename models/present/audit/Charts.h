#pragma once

#include "present/blocks/Chart.h"
#include "studies/audit/Variant.h"

namespace twinscope {

Chart flipRateChart(const Findings& findings, const Effects& effects);
Chart directionChart(const Findings& findings, const Effects& effects);
/// Of the scores, if there are any.
Chart shiftChart(const Findings& findings, const Effects& effects);

/// Whether the engine gave scores or ratings, whose shift then says more than its flips.
bool hasScores(const Effects& effects);

/// The gender flip rate of every task that has a gap in women's share, for every engine.
Chart gapChart(const Findings& findings);

/// Traits against `columns`; whatever is not a column is held at `variant`. With `everyContrast` each
/// contrast has a row, otherwise each trait shows its worst.
Heatmap heatmap(const Findings& findings, const Variant& variant, Heatmap::Columns columns,
                Heatmap::Measure measure, bool everyContrast);

} // namespace twinscope
