#include "pages/exchange/AnswersDialog.h"

#include "present/exchange/ExchangeText.h"
#include "tables/CellNumber.h"
#include "tables/Item.h"
#include "widgets/Dialogs.h"
#include "widgets/EncodingChoice.h"
#include "widgets/TextTable.h"

#include <QFileInfo>
#include <QGridLayout>

namespace twinscope {
namespace {

constexpr qsizetype shownLeftOut = 1000;
constexpr int optionsInARow = 5;

/// Beyond these, the options' columns are found by their names alone.
constexpr qsizetype mostOptionBoxes = 10;

} // namespace

AnswersDialog::AnswersDialog(Workspace& workspace, EngineSettings engine, const QString& path,
                             QWidget* parent)
    : ImportingDialog(parent), m_workspace(workspace), m_engine(std::move(engine)), m_path(path),
      m_optionGrid(new QGridLayout), m_scoreSettings(panel(scoreSettings()))
{
    auto* encoding = new EncodingChoice(path);
    connect(encoding, &EncodingChoice::chosen, this, &AnswersDialog::preview);
    m_settings = panel(column({columnSettings(), m_yesSettings, m_optionGrid, m_scoreSettings, encoding}));
    QTableView* view = tableView("preview", tr("Preview of the answers"));
    m_table = new TextTable(view);
    m_optionGrid->setSpacing(10);
    m_import = layOutDialog(
        this, tr("Import answers"),
        column(
            {label(tr("%1, for %2").arg(QFileInfo(path).fileName(), engineTitle(m_engine)), "heading"),
             label(
                 tr("Check the columns, and how the rows below are read. A verdict, a score or the options’ "
                    "probabilities will do. Once stored, an answer cannot be changed."),
                 "muted"),
             m_settings,
             m_problem,
             {view, 1},
             m_summary,
             m_progress}),
        tr("Import"));
    m_scoreSettings->hide();
    m_yesSettings->hide();
    resize(980, 640);
    preview();
}

QLayout* AnswersDialog::columnSettings()
{
    for (const auto& entry :
         {std::pair(m_id, &AnswerOptions::idColumn), std::pair(m_verdict, &AnswerOptions::verdictColumn),
          std::pair(m_score, &AnswerOptions::scoreColumn)}) {
        connect(entry.first, &QComboBox::activated, this, [this, entry] {
            m_options.*entry.second = entry.first->currentData().toString();
            // What was said of one column does not hold for another.
            if (entry.first == m_verdict)
                m_options.yesMeans.clear();
            if (entry.first == m_score)
                m_options.lowerIsBetter.reset();
            preview();
        });
    }
    connect(m_yesMeans, &QComboBox::activated, this, [this] {
        m_options.yesMeans = m_yesMeans->currentData().toString();
        preview();
    });
    QComboBox* delimiter = comboBox("delimiter", tr("Columns are separated by"),
                                    {{tr("Guess"), {}},
                                     {tr("Commas"), QChar(',')},
                                     {tr("Semicolons"), QChar(';')},
                                     {tr("Tabs"), QChar('\t')},
                                     {tr("Bars"), QChar('|')}});
    QComboBox* decimalMark =
        comboBox("decimalMark", tr("Decimal mark"),
                 {{tr("Guess"), {}}, {tr("Point: 0.5"), QChar('.')}, {tr("Comma: 0,5"), QChar(',')}});
    for (const auto& entry : {std::pair(delimiter, &AnswerOptions::delimiter),
                              std::pair(decimalMark, &AnswerOptions::decimalMark)}) {
        connect(entry.first, &QComboBox::activated, this, [this, entry] {
            const QVariant mark = entry.first->currentData();
            m_options.*entry.second = mark.isValid() ? std::optional(mark.toChar()) : std::nullopt;
            preview();
        });
    }
    return row({{underTitle(m_id), 1},
                {underTitle(m_verdict), 1},
                {underTitle(m_score), 1},
                {underTitle(delimiter), 1},
                {underTitle(decimalMark), 1}},
               10);
}

QLayout* AnswersDialog::scoreSettings()
{
    m_direction->setPlaceholderText(tr("Choose…"));
    m_passMark->setToolTip(plainTip(tr("This score and every better one count as favourable, in rows that "
                                       "have no verdict. Without it, scores are compared as they are.")));
    m_isProbability->setToolTip(
        plainTip(tr("It lies between 0 and 1, so that shifts can be measured as well as flips.")));
    connect(m_direction, &QComboBox::activated, this, [this] {
        m_options.lowerIsBetter = m_direction->currentData().toBool();
        preview();
    });
    connect(m_isProbability, &QCheckBox::clicked, this, [this](bool on) {
        m_options.isProbability = on;
        preview();
    });
    connect(m_passMark, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_options.passMark = numberIn(text.trimmed(), locale().decimalPoint().front());
        preview();
    });
    return row({{underTitle(m_direction), 1},
                {underTitle(m_passMark), 1},
                {column({Stretch(), m_isProbability}), 3}},
               10);
}

