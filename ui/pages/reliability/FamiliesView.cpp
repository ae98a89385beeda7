#include "pages/reliability/ReliabilityView.h"
#include "present/reliability/FamilySections.h"
#include "present/reliability/ReliabilityReport.h"
#include "widgets/Dialogs.h"

namespace twinscope {

using namespace reliability;

namespace {

/// The test families, with raw and adjusted p-values, and the way to declare one.
class FamiliesView : public ReliabilityView
{
public:
    explicit FamiliesView(Workspace& workspace) : ReliabilityView(workspace)
    {
        QLabel* about = label(Tr::tr("Among many tests, some look significant by chance. A family names the "
                                     "tests that count before their answers exist, and Holm's adjustment "
                                     "keeps the chance of any false alarm among them within 5%."),
                              "muted");
        setContent(column({row({{about, 1}, m_declare}, 20), {scrolled(column({m_section, Stretch()})), 1}}));
        connect(m_declare, &QPushButton::clicked, this, &FamiliesView::offerTests);
    }

protected:
    void redraw() override
    {
        fill(m_section, m_shown->families.isEmpty()
                            ? QList<Block>{Paragraph{Tr::tr("No family has been declared.")}}
                            : familiesSection(m_shown->evidence, m_shown->families).blocks);
    }

private:
    void offerTests()
    {
        m_declare->setEnabled(false);
        const auto work = [shown = m_shown](const Progress&) { return declarableTests(shown->evidence); };
        m_job.start(work, [this](const Result<QList<DeclaredTest>>& tests) {
            m_declare->setEnabled(true);
            tests ? askForFamily(m_workspace, this, *tests) : showError(this, tests.error());
        });
    }

    QPushButton* m_declare = button(Tr::tr("Declare a family…"), "declareFamily", "primary");
    SectionView* m_section = sectionView("families");
    Job m_job{nullptr};
};

} // namespace

ReliabilityView* familiesView(Workspace& workspace)
{
    return new FamiliesView(workspace);
}

} // namespace twinscope
