#include "pages/exchange/RecordsDialog.h"

#include "core/Format.h"
#include "present/exchange/ExchangeText.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "widgets/TextTable.h"

#include <QProgressBar>
#include <QTableView>

namespace twinscope {
namespace {

constexpr qsizetype shownLines = 1000;

struct Imported {
    RecordAccount account;
    QList<Corpus> corpora;
};

QWidget* source(const QString& study, const QString& help, QPushButton* choose)
{
    return card(row({{column({label(study, "heading"), label(help, "muted")}, 2), 1}, choose}, 14));
}

} // namespace

RecordsDialog::RecordsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_problem(label({}, "warning")), m_summary(label()),
      m_view(tableView("unscored")), m_table(new TextTable(m_view)), m_progress(progressBar())
{
    m_view->setAccessibleName(tr("Records that are not scored"));
    QPushButton* folder = button(tr("Choose the folder…"), "chooseFolder");
    QPushButton* file = button(tr("Choose a file…"), "chooseFile");
    m_sources = panel(column(
        {label(tr(
             "Two studies publish their texts, twins and answers. Twinscope scores them as they are, and can "
             "then ask another engine about the same twins.")),
         source(tr("The One-Word Test"),
                tr("Your copy of “Biased-Decisions”: the folder that holds “tasks” and “answers”."), folder),
         source(tr("When the Top Answer Decides"),
                tr("One model’s file from the folder “results” of “decision-model-gender-bias”."), file)}));
    m_problem->setObjectName("problem");
    m_summary->setObjectName("account");
    m_accept = layOutDialog(this, tr("Import published records"),
                            column({m_sources, m_problem, m_progress, m_summary, {m_view, 1000}, Stretch()}),
                            tr("Show the findings"));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_problem, m_progress, m_summary, m_view, m_accept})
        widget->hide();
    m_accept->setEnabled(false);

    const auto chosen = [this](const QString& path) { importFrom(path); };
    connect(folder, &QPushButton::clicked, this,
            [this, chosen] { chooseFolder(this, windowTitle(), chosen); });
    connect(file, &QPushButton::clicked, this, [this, chosen] {
        chooseFile(this, windowTitle(), tr("JSON Lines (*.jsonl *.jsonl.gz)"), chosen);
    });
    connect(&m_job, &Job::progressed, this,
            [this](qint64 done, qint64 total) { setProgress(m_progress, done, total); });
    resize(760, 460);
}

void RecordsDialog::importFrom(const QString& path)
{
    m_sources->setEnabled(false);
    m_problem->hide();
    m_progress->show();
    const auto work = [design = m_workspace.design(), path](Database& database, const Progress& progress) {
        return Imported{storeRecords(database, design, path, progress), loadCorpora(database)};
    };
    m_workspace.write(m_job, work, [this](const Result<Imported>& imported) {
        m_progress->hide();
        if (imported) {
            m_workspace.adoptRecords(imported->account.design, imported->corpora);
            showAccount(imported->account);
        } else if (imported.error().kind == ErrorKind::Cancelled) {
            QDialog::reject();
        } else {
            setNote(m_problem, tr("Nothing was imported. %1").arg(imported.error().message));
            m_sources->setEnabled(true);
        }
    });
}

void RecordsDialog::accept()
{
    emit m_workspace.pageWanted(m_findingsPage);
    QDialog::accept();
}

void RecordsDialog::reject()
{
    m_job.isRunning() ? m_job.interrupt() : QDialog::reject();
}

void RecordsDialog::showAccount(const RecordAccount& account)
{
    QList<QStringList> rows;
    for (const auto& [name, entry] : account.remarks.unscored.asKeyValueRange())
        rows.append({name, countText(entry.records), entry.reason});
    for (const UnreadableLine& line : account.remarks.unreadable.mid(0, shownLines))
        rows.append(
            {tr("%1, line %2").arg(line.file, QString::number(line.line)), countText(1), line.problem});
    m_table->setContent({TableColumn::tr("Not scored"), TableColumn::tr("Records"), TableColumn::tr("Why")},
                        rows);
    m_view->setVisible(!rows.isEmpty());
    setNote(m_summary, accountLines(account).join('\n'));
    m_findingsPage = account.batteries.isEmpty() ? PageId::Overview : PageId::Batteries;
    m_sources->hide();
    m_accept->setEnabled(true);
    m_accept->show();
    m_accept->setFocus();
    findChild<QPushButton*>("cancel")->setText(tr("Close"));
}

} // namespace twinscope
