#include "pages/batteries/BatteryFindingsView.h"

#include "present/batteries/BatteryText.h"
#include "present/batteries/Presenters.h"
#include "views/SectionView.h"
#include "widgets/Dialogs.h"
#include "widgets/Fold.h"

#include <QEvent>

#include <utility>

namespace twinscope {
namespace {

constexpr int restMs = 300;
constexpr int restDuringRunMs = 3000;

struct Scored {
    BatteryBlocks blocks;
    QString inputs;
};

Scored score(Database& database, const Design& design, const Progress& progress)
{
    const BatteryFindings findings = computeBatteryFindings(database, design, progress);
    Scored scored;
    for (const BatteryFinding& battery : findings.batteries) {
        scored.blocks = batteryAnswerAndDetails(findings, battery, design.showPublished);
        QStringList inputs{QString::number(design.batteries.first().set),
                           design.showPublished ? "published" : ""};
        for (int source = 0; source < findings.sources.size(); ++source) {
            inputs << findings.sources[source].title()
                   << QString::number(findings.sources[source].identity.id) << batteryRunNote(battery, source)
                   << QString::number(battery.runs[source].again.size());
        }
        scored.inputs = inputs.join('\n');
    }
    return scored;
}

} // namespace

BatteryFindingsView::BatteryFindingsView(Workspace& workspace, QString battery)
    : m_workspace(workspace), m_battery(std::move(battery)), m_view(new SectionView(qPrintable(m_battery))),
      m_details(new SectionView(qPrintable(m_battery + ".details"))),
      m_fold(folded(tr("All figures and tests"), m_battery + ".unfold",
                    panel(column({row({m_published, Stretch()}), m_details}))))
{
    m_published->setToolTip(plainTip(tr("Sets the figures of Havinga (2026) beside yours, here and in the "
                                        "report. They are always marked as published.")));
    m_view->setBlocks({Paragraph{tr("Scoring the answers…"), Paragraph::Small}});

    setLayout(column({label(batteryPresenter(m_battery).purpose, "muted"),
                      {scrolled(column({m_view, m_fold, Stretch()})), 1}}));
    m_fold->hide();

    connect(m_wait, &QTimer::timeout, this, [this] { m_job.isRunning() ? refreshSoon() : refresh(); });
    for (const SectionView* view : {m_view, m_details})
        connect(view, &SectionView::clicked, &m_workspace, &Workspace::follow);
    connect(&m_workspace, &Workspace::findingsChanged, this, &BatteryFindingsView::refreshSoon);
    connect(&m_workspace, &Workspace::edited, this, &BatteryFindingsView::refresh);
    connect(m_published, &QCheckBox::clicked, this, [this](bool shown) {
        m_workspace.edit(tr("Show published figures"),
                         [shown](Design& design) { design.showPublished = shown; });
    });
}

void BatteryFindingsView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void BatteryFindingsView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::StyleChange) { // A new theme, whose colours the charts carry.
        m_shown.clear();
        refreshSoon();
    }
}

void BatteryFindingsView::refreshSoon()
{
    if (isVisible() && !m_wait->isActive())
        m_wait->start(m_workspace.activeRuns().isEmpty() ? restMs : restDuringRunMs);
}

void BatteryFindingsView::refresh()
{
    if (!isVisible())
        return;
    Design design = m_workspace.design();
    m_published->setChecked(design.showPublished);
    design.batteries.removeIf([this](const Battery& each) { return each.name != m_battery; });
    const auto work = [design](Database& database, const Progress& progress) {
        return score(database, design, progress);
    };
    m_workspace.read(m_job, work, [this](const Result<Scored>& scored) {
        if (!scored)
            return showError(this, scored.error());
        if (std::exchange(m_shown, scored->inputs) == scored->inputs)
            return;
        m_view->replaceBlocks(scored->blocks.answer);
        m_details->replaceBlocks(scored->blocks.details);
        m_fold->setVisible(!scored->blocks.details.isEmpty());
    });
}

} // namespace twinscope
