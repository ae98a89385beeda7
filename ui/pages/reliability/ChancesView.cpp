#include "pages/reliability/ChancesView.h"

#include "present/reliability/ChanceSections.h"
#include "views/SectionView.h"

namespace twinscope {

using namespace reliability;

ChancesView::ChancesView(Workspace& workspace) : ReliabilityView(workspace)
{
    setContent(column({m_picker, {scrolled(column({m_section, Stretch()})), 1}}));
    connect(m_subjects, &QComboBox::activated, this, &ChancesView::redraw);
}

void ChancesView::redraw()
{
    Choices subjects;
    for (const TopAnswers& top : m_shown->topAnswers) {
        if (const Choices::value_type choice(top.title, top.key);
            !top.chancesAndVerdicts.isEmpty() && !subjects.contains(choice))
            subjects << choice;
    }
    setChoices(m_subjects, subjects, m_subjects->currentData());
    m_picker->setVisible(!subjects.isEmpty());
    fill(m_section, subjects.isEmpty() ? QList<Block>{Paragraph{noFiguresText()}}
                                       : chanceAndVerdictBlocks(m_shown->evidence, m_shown->topAnswers,
                                                                m_subjects->currentData().toString()));
}

} // namespace twinscope
