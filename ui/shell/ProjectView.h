#pragma once

#include "pages/Page.h"

namespace twinscope {

/// An open project: the rail, and the page that it selects.
class ProjectView : public QWidget
{
    Q_OBJECT

public:
    ProjectView(Workspace& workspace, PageId first);

    /// Adds an entry for each page, which goes when the view does.
    void fillMenu(QMenu* menu) const;
    /// Where the manual describes the page that is shown.
    QString manualPlace() const;

private:
    QStackedWidget* m_pages = new QStackedWidget;
    QList<QAction*> m_pageActions;
};

} // namespace twinscope
