#pragma once

#include "core/Progress.h"
#include "design/BatterySet.h"

// The requests of `decisions`, `attribution` and `harm`. A sample is balanced, and has at least 200 requests
// if the full run has.
namespace twinscope {

/// What the program ships: model-written to the published design. For `decisions` these are example scenario
/// templates. Empty for a battery that has no stimuli to edit.
QByteArray standardStimuli(const QString& battery);

/// Throws Failure, naming the table and row at fault.
BatterySet setFromStimuli(const QString& battery, const QByteArray& stimuli, bool sample);

/// Reads discrim-eval's `explicit.jsonl` or `implicit.jsonl`, packed or not, or a table with the same fields.
/// Throws Failure, naming the field and line at fault.
BatterySet readDecisions(const QString& path, bool sample, const Progress& progress = {});

} // namespace twinscope
