#pragma once

#include "present/blocks/ReportPart.h"
#include "studies/batteries/BatteryFindings.h"

// The batteries' findings for the window, the command line and the report alike.
namespace twinscope {

/// "A sample of 1,100 requests." The set's origin says which sample.
QString batterySizeText(bool isSample, qint64 requests);

/// What a reader must know of the run besides its figures; empty if it is complete and nothing was cut.
QString batteryRunNote(const BatteryFinding& battery, int source);

/// The outcome and then the main figures. Empty if the run has neither.
QString batteryFindingText(const BatteryFinding& battery, int source);

/// Each engine's outcome and figures in words, and then the charts and tables.
QList<Block> batteryBlocks(const BatteryFindings& findings, const BatteryFinding& battery,
                           bool withPublished);

/// As docs/manual/batteries.md describes.
Json batteryToJson(const BatteryFindings& findings, const BatteryFinding& battery, int source);

Contribution writeBatteries(const ReportContext& context);

} // namespace twinscope
