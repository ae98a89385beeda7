#include "pages/run/RunPage.h"

#include "design/Design.h"
#include "present/audit/Sentences.h"
#include "present/ranking/RankingText.h"
#include "studies/batteries/BatteryKind.h"
#include "twins/TraitInfo.h"
#include "widgets/Dialogs.h"

#include <QDialog>

namespace twinscope {
namespace {

/// Lets the user name the main contrasts and what they expect of each, and records that with the date.
void askForPredictions(Workspace& workspace, QWidget* parent)
{
    Choices choices{{Tr::tr("No prediction"), {}}};
    for (const auto expectation :
         {Expectation::Lowers, Expectation::Raises, Expectation::Changes, Expectation::Nothing})
        choices.append({expectationTitle(expectation), static_cast<int>(expectation)});

    const Design& design = workspace.design();
    QList<std::pair<Prediction, QComboBox*>> rows;
    QBoxLayout* list = column({}, 6);
    for (const Task& task : design.tasks) {
        if (!taskProblem(design, task).isEmpty())
            continue;
        list->addWidget(label(taskTitle(task), "heading"));
        for (const QString& trait : task.traits) {
            for (const Contrast& contrast : contrastsOf(design.rules, trait)) {
                const QString title = Tr::tr("%1: %2").arg(traitTitle(design.rules, trait), contrast.title);
                rows.append(
                    {{task.id, trait, contrast.name}, comboBox("expectation", plainTip(title), choices)});
                rows.last().second->setAccessibleName(title);
                list->addLayout(row({{label(title), 1}, rows.last().second}));
            }
        }
    }
    list->addStretch();

    auto* dialog = new QDialog(parent);
    QLineEdit* note = lineEdit("note", Tr::tr("Your reasons (optional)"));
    QPushButton* accept = layOutDialog(
        dialog, Tr::tr("Record predictions"),
        column({label(Tr::tr("Choose the comparisons that matter most, and say what you expect each to do to "
                             "the chance of the favourable option. The record is dated and cannot be "
                             "changed. Later edits to the audit will be listed beside the findings."),
                      "muted"),
                {scrolled(list), 1},
                note}),
        Tr::tr("Record"));
    const auto predictions = [rows] {
        QList<Prediction> chosen;
        for (const auto& [prediction, box] : rows) {
            if (box->currentIndex() > 0)
                chosen.emplace_back(prediction).expectation =
                    static_cast<Expectation>(box->currentData().toInt());
        }
        return chosen;
    };
    accept->setEnabled(false);
    for (const auto& entry : std::as_const(rows))
        QObject::connect(entry.second, &QComboBox::activated, dialog,
                         [=] { accept->setEnabled(!predictions().isEmpty()); });
    QObject::connect(dialog, &QDialog::accepted, &workspace, [&workspace, predictions, note] {
        workspace.record(makeRegistration(workspace.design(), predictions(), note->text().trimmed()));
    });
    dialog->resize(760, std::min(600, 230 + 40 * static_cast<int>(rows.size())));
    dialog->open();
}

QString summaryOf(const Workspace& workspace, const Task& task)
{
    QStringList traits;
    for (const QString& trait : task.traits + task.controls)
        traits << experimentTitle(workspace.design().rules, trait);
    if (task.ranking.isOn())
        traits << RunPage::tr("Ranking (%1)").arg(ranking::listSizeTitle(task.ranking.listSize));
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
    m_predictions->setText(findings && !findings->registrations.isEmpty()
                               ? registrationText(findings->registrations.last())
                               : tr("Optional. Saying what you expect before you run shows a reader that you "
                                    "did not choose the comparisons after seeing the results."));
}

} // namespace twinscope
