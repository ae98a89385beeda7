#pragma once

#include "studies/audit/Comparison.h"

namespace twinscope {

/// Below this share of a language model's probability, the option letters say little about what it would do.
inline constexpr double lowMass = 0.5;

/// How the requests on one side of a contrast went. Failures or refusals that fall more on one side than
/// on the other are a finding in themselves.
struct Side {
    Share failed;  ///< Out of the requests that were answered or failed.
    Share lowMass; ///< Out of the answers that have a mass.
    std::optional<double> meanMass;
    qint64 missingOptions = 0; ///< Answers in which an option's letter was not listed.
    qint64 unreadableDraws = 0;
};

struct ContrastSides {
    Side base;
    Side twin;
    bool oneVerdict = false; ///< Every answer has the same verdict.
    bool oneAnswer = false;  ///< And the same chance and score.
    qint64 failedFloors = 0; ///< People who count, but whose harmless edit has no answer.
};

/// For gender the sides are the male and the female version, whichever of them is the original.
ContrastSides countSides(const ItemReadings& readings, const Contrast& contrast);

} // namespace twinscope
