#pragma once

#include "pages/Page.h"

#include <QTimer>

#include <map>

namespace twinscope {

/// An open project: the rail, and the page that it selects. Making every page at once would be felt, so it
/// starts with the one that is shown, and makes the others one by one while the window is idle.
class ProjectView : public QWidget
{
    Q_OBJECT

public:
    ProjectView(Workspace& workspace, PageId first, QWidget* parent);

    /// The page, which is made now if need be.
    QWidget* page(PageId id);

    /// Calls back once the page has been made, which may be at once.
    void whenMade(PageId id, const std::function<void(QWidget*)>& use);

    /// Adds an entry for each page, which goes when the view does.
    void fillMenu(QMenu* menu) const;
    /// Where the manual describes the page that is shown.
    QString manualPlace() const;

    /// For a copy without texts: says so above every page, and in place of those that need the texts.
    void showAsTextless();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        std::function<QWidget*()> make;
        QWidget* page = nullptr;
        QAction* action = nullptr;
        std::function<void(QWidget*)> onMade;
    };

    /// False once there is none left to make.
    bool makeNextPage();
    void turnTo(PageId id);

    QStackedWidget* m_pages = pageStack();
    QLabel* m_notice = label({}, "note", "textlessNotice");
    QTimer* m_idle = new QTimer(this);
    std::map<PageId, Entry> m_entries;
    PageId m_shown;
};

} // namespace twinscope
