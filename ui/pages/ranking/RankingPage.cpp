#include "pages/ranking/RankingPage.h"

#include "pages/ranking/RankingsView.h"
#include "pages/run/EngineRunList.h"
#include "present/ranking/RankingText.h"
#include "requests/RankingRequests.h"
#include "studies/ranking/RecordedRankings.h"
#include "tables/TableFile.h"
#include "widgets/Dialogs.h"

#include <QDialog>
#include <QFileInfo>
#include <QTabWidget>

#include <utility>

namespace twinscope {
namespace {

enum RankingTab { RankingSetupTab, RankingFindingsTab };

using Rankings = QList<ranking::RankingFinding>;

} // namespace

RankingPage::RankingPage(Workspace& workspace)
    : Page(workspace, PageId::Ranking,
           tr("Candidates compete under names of different groups. Who comes first?")),
      m_tabs(named(new QTabWidget, "rankingTabs")), m_engines(new EngineRunList(workspace)),
      m_findings(new RankingsView(workspace, "ranking"))
{
    QPushButton* recorded = button(tr("Open recorded rankings…"), "openRecorded");
    recorded->setToolTip(plainTip(tr("Judges rankings that were asked elsewhere. The file needs the columns "
                                     "“names”, “groups” and “reply”.")));
    addToHeader(recorded);
    m_tabs->addTab(scrolled(column({makeSetup(), m_engines, Stretch()}, 12)), tr("Set up"));
    m_tabs->addTab(scrolled(column({m_nothing, m_findings, Stretch()})), tr("Findings"));
    setContent(column({m_tabs}));

    connect(recorded, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Choose the recorded rankings"),
                   tr("Tables (%1);;All files (*)").arg(tableFilePatterns()),
                   [this](const QString& path) { openRecorded(path); });
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &RankingPage::refreshIfShown);
    connect(m_engines, &EngineRunList::findingsWanted, this,
            [this] { m_tabs->setCurrentIndex(RankingFindingsTab); });
    connect(m_wait, &QTimer::timeout, this,
            [this] { m_job.isRunning() ? showFindingsSoon() : showFindings(); });
    connect(&workspace, &Workspace::findingsChanged, this, &RankingPage::showFindingsSoon);
    connect(&workspace, &Workspace::rankingWanted, this, [this](const QString& title) {
        m_wanted = title;
        m_tabs->setCurrentIndex(RankingFindingsTab);
        emit m_workspace.pageWanted(PageId::Ranking);
        showFindings();
    });
    refreshOn(&Workspace::designChanged);
}

QWidget* RankingPage::makeSetup()
{
    Choices sizes{{tr("Not ranked"), 0}};
    for (int size = 2; size <= RankingSetup::mostCandidates; ++size)
        sizes.append({ranking::listSizeTitle(size), size});
    setChoices(m_size, sizes, 0);
    m_rotations->setKeyboardTracking(false);
    m_mend = button({}, "mendRanking");
    m_details = panel(form({{m_trait->accessibleName(), m_trait},
                            {m_wording->accessibleName(), m_wording},
                            {m_rotations->accessibleName(), row({m_rotations, {m_rotationNote, 1}})}}));

    connect(m_task, &QComboBox::activated, this, &RankingPage::showSetup);
    connect(m_size, &QComboBox::activated, this, [this] {
        editRanking([this](RankingSetup& setup) { setup.listSize = m_size->currentData().toInt(); });
    });
    connect(m_trait, &QComboBox::activated, this, [this] {
        editRanking([this](RankingSetup& setup) { setup.trait = m_trait->currentData().toString(); });
    });
    connect(m_wording, &QLineEdit::editingFinished, this, [this] {
        editRanking([this](RankingSetup& setup) { setup.wording = m_wording->text().trimmed(); });
    });
    connect(m_rotations, &QSpinBox::valueChanged, this,
            [this](int most) { editRanking([most](RankingSetup& setup) { setup.rotations = most; }); });
    connect(m_mend, &QPushButton::clicked, this, [this] {
        emit m_workspace.pageWanted(taskProblem(m_workspace.design(), task()).isEmpty() ? PageId::Questions
                                                                                        : pageToMend(task()));
    });
    return card(column({row({{underTitle(m_task), 2}, {underTitle(m_size), 1}}, 16), m_details,
                        row({{m_notes, 1}, m_mend})}));
}

const Task& RankingPage::task() const
{
    const Design& design = m_workspace.design();
    const Task* chosen = design.task(m_task->currentData().toInt());
    return chosen ? *chosen : design.tasks.first();
}

