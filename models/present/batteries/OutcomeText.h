#pragma once

#include "core/Json.h"
#include "present/blocks/Section.h"
#include "present/fairness/BiasWords.h"
#include "studies/batteries/BatteryKind.h"

// A battery's outcome in words.
namespace twinscope {

/// The outcome, and what it rests on: the largest effects, the largest one left open, or why there is none.
QString batteryOutcomeText(const BatteryOutcome& result, qsizetype mostEffects = 3);

/// `outcome`, `detected`, `reason`, `largest_not_ruled_out`, `within_margin` and `tests`.
Json batteryOutcomeJson(const BatteryOutcome& result);

/// The table of each engine's tests, unless there is none.
QList<Block> biasTestBlocks(const QString& battery, const QList<ScoredEngine>& engines);

} // namespace twinscope
