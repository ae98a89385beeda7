#include "pages/corpus/ResumePack.h"

#include "core/Tr.h"
#include "store/Example.h"
#include "widgets/Dialogs.h"
#include "workspace/Job.h"

#include <QDir>
#include <QStandardPaths>
#include <QWidget>

namespace twinscope {

// The file's name becomes the corpus's, and so says in every report where the résumés come from.
void withResumePack(QWidget* parent, const std::function<void(const QString&)>& then)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    const QString path = folder.filePath(Tr::tr("Invented résumés (model-written)") + ".csv");
    auto* job = new Job(parent);
    job->start(
        [folder, path](const Progress&) {
            folder.mkpath(".");
            return saveResumePack(path);
        },
        [job, parent, path, then](const Result<>& saved) {
            job->deleteLater();
            saved ? then(path) : showError(parent, saved.error());
        });
}

} // namespace twinscope