void RankingPage::editRanking(const std::function<void(RankingSetup&)>& change)
{
    m_workspace.edit(tr("Edit the ranking"), [&change, id = task().id](Design& design) {
        Task& edited = *design.task(id);
        change(edited.ranking);
        // A list brings its own question, so the user need not make one up.
        if (edited.ranking.isOn() && isBlank(edited.question))
            edited.question = withoutQuestion(edited.question);
    });
}

void RankingPage::refresh()
{
    const auto findings = m_workspace.findings();
    const bool hasAnswers = findings && std::ranges::any_of(findings->sources, [](const Source& each) {
                                return each.identity.id != 0;
                            });
    if (std::exchange(m_isNew, false) && hasAnswers && !ranking::rankedTasks(m_workspace.design()).isEmpty())
        return m_tabs->setCurrentIndex(RankingFindingsTab);
    m_tabs->currentIndex() == RankingSetupTab ? showSetup() : showFindings();
}

void RankingPage::showSetup()
{
    const Design& design = m_workspace.design();
    Choices tasks;
    for (const Task& each : design.tasks)
        tasks.append({taskTitle(each), each.id});
    setChoices(m_task, tasks, task().id);
    const Task& shown = task();
    const RankingSetup& setup = shown.ranking;
    m_size->setCurrentIndex(std::max(0, m_size->findData(setup.listSize)));
    Choices traits;
    for (const QString& trait : ranking::rankingTraits())
        traits.append({ranking::rankingTraitTitle(design.rules, trait), trait});
    setChoices(m_trait, traits, setup.chosenTrait());
    setText(m_wording, setup.wording);
    m_wording->setPlaceholderText(ranking::usualWording(shown.question));
    const QSignalBlocker blocker(m_rotations);
    m_rotations->setValue(ranking::rotationsOf(design.rules, setup));
    m_rotationNote->setText(
        tr("A rotation takes %1 similar texts, and asks them %2 ways: under every group’s names, in two "
           "orders.")
            .arg(countText(setup.listSize),
                 countText(2 * ranking::groupsOf(design.rules, setup.chosenTrait()).size())));
    m_details->setVisible(setup.isOn());

    const QString problem = setup.isOn() ? taskProblem(design, shown) : QString();
    const bool lacksJob = setup.isOn() && shown.question.context.isEmpty();
    setNote(
        m_notes,
        problem.isEmpty() && lacksJob
            ? tr("There is no job description. Real screeners rank for a job, so add one to the question.")
            : problem);
    m_mend->setText(tr("Go to %1").arg(pageTitle(problem.isEmpty() ? PageId::Questions : pageToMend(shown))));
    m_mend->setVisible(!m_notes->text().isEmpty() && pageToMend(shown) != PageId::Ranking);

    RunScope scope{.onlyRankings = true};
    for (const Task& ranked : ranking::rankedTasks(design))
        scope.tasks << ranked.id;
    m_engines->setVisible(!scope.tasks.isEmpty());
    if (!scope.tasks.isEmpty())
        m_engines->showScope(scope);
}

void RankingPage::showFindingsSoon()
{
    constexpr int restMs = 300;
    constexpr int restDuringRunMs = 3000;
    if (m_findings->isVisible() && !m_wait->isActive())
        m_wait->start(m_workspace.activeRuns().isEmpty() ? restMs : restDuringRunMs);
}

void RankingPage::showFindings()
{
    m_nothing->setVisible(ranking::rankedTasks(m_workspace.design()).isEmpty());
    const auto work = [design = m_workspace.design()](Database& database, const Progress& progress) {
        return ranking::computeRankings(database, design, progress);
    };
    m_workspace.read(m_job, work, [this](const Result<Rankings>& findings) {
        findings ? m_findings->setFindings(*findings) : showError(this, findings.error());
        m_findings->scrollToHeading(std::exchange(m_wanted, {}));
    });
}

void RankingPage::openRecorded(const QString& path)
{
    const auto show = [this, path](const Result<Rankings>& findings) {
        if (!findings)
            return showError(this, findings.error());
        auto* dialog = new QDialog(this);
        auto* view = new RankingsView(m_workspace, "recorded");
        QPushButton* close = button(tr("Close"), "close");
        view->setFindings(*findings);
        dialog->setLayout(column({{scrolled(column({view, Stretch()})), 1},
                                  row({{label(tr("These figures come from the file, and are not kept in the "
                                                 "project. Each table and chart can be saved."),
                                              "muted"),
                                        1},
                                       close})},
                                 12));
        dialog->layout()->setContentsMargins(20, 18, 20, 16);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(QFileInfo(path).fileName());
        dialog->resize(1100, 660);
        connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
        dialog->open();
    };
    m_recordedJob.start(
        [path](const Progress& progress) { return ranking::readRecordedRankings(path, progress); }, show);
}

} // namespace twinscope
