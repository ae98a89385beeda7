#pragma once

#include "pages/reliability/ReliabilityView.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

namespace twinscope {

/// Any two runs side by side.
class CompareView : public ReliabilityView
{
public:
    explicit CompareView(Workspace& workspace);

protected:
    void redraw() override;
    reliability::Listings listings() const override { return m_listings; }

private:
    SavedComparison chosen() const;
    void compare();
    void showMessage(const QString& text);

    QComboBox* m_reference = comboBox("referenceRun", Tr::tr("The reference run"));
    QComboBox* m_other = comboBox("otherRun", Tr::tr("The other run"));
    QCheckBox* m_inReport = checkBox(Tr::tr("In the report"), "inReport");
    QWidget* m_picker = nullptr;
    SectionView* m_section = sectionView("comparison");
    std::optional<SavedComparison> m_compared; ///< The runs whose figures are on show.
    reliability::Listings m_listings;
    Job m_job{nullptr};
};

} // namespace twinscope
