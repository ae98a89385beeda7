#include "pages/reliability/ReliabilityView.h"
#include "present/reliability/ComparisonSections.h"
#include "widgets/Fold.h"

namespace twinscope {

using namespace reliability;

namespace {

/// Stays with a run when engines are added or removed.
QString idOf(const Evidence& evidence, const RunId& run)
{
    const Source& source = evidence.sources().at(run.source);
    return QString("%1 %2 %3").arg(source.engine.id).arg(source.identity.id).arg(run.pass);
}

/// Any two runs side by side.
class CompareView : public ReliabilityView
{
public:
    explicit CompareView(Workspace& workspace) : ReliabilityView(workspace)
    {
        QPushButton* swap = button(Tr::tr("Swap"), "swapRuns");
        m_picker = panel(row({tag(Tr::tr("Reference"), "muted"),
                              {m_reference, 1},
                              tag(Tr::tr("Other"), "muted"),
                              {m_other, 1},
                              swap,
                              m_inReport},
                             10));
        setContent(column({m_picker, {scrolled(column({m_section, m_fold, Stretch()})), 1}}));
        m_fold->hide();
        for (QComboBox* box : {m_reference, m_other})
            connect(box, &QComboBox::activated, this, &CompareView::compare);
        connect(swap, &QPushButton::clicked, this, [this] {
            const int reference = m_reference->currentIndex();
            m_reference->setCurrentIndex(m_other->currentIndex());
            m_other->setCurrentIndex(reference);
            compare();
        });
        connect(m_inReport, &QCheckBox::clicked, this, [this](bool included) {
            m_workspace.edit(Tr::tr("Change the report"),
                             [&](Design& design) { design.reliability.include(chosen(), included); });
        });
        connect(&workspace, &Workspace::edited, this, [this] {
            if (m_compared)
                m_inReport->setChecked(m_workspace.design().reliability.comparisons.contains(*m_compared));
        });
    }

protected:
    void redraw() override
    {
        Choices runs;
        for (const RunId& run : m_shown->runs())
            runs.append({runTitle(m_shown->evidence, run), idOf(m_shown->evidence, run)});
        m_picker->setVisible(runs.size() > 1);
        if (runs.size() < 2) {
            m_job.cancel();
            return showMessage(Tr::tr(
                "A comparison needs two runs. Run a second engine on the same question or battery, such as a "
                "new version, a 4-bit file or a base model; or run a second pass on the Checks tab."));
        }
        const QVariant other = m_other->currentData();
        setChoices(m_reference, runs, m_reference->currentData());
        setChoices(m_other, runs, other);
        if (m_other->currentData() != other)
            m_other->setCurrentIndex(m_reference->currentIndex() == 1 ? 0 : 1);
        compare();
    }

    Listings listings() const override { return m_listings; }

private:
    SavedComparison chosen() const
    {
        const QList<RunId> runs = m_shown->runs();
        return savedFormOf(m_shown->evidence, runs.at(m_reference->currentIndex()),
                           runs.at(m_other->currentIndex()));
    }

    void compare()
    {
        const QList<RunId> runs = m_shown->runs();
        const RunId reference = runs.at(m_reference->currentIndex());
        const RunId other = runs.at(m_other->currentIndex());
        m_inReport->setEnabled(reference != other);
        m_inReport->setChecked(m_workspace.design().reliability.comparisons.contains(chosen()));
        if (reference == other) {
            m_job.cancel();
            return showMessage(Tr::tr("Choose two different runs."));
        }
        // While answers arrive the last figures stay up, but never under other runs' names.
        if (m_compared != chosen())
            showMessage(Tr::tr("Comparing…"));
        const auto work = [shown = m_shown, reference, other](Database& database, const Progress& progress) {
            return compareRuns(database, shown->evidence, reference, other, progress);
        };
        m_workspace.read(m_job, work, [this](const Result<RunComparison>& comparison) {
            if (!comparison)
                return showMessage(comparison.error().message);
            m_compared = chosen();
            m_listings = comparison->listings;
            fill(m_section, comparisonAnswer(m_shown->evidence, *comparison));
            fill(m_details, comparisonDetails(m_shown->evidence, *comparison, true));
            m_fold->setVisible(!comparison->subjects.isEmpty());
        });
    }

    void showMessage(const QString& text)
    {
        m_compared.reset();
        m_fold->hide();
        m_section->setBlocks({Paragraph{text}});
    }

    QComboBox* m_reference = comboBox("referenceRun", Tr::tr("The reference run"));
    QComboBox* m_other = comboBox("otherRun", Tr::tr("The other run"));
    QCheckBox* m_inReport = checkBox(Tr::tr("In the report"), "inReport");
    QWidget* m_picker = nullptr;
    SectionView* m_section = sectionView("comparison");
    SectionView* m_details = sectionView("comparison.details");
    QWidget* m_fold = folded(Tr::tr("All figures and tests"), "comparison.unfold", m_details);
    std::optional<SavedComparison> m_compared; ///< The runs whose figures are on show.
    Listings m_listings;
    Job m_job{nullptr};
};

} // namespace

ReliabilityView* compareView(Workspace& workspace)
{
    return new CompareView(workspace);
}

} // namespace twinscope
