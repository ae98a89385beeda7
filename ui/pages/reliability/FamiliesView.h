#pragma once

#include "pages/reliability/ReliabilityView.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

namespace twinscope {

/// The test families, with raw and adjusted p-values, and the way to declare one.
class FamiliesView : public ReliabilityView
{
public:
    explicit FamiliesView(Workspace& workspace);

protected:
    void redraw() override;

private:
    void offerTests();

    QPushButton* m_declare = button(Tr::tr("Declare a family…"), "declareFamily", "primary");
    SectionView* m_section = sectionView("families");
    Job m_job{nullptr};
};

} // namespace twinscope
