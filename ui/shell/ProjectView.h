#pragma once

#include "pages/Page.h"

namespace twinscope {

/// An open project: the rail, and the page that it selects.
class ProjectView : public QWidget
{
    Q_OBJECT

public:
    ProjectView(Workspace& workspace, PageId first);
};

} // namespace twinscope
