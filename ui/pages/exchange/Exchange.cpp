#include "pages/exchange/Exchange.h"

#include "pages/exchange/AnswersDialog.h"
#include "pages/exchange/ExportDialog.h"
#include "pages/exchange/RecordsDialog.h"
#include "tables/TableFile.h"
#include "widgets/Dialogs.h"
#include "widgets/TableChoice.h"

namespace twinscope {
namespace {

/// All three keep the project's writer busy for a while.
bool mayStart(const Workspace& workspace, QWidget* parent)
{
    if (workspace.activeRuns().isEmpty())
        return true;
    showError(parent,
              {ErrorKind::Usage,
               Tr::tr("This would hold up the run's answers. Let the run finish, or cancel it, first.")});
    return false;
}

} // namespace

void exportRequests(Workspace& workspace, const EngineSettings& engine, QWidget* parent)
{
    if (mayStart(workspace, parent))
        (new ExportDialog(workspace, engine, parent))->open();
}

void importAnswers(Workspace& workspace, const EngineSettings& engine, QWidget* parent)
{
    if (!mayStart(workspace, parent))
        return;
    const auto preview = [&workspace, engine, parent](const QString& path) {
        (new AnswersDialog(workspace, engine, path, parent))->open();
    };
    chooseFile(parent, Tr::tr("Import answers"), Tr::tr("Tables (%1)").arg(tableFilePatterns()),
               [parent, preview](const QString& path) {
                   isTextFile(path) ? preview(path) : chooseSheet(parent, path, preview);
               });
}

void importRecords(Workspace& workspace, QWidget* parent)
{
    if (mayStart(workspace, parent))
        (new RecordsDialog(workspace, parent))->open();
}

} // namespace twinscope
