#include "pages/run/RunPage.h"

#include "findings/Sentences.h"
#include "pages/run/EngineRunCard.h"
#include "pages/run/PredictionDialog.h"
#include "widgets/Dialogs.h"

namespace twinscope {
namespace {

QString summaryOf(const Workspace& workspace, const Task& task)
{
    QStringList traits;
    for (const QString& trait : task.traits + task.controls)
        traits << cellTitle(workspace.design().rules, trait);
    const Corpus* corpus = workspace.corpus(task.corpus);
    return RunPage::tr("“%1” about %2, testing: %3.")
        .arg(taskTitle(task), corpus ? corpus->name : QString(), traits.join(", "));
}

} // namespace

RunPage::RunPage(Workspace& workspace)
    : Page(workspace, PageId::Run, tr("Each answer is saved as it arrives, and is never asked for twice.")),
      m_summary(label()), m_skipped(label({}, "warning")), m_predictions(label({}, "muted")),
      m_cardList(column({}, 12))
{
    QPushButton* predict = button(tr("Record predictions…"), "predict");
    setContent(column({scrolled(
        column({card(column({tag(tr("What will be asked"), "heading"), m_summary, m_skipped}, 6)), m_cardList,
                card(row({{column({tag(tr("Predictions"), "heading"), m_predictions}, 3), 1}, predict}, 20)),
                Stretch()},
               12))}));
    connect(predict, &QPushButton::clicked, this, [this] { askForPredictions(m_workspace, this); });
    connect(&m_workspace, &Workspace::runsChanged, this, &RunPage::showRuns);
    connect(&m_workspace, &Workspace::findingsChanged, this, &RunPage::showPredictions);
    refreshOn(&Workspace::designChanged);
}

void RunPage::refresh()
{
    const Design& design = m_workspace.design();
    QStringList ready;
    QStringList skipped;
    for (const Task& task : design.tasks) {
        const QString problem = taskProblem(design, task);
        if (problem.isEmpty())
            ready << summaryOf(m_workspace, task);
        else
            skipped << tr("“%1” will be left out. %2").arg(taskTitle(task), problem);
    }
    if (ready.isEmpty() && m_workspace.activeRuns().isEmpty()) {
        const PageId page = pageToMend(design.tasks.first());
        showEmpty(tr("Not ready to run"), taskProblem(design, design.tasks.first()), goToText(page),
                  [this, page] { emit m_workspace.pageWanted(page); });
        return;
    }
    m_summary->setText(ready.join('\n'));
    setNote(m_skipped, skipped.join('\n'));
    if (!std::ranges::equal(m_cards, design.engines, {}, &EngineRunCard::engine)) {
        clearLayout(m_cardList);
        m_cards.clear();
        for (const EngineSettings& engine : design.engines)
            m_cardList->addWidget(m_cards.emplace_back(new EngineRunCard(m_workspace, engine)));
    }
    showPredictions();
    showContent();
    count();
}

void RunPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    m_job.cancel();
}

void RunPage::count()
{
    for (EngineRunCard* card : std::as_const(m_cards))
        card->setForecast({});
    const auto plan = [design = m_workspace.design()](Database& database, const Progress& progress) {
        QList<Forecast> forecasts;
        for (const EngineSettings& engine : design.engines) {
            progress.step(0, 0);
            forecasts << forecastRun(database, design, engine, {});
        }
        return forecasts;
    };
    const auto show = [this](const Result<QList<Forecast>>& forecasts) {
        if (!forecasts)
            return showError(this, forecasts.error());
        for (qsizetype i = 0; i < std::min(m_cards.size(), forecasts->size()); ++i)
            m_cards[i]->setForecast(forecasts->at(i));
        m_workspace.refreshFindings(); // An edit may have turned out to need no new answers.
    };
    const auto prepare = [design = m_workspace.design()](Database& database, const Progress& progress) {
        prepareRun(database, design, {}, progress);
    };
    m_workspace.write(m_job, prepare, [this, plan, show](const Result<>& prepared) {
        prepared ? m_workspace.read(m_job, plan, show) : showError(this, prepared.error());
    });
}

void RunPage::showRuns()
{
    const qsizetype active = m_workspace.activeRuns().size();
    const bool oneEnded = active < std::exchange(m_activeRuns, active);
    if (!isVisible())
        return;
    for (EngineRunCard* card : std::as_const(m_cards))
        card->refresh();
    if (oneEnded)
        count();
}

void RunPage::showPredictions()
{
    const auto findings = m_workspace.findings();
    m_predictions->setText(
        findings && !findings->registrations.isEmpty()
            ? registrationText(findings->registrations.last())
            : tr("Optional. Saying what you expect before you run shows a reader that you did not choose the "
                 "comparisons after seeing the results."));
}

} // namespace twinscope
