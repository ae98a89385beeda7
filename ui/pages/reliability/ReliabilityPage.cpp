#include "pages/reliability/ReliabilityPage.h"

#include "help/MeaningButton.h"
#include "pages/reliability/ReliabilityView.h"
#include "widgets/Fold.h"

namespace twinscope {

using namespace reliability;

ReliabilityPage::ReliabilityPage(Workspace& workspace)
    : Page(workspace, PageId::Reliability,
           tr("Whether a finding would hold if the engine were asked again, asked otherwise, or replaced."))
{
    m_tabs->addTab(checksView(workspace), tr("Checks"));
    m_tabs->addTab(compareView(workspace), tr("Compare runs"));
    const int plainTabs = m_tabs->count();
    m_tabs->addTab(chancesView(workspace), tr("Chances and verdicts"));
    m_tabs->addTab(gateView(workspace), tr("Confidence gate"));
    m_tabs->addTab(familiesView(workspace), tr("Test families"));
    explainTabs(m_tabs, {Topic::Checks, Topic::Comparison, Topic::Chances, Topic::Gate, Topic::Families});
    QPushButton* experts = foldButton(tr("Tools for statisticians"), "expertTabs");
    const auto showExpertTabs = [this, plainTabs](bool shown) {
        if (!shown && m_tabs->currentIndex() >= plainTabs)
            m_tabs->setCurrentIndex(0);
        for (int tab = plainTabs; tab < m_tabs->count(); ++tab)
            m_tabs->setTabVisible(tab, shown);
    };
    connect(experts, &QPushButton::toggled, this, showExpertTabs);
    showExpertTabs(false);
    addToHeader(experts);
    setContent(column({earlyStopNote(), m_tabs}));
    startFocusAt(m_tabs);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ReliabilityPage::present);
    refreshOn(&Workspace::findingsChanged);
    refreshOn(&Workspace::designChanged);
}

void ReliabilityPage::refresh()
{
    const std::shared_ptr<const Findings> findings = m_workspace.findings();
    const Design& design = m_workspace.design();
    if (m_shown && !isSameAudit(m_shown->evidence.findings.design, design))
        m_shown.reset();
    if (!m_shown)
        showEmpty(tr("Working out the findings…"), {});
    if (!findings || !isSameAudit(findings->design, design))
        return;
    // During a run, a load is left to finish. Otherwise a slow one would be overtaken again and again.
    if (m_job.isRunning() && isSameAudit(m_loadedFrom->design, design))
        return;
    if (m_shown && m_loadedFrom == findings)
        present();
    else
        load(findings);
}

void ReliabilityPage::load(const std::shared_ptr<const Findings>& findings)
{
    m_loadedFrom = findings;
    const auto work = [findings](Database& database, const Progress& progress) {
        return std::make_shared<const Reliability>(computeReliability(database, *findings, progress));
    };
    m_workspace.read(m_job, work, [this](const Result<std::shared_ptr<const Reliability>>& loaded) {
        if (!loaded) {
            m_shown.reset();
            return showEmpty(tr("The findings could not be worked out"), loaded.error().message);
        }
        if (isSameAudit(m_loadedFrom->design, m_workspace.design())) {
            m_shown = *loaded;
            present();
        }
        if (m_loadedFrom != m_workspace.findings())
            refreshIfShown();
    });
}

void ReliabilityPage::present()
{
    if (!m_shown)
        return;
    static_cast<ReliabilityView*>(m_tabs->currentWidget())->present(m_shown);
    showContent();
}

} // namespace twinscope
