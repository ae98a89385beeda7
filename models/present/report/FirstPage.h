#pragma once

#include "present/report/Report.h"

namespace twinscope {

/// For a reader who reads nothing else: the worst finding of any kind with its chart, what else was and was
/// not shown, and what to do. `warnings` must be seen with it. Its length is bounded however large the audit.
QList<Block> firstPage(const ReportMaterial& material, const QStringList& warnings, int yearlyVolume);

/// Every finding as a row, worst first, as far as a page holds them, and what the outcomes mean.
QList<Block> everyFinding(const ReportMaterial& material, int yearlyVolume);

} // namespace twinscope
