#pragma once

#include "present/report/Report.h"

namespace twinscope {

enum class ReportFormat { Pdf, Html };

/// By the extension. Any other is an error of kind Usage.
Result<ReportFormat> reportFormatOf(const QString& path);

/// Works on any thread of a QApplication. Replaces the file in one step, or throws Failure and leaves it.
void writeReport(const Report& report, const QString& path, ReportFormat format,
                 const Progress& progress = {});

} // namespace twinscope
