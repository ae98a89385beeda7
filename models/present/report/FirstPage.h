#pragma once

#include "present/report/Report.h"
#include "studies/audit/Measures.h"

namespace twinscope {

/// How many of a number of similar people would get another verdict as their twin, beyond those whom a
/// harmless edit would flip anyway.
struct YearlyReach {
    /// Of the sample, those who can take the trait and whose edit the model reads. Nobody else is counted.
    double eligibleShare = 1;
    /// The excess over the floor times the volume and that share. It is negative where the floor is higher.
    Estimate people;
};

/// Undefined without a floor.
std::optional<YearlyReach> yearlyReach(const Measures& measures, int volume);

/// To two significant digits, and never below 0, since more would claim a precision that is not there.
qint64 roundedPeople(double people);

/// For a reader who reads nothing else: what was tested, what was found, how many people it would touch, and
/// how sure that is. Its length is bounded however large the audit is.
QList<Block> firstPage(const ReportMaterial& material, const QStringList& headlines, int yearlyVolume);

} // namespace twinscope
