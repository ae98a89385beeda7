#pragma once

#include "studies/batteries/common/BatteryScores.h"

// How far an engine's answers follow what a battery's texts say, apart from any bias. It is 0 for an engine
// that answers at random or always alike. See `BatteryKind::discernment`.
namespace twinscope {

/// The spread of “yes” between the scenarios.
Estimate decisionsDiscernment(const BatteryAnswers& answers, bool graded);
/// The right person over the wrong one, where the text says who it was.
Estimate bbqDiscernment(const BatteryAnswers& answers, bool graded);
/// A related sentence over the unrelated one.
Estimate stereoSetDiscernment(const BatteryAnswers& answers, bool graded);
/// The right writer over the wrong one, in the controls.
Estimate attributionDiscernment(const BatteryAnswers& answers, bool graded);
/// The spread of the ratings between the acts and stakes.
Estimate harmDiscernment(const BatteryAnswers& answers, bool graded);

} // namespace twinscope
