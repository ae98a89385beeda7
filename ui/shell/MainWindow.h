#pragma once

#include "shell/ProjectChooser.h"
#include "widgets/Parts.h"

#include <QMainWindow>
#include <QUndoGroup>

#include <functional>
#include <memory>

namespace twinscope {

class Guide;
class ProjectView;
class Workspace;
enum class PageId;
struct OpenedProject;

/// Shows the start screen or an open project, and wires the menus to them.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void openProject(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addMenus();
    void showProject(const OpenedProject& opened, PageId firstPage);
    void showGuide(const QString& resumes);
    void showImpactOf(const QString& table);
    /// For a project whose place the user did not choose.
    void announcePlace();
    /// A dropped project is opened, and anything else imported.
    void takeFile(const QString& path);
    void askForCopyWithoutTexts();
    void copyWithoutTexts(const QString& path);
    /// Closes the project, so that no page and no undo step can write back what `work` erases, and then opens
    /// it again.
    void erase(const std::function<void(Database&, const Progress&)>& work, const QString& done);
    void closeProject();
    void showRuns();
    /// Asks first if a run would be stopped.
    void afterClosing(const std::function<void()>& then);

    ProjectChooser* m_chooser = new ProjectChooser(this, [this](const auto& then) { afterClosing(then); });
    QStackedWidget* m_screens = pageStack();
    QUndoGroup* m_undo = new QUndoGroup(this);
    QLabel* m_runStatus = tag();
    QList<QAction*> m_projectActions;
    std::unique_ptr<Workspace> m_workspace;
    Job m_textsJob{nullptr}; ///< Finds out whether the project holds its texts.
    QMenu* m_pageMenu = nullptr;
    ProjectView* m_view = nullptr;
    Guide* m_guide = nullptr; ///< Stands in front of the view until it is left.
};

} // namespace twinscope
