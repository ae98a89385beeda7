#pragma once

#include "present/report/Report.h"

namespace twinscope {

/// One document in UTF-8 that loads nothing and runs no script. Throws Failure if cancelled.
QByteArray reportHtml(const Report& report, const Progress& progress = {});

} // namespace twinscope
