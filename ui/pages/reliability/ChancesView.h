#pragma once

#include "pages/reliability/ReliabilityView.h"
#include "widgets/Parts.h"

namespace twinscope {

/// The verdicts beside the chances, for one question or battery on every engine.
class ChancesView : public ReliabilityView
{
public:
    explicit ChancesView(Workspace& workspace);

protected:
    void redraw() override;

private:
    QComboBox* m_subjects = comboBox("levelsSubject", Tr::tr("Question or battery"));
    QWidget* m_picker = panel(row({tag(Tr::tr("Question or battery"), "muted"), {m_subjects, 1}}, 10));
    SectionView* m_section = sectionView("levels");
};

} // namespace twinscope
