#include "pages/run/RunPage.h"

#include "design/RunProblem.h"
#include "pages/run/PredictionDialog.h"
#include "present/audit/Sentences.h"
#include "studies/batteries/BatteryKind.h"

namespace twinscope {
namespace {

QString summaryOf(const Workspace& workspace, const Task& task)
{
    QStringList traits;
    for (const QString& trait : task.traits + task.controls)
        traits << experimentTitle(workspace.design().rules, trait);
    const Corpus* corpus = workspace.corpus(task.corpus);
    return RunPage::tr("“%1” about %2, testing: %3.")
        .arg(taskTitle(task), corpus ? corpus->name : QString(), traits.join(", "));
}

} // namespace

RunPage::RunPage(Workspace& workspace)
    : Page(workspace, PageId::Run, tr("Each answer is saved as it arrives, and is never asked for twice."))
{
    QPushButton* predict = button(tr("Record predictions…"), "predict");
    setContent(column({scrolled(
        column({card(column({tag(tr("What will be asked"), "heading"), m_summary, m_skipped}, 6)), m_engines,
                card(row({{column({tag(tr("Predictions"), "heading"), m_predictions}, 3), 1}, predict}, 20)),
                Stretch()},
               12))}));
    connect(predict, &QPushButton::clicked, this, [this] { askForPredictions(m_workspace, this); });
    connect(m_engines, &EngineRunList::findingsWanted, this, [this] {
        emit m_workspace.pageWanted(hasRunnableTask(m_workspace.design()) ? PageId::Overview
                                                                          : PageId::Batteries);
    });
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
    if (ready.isEmpty() && design.tasks.first().corpus == 0)
        skipped.clear(); // A project of batteries alone has no use for its first, blank question.
    for (const BatteryKind& kind : batteryKinds()) {
        if (const Battery* battery = design.battery(kind.name); battery && battery->ticked)
            ready << tr("The battery “%1”.").arg(kind.title);
    }
    if (ready.isEmpty() && m_workspace.activeRuns().isEmpty()) {
        return showEmpty(tr("Not ready to run"), taskProblem(design, design.tasks.first()),
                         pageToMend(design.tasks.first()));
    }
    m_summary->setText(ready.join('\n'));
    setNote(m_skipped, skipped.join('\n'));
    showPredictions();
    showContent();
    m_engines->showScope({});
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
