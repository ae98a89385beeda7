#pragma once

#include "pages/reliability/ReliabilityView.h"

class QComboBox;

namespace twinscope {

/// The verdicts beside the chances, for one question or battery on every engine.
class ChancesView : public ReliabilityView
{
public:
    explicit ChancesView(Workspace& workspace);

protected:
    void redraw() override;

private:
    QComboBox* m_subjects;
    QWidget* m_picker;
    SectionView* m_section;
};

} // namespace twinscope
