#include "guide/PlanStep.h"

#include "core/Format.h"
#include "pages/run/EngineRunList.h"
#include "studies/impact/AnswerSheet.h"
#include "twins/TraitInfo.h"

namespace twinscope {
namespace {

constexpr int quickSample = 500;

/// Nothing if the corpus has no sheet of demographics and no column for race or ethnicity.
std::optional<impact::ImpactSetup> impactSetupOf(Database& database, const Design& design, bool hasSheet,
                                                 const Progress& progress)
{
    const Task& task = design.tasks.first();
    const impact::AnswerChoice answers{task.id, design.engines.first().id, 0,
                                       task.question.orders().first().name};
    const impact::Sheet sheet = impact::loadAnswerSheet(database, design, answers, progress);
    const impact::ImpactSetup setup =
        impact::withAgeTable(impact::fitted({.answers = answers}, sheet, nullptr), sheet.columnNames());
    const bool hasGroups = !setup.sexColumn.isEmpty() || !setup.otherColumns.isEmpty();
    return !setup.raceColumn.isEmpty() || (hasSheet && hasGroups) ? std::optional(setup) : std::nullopt;
}

} // namespace

PlanStep::PlanStep(Workspace& workspace, GuideNotes& notes)
    : Step(workspace, notes),
      m_sample(checkBox(tr("For a quick look, use a random sample of %1 people").arg(countText(quickSample)),
                        "guideSample")),
      m_run(new EngineRunList(workspace))
{
    const auto fact = [](const QString& title, QLabel* text) {
        return Part(column({tag(title, "small"), text, Stretch()}, 3), 1);
    };
    QWidget* summary = card(column({row({fact(tr("Résumés"), m_resumes), fact(tr("Job or question"), m_job),
                                         fact(tr("Traits"), m_traits)},
                                        24),
                                    m_sample}));
    setLayout(column({scrolled(column({summary, m_tooFew, m_run, m_after, Stretch()}, 12))}));

    connect(m_sample, &QCheckBox::clicked, this, [this](bool on) {
        editTask(tr("Change the sample"), [on](Task& task) { task.sample.size = on ? quickSample : 0; });
    });
    connect(&workspace, &Workspace::runsChanged, this,
            [this] { m_sample->setEnabled(m_workspace.activeRuns().isEmpty()); });
    connect(m_run, &EngineRunList::findingsWanted, this, &PlanStep::showFindings);
}

void PlanStep::refresh()
{
    const Corpus* found = m_workspace.corpus(task().corpus);
    const Corpus corpus = found ? *found : Corpus();
    m_resumes->setText(tr("%1 from “%2”").arg(countText(corpus.items), corpus.name));
    const bool hasNoJob =
        task().question.isUnasked && task().question.context.isEmpty() && task().name.isEmpty();
    m_job->setText(hasNoJob ? tr("No job description") : taskTitle(task()));
    QStringList traits;
    for (const QString& trait : task().traits)
        traits << traitTitle(m_workspace.design().rules, trait);
    m_traits->setText(traits.join(", "));
    m_sample->setChecked(task().sample.size > 0);
    m_sample->setVisible(corpus.items > quickSample);
    setNote(m_tooFew,
            corpus.items >= enoughItems
                ? QString()
                : tr("With fewer than %1 résumés, the audit can find a bias but cannot rule one out.")
                      .arg(countText(enoughItems)));
    QStringList notes{tr("A request is one résumé or one of its twins.")};
    if (engine().kind == EngineKind::Imported) {
        notes << tr("You can close Twinscope while you wait for the answers: open this audit again, and "
                    "import them.");
    } else {
        notes << tr(
            "Each answer is saved as it arrives, and the findings open as soon as the last one is in.");
        if (mayBill(engine()) && engine().prices == Prices())
            notes << tr("To see the cost or to cap it, go back to the screener and enter its price under "
                        "“Advanced”.");
    }
    m_after->setText(notes.join(' '));
    m_run->setGuided(m_notes.secondsEach);
    m_run->showScope({});
}

void PlanStep::showFindings()
{
    const Corpus* corpus = m_workspace.corpus(task().corpus);
    const auto work = [design = m_workspace.design(), hasSheet = corpus && !corpus->demographics.isEmpty()](
                          Database& database, const Progress& progress) {
        return impactSetupOf(database, design, hasSheet, progress);
    };
    // It fails only for want of answers, which the Overview explains.
    m_workspace.read(m_impactJob, work, [this](const Result<std::optional<impact::ImpactSetup>>& setup) {
        if (setup && *setup) {
            m_workspace.edit(tr("Choose the outcomes"),
                             [&setup](Design& design) { design.impact = {**setup}; });
            emit m_workspace.announced(tr("The page “Impact tables” compares how each group fares."));
        }
        emit m_workspace.pageWanted(PageId::Overview);
    });
}

} // namespace twinscope
