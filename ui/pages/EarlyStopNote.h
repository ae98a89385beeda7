#pragma once

#include "workspace/Workspace.h"

class QWidget;

namespace twinscope {

/// For a page that needs everybody's answers. It shows only after an early stop, and leads to Keep going.
QWidget* earlyStopNote(Workspace& workspace);

} // namespace twinscope
