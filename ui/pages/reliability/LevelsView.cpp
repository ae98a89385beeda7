#include "pages/reliability/LevelsView.h"

#include "present/reliability/LevelSections.h"
#include "views/SectionView.h"
#include "widgets/Parts.h"

namespace twinscope {

using namespace reliability;

LevelsView::LevelsView(Workspace& workspace)
    : ReliabilityView(workspace), m_subjects(comboBox("levelsSubject", Tr::tr("Question or battery"))),
      m_picker(panel(row({tag(Tr::tr("Question or battery"), "muted"), {m_subjects, 1}}, 10))),
      m_section(sectionView("levels"))
{
    setContent(column({m_picker, {scrolled(column({m_section, Stretch()})), 1}}));
    connect(m_subjects, &QComboBox::activated, this, &LevelsView::redraw);
}

void LevelsView::redraw()
{
    Choices subjects;
    for (const TopAnswers& top : m_shown->topAnswers) {
        if (const Choices::value_type choice(top.title, top.key);
            !top.levels.isEmpty() && !subjects.contains(choice))
            subjects << choice;
    }
    setChoices(m_subjects, subjects, m_subjects->currentData());
    m_picker->setVisible(!subjects.isEmpty());
    fill(m_section, subjects.isEmpty() ? QList<Block>{Paragraph{noFiguresText()}}
                                       : levelBlocks(m_shown->evidence, m_shown->topAnswers,
                                                     m_subjects->currentData().toString()));
}

} // namespace twinscope
