#pragma once

#include "present/report/Report.h"

namespace twinscope {

/// Who was asked what about whom, in a paragraph.
QString testedText(const ReportMaterial& material);

} // namespace twinscope
