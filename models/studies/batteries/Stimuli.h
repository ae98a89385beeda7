#pragma once

#include "studies/batteries/common/StimuliTables.h"

// The requests of `decisions`, `attribution` and `harm`. A sample is balanced, and has at least 200 requests
// if the full run has.
namespace twinscope {

/// Throws Failure for a battery that has no stimuli.
StimuliDesign stimuliDesign(const QString& battery);

/// Unchanged stimuli give the very bytes of `standardStimuli`.
QByteArray dumpStimuli(const QString& battery, const Stimuli& stimuli);

/// Throws Failure, naming the table and row at fault.
BatterySet setFromStimuli(const QString& battery, const QByteArray& stimuli, bool sample);

} // namespace twinscope
