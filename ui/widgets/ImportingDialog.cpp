#include "widgets/ImportingDialog.h"

namespace twinscope {

ImportingDialog::ImportingDialog(QWidget* parent) : QDialog(parent)
{
    m_problem->hide();
    m_progress->hide();
    connect(&m_importJob, &Job::progressed, this,
            [this](qint64 done, qint64 total) { setProgress(m_progress, done, total); });
}

void ImportingDialog::failImport(const Error& error)
{
    if (error.kind == ErrorKind::Cancelled)
        return QDialog::reject();
    setNote(m_problem, tr("Nothing was imported. %1").arg(error.message));
    setBusy(false);
}

void ImportingDialog::setBusy(bool busy)
{
    m_import->setEnabled(!busy);
    m_settings->setEnabled(!busy);
    m_progress->setVisible(busy);
}

} // namespace twinscope
