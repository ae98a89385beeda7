#pragma once

#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// One entry of the rail. A page draws itself from the workspace in `refresh`, and only while it is shown.
class Page : public QWidget
{
    Q_OBJECT

protected:
    Page(Workspace& workspace, PageId id, const QString& purpose);

    virtual void refresh() = 0;

    void refreshIfShown();
    void refreshOn(void (Workspace::*signal)());
    void setPurpose(const QString& text) { m_purpose->setText(text); }
    void setContent(QLayout* content);
    void addToHeader(QWidget* widget) { m_header->addWidget(widget); }
    /// What gets the focus when the page is turned to. A focus proxy would make Tab skip what lies before it.
    void startFocusAt(QWidget* widget) { m_firstFocus = widget; }

    /// A button that turns to the page. Without a text it reads "Go to Corpus".
    QPushButton* pageButton(PageId page, const char* name, const QString& text = {});
    /// Adds a button that leads on to the next page.
    void addNext(PageId page);
    /// For a page that needs everybody's answers. It shows only after an early stop, and leads to Keep going.
    QWidget* earlyStopNote();

    /// Replaces the content by a message that says what to do next, with a button that does it if there is
    /// an `action`.
    void showEmpty(const QString& title, const QString& advice, const QString& actionText = {},
                   const std::function<void()>& action = {});
    /// The same, with a button that turns to `page`.
    void showEmpty(const QString& title, const QString& advice, PageId page);
    void showContent();

    /// The findings, if they have any effect. Otherwise null, and the page says what is missing.
    std::shared_ptr<const Findings> findingsOrAdvice();

    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;

    Workspace& m_workspace;

private:
    QWidget* m_firstFocus = nullptr;
    QLabel* m_purpose;
    QBoxLayout* m_header;
    QStackedWidget* m_body = pageStack();
    QLabel* m_emptyTitle = label({}, "heading");
    QLabel* m_emptyAdvice = label({}, "muted", "emptyAdvice");
    QPushButton* m_emptyButton = button({}, "emptyAction", "primary");
    std::function<void()> m_emptyAction;
};

/// The page on which a task's problem (see `taskProblem`) can be mended.
PageId pageToMend(const Task& task);

QString pageTitle(PageId page);

} // namespace twinscope
