#pragma once

#include "studies/audit/Effect.h"

// When a comparison that stops early has asked enough people. docs/manual/methods.md has the rules.
namespace twinscope {

/// Whether more people would add nothing that matters to an effect that stops early. Its tests must have been
/// adjusted.
bool isSettled(const Effect& effect);

/// The same, for a run that has to decide on one contrast alone. `experiments` is how many the whole design
/// could test. It asks for more evidence than the findings will, so that a trait or an engine that is added
/// later seldom reopens the contrast.
bool mayStop(const ItemReadings& readings, const Experiment& experiment, const Contrast& contrast,
             double margin, qint64 experiments);

/// The people that a run asks about before it looks again, once it has asked about `people`.
qint64 nextLook(qint64 people);

} // namespace twinscope
