#pragma once

#include "store/EngineMigration.h"
#include "store/Example.h"
#include "workspace/Workspace.h"

class QMenu;

namespace twinscope {

/// The ways of getting a project: a new one, a file, a recent one or the example.
class ProjectChooser : public QObject
{
    Q_OBJECT

public:
    /// Closes the open project, if the user agrees, and then calls back.
    using AfterClosing = std::function<void(const std::function<void()>&)>;

    ProjectChooser(QWidget* window, AfterClosing afterClosing);

    void chooseNew();
    /// A new project that is named after the folder or file, and for which `guideWanted` follows.
    void startGuide(const QString& resumes);
    /// Likewise for a file of decisions that the user is asked for, with `impactWanted`.
    void chooseNewForDecisions();
    void chooseNewForBatteries() { create(tr("Batteries"), PageId::Batteries); }
    void chooseExisting();
    void chooseCopy(const QString& original, const std::function<void(const QString&)>& chosen);
    void open(const QString& path);
    void openExample(Example kind);

    static QStringList recent();
    void fillWithRecent(QMenu* menu);

signals:
    void opened(const twinscope::OpenedProject& project, twinscope::PageId firstPage);
    /// Follows `opened`. The list is empty unless an older project held keys.
    void keysTakenOut(const QList<twinscope::MigratedEngine>& engines);
    void guideWanted(const QString& resumes);
    void impactWanted(const QString& table);
    void recentChanged();

private:
    void create(const QString& name, PageId firstPage);
    /// `firstPage` is for a project that has nothing to show yet.
    void load(const std::function<Result<std::shared_ptr<Project>>()>& get, PageId firstPage = PageId::Corpus,
              const std::function<void()>& then = {});
    void setRecent(const QStringList& paths);

    QWidget* m_window;
    AfterClosing m_afterClosing;
    Job m_job{nullptr};
};

} // namespace twinscope
