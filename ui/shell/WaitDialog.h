#pragma once

#include "workspace/Job.h"

#include <QDialog>

namespace twinscope {

/// Stands in front of the window while work is done that nothing else may disturb.
class WaitDialog : public QDialog
{
    Q_OBJECT

public:
    /// Cancel asks the work to stop. `done` is called in any case, once the dialog has closed.
    static void run(QWidget* window, const QString& text, const std::function<void(const Progress&)>& work,
                    const std::function<void(const Result<>&)>& done);

    void reject() override { m_job.interrupt(); }

private:
    WaitDialog(QWidget* window, const QString& text);

    Job m_job{nullptr};
};

} // namespace twinscope
