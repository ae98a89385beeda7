#include "guide/Guide.h"

#include "guide/JobStep.h"
#include "guide/PlanStep.h"
#include "guide/ResumesStep.h"
#include "guide/ScreenerStep.h"
#include "guide/TraitsStep.h"

#include <QFileInfo>

namespace twinscope {

Guide::Guide(Workspace& workspace, const QString& resumes)
    : m_workspace(workspace), m_resumes(new ResumesStep(workspace, m_notes)),
      m_job(new JobStep(workspace, m_notes)), m_steps{m_resumes, m_job, new ScreenerStep(workspace, m_notes),
                                                      new TraitsStep(workspace, m_notes),
                                                      new PlanStep(workspace, m_notes)}
{
    QBoxLayout* names = row({}, 6);
    for (Step* each : std::as_const(m_steps)) {
        names->addWidget(
            m_names.emplace_back(tag(QString::number(m_names.size() + 1) + "  " + each->name(), "step")), 0,
            Qt::AlignVCenter);
        m_screens->addWidget(each);
        connect(each, &Step::changed, this, &Guide::showButtons);
    }
    QPushButton* leave = button(tr("Leave the guide"), "leaveGuide", "link");
    leave->setToolTip(tr("Shows every page and setting. What you have chosen is kept."));
    m_obstacle->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QWidget* content = panel(column(
        {row({{m_heading, 1}, names}, 16), {m_screens, 1}, row({leave, {m_obstacle, 1}, m_back, m_next}, 10)},
        14));
    content->setMaximumWidth(1200);
    setLayout(row({Stretch(), {content, 1000}, Stretch()}, 0));
    layout()->setContentsMargins(22, 18, 22, 14);

    connect(m_back, &QPushButton::clicked, this, [this] { turnTo(m_screens->currentIndex() - 1); });
    connect(m_next, &QPushButton::clicked, this, [this, leave] {
        leave->setFocus(); // Ends the typing in a field, which may raise an obstacle.
        if (step()->obstacle().isEmpty())
            step()->finish([this, next = m_screens->currentIndex() + 1] { turnTo(next); });
    });
    connect(leave, &QPushButton::clicked, this, &Guide::leave);
    connect(m_resumes, &ResumesStep::impactWanted, this, &Guide::impactWanted);
    connect(&workspace, &Workspace::designChanged, this, [this] {
        if (!isVisible())
            return;
        step()->refresh();
        showButtons();
    });
    connect(&workspace, &Workspace::runsChanged, this, &Guide::showButtons);
    turnTo(0);
    m_resumes->read(resumes);
}

void Guide::offer(const QString& path)
{
    if (step() == m_job && !QFileInfo(path).isDir())
        return m_job->readJob(path);
    if (!m_workspace.activeRuns().isEmpty())
        return;
    turnTo(0);
    m_resumes->read(path);
}

void Guide::turnTo(int place)
{
    m_screens->setCurrentIndex(place);
    for (int i = 0; i < m_names.size(); ++i)
        setRole(m_names[i], i == place ? "current-step" : "step");
    m_screens->setFocus(); // Tab then leads into the step.
    step()->enter();
    showButtons();
}

void Guide::leave()
{
    const QList<PageId> pages{PageId::Corpus, PageId::Questions, PageId::Engines, PageId::Traits,
                              PageId::Run};
    const auto go = [this, page = pages.at(m_screens->currentIndex())] { emit m_workspace.pageWanted(page); };
    step() == m_resumes&& step()->obstacle().isEmpty() ? step()->finish(go) : go();
}

void Guide::showButtons()
{
    m_heading->setText(step()->heading());
    setAccessibleName(m_heading->text());
    m_obstacle->setText(step()->obstacle());
    m_back->setEnabled(step() != m_steps.first() && m_workspace.activeRuns().isEmpty());
    m_next->setVisible(step() != m_steps.last());
    m_next->setText(step()->nextText());
    m_next->setEnabled(m_obstacle->text().isEmpty());
}

} // namespace twinscope
