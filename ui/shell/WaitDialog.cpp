#include "shell/WaitDialog.h"

#include "widgets/Dialogs.h"
#include "widgets/Parts.h"

namespace twinscope {

WaitDialog::WaitDialog(QWidget* window, const QString& text) : QDialog(window)
{
    QProgressBar* bar = progressBar();
    setProgress(bar, 0, 0);
    delete layOutDialog(this, tr("Twinscope"), column({label(text), bar}), {});
    resize(420, 0);
}

void WaitDialog::run(QWidget* window, const QString& text, const std::function<void(const Progress&)>& work,
                     const std::function<void(const Result<>&)>& done)
{
    auto* dialog = new WaitDialog(window, text);
    dialog->m_job.start(work, [dialog, done](const Result<>& result) {
        dialog->accept();
        done(result);
    });
    dialog->open();
}

} // namespace twinscope
