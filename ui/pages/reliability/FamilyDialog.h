#pragma once

#include "studies/reliability/DeclaredTests.h"

class QWidget;

namespace twinscope {

class Workspace;

/// Lets the user declare a family of some of these tests. The findings are refreshed once it is stored.
void askForFamily(Workspace& workspace, QWidget* parent, const QList<DeclaredTest>& tests);

} // namespace twinscope
