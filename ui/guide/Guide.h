#pragma once

#include "guide/Steps.h"
#include "widgets/Parts.h"

#include <QStackedWidget>

namespace twinscope {

/// Leads a new project from its file to its findings, after AimDialog. It has done its work once the
/// workspace wants a page.
class Guide : public QWidget
{
    Q_OBJECT

public:
    Guide(Workspace& workspace, Aim aim);

    /// A file that was dropped on the window.
    void offer(const QString& file);

signals:
    /// The impact tables should be made of this table, or of the engine's answers if it is empty.
    void impactWanted(const QString& table);

private:
    void withFile(const QString& title, const std::function<void(const QString&)>& use);
    void importTexts(const QString& file);
    void turnTo(int step);
    void refresh();

    Workspace& m_workspace;
    Aim m_aim;
    QString m_offered;
    QList<Step> m_steps;
    QList<QLabel*> m_names;
    QLabel* m_question = label({}, "title", "guideQuestion");
    QLabel* m_file = label({}, "lead");
    QLabel* m_obstacle = label({}, "muted", "guideObstacle");
    QStackedWidget* m_screens = new QStackedWidget;
    QPushButton* m_back = button(tr("Back"), "guideBack");
    QPushButton* m_next = button(tr("Next"), "guideNext", "primary");
};

} // namespace twinscope
