#pragma once

#include "widgets/Parts.h"
#include "workspace/Job.h"

#include <QDialog>

namespace twinscope {

/// A dialog whose accepting button starts work that is all or nothing. Cancel stops that work, and a failure
/// leaves the dialog open for another try. A subclass makes `m_settings` and `m_import`, and lays out all
/// four.
class ImportingDialog : public QDialog
{
    Q_OBJECT

public:
    void reject() override { m_importJob.isRunning() ? m_importJob.interrupt() : QDialog::reject(); }

protected:
    explicit ImportingDialog(QWidget* parent);

    /// Set it before starting `m_importJob`.
    void setBusy(bool busy);
    void failImport(const Error& error);

    QLabel* m_problem = label({}, "warning", "problem");
    QProgressBar* m_progress = progressBar();
    QWidget* m_settings = nullptr;
    QPushButton* m_import = nullptr;
    Job m_importJob{nullptr};
};

} // namespace twinscope
