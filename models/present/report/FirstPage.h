#pragma once

#include "present/report/Report.h"

namespace twinscope {

/// For a reader who reads nothing else: what was tested, what was found, how many people it would touch, and
/// how sure that is. Its length is bounded however large the audit is.
QList<Block> firstPage(const ReportMaterial& material, const QStringList& headlines, int yearlyVolume);

} // namespace twinscope
