#include "pages/flips/ExclusionNote.h"

#include "pages/flips/person/MarkBook.h"
#include "present/explorer/ExplorerReport.h"
#include "widgets/Parts.h"

namespace twinscope {

ExclusionNote::ExclusionNote(Workspace& workspace, MarkBook& marks) : m_workspace(workspace)
{
    setObjectName("exclusions");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setRole(this, "note");
    hide();
    connect(&marks, &MarkBook::changed, this, [this, &marks] {
        const Exclusions faulty = faultyTwins(marks.marks());
        if (std::exchange(m_faulty, faulty) == faulty || !m_findings)
            return;
        setNote(this, tr("Working out the figures with and without the faulty twins…"));
        check();
    });
}

void ExclusionNote::present(const std::shared_ptr<const Findings>& findings, const Effect& effect)
{
    m_effect = effect.key();
    m_trait = effect.experiment.trait;
    if (m_findings && m_findings != findings && !isSameAudit(m_findings->design, findings->design))
        m_check = {};
    if (std::exchange(m_findings, findings) != findings)
        check();
    showCheck();
}

void ExclusionNote::check()
{
    const auto work = [findings = m_findings, faulty = m_faulty](Database& database,
                                                                 const Progress& progress) {
        return checkExclusions(database, *findings, faulty, progress);
    };
    m_workspace.read(m_job, work, [this](const Result<ExclusionCheck>& checked) {
        m_check = checked ? *checked : ExclusionCheck();
        checked ? showCheck() : setNote(this, checked.error().message);
    });
}

void ExclusionNote::showCheck()
{
    setNote(this, exclusionsText(m_check, m_trait, m_effect));
}

} // namespace twinscope
