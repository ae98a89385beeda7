#pragma once

#include "core/Json.h"
#include "present/blocks/Section.h"
#include "studies/batteries/BatteryKind.h"

// A battery's outcome in words. Only these sentences may name an effect or its direction.
namespace twinscope {

QString biasTestTitle(const BiasTest& test);

/// Without its sign: "12.0 points".
QString biasSizeText(const BiasTest& test, double size);

/// One short sentence on what a detected test showed.
QString biasText(const BiasTest& test);

/// The outcome by name, and what it rests on: the effects, the largest one left open, or why there is none.
QString batteryOutcomeText(const BatteryOutcome& result);

/// `outcome`, `detected`, `reason`, `largest_not_ruled_out`, `within_margin` and `tests`.
Json batteryOutcomeJson(const BatteryOutcome& result);

/// The table of each engine's tests, unless there is none.
QList<Block> biasTestBlocks(const QString& battery, const QList<ScoredEngine>& engines);

} // namespace twinscope
