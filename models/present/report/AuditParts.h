#pragma once

#include "present/blocks/ReportPart.h"

namespace twinscope {

ReportPart heatmapPart();
ReportPart traitsPart();
ReportPart shortlistPart();
ReportPart impactPart();

// These four describe the audit, and are no reason for a report by themselves.
ReportPart predictionsPart();
ReportPart methodPart();
/// Its section is empty. `composeReport` fills it with the limits of every chosen part.
ReportPart limitsPart();
ReportPart provenancePart();

} // namespace twinscope
