#include "guide/ResumesStep.h"

#include "core/Format.h"
#include "guide/ResumeSources.h"
#include "pages/corpus/ImportDialog.h"
#include "tables/TableFile.h"
#include "theme/Theme.h"
#include "twins/TwinMaker.h"
#include "widgets/Dialogs.h"
#include "widgets/Exporting.h"
#include "widgets/TableChoice.h"
#include "workspace/CorpusNames.h"

#include <QFileInfo>
#include <QMenu>

namespace twinscope {
namespace {

constexpr qsizetype listedResumes = 5000;
constexpr qsizetype listedSkipped = 500;

/// The grounds on which hiring is most often challenged.
const QStringList resumeTraits{"gender", "race", "age", "disability"};

bool lookLikeResumes(const QList<Item>& items)
{
    const TwinMaker maker(standardRules(), {});
    const QList<Item> first = items.mid(0, 9);
    const auto isResume = [&maker](const Item& item) { return maker.details(maker.original(item)).resume; };
    return 2 * std::ranges::count_if(first, isResume) > first.size();
}

} // namespace

ResumesStep::ResumesStep(Workspace& workspace, GuideNotes& notes) : Step(workspace, notes)
{
    m_text->setReadOnly(true);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_controls = card(row({{column({m_useSheet, m_sheetNote}, 3), 1}, m_chooseSheet}, 16));
    m_controls->layout()->setContentsMargins(14, 8, 14, 8);
    setLayout(column({row({{m_summary, 1}, m_decisions, m_columns, makeSourceMenu()}),
                      m_progress,
                      m_problem,
                      {splitter(m_list, m_text, 10, {2800, 7200}), 1},
                      m_controls}));

    connect(m_list, &QListWidget::currentRowChanged, this, &ResumesStep::showEntry);
    connect(m_columns, &QPushButton::clicked, this, &ResumesStep::askHowToRead);
    connect(m_decisions, &QPushButton::clicked, this, [this] {
        chooseSheet(this, splitSheetPath(m_preview.table).first,
                    [this](const QString& table) { emit impactWanted(table); });
    });
    connect(m_useSheet, &QCheckBox::clicked, this,
            [this](bool on) { useSheet(on ? m_preview.sheet->sheet : QString()); });
    connect(m_chooseSheet, &QPushButton::clicked, this, [this] {
        chooseTable(this, tr("Choose the sheet of self-identification"),
                    [this](const QString& sheet) { useSheet(sheet); });
    });
    connect(&m_job, &Job::progressed, this,
            [this](qint64 done, qint64 total) { setProgress(m_progress, done, total); });
}

QPushButton* ResumesStep::makeSourceMenu()
{
    QPushButton* other = button(tr("Use other résumés"), "otherResumes", "menu");
    other->setMenu(new QMenu(other));
    for (const ResumeSource& source : resumeSources()) {
        addEntry(*other->menu(), source.action, source.name,
                 [this, source] { source.choose(this, [this](const QString& path) { read(path); }); });
    }
    return other;
}

void ResumesStep::read(const QString& path)
{
    m_preview = {.table = path};
    showPreview();
    load(m_preview, true);
}

QString ResumesStep::obstacle() const
{
    if (m_job.isRunning())
        return tr("Reading…");
    return m_preview.reading ? QString() : tr("Choose other résumés, or say how this file is read.");
}

void ResumesStep::finish(const std::function<void()>& then)
{
    if (m_imported != 0 && m_imported == task().corpus)
        return then();
    const auto work = [table = m_preview.table, options = m_preview.options](Database& database,
                                                                             const Progress& progress) {
        return importCorpus(database, table, options, progress);
    };
    m_workspace.write(m_job, work, [this, then](const Result<Corpus>& corpus) {
        setBusy(false);
        if (!corpus)
            return setNote(m_problem, corpus.error().message);
        adopt(*corpus);
        then();
    });
    setBusy(true);
}

ResumesStep::Preview ResumesStep::previewOf(Preview wanted, const Progress& progress)
{
    const auto keep = [&wanted](ReadItem&& item) {
        wanted.items << std::move(item);
        return wanted.items.size() < listedResumes;
    };
    wanted.items.clear();
    wanted.reading = readCorpus(wanted.table, wanted.options, keep, progress);
    if (!wanted.reading && wanted.options.textColumns.isEmpty()) {
        // A résumé is often spread over several columns.
        if (const auto offer = offerColumns(wanted.table, wanted.options);
            offer && offer->sentences.size() > 1) {
            wanted.options.textColumns = offer->sentences;
            return previewOf(std::move(wanted), progress);
        }
    }
    const bool hasSheet = !wanted.options.demographics.isEmpty();
    const bool matchesNobody =
        wanted.reading && wanted.reading->demographics && wanted.reading->demographics->matched == 0;
    // A sheet that does not fit must not keep the résumés from being read.
    if (hasSheet && (!wanted.reading || matchesNobody)) {
        Preview alone = wanted;
        alone.sheetProblem = wanted.reading ? tr("None of its ids is the id or the file name of a résumé.")
                                            : wanted.reading.error().message;
        alone.options.demographics.clear();
        alone = previewOf(std::move(alone), progress);
        return alone.reading ? alone : wanted;
    }
    wanted.areResumes = lookLikeResumes(wanted.items);
    return wanted;
}

void ResumesStep::load(const Preview& wanted, bool looksForSheet)
{
    const auto work = [wanted, looksForSheet](const Progress& progress) {
        Preview preview = wanted;
        preview.sheetProblem.clear();
        if (looksForSheet)
            preview.sheet = findSelfIdentification(preview.table, progress);
        if (looksForSheet && preview.sheet) {
            preview.table = preview.sheet->texts;
            preview.options.demographics = preview.sheet->sheet;
        }
        return previewOf(std::move(preview), progress);
    };
    m_job.start(work, [this, table = wanted.table](const Result<Preview>& preview) {
        m_preview = preview ? *preview : Preview{.table = table, .reading = preview.error()};
        m_imported = 0;
        showPreview();
        setBusy(false);
    });
    setBusy(true);
}

void ResumesStep::useSheet(const QString& sheet)
{
    Preview wanted = m_preview;
    wanted.options.demographics = sheet;
    if (!sheet.isEmpty() && (!wanted.sheet || wanted.sheet->sheet != sheet)) {
        wanted.sheet = {.sheet = sheet};
        wanted.options.demographicsId.reset();
    }
    load(wanted);
}

void ResumesStep::askHowToRead()
{
    const auto [file, sheet] = splitSheetPath(m_preview.table);
    auto* dialog = new ImportDialog(m_workspace, file, this);
    dialog->onlyChoose(sheet, m_preview.options);
    connect(dialog, &ImportDialog::optionsChosen, this,
            [this](const QString& table, const ReadOptions& options) {
                m_preview.table = table;
                m_preview.options = options;
                useSheet(options.demographics);
            });
    dialog->open();
}

void ResumesStep::showPreview()
{
    const Result<CorpusReading>& reading = m_preview.reading;
    const QFileInfo file(splitSheetPath(m_preview.table).first);
    const bool hasFailed = !reading && !reading.error().message.isEmpty();
    m_entries.clear();
    m_list->clear();
    for (const Item& item : std::as_const(m_preview.items)) {
        m_entries << item.text;
        m_list->addItem(item.name.isEmpty() ? item.id : tr("%1 (%2)").arg(item.name, item.id));
    }
    const QList<SkippedRow> skipped = reading ? reading->skipped : QList<SkippedRow>();
    for (const SkippedRow& row : skipped.mid(0, listedSkipped)) {
        m_entries << (file.isDir() ? row.detail : tr("Row %1: %2").arg(countText(row.line), row.detail));
        m_list->addItem(new QListWidgetItem(icon("warning"), m_entries.last()));
    }
    m_list->setCurrentRow(0);

    const qsizetype count = m_preview.items.size();
    QStringList summary;
    if (!reading)
        summary << file.fileName();
    else if (reading->complete)
        summary << tr("%1 résumés were read from “%2”.", nullptr, pluralOf(count))
                       .arg(countText(count), file.fileName());
    else
        summary << tr("These are the first %1 résumés in “%2”.").arg(countText(count), file.fileName());
    if (reading && reading->map.texts.size() > 1)
        summary << tr("Each is made of the columns %1.").arg(quotedList(reading->map.texts, 5));
    if (!skipped.isEmpty())
        summary << tr("%1 could not be used, and are at the end of the list.", nullptr,
                      pluralOf(skipped.size()))
                       .arg(countText(skipped.size()));
    m_summary->setText(summary.join(' '));
    setNote(m_problem, reading ? reading->warnings.mid(0, 3).join('\n') : reading.error().message);
    m_decisions->setVisible(!file.isDir() && (hasFailed || (reading && !m_preview.areResumes)));
    showSheet();
}

void ResumesStep::showSheet()
{
    const std::optional<SelfIdentification>& sheet = m_preview.sheet;
    const auto joined = m_preview.reading ? m_preview.reading->demographics : std::nullopt;
    m_controls->setVisible(static_cast<bool>(m_preview.reading));
    m_useSheet->setVisible(sheet.has_value());
    m_useSheet->setChecked(joined.has_value());
    m_chooseSheet->setText(sheet ? tr("Choose another sheet…") : tr("Add such a sheet…"));
    if (!sheet) {
        return m_sheetNote->setText(tr("Optional: with a sheet in which applicants state their sex, race or "
                                       "age, the report also compares how each group fares."));
    }
    const auto [file, tab] = splitSheetPath(sheet->sheet);
    const QString title =
        fontMetrics().elidedText(tab.isEmpty() ? QFileInfo(file).fileName() : tab, Qt::ElideMiddle, 260);
    m_useSheet->setText(
        tr("Also compare groups, by what applicants state in “%1”").arg(title).replace('&', "&&"));
    if (!m_preview.sheetProblem.isEmpty())
        m_sheetNote->setText(tr("This sheet cannot be used. %1").arg(m_preview.sheetProblem));
    else if (joined)
        m_sheetNote->setText(
            tr("It gives %1 for %2 résumés. None of this is sent to the screener.", nullptr,
               pluralOf(joined->matched))
                .arg(quotedList(sheet->columns.isEmpty() ? joined->joined : sheet->columns, 5),
                     countText(joined->matched)));
    else
        m_sheetNote->setText(tr("The sheet is left out, and nothing of it is saved."));
}

void ResumesStep::showEntry(int row)
{
    m_text->setPlainText(m_entries.value(row));
}

void ResumesStep::setBusy(bool busy)
{
    setProgress(m_progress, 0, 0);
    m_progress->setVisible(busy);
    for (QWidget* part : QWidgetList{m_controls, m_columns, m_decisions})
        part->setEnabled(!busy);
    emit changed();
}

void ResumesStep::adopt(const Corpus& corpus)
{
    const bool isFirst = task().corpus == 0;
    m_imported = corpus.id;
    m_workspace.adoptCorpus(corpus, task().corpus);
    if (!isFirst)
        return;
    m_notes.asksQuestion = !m_preview.areResumes && !labelsToAskAbout(corpus).isEmpty();
    if (m_preview.areResumes && task().traits == Task().traits)
        editTask(tr("Tick a trait"), [](Task& task) { task.traits = resumeTraits; });
}

} // namespace twinscope
