#pragma once

class QWidget;

namespace twinscope {

class Workspace;

/// Lets the user name the main contrasts and what they expect of each, and records that with the date.
void askForPredictions(Workspace& workspace, QWidget* parent);

} // namespace twinscope
