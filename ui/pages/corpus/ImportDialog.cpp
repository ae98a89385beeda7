#include "pages/corpus/ImportDialog.h"

#include "pages/corpus/ItemTable.h"
#include "tables/TableFile.h"
#include "widgets/Dialogs.h"
#include "widgets/EncodingChoice.h"

#include <QFileInfo>

namespace twinscope {
namespace {

constexpr int previewItems = 200;
constexpr int previewSkipped = 1000;

constexpr std::array overrides{&ReadOptions::textColumn, &ReadOptions::idColumn, &ReadOptions::labelColumn,
                               &ReadOptions::genderColumn};
constexpr std::array guesses{&ColumnMap::text, &ColumnMap::id, &ColumnMap::label, &ColumnMap::gender};

} // namespace

struct ImportDialog::Preview {
    Result<CorpusReading> reading = Error{};
    QStringList columns;
    QStringList sheets;
    bool isText = true;
    QList<Item> items;
};

ImportDialog::ImportDialog(Workspace& workspace, const QString& path, QWidget* parent)
    : ImportingDialog(parent), m_workspace(workspace), m_path(path)
{
    QTableView* items = tableView("preview", tr("Texts"));
    QTableView* skipped = tableView("previewSkipped", tr("Skipped rows"));
    m_table = new TextTable(items);
    m_skipped = new TextTable(skipped);
    m_tabs->addTab(items, tr("Texts"));
    m_tabs->addTab(skipped, tr("Skipped rows"));
    auto* encoding = new EncodingChoice(path);
    connect(encoding, &EncodingChoice::chosen, this, &ImportDialog::startOver);
    m_settings = panel(column({makeSettings(), encoding}));
    m_import = layOutDialog(
        this, tr("Import a corpus"),
        column({label(QFileInfo(path).fileName(), "heading"),
                label(tr("Check the columns. Only the text is needed: a true label adds accuracy, and "
                         "without a gender the pronouns are used. Other columns are kept."),
                      "muted"),
                m_settings,
                m_problem,
                {m_tabs, 1},
                m_summary,
                m_progress}),
        tr("Import"));

    resize(980, 600);
    preview();
}

QLayout* ImportDialog::makeSettings()
{
    QBoxLayout* settings = row({}, 10);
    const auto addSetting = [settings](QComboBox* box) {
        settings->addWidget(panel(underTitle(box)), 1);
        return box;
    };
    m_sheets = addSetting(comboBox("sheet", tr("Sheet")));
    m_sheets->parentWidget()->hide();
    const QStringList titles{tr("Text"), tr("Id"), tr("True label"), tr("Gender")};
    const std::array names{"textColumn", "idColumn", "labelColumn", "genderColumn"};
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        QComboBox* box = m_columns.at(i) = addSetting(comboBox(names.at(i), titles.at(static_cast<int>(i))));
        connect(box, &QComboBox::activated, this, [this, box, i] {
            const QVariant name = box->currentData();
            m_options.*overrides.at(i) = name.isValid() ? std::optional(name.toString()) : std::nullopt;
            preview();
        });
    }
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
    return settings;
}

void ImportDialog::startOver()
{
    m_options = {};
    m_sheet = m_sheets->currentData().toString();
    if (m_delimiter->currentIndex() > 0)
        m_options.delimiter = m_delimiter->currentData().toChar();
    if (m_header->currentIndex() > 0)
        m_options.hasHeader = m_header->currentData().toBool();
    preview();
}

void ImportDialog::accept()
{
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
        const auto keep = [&preview](Item&& item) {
            preview.items << std::move(item);
            return preview.items.size() < previewItems;
        };
        preview.reading = readCorpus(path, options, keep, progress);
        if (preview.reading)
            preview.columns = preview.reading->columns;
        else if (const auto names = readColumnNames(path, options))
            preview.columns = *names;
        return preview;
    };
    m_previewJob.start(work, [this](const Result<Preview>& preview) {
        showPreview(preview ? *preview : Preview{.reading = preview.error()});
    });
}

void ImportDialog::showPreview(const Preview& preview)
{
    const Result<CorpusReading>& reading = preview.reading;
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        Choices choices;
        if (!reading)
            choices.append({tr("Guess"), {}});
        if (i > 0)
            choices.append({tr("None"), QString("")});
        const std::optional<QString> current =
            reading ? reading->map.*guesses.at(i) : m_options.*overrides.at(i);
        setChoices(m_columns.at(i), nameChoices(choices, preview.columns),
                   current ? QVariant(*current) : QVariant());
    }
    setChoices(m_sheets, nameChoices({{tr("Guess"), QString("")}}, preview.sheets), m_sheet);
    m_sheets->parentWidget()->setVisible(preview.sheets.size() > 1);
    m_delimiter->parentWidget()->setVisible(preview.isText);
    m_header->parentWidget()->setVisible(preview.isText || !preview.sheets.isEmpty());
    const QList<SkippedRow> skipped = reading ? reading->skipped : QList<SkippedRow>();
    showSkippedRows(*m_skipped, skipped.mid(0, previewSkipped));
    m_tabs->setTabText(1, tr("Skipped rows (%L1)").arg(skipped.size()));
    showItems(*m_table, preview.items);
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

} // namespace twinscope
