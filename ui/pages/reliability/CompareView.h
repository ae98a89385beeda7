#pragma once

#include "pages/reliability/ReliabilityView.h"
#include "workspace/Job.h"

class QCheckBox;
class QComboBox;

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

    QComboBox* m_reference;
    QComboBox* m_other;
    QCheckBox* m_inReport;
    QWidget* m_picker = nullptr;
    SectionView* m_section;
    std::optional<SavedComparison> m_compared; ///< The runs whose figures are on show.
    reliability::Listings m_listings;
    Job m_job{nullptr};
};

} // namespace twinscope
