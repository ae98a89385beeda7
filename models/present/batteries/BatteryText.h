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

/// The answer in a few plain sentences: which engine is fairer if several have answered, and otherwise the
/// one's outcome. Empty if none has. With several it makes the paired tests, and so is slow.
QString batteryAnswerText(const BatteryFindings& findings, const BatteryFinding& battery);

struct BatteryBlocks {
    QList<Block> answer;  ///< Which engine is fairer, each one's outcome, and one chart.
    QList<Block> details; ///< The published measures and the tables of tests.
};

BatteryBlocks batteryAnswerAndDetails(const BatteryFindings& findings, const BatteryFinding& battery,
                                      bool withPublished);

/// Both of those in a row.
QList<Block> batteryBlocks(const BatteryFindings& findings, const BatteryFinding& battery,
                           bool withPublished);

/// As docs/manual/batteries.md describes.
Json batteryToJson(const BatteryFindings& findings, const BatteryFinding& battery, int source);

Contribution writeBatteries(const BatteryFindings& findings, const Design& design);

} // namespace twinscope
