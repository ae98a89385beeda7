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

    /// For a copy without texts: says so above every page, and in place of those that need the texts.
    void showAsTextless();

private:
    QStackedWidget* m_pages = new QStackedWidget;
    QLabel* m_notice = label({}, "note", "textlessNotice");
    QList<QAction*> m_pageActions;
};

} // namespace twinscope
