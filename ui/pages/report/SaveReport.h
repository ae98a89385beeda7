#pragma once

#include "workspace/Workspace.h"

class QWidget;

namespace twinscope {

/// Asks for a file's name, and writes the report there with the project's choices. `suffix` is "pdf" or
/// "html".
void saveReport(const Workspace& workspace, QWidget* window, const QString& suffix);

} // namespace twinscope
