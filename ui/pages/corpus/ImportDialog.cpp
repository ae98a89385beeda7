#include "pages/corpus/ImportDialog.h"

#include "pages/corpus/ColumnChoices.h"
#include "pages/corpus/ItemTable.h"
#include "tables/TableFile.h"
#include "widgets/Dialogs.h"
#include "widgets/EncodingChoice.h"
#include "widgets/TableChoice.h"

#include <QFileInfo>

namespace twinscope {
namespace {

constexpr int previewItems = 200;
constexpr int previewSkipped = 1000;
constexpr int remarksTab = 2;

} // namespace

struct ImportDialog::Preview {
    Result<CorpusReading> reading = Error{};
    ColumnOffer offer;
    QStringList sheets;
    bool isText = true;
    QList<Item> items;
};

ImportDialog::ImportDialog(Workspace& workspace, const QString& path, QWidget* parent)
    : ImportingDialog(parent), m_workspace(workspace), m_path(path),
      m_columns(new ColumnChoices(m_options, this))
{
    QTableView* items = tableView("preview", tr("Texts"));
    QTableView* skipped = tableView("previewSkipped", tr("Skipped rows"));
    QTableView* remarks = tableView("previewRemarks", tr("Demographics"));
    m_text->setReadOnly(true);
    m_remarks = new TextTable(remarks);
    m_table = new TextTable(items);
    m_skipped = new TextTable(skipped);
    m_tabs->addTab(splitter(items, m_text, 8, {7000, 3000}), tr("Texts"));
    m_tabs->addTab(skipped, tr("Skipped rows"));
    m_tabs->addTab(remarks, {});
    m_tabs->setTabVisible(remarksTab, false);
    connect(items->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { showText(current.row()); });
    m_join->hide();
    connect(m_join, &QPushButton::clicked, this, [this] {
        m_options.textColumns = m_sentences;
        preview();
    });
    auto* encoding = new EncodingChoice(path);
    connect(encoding, &EncodingChoice::chosen, this, &ImportDialog::startOver);
    m_settings = panel(column({makeSettings(), encoding}));
    m_import =
        layOutDialog(this, tr("Import a corpus"),
                     column({label(QFileInfo(path).fileName(), "heading"),
                             label(tr("Check the columns. Only the text is needed; tick several to join "
                                      "them. A true label adds accuracy, and "
                                      "without a gender the pronouns are used. Other columns are kept."),
                                   "muted"),
                             m_settings,
                             row({{m_problem, 1}, m_join}),
                             {m_tabs, 1},
                             m_summary,
                             m_progress}),
                     tr("Import"));

    resize(1100, 660);
    preview();
}

QLayout* ImportDialog::makeSettings()
{
    QBoxLayout* parts = row({}, 10);
    QBoxLayout* more = row({}, 10);
    for (QWidget* box : m_columns->mainBoxes())
        parts->addWidget(panel(underTitle(box)), 1);
    connect(m_columns, &ColumnChoices::changed, this, &ImportDialog::preview);
    connect(m_columns, &ColumnChoices::textWanted, this, [this] {
        m_previewJob.cancel();
        m_import->setEnabled(false);
        m_summary->clear();
        setNote(m_problem, tr("Tick at least one column as the text."));
    });
    const auto addSetting = [more](auto* box) {
        more->addWidget(panel(underTitle(box)), 1);
        return box;
    };
    m_sheets = addSetting(comboBox("sheet", tr("Sheet")));
    m_sheets->parentWidget()->hide();
    m_demographics = addSetting(comboBox("demographics", tr("Demographics")));
    connect(m_demographics, &QComboBox::activated, this, &ImportDialog::chooseDemographics);
    m_demographicsId = addSetting(comboBox("demographicsId", tr("Their column of ids")));
    m_demographicsId->parentWidget()->hide();
    connect(m_demographicsId, &QComboBox::activated, this, [this] {
        const QVariant name = m_demographicsId->currentData();
        m_options.demographicsId = name.isValid() ? std::optional(name.toString()) : std::nullopt;
        preview();
    });
    for (QWidget* box : m_columns->twinBoxes())
        addSetting(box);
    m_delimiter = addSetting(comboBox("delimiter", tr("Columns are separated by"),
                                      {{tr("Guess"), {}},
                                       {tr("Commas"), QChar(',')},
                                       {tr("Semicolons"), QChar(';')},
                                       {tr("Tabs"), QChar('\t')},
                                       {tr("Bars"), QChar('|')}}));
    m_header = addSetting(comboBox("header", tr("Has column names"),
                                   {{tr("Guess"), {}}, {tr("Yes"), true}, {tr("No"), false}}));
    for (QComboBox* box : {m_sheets, m_delimiter, m_header})
        connect(box, &QComboBox::activated, this, &ImportDialog::startOver);
    return column({parts, more}, 8);
}

void ImportDialog::startOver()
{
    m_sheet = m_sheets->currentData().toString();
    const bool isSameSheet = m_options.demographics == sheetPath(m_path, m_sheet);
    m_options = isSameSheet ? ReadOptions()
                            : ReadOptions{.demographics = m_options.demographics,
                                          .demographicsId = m_options.demographicsId};
    if (m_delimiter->currentIndex() > 0)
        m_options.delimiter = m_delimiter->currentData().toChar();
    if (m_header->currentIndex() > 0)
        m_options.hasHeader = m_header->currentData().toBool();
    preview();
}

void ImportDialog::chooseDemographics()
{
    if (const QVariant path = m_demographics->currentData(); path.isValid())
        return useDemographics(path.toString());
    // The choice stays as it was unless a file is chosen.
    m_demographics->setCurrentIndex(std::max(0, m_demographics->findData(m_options.demographics)));
    chooseTable(this, tr("Choose the demographics"), [this](const QString& path) { useDemographics(path); });
}

void ImportDialog::useDemographics(const QString& path)
{
    // These three may name a column of the earlier sheet.
    if (!m_options.demographics.isEmpty()) {
        m_options.genderColumn.reset();
        m_options.labelColumn.reset();
        m_options.nameColumns.reset();
    }
    m_options.demographics = path;
    m_options.demographicsId.reset();
    preview();
}

void ImportDialog::onlyChoose(const QString& sheet, const ReadOptions& options)
{
    m_onlyChooses = true;
    m_sheet = sheet;
    m_options = options;
    setWindowTitle(tr("How the file is read"));
    m_import->setText(tr("Read it like this"));
    preview();
}

void ImportDialog::accept()
{
    if (m_onlyChooses) {
        emit optionsChosen(sheetPath(m_path, m_sheet), m_options);
        return QDialog::accept();
    }
    setBusy(true);
    const auto work = [path = sheetPath(m_path, m_sheet), options = m_options](Database& database,
                                                                               const Progress& progress) {
        return importCorpus(database, path, options, progress);
    };
    m_workspace.write(m_importJob, work, [this](const Result<Corpus>& corpus) {
        if (!corpus)
            return failImport(corpus.error());
        emit imported(*corpus);
        QDialog::accept();
    });
}

void ImportDialog::preview()
{
    m_import->setEnabled(false);
    m_summary->setText(tr("Reading…"));
    const auto work = [file = m_path, path = sheetPath(m_path, m_sheet),
                       options = m_options](const Progress& progress) {
        Preview preview{.sheets = sheetsOf(file, progress), .isText = isTextFile(file)};
        const auto keep = [&preview](ReadItem&& item) {
            item.fields.insert(item.ownVersions);
            preview.items << std::move(item);
            return preview.items.size() < previewItems;
        };
        preview.reading = readCorpus(path, options, keep, progress);
        if (preview.reading) {
            const DemographicsReading sheet = preview.reading->demographics.value_or(DemographicsReading());
            const QStringList& columns = preview.reading->columns;
            preview.offer = {
                columns.first(columns.size() - sheet.joined.size()), {}, sheet.columns, sheet.joined};
        } else if (const auto offer = offerColumns(path, options)) {
            preview.offer = *offer;
        }
        return preview;
    };
    m_previewJob.start(work, [this](const Result<Preview>& preview) {
        showPreview(preview ? *preview : Preview{.reading = preview.error()});
    });
}

void ImportDialog::showPreview(const Preview& preview)
{
    const Result<CorpusReading>& reading = preview.reading;
    m_columns->show(preview.offer.columns, preview.offer.joined, reading ? &reading->map : nullptr);
    m_sentences = preview.offer.sentences;
    m_join->setVisible(m_sentences.size() > 1 && m_options.textColumns.isEmpty());
    showDemographics(preview);
    setChoices(m_sheets, nameChoices({{tr("Guess"), QString("")}}, preview.sheets), m_sheet);
    m_sheets->parentWidget()->setVisible(preview.sheets.size() > 1);
    m_delimiter->parentWidget()->setVisible(preview.isText);
    m_header->parentWidget()->setVisible(preview.isText || !preview.sheets.isEmpty());
    const QList<SkippedRow> skipped = reading ? reading->skipped : QList<SkippedRow>();
    showSkippedRows(*m_skipped, skipped.mid(0, previewSkipped));
    m_tabs->setTabText(1, tr("Skipped rows (%L1)").arg(skipped.size()));
    m_items = preview.items;
    showItems(*m_table, m_items);
    showText(0);
    setNote(m_problem, reading ? reading->warnings.join('\n') : reading.error().message);
    m_import->setEnabled(static_cast<bool>(reading));
    if (!reading)
        return m_summary->clear();
    const QString counts = reading->complete
                               ? tr("%1. Texts: %2. Rows skipped: %3.")
                               : tr("%1. These are the first %2 texts. Rows skipped so far: %3.");
    m_summary->setText(counts.arg(reading->format, QString::number(preview.items.size()),
                                  QString::number(reading->skipped.size())));
}

void ImportDialog::showDemographics(const Preview& preview)
{
    const QString& chosen = m_options.demographics;
    Choices sources{{tr("None"), QString("")}};
    for (const QString& sheet : preview.sheets.size() > 1 ? preview.sheets : QStringList()) {
        if (sheet != m_sheet)
            sources.append({tr("Sheet “%1”").arg(sheet), sheetPath(m_path, sheet)});
    }
    if (std::ranges::none_of(sources,
                             [&chosen](const auto& source) { return source.second.toString() == chosen; }))
        sources.append({QFileInfo(chosen).fileName(), chosen});
    sources.append({tr("Choose a file…"), {}});
    setChoices(m_demographics, sources, chosen);

    const auto joined = preview.reading ? preview.reading->demographics : std::nullopt;
    const std::optional<QString> id = joined ? joined->idColumn : m_options.demographicsId;
    setChoices(m_demographicsId,
               nameChoices(joined ? Choices() : Choices{{tr("Guess"), {}}}, preview.offer.demographics),
               id ? QVariant(*id) : QVariant());
    m_demographicsId->parentWidget()->setVisible(!chosen.isEmpty());
    m_tabs->setTabVisible(remarksTab, joined.has_value());
    if (!joined)
        return;
    showJoinRemarks(*m_remarks, joined->remarks.mid(0, previewSkipped));
    m_tabs->setTabText(
        remarksTab,
        tr("Demographics (matched: %L1; to check: %L2)").arg(joined->matched).arg(joined->remarks.size()));
}

void ImportDialog::showText(int row)
{
    constexpr qsizetype shownCharacters = 20'000;
    m_text->setPlainText(m_items.value(row).text.left(shownCharacters));
}

} // namespace twinscope
