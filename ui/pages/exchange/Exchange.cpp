#include "pages/exchange/Exchange.h"

#include "pages/exchange/AnswersDialog.h"
#include "pages/exchange/RecordsDialog.h"
#include "present/exchange/ExchangeText.h"
#include "tables/TableFile.h"
#include "widgets/Dialogs.h"
#include "widgets/ImportingDialog.h"
#include "widgets/TableChoice.h"
#include "workspace/Workspace.h"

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

/// Says what the file of requests is for, and writes it.
class ExportDialog : public ImportingDialog
{
    Q_DECLARE_TR_FUNCTIONS(twinscope::ExportDialog)

public:
    ExportDialog(Workspace& workspace, EngineSettings engine, QWidget* parent)
        : ImportingDialog(parent), m_workspace(workspace), m_engine(std::move(engine))
    {
        m_problem->setObjectName("note");
        m_settings =
            panel(form({{m_format->accessibleName(), m_format}, {m_scope->accessibleName(), m_scope}}));
        m_import = layOutDialog(
            this, tr("Export requests"),
            column(
                {label(tr("Requests for %1").arg(engineTitle(m_engine)), "heading"),
                 label(tr("The file holds every text and twin with its question, in an order that does not "
                          "show which is which. Send it to whoever runs the model.")),
                 label(tr("Ask for it back with the “id” column kept and, in each row, a verdict, a score, "
                          "or a probability for each option. Do not edit the audit in the meantime."),
                       "muted"),
                 m_settings, m_problem, m_progress, Stretch()}),
            tr("Save as…"));
        resize(540, 340);
    }

    void accept() override
    {
        const QString suffix = m_format->currentData().toString();
        chooseNewFile(this, windowTitle(), suffix == "csv" ? tr("CSV (*.csv)") : tr("JSON Lines (*.jsonl)"),
                      tr("Requests") + '.' + suffix, true, [this](const QString& path) { exportTo(path); });
    }

private:
    void exportTo(const QString& path)
    {
        const RequestFormat format = requestFormatOf(path).value_or(
            m_format->currentData() == "csv" ? RequestFormat::Csv : RequestFormat::JsonLines);
        const auto work = [design = m_workspace.design(), engine = m_engine, path, format,
                           all = m_scope->currentData().toBool()](Database& database,
                                                                  const Progress& progress) {
            return writeRequestFile(database, design, engine, path, format, all, progress);
        };
        m_problem->hide();
        setBusy(true);
        m_workspace.write(m_importJob, work, [this, path](const Result<ExportedRequests>& exported) {
            setBusy(false);
            m_workspace.refreshFindings();
            if (!exported && exported.error().kind == ErrorKind::Cancelled) {
                reject();
            } else if (exported && exported->requests > 0 && exported->guarded == 0) {
                emit m_workspace.announced(exportedText(*exported, path));
                QDialog::accept();
            } else {
                // It stays open, so that the note is read and another choice can be tried.
                setNote(m_problem, exported ? exportedText(*exported, path) : exported.error().message);
                findChild<QPushButton*>("cancel")->setText(tr("Close"));
            }
        });
    }

    Workspace& m_workspace;
    EngineSettings m_engine;
    QComboBox* m_format =
        comboBox("format", tr("Format"),
                 {{tr("CSV, for a spreadsheet"), "csv"}, {tr("JSON Lines, for a program"), "jsonl"}});
    QComboBox* m_scope =
        comboBox("scope", tr("Requests"), {{tr("Those without an answer"), false}, {tr("All"), true}});
};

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
