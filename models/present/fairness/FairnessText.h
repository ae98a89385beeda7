#pragma once

#include "core/Json.h"
#include "present/blocks/Section.h"
#include "studies/fairness/TwinFairness.h"

namespace twinscope {

/// Which engine is fairer, by how much and whether that is real, or why it cannot be told. `pairs` are all
/// the pairs of some engines, and of several it says only how the engines stand to each other.
QString fairnessText(const QList<Fairness>& pairs);

/// The same where room is short. There must be a pair.
struct FairerEngine {
    QString answer; ///< It says so if even the fairer engine is biased.
    QString detail; ///< The chief figure or reason.
};
FairerEngine fairerEngine(const QList<Fairness>& pairs);

/// The answer, and for several pairs each one's own. Empty if there is none.
QList<Block> fairnessBlocks(const QList<Fairness>& pairs);

/// The paired tests. It has no rows while a run is unfinished.
TableData fairnessTable(const Fairness& fairness);

/// As docs/manual/methods.md describes.
Json fairnessJson(const Fairness& fairness);

} // namespace twinscope
