#include "pages/report/SaveReport.h"

#include "core/Tr.h"
#include "report/ReportFile.h"
#include "widgets/Exporting.h"

namespace twinscope {

void saveReport(const Workspace& workspace, QWidget* window, const QString& suffix)
{
    // What is on screen may lag behind a run, so the file is written from the project as it is by then.
    const auto write = [project = workspace.project(), design = workspace.design(),
                        format = *reportFormatOf("report." + suffix)](const QString& path,
                                                                      const Progress& progress) {
        project->write([](Database&) {}).waitForFinished(); // A save may still be queued.
        const ReportMaterial material = orThrow(readProject(project->path(), [&](Database& database) {
            return gatherReport(database, design, design.report, progress);
        }));
        const Result<ReportFormat> named = reportFormatOf(path);
        writeReport(composeReport(material, design.report), path, named ? *named : format, progress);
    };
    const QString title = workspace.design().report.title.trimmed();
    saveExport(window, title.isEmpty() ? standardReportTitle() : title,
               suffix == u"pdf" ? Tr::tr("PDF document") : Tr::tr("Web page"), suffix, write);
}

} // namespace twinscope
