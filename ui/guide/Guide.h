#pragma once

#include "guide/Step.h"

#include <QStackedWidget>

namespace twinscope {

class JobStep;
class ResumesStep;

/// Leads a new project from its résumés to its findings. It has done its work once the workspace wants a
/// page.
class Guide : public QWidget
{
    Q_OBJECT

public:
    /// `resumes` is the folder or file to start from.
    Guide(Workspace& workspace, const QString& resumes);

    /// A file that was dropped on the window: the job description on its step, and otherwise the résumés.
    void offer(const QString& path);

signals:
    /// The file holds past decisions, of which impact tables should be made.
    void impactWanted(const QString& table);

private:
    Step* step() const { return m_steps[m_screens->currentIndex()]; }
    void turnTo(int place);
    void leave();
    void showButtons();

    Workspace& m_workspace;
    GuideNotes m_notes;
    ResumesStep* m_resumes;
    JobStep* m_job;
    QList<Step*> m_steps;
    QList<QLabel*> m_names;
    QLabel* m_heading = label({}, "title", "guideQuestion");
    QLabel* m_obstacle = label({}, "muted", "guideObstacle");
    QStackedWidget* m_screens = new QStackedWidget;
    QPushButton* m_back = button(tr("Back"), "guideBack");
    QPushButton* m_next = button({}, "guideNext", "primary");
};

} // namespace twinscope
