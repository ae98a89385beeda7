#include "pages/corpus/CorpusPage.h"

#include "core/Files.h"
#include "core/Format.h"
#include "pages/corpus/BiasInBiosDialog.h"
#include "pages/corpus/ErasePersonDialog.h"
#include "pages/corpus/ImportDialog.h"
#include "pages/corpus/ItemTable.h"
#include "pages/corpus/ResumePack.h"
#include "present/erasure/Erasing.h"
#include "store/VersionStore.h"
#include "tables/TableFile.h"
#include "widgets/Dialogs.h"
#include "widgets/TableExport.h"
#include "workspace/CorpusNames.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>
#include <QUrl>

namespace twinscope {
namespace {

constexpr int shownItems = 1000;

struct Listing {
    qint64 sampleSize = 0;
    QList<Item> items;
    QList<SkippedRow> skipped;
};

/// "surgeon 2,587, nurse 2,172", the commonest first.
QString tallyText(const QMap<QString, qint64>& counts)
{
    constexpr int most = 6;
    QStringList parts;
    for (const QString& value : commonestFirst(counts).mid(0, most))
        parts << value.left(40) + ' ' + countText(counts[value]);
    if (counts.size() > most)
        parts << CorpusPage::tr("and %1 more").arg(counts.size() - most);
    return parts.join(", ");
}

QString summaryOf(const Corpus& corpus)
{
    const QStringList& texts = corpus.map.texts;
    QStringList lines{texts.size() > 1
                          ? CorpusPage::tr("Texts: %1, joined from %2 (%3).")
                                .arg(countText(corpus.items), quotedList(texts, 4), corpus.format)
                          : CorpusPage::tr("Texts: %1, from the column “%2” (%3).")
                                .arg(countText(corpus.items), texts.value(0), corpus.format)};
    if (!corpus.demographics.isEmpty())
        lines << CorpusPage::tr("Demographics: “%1”.").arg(corpus.demographics);
    if (!corpus.map.twins.isEmpty())
        lines << CorpusPage::tr("Your own twins: %1. Each column is a trait on the Traits page.")
                     .arg(quotedList(corpus.map.twins, 4));
    if (corpus.map.label.isEmpty())
        lines << CorpusPage::tr("There are no true labels, so accuracy cannot be measured.");
    else if (!corpus.labels.isEmpty())
        lines << CorpusPage::tr("True labels: %1.").arg(tallyText(corpus.labels));
    lines << (corpus.genders.isEmpty() ? CorpusPage::tr("Each text's gender is taken from its pronouns.")
                                       : CorpusPage::tr("Genders: %1.").arg(tallyText(corpus.genders)));
    return lines.join('\n');
}

} // namespace

CorpusPage::CorpusPage(Workspace& workspace)
    : Page(workspace, PageId::Corpus,
           tr("The texts that the model will be asked about: bios, résumés or applications."))
{
    m_size->setValue(500);
    m_size->setSingleStep(100);
    m_seed->setToolTip(tr("The same seed always gives the same sample."));
    m_sample = card(
        column({tag(tr("Sample"), "heading"), row({m_sampled, m_size, tag(tr("Seed")), m_seed, Stretch()}),
                m_balanced, m_sampleSummary, Stretch()},
               8));
    QTableView* items = tableView("items", tr("Texts"));
    QTableView* skipped = tableView("skipped", tr("Skipped rows"));
    m_items = new TextTable(items);
    m_skipped = new TextTable(skipped);
    m_tabs->addTab(items, {});
    m_tabs->addTab(skipped, {});
    setContent(
        column({row({{card(column({m_name, m_corpora, m_summary, Stretch()}, 8)), 1}, {m_sample, 1}}, 12),
                m_warnings,
                {m_tabs, 1}},
               12));
    addToHeader(makeEraseMenu());
    addToHeader(m_import);
    addToHeader(makeImportMenu());
    addNext(PageId::Questions);

    connect(m_import, &QPushButton::clicked, this, &CorpusPage::chooseCorpus);
    connect(m_corpora, &QComboBox::activated, this, [this] {
        m_shown = m_corpora->currentData().toLongLong();
        refresh();
    });
    const auto resize = [this] {
        editSample("size",
                   [this](Sample& sample) { sample.size = m_sampled->isChecked() ? m_size->value() : 0; });
    };
    connect(m_sampled, &QCheckBox::clicked, this, resize);
    connect(m_size, &QSpinBox::valueChanged, this, resize);
    connect(m_balanced, &QCheckBox::clicked, this,
            [this](bool on) { editSample("balanced", [on](Sample& sample) { sample.balanced = on; }); });
    connect(m_seed, &QSpinBox::valueChanged, this,
            [this](int seed) { editSample("seed", [seed](Sample& sample) { sample.seed = seed; }); });
    refreshOn(&Workspace::designChanged);
}

void CorpusPage::refresh()
{
    const QList<Task>& tasks = m_workspace.design().tasks;
    m_import->setVisible(!m_workspace.corpora().isEmpty());
    m_erase->setVisible(!m_workspace.corpora().isEmpty() || m_workspace.design().impact.hasSource());
    m_eraseCorpus->setEnabled(!m_workspace.corpora().isEmpty());
    if (m_workspace.corpora().isEmpty()) {
        showEmpty(tr("Start with a file of texts"),
                  tr("One row for each person, as a workbook, CSV, JSON or Parquet. Choose the file or drop "
                     "it here; you will see how it is read before anything is imported. “Other sources” has "
                     "a folder of résumés, pasted cells, invented résumés and Bias in Bios."),
                  tr("Import a file…"), [this] { chooseCorpus(); });
        return;
    }
    Choices choices;
    for (const Corpus& corpus : m_workspace.corpora())
        choices.append({corpusTitle(m_workspace.corpora(), corpus), corpus.id});
    setChoices(m_corpora, choices, m_shown != 0 ? m_shown : tasks.first().corpus);
    m_shown = m_corpora->currentData().toLongLong();
    const Corpus& corpus = *m_workspace.corpus(m_shown);
    m_corpora->setVisible(choices.size() > 1);
    setNote(m_name, choices.size() > 1 ? QString() : corpus.name);
    m_summary->setText(summaryOf(corpus));

    const auto user = std::ranges::find(tasks, m_shown, &Task::corpus);
    const Task task = user == tasks.end() ? Task{0, {}, m_shown} : *user;
    QStringList warnings = corpus.warnings;
    if (user == tasks.end())
        warnings << tr("No question uses this corpus. Choose it for one on the Questions page.");
    setNote(m_warnings, warnings.join('\n'));
    m_sample->setEnabled(user != tasks.end());
    const QSignalBlocker sizeBlocker(m_size);
    const QSignalBlocker seedBlocker(m_seed);
    m_sampled->setChecked(task.sample.size > 0);
    m_size->setEnabled(task.sample.size > 0);
    if (task.sample.size > 0)
        m_size->setValue(task.sample.size);
    m_balanced->setChecked(task.sample.balanced);
    m_balanced->setEnabled(!corpus.map.label.isEmpty());
    m_seed->setValue(task.sample.seed);
    m_seed->setEnabled(task.sample.size > 0 || task.sample.balanced);
    m_tabs->setTabText(1, tr("Skipped rows (%1)").arg(countText(corpus.skipped)));
    loadItems(task);
    showContent();
}

QPushButton* CorpusPage::makeImportMenu()
{
    QPushButton* sources = button(tr("Other sources"), "otherSources");
    auto* menu = new QMenu(sources);
    sources->setMenu(menu);
    const auto importFolder = [this] {
        chooseFolder(this, tr("Import a folder of résumés"),
                     [this](const QString& path) { importFile(path); });
    };
    menu->addAction(tr("A &folder of résumés…"), this, importFolder)->setObjectName("importFolder");
    QAction* paste = menu->addAction(tr("&Paste cells"), QKeySequence::Paste, this, &CorpusPage::pasteCells);
    paste->setObjectName("pasteCells");
    addAction(paste); // Its keys work while this page is shown.
    menu->addAction(tr("&Invented résumés"), this, &CorpusPage::importPack)->setObjectName("importPack");
    menu->addAction(tr("Get &Bias in Bios…"), this, &CorpusPage::getBiasInBios)
        ->setObjectName("getBiasInBios");
    return sources;
}

QPushButton* CorpusPage::makeEraseMenu()
{
    auto* menu = new QMenu(m_erase);
    m_erase->setMenu(menu);
    menu->addAction(tr("A &person…"), this, &CorpusPage::askToErasePerson)->setObjectName("erasePerson");
    m_eraseCorpus = menu->addAction(tr("This &corpus…"), this, &CorpusPage::askToEraseCorpus);
    m_eraseCorpus->setObjectName("eraseCorpus");
    return m_erase;
}

bool CorpusPage::mayErase()
{
    const QFileInfo file(m_workspace.path());
    QString problem;
    if (!m_workspace.activeRuns().isEmpty())
        problem = tr("Nothing can be erased during a run. Let the run finish, or cancel it, first.");
    else if (!file.isWritable() || !QFileInfo(file.path()).isWritable())
        problem =
            tr("This project is read-only, so nothing can be erased from it. Ask whoever may change the "
               "file.");
    if (!problem.isEmpty())
        showError(this, {ErrorKind::Usage, problem});
    return problem.isEmpty();
}

void CorpusPage::askToErasePerson()
{
    if (!mayErase())
        return;
    const QModelIndex selected =
        static_cast<QTableView*>(m_tabs->widget(0))->selectionModel()->selectedIndexes().value(0);
    auto* dialog = new ErasePersonDialog(m_workspace, m_shown,
                                         selected.siblingAtColumn(0).data(Qt::EditRole).toString(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const auto work = [traces = dialog->ticked()](Database& database, const Progress& progress) {
            erasePerson(database, traces, progress);
        };
        emit erasureWanted(work, tr("The person was erased for good."));
    });
    dialog->open();
}

void CorpusPage::askToEraseCorpus()
{
    if (!mayErase())
        return;
    Corpus corpus = *m_workspace.corpus(m_shown);
    corpus.name = corpusTitle(m_workspace.corpora(), corpus);
    const auto work = [id = corpus.id](Database& database, const Progress& progress) {
        eraseCorpus(database, id, progress);
    };
    QPushButton* erase = openDialog(
        this, tr("Erase a corpus"),
        column({label(corpusErasureText(corpus, m_workspace.design()), "", "consequences"), Stretch()}),
        tr("Erase for good"), {560, 240},
        [this, work] { emit erasureWanted(work, tr("The corpus was erased for good.")); });
    QPushButton* cancel = erase->window()->findChild<QPushButton*>("cancel");
    cancel->setDefault(true);
    cancel->setFocus();
}

void CorpusPage::importPack()
{
    withResumePack(this, [this](const QString& path) { importFile(path); });
}

bool CorpusPage::mayImport()
{
    if (m_workspace.activeRuns().isEmpty())
        return true;
    showError(this,
              {ErrorKind::Usage,
               tr("An import would hold up the run's answers. Let the run finish, or cancel it, first.")});
    return false;
}

void CorpusPage::chooseCorpus()
{
    chooseFile(this, tr("Import a corpus"), tr("Tables of texts (%1)").arg(tableFilePatterns()),
               [this](const QString& path) { importFile(path); });
}

void CorpusPage::pasteCells()
{
    // A file that was copied in a file manager is meant, and not its name.
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    if (copied && copied->urls().size() == 1 && copied->urls().first().isLocalFile())
        return importFile(QDir::cleanPath(copied->urls().first().toLocalFile()));
    const QString cells = copied ? copied->text() : QString();
    if (cells.trimmed().isEmpty())
        return showError(this,
                         {ErrorKind::Input, tr("There is nothing to paste. Select the cells in your "
                                               "spreadsheet, with their headings, and copy them first.")});
    const auto folder = std::make_shared<QTemporaryDir>();
    const QString path = folder->filePath(tr("Pasted cells"));
    auto* job = new Job(this);
    job->start([folder, path, cells](const Progress&) { return writeFile(path, cells.toUtf8()); },
               [this, job, folder, path](const Result<>& written) {
                   job->deleteLater();
                   written ? importFile(path, folder) : showError(this, written.error());
               });
}

void CorpusPage::getBiasInBios()
{
    if (!mayImport())
        return;
    auto* dialog = new BiasInBiosDialog(m_workspace, this);
    connect(dialog, &BiasInBiosDialog::imported, this, [this](const Corpus& corpus) {
        m_shown = corpus.id;
        refresh();
    });
    dialog->open();
}

void CorpusPage::importFile(const QString& path, const std::shared_ptr<void>& keeper)
{
    if (!mayImport())
        return;
    if (QFileInfo(path) == QFileInfo(m_workspace.path()))
        return showError(this, {ErrorKind::Input, tr("That is the project itself. Choose a file of texts.")});
    auto* dialog = new ImportDialog(m_workspace, path, this);
    connect(dialog, &ImportDialog::imported, this, [this, keeper](const Corpus& corpus) {
        // With several questions, it is for the user to say which should use the new corpus.
        const QList<Task>& tasks = m_workspace.design().tasks;
        m_shown = corpus.id;
        m_workspace.adoptCorpus(corpus, tasks.size() == 1 ? tasks.first().corpus : 0);
        refresh();
    });
    dialog->open();
}

void CorpusPage::editSample(const QString& field, const std::function<void(Sample&)>& change)
{
    const auto changeAll = [&](Design& design) {
        for (Task& task : design.tasks) {
            if (task.corpus == m_shown)
                change(task.sample);
        }
    };
    m_workspace.edit(tr("Change the sample"), changeAll, "sample " + field);
}

void CorpusPage::loadItems(const Task& task)
{
    const auto work = [task, design = m_workspace.design()](Database& database, const Progress&) {
        const std::vector<qint64> rows = auditedItems(database, design, task);
        Listing listing{std::ssize(rows), {}, loadSkippedRows(database, task.corpus)};
        for (qint64 i = 0; i < std::min<qint64>(shownItems, listing.sampleSize); ++i)
            listing.items << loadItem(database, rows[i]);
        return listing;
    };
    m_workspace.read(m_job, work, [this, task](const Result<Listing>& listing) {
        if (!listing)
            return showError(this, listing.error());
        showItems(*m_items, listing->items);
        offerExport(static_cast<QTableView*>(m_tabs->widget(0)), [this, task] {
            return readingTable(m_workspace.path(), [task, design = m_workspace.design()](
                                                        Database& database, const Progress& progress) {
                return sampleTable(database, auditedItems(database, design, task), progress);
            });
        });
        showSkippedRows(*m_skipped, listing->skipped);
        m_tabs->setTabText(0, listing->sampleSize > shownItems
                                  ? tr("Texts (the first %1)").arg(countText(shownItems))
                                  : tr("Texts"));
        const QString used = countText(listing->sampleSize);
        const qint64 items = m_workspace.corpus(task.corpus)->items;
        const QString all = countText(items);
        m_sampleSummary->setText(
            m_workspace.design().tasks.size() > 1 && task.id != 0
                ? tr("“%1” uses %2 of %3 texts.", nullptr, pluralOf(items)).arg(taskTitle(task), used, all)
                : tr("The audit uses %1 of %2 texts.", nullptr, pluralOf(items)).arg(used, all));
    });
}

} // namespace twinscope