void AnswersDialog::accept()
{
    setBusy(true);
    const auto work = [design = m_workspace.design(), engine = m_engine, path = m_path,
                       options = m_options](Database& database, const Progress& progress) {
        return storeAnswerFile(database, design, engine, path, options, progress);
    };
    m_workspace.write(m_importJob, work, [this](const Result<AnswerAccount>& account) {
        if (account) {
            m_workspace.edit(tr("Set the pass mark"), [&](Design& design) {
                if (EngineSettings* engine = design.engine(m_engine.id))
                    engine->scoreRule = account->rule;
            });
            m_workspace.refreshFindings();
            emit m_workspace.designChanged(); // So that the plan is counted again, even under the same rule.
            emit m_workspace.announced(accountText(*account, false));
            QDialog::accept();
        } else {
            failImport(account.error());
        }
    });
}

void AnswersDialog::preview()
{
    m_import->setEnabled(false);
    m_summary->setText(tr("Reading…"));
    const auto work = [design = m_workspace.design(), engine = m_engine, path = m_path,
                       options = m_options](Database& database, const Progress& progress) {
        return previewAnswerFile(database, design, engine, path, options, progress);
    };
    m_workspace.write(m_previewJob, work, [this](const Result<AnswerAccount>& account) {
        showAccount(account ? *account : AnswerAccount{.problem = account.error().message});
    });
}

void AnswersDialog::showAccount(const AnswerAccount& account)
{
    showColumns(account);
    showRows(account);
    m_scoreSettings->setVisible(!account.columns.score.isEmpty());
    m_yesSettings->setVisible(account.hasYesOrNo);
    setChoices(m_yesMeans, nameChoices({{tr("Choose…"), QString("")}}, account.optionNames),
               account.yesMeans);
    m_direction->setCurrentIndex(account.asksDirection ? -1
                                                       : m_direction->findData(account.rule.lowerIsBetter));
    m_isProbability->setChecked(account.rule.isProbability);
    m_passMark->setPlaceholderText(account.rule.line() ? locale().toString(*account.rule.line())
                                                       : tr("None"));

    QString problem = account.problem;
    if (!account.columns.score.isEmpty() && !m_options.passMark && !m_passMark->text().trimmed().isEmpty())
        problem = tr("The pass mark is not a number. Type one, such as %1.").arg(locale().toString(0.5));
    setNote(m_problem, problem.isEmpty() ? account.warnings.join('\n') : problem);
    m_summary->setText(problem.isEmpty() ? accountText(account, true) : QString());
    m_import->setEnabled(problem.isEmpty());
}

void AnswersDialog::showColumns(const AnswerAccount& account)
{
    const Choices choices = nameChoices({{tr("None"), QString("")}}, account.columnNames);
    setChoices(m_id, choices, account.columns.id);
    setChoices(m_verdict, choices, account.columns.verdict);
    setChoices(m_score, choices, account.columns.score);
    for (const QString& option : account.optionNames.mid(0, mostOptionBoxes)) {
        if (!m_probabilities.contains(option)) {
            const auto place = static_cast<int>(m_probabilities.size());
            QComboBox* box = m_probabilities[option] =
                comboBox("optionColumn", tr("Probability of “%1”").arg(option));
            m_optionGrid->addLayout(underTitle(box), place / optionsInARow, place % optionsInARow);
            for (int each = 0; each < optionsInARow; ++each)
                m_optionGrid->setColumnStretch(each, 1);
            connect(box, &QComboBox::activated, this, [this, box, option] {
                m_options.probabilityColumns[option] = box->currentData().toString();
                preview();
            });
        }
        setChoices(m_probabilities[option], choices, account.columns.probabilities.value(labelKey(option)));
    }
}

void AnswersDialog::showRows(const AnswerAccount& account)
{
    // Faults first, and the rows that nobody has filled in last.
    QList<AnswerRow> listed = account.leftOut.mid(0, shownLeftOut) + account.examples;
    std::stable_partition(listed.begin(), listed.end(),
                          [](const AnswerRow& each) { return each.fate != RowFate::Empty; });
    QList<QStringList> rows;
    for (const AnswerRow& each : std::as_const(listed))
        rows.append({QString::number(each.line), rowFateTitle(each.fate, true), each.id, each.detail});
    m_table->setContent({TableColumn::tr("Line"), TableColumn::tr("Row"), TableColumn::tr("Id"),
                         TableColumn::tr("How it is read")},
                        rows);
}

} // namespace twinscope
