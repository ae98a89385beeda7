#pragma once

#include "core/Json.h"
#include "present/blocks/ReportPart.h"
#include "studies/earlier/EarlierFindings.h"

// Earlier findings for the window, the command line and the report alike.
namespace twinscope {

QString earlierFindingsTitle();

/// What they are, and why they are listed.
QString earlierFindingsNote();

/// One line: the date, what was asked of whom, and the traits by outcome.
QString earlierFindingText(const EarlierFinding& finding);

/// Names what was detected in any of them. Empty if nothing was.
QString earlierDetectedText(const QList<EarlierFinding>& earlier);

/// The note, every line, and the words of each comparison that was detected.
QList<Block> earlierFindingsBlocks(const QList<EarlierFinding>& earlier);

/// As docs/manual/earlier-findings.md describes.
Json earlierFindingsJson(const QList<EarlierFinding>& earlier);

Contribution writeEarlierFindings(const ReportContext& context);

} // namespace twinscope
