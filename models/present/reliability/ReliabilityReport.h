#pragma once

#include "present/blocks/ReportPart.h"
#include "studies/reliability/Reliability.h"

namespace twinscope::reliability {

/// "levels", "reliability" and "families".
QList<ReportPart> reliabilityParts();

/// The sections that the report and the command line share. They keep to each task's first wording and
/// order, and have no blocks where there is nothing to say.
Section checksSection(const Evidence& evidence, const Checks& checks);
Section chancesAndVerdictsSection(const Evidence& evidence, const QList<TopAnswers>& all);
Section gateSection(const Evidence& evidence, const QList<TopAnswers>& all, double threshold);
Section comparisonSection(const Evidence& evidence, const RunComparison& comparison, bool withTexts);
Section familiesSection(const Evidence& evidence, const QList<FamilyResult>& families);

} // namespace twinscope::reliability
