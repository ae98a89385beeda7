#pragma once

#include "design/Design.h"
#include "store/Database.h"

// The stored form of the design's choices for the report, the impact tables and reliability. Reading throws
// Json::exception on a wrong shape, and calls the project damaged where a value is out of range.
namespace twinscope::choicesJson {

Json reportJson(const ReportSettings& settings);
ReportSettings reportFrom(const Json& json, const Database& database);

Json impactJson(const impact::ImpactChoices& choices);
impact::ImpactChoices impactFrom(const Json& json, Database& database);

Json reliabilityJson(const ReliabilityChoices& choices);
ReliabilityChoices reliabilityFrom(const Json& json, const Database& database);

} // namespace twinscope::choicesJson
