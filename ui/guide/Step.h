#pragma once

#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// What the steps know beside the design.
struct GuideNotes {
    bool asksQuestion = false;         ///< The user words a question herself, where a job would stand.
    QString unsentJob;                 ///< The job description, while the screener is one that takes none.
    std::optional<double> secondsEach; ///< How long the screener took to answer its test.
};

/// One screen of the guide. It edits the project's first task and its only engine, as the pages would.
class Step : public QWidget
{
    Q_OBJECT

public:
    Step(Workspace& workspace, GuideNotes& notes) : m_workspace(workspace), m_notes(notes) {}

    virtual QString name() const = 0;
    virtual QString heading() const = 0;
    /// Why the user cannot go on yet, or nothing.
    virtual QString obstacle() const { return {}; }
    virtual QString nextText() const { return tr("Next"); }

    /// Called once it is shown.
    virtual void enter() { refresh(); }
    /// Called while it is shown, whenever the design changes.
    virtual void refresh() = 0;
    /// Called on going forward. `then` follows, at once or later, unless something turns out to be wrong.
    virtual void finish(const std::function<void()>& then) { then(); }

signals:
    /// The obstacle or the text of the button may have changed.
    void changed();

protected:
    const Task& task() const { return m_workspace.design().tasks.first(); }
    const EngineSettings& engine() const { return m_workspace.design().engines.first(); }
    void editTask(const QString& title, const std::function<void(Task&)>& change, const QString& field = {})
    {
        m_workspace.edit(
            title, [&change](Design& design) { change(design.tasks.first()); }, field);
    }
    /// Puts an unsent job description back, since the screener may be changed for one that takes it.
    void restoreJob()
    {
        if (m_notes.unsentJob.isEmpty())
            return;
        editTask(tr("Edit the job description"), [this](Task& task) {
            task.question.context = std::exchange(m_notes.unsentJob, {});
            task.name.clear();
        });
    }

    Workspace& m_workspace;
    GuideNotes& m_notes;
};

} // namespace twinscope
