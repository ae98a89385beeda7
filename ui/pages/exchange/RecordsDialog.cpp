#include "pages/exchange/RecordsDialog.h"

#include "core/Format.h"
#include "present/exchange/ExchangeText.h"
#include "widgets/Dialogs.h"
#include "widgets/TextTable.h"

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
    : ImportingDialog(parent), m_workspace(workspace), m_table(new TextTable(m_view))
{
    QPushButton* folder = button(tr("Choose the folder…"), "chooseFolder");
    QPushButton* file = button(tr("Choose a file…"), "chooseFile");
    m_settings = panel(column(
        {label(tr(
             "Two studies publish their texts, twins and answers. Twinscope scores them as they are, and can "
             "then ask another engine about the same twins.")),
         source(tr("The One-Word Test"),
                tr("Your copy of “Biased-Decisions”: the folder that holds “tasks” and “answers”."), folder),
         source(tr("When the Top Answer Decides"),
                tr("One model’s file from the folder “results” of “decision-model-gender-bias”."), file)}));
    m_import = layOutDialog(this, tr("Import published records"),
                            column({m_settings, m_problem, m_progress, m_summary, {m_view, 1000}, Stretch()}),
                            tr("Show the findings"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_summary, m_view, m_import})
        widget->hide();
    m_import->setEnabled(false);

    const auto chosen = [this](const QString& path) { importFrom(path); };
    connect(folder, &QPushButton::clicked, this,
            [this, chosen] { chooseFolder(this, windowTitle(), chosen); });
    connect(file, &QPushButton::clicked, this, [this, chosen] {
        chooseFile(this, windowTitle(), tr("JSON Lines (*.jsonl *.jsonl.gz)"), chosen);
    });
    resize(760, 460);
}

void RecordsDialog::importFrom(const QString& path)
{
    m_problem->hide();
    setBusy(true);
    const auto work = [design = m_workspace.design(), path](Database& database, const Progress& progress) {
        return Imported{storeRecords(database, design, path, progress), loadCorpora(database)};
    };
    m_workspace.write(m_importJob, work, [this](const Result<Imported>& imported) {
        if (!imported) {
            failImport(imported.error());
            return m_import->setEnabled(false);
        }
        setBusy(false);
        m_workspace.adoptRecords(imported->account.design, imported->corpora);
        showAccount(imported->account);
    });
}

void RecordsDialog::accept()
{
    if (m_battery.isEmpty())
        emit m_workspace.pageWanted(PageId::Overview);
    else
        emit m_workspace.batteryWanted(m_battery);
    QDialog::accept();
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
    m_battery = account.batteries.value(0);
    m_settings->hide();
    m_import->show();
    m_import->setFocus();
    findChild<QPushButton*>("cancel")->setText(tr("Close"));
}

} // namespace twinscope
