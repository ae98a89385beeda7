#include "pages/impact/ImpactPage.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "help/MeaningButton.h"
#include "pages/impact/RowsDialog.h"
#include "present/audit/Sentences.h"
#include "widgets/Dialogs.h"
#include "widgets/TableChoice.h"

#include <QDropEvent>
#include <QMimeData>

namespace twinscope {

using namespace impact;

namespace {

enum Tab { TablesTab, ColumnsTab, RowsTab };

/// A count for each set that has rows, which opens them.
QWidget* accountCard(QWidget* page, const QString& title, const QString& about, const QList<RowSet>& sets)
{
    QBoxLayout* lines = column({label(title, "heading"), label(about, "muted")}, 4);
    for (const RowSet& set : sets) {
        if (set.rows.empty())
            continue;
        QPushButton* count =
            button(countText(std::ssize(set.rows)), ("rows:" + set.key).toUtf8().constData(), "link");
        count->setFixedWidth(80);
        QObject::connect(count, &QPushButton::clicked, page, [page, set] { showRows(page, set); });
        lines->addLayout(row({count, {label(set.title), 1}}));
    }
    return card(lines);
}

QString aboutSheet(const Sheet& sheet)
{
    const QString rows = ImpactPage::tr("Each of its %1 rows is in one of these counts.", nullptr,
                                        pluralOf(sheet.rows() + sheet.skipped.size()))
                             .arg(countText(sheet.rows() + sheet.skipped.size()));
    return sheet.format.isEmpty() ? rows : sheet.format + ". " + rows;
}

} // namespace

ImpactPage::ImpactPage(Workspace& workspace)
    : Page(workspace, PageId::Impact,
           tr("The regulators' tables compare groups of real applicants. The research shortlist re-ranks "
              "twins to find a cause, so its figures differ.")),
      m_session(workspace)
{
    addToHeader(pageButton(PageId::Shortlist, "goToShortlist"));
    m_tabs->addTab(m_tables, tr("Tables"));
    m_tabs->addTab(m_form, tr("Files and columns"));
    m_tabs->addTab(scrolled(column({m_account, Stretch()})), tr("Rows"));
    explainTabs(m_tabs, {Topic::Impact});
    m_screens->addWidget(makeOffers());
    m_screens->addWidget(panel(column({m_question, {m_tabs, 1}}, 8)));
    setContent(column({earlyStopNote(), {m_screens, 1}, makeProgress()}, 8));
    setAcceptDrops(true);

    connect(m_question, &ImpactQuestion::columnsWanted, this,
            [this] { m_tabs->setCurrentIndex(ColumnsTab); });
    connect(&m_session, &ImpactSession::headerUnclear, this, &ImpactPage::askAboutHeader);
    connect(&workspace, &Workspace::impactTableWanted, this, [this](const QString& job, int table) {
        emit m_workspace.pageWanted(PageId::Impact);
        m_tabs->setCurrentWidget(m_tables);
        m_tables->showTable(job, table);
    });
    connect(m_tables, &ImpactTablesView::accountWanted, this, [this] { m_tabs->setCurrentIndex(RowsTab); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &ImpactPage::refresh);
    connect(&m_session, &ImpactSession::changed, this, &ImpactPage::refreshIfShown);
}

void ImpactPage::use(const QString& table)
{
    m_wanted = table;
    refreshIfShown();
}

QWidget* ImpactPage::makeOffers()
{
    QPushButton* file = button(tr("Read a file…"), "readOutcomes", "primary");
    connect(file, &QPushButton::clicked, m_form, &ImpactSetupForm::chooseOutcomes);
    connect(m_useAnswers, &QPushButton::clicked, this, [this] {
        if (const auto choice = firstAnswers())
            m_session.useAnswers(*choice);
    });
    const auto offer = [](const QString& title, const QString& text, QPushButton* action) {
        return Part(card(column({tag(title, "heading"), label(text, "muted"), Stretch(), action})), 3);
    };
    QLayout* offers =
        row({Stretch(),
             offer(tr("From past decisions or scores"),
                   tr("Applicants or counts of them, as a workbook, CSV or JSON. Choose the file or drop it "
                      "here. It needs no texts and no engine, and the groups may be in a second file."),
                   file),
             offer(tr("From an engine's answers"),
                   tr("Once an audit has run: the engine's verdicts or scores on the texts as written, by "
                      "the groups that the corpus or a second file states."),
                   m_useAnswers),
             Stretch()},
            14);
    return panel(column({Stretch(), offers, Stretch(), Stretch()}));
}

QWidget* ImpactPage::makeProgress()
{
    QProgressBar* bar = progressBar();
    QLabel* text = tag({}, "muted");
    QPushButton* cancel = button(tr("Cancel"), "cancelReading");
    m_progress = panel(row({text, {bar, 1}, cancel}));
    m_progress->hide();
    connect(cancel, &QPushButton::clicked, &m_session, &ImpactSession::cancelReading);
    connect(&m_session, &ImpactSession::progressed, this,
            [this, bar, text, cancel](qint64 done, qint64 total) {
                setProgress(bar, done, total);
                text->setText(m_session.isReading() ? tr("Reading…") : tr("Working out the tables…"));
                cancel->setVisible(m_session.isReading());
                // A run renews the tables all the time, which must not make the page jump.
                m_progress->setVisible(m_session.isReading() || !m_session.isCurrent());
            });
    return m_progress;
}

std::optional<AnswerChoice> ImpactPage::firstAnswers() const
{
    const std::shared_ptr<const Findings> findings = m_workspace.findings();
    if (!findings)
        return std::nullopt;
    const auto effect = std::ranges::find_if(findings->effects, [&findings](const Effect& each) {
        const bool answered = each.status == Status::Complete || each.status == Status::Partial;
        return answered && !findings->sources.at(each.source).earlier;
    });
    if (effect == findings->effects.end())
        return std::nullopt;
    return AnswerChoice{effect->experiment.task, findings->sources.at(effect->source).engine.id,
                        effect->experiment.wording, effect->experiment.order};
}

void ImpactPage::refresh()
{
    m_session.update();
    if (!m_session.isBusy())
        m_progress->hide();
    if (!m_session.isLoaded())
        return showEmpty(tr("Reading the project…"), {});
    if (m_wanted && (!m_wanted->isEmpty() || firstAnswers())) {
        const QString table = *std::exchange(m_wanted, {});
        table.isEmpty() ? m_session.useAnswers(*firstAnswers()) : m_session.useFile(table);
    }
    showContent();
    m_screens->setCurrentIndex(m_session.inputs().hasSource() ? 1 : 0);
    m_useAnswers->setEnabled(firstAnswers().has_value());
    if (!m_session.inputs().hasSource())
        return m_tabs->setCurrentIndex(TablesTab);
    m_question->refresh(m_tabs->currentIndex() == ColumnsTab);
    if (m_tabs->currentIndex() == TablesTab)
        m_tables->refresh();
    else if (m_tabs->currentIndex() == ColumnsTab)
        m_form->refresh();
    else
        showAccount();
}

void ImpactPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (m_session.isLoaded() && !m_session.inputs().hasSource() &&
        event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void ImpactPage::dropEvent(QDropEvent* event)
{
    chooseSheet(this, event->mimeData()->urls().value(0).toLocalFile(),
                [this](const QString& path) { m_session.useFile(path); });
}

void ImpactPage::askAboutHeader(const QStringList& firstRow, const std::function<void(bool)>& answer)
{
    QComboBox* holds = comboBox("firstRow", tr("The first row"),
                                {{tr("It is data, and the columns have no names"), false},
                                 {tr("It holds the names of the columns"), true}});
    openDialog(this, tr("What is the first row?"),
               column({label(tr("The file begins with this row:")),
                       label(firstRow.join(" | ").left(300), "note"), holds, Stretch()}),
               tr("Read the file"), {520, 240}, [holds, answer] { answer(holds->currentData().toBool()); });
}

void ImpactPage::showAccount()
{
    clearLayout(m_account);
    const auto& report = m_session.report();
    if (!report || report->applicants.doubt || !m_session.isCurrent())
        return;
    const ImpactInputs& inputs = report->inputs;
    const Applicants& applicants = report->applicants;
    m_account->addWidget(
        accountCard(this, inputs.outcomes->name, aboutSheet(*inputs.outcomes), applicants.outcomeRows));
    if (std::ranges::any_of(applicants.remarks, [](const RowSet& set) { return !set.rows.empty(); }))
        m_account->addWidget(
            accountCard(this, tr("Worth a look"), tr("These are among the rows above."), applicants.remarks));
    if (inputs.demographics)
        m_account->addWidget(accountCard(this, inputs.demographics->name, aboutSheet(*inputs.demographics),
                                         applicants.demographicsRows));
}

} // namespace twinscope
