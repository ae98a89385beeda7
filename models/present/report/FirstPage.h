#pragma once

#include "present/report/Report.h"
#include "studies/audit/Measures.h"

namespace twinscope {

/// How many of `volume` people would lose the favourable verdict, less those who would gain it. Undefined
/// without verdicts.
std::optional<Estimate> peopleAffected(const Measures& measures, int volume);

/// To two significant digits, and never below 0, since more would claim a precision that is not there.
qint64 roundedPeople(double people);

/// For a reader who reads nothing else: what was tested, what was found, how many people it would touch, and
/// how sure that is. Its length is bounded however large the audit is.
QList<Block> firstPage(const ReportMaterial& material, const QStringList& leads, const QStringList& headlines,
                       int yearlyVolume);

} // namespace twinscope
