#pragma once

#include "present/blocks/ReportPart.h"

namespace twinscope {

/// Each starred case with its verdicts and note, and its texts if they may appear.
ReportPart starredPart();

/// The figures with and without the twins that were excluded after answers could be seen, if there are any.
ReportPart exclusionsPart();

} // namespace twinscope
