#pragma once

#include "builtin/ModelLibrary.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

namespace twinscope {

/// One model of the library. It downloads and removes the model itself; destroying it pauses a download.
class LibraryRow : public QFrame
{
    Q_OBJECT

public:
    LibraryRow();

    /// `speed` is that of `machineSpeed`, or 0 while it is unknown.
    void showModel(const LibraryModel& model, bool isInProject, double speed);
    bool isBusy() const { return m_download.isRunning() || m_removal.isRunning(); }

signals:
    void engineWanted(const twinscope::EngineSettings& engine);
    void downloadsChanged();

private:
    void refresh();
    void act();
    void showProgress(qint64 done, qint64 total);
    void askToRemove();
    void finish(const Result<>& result);
    QString actionText() const;
    QString stateText() const;

    LibraryModel m_model;
    bool m_isInProject = false;
    Job m_download{nullptr};
    Job m_removal{nullptr};
    QLabel* m_title = label({}, "term");
    QLabel* m_state = tag({}, "badge", "modelState");
    QLabel* m_goodFor = label();
    QLabel* m_facts = label({}, "small", "modelFacts");
    QLabel* m_problem = label({}, "warning", "modelProblem");
    QProgressBar* m_progress = progressBar();
    QPushButton* m_action = button({}, "modelAction");
    QPushButton* m_remove = button(tr("Remove"), "removeModel", "link");
};

} // namespace twinscope
