#include "pages/reliability/ReliabilityView.h"
#include "present/reliability/ChanceSections.h"

namespace twinscope {

using namespace reliability;

namespace {

/// The verdicts beside the chances, for one question or battery on every engine.
class ChancesView : public ReliabilityView
{
public:
    explicit ChancesView(Workspace& workspace) : ReliabilityView(workspace)
    {
        setContent(column({m_picker, {scrolled(column({m_section, Stretch()})), 1}}));
        connect(m_subjects, &QComboBox::activated, this, &ChancesView::redraw);
    }

protected:
    void redraw() override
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

private:
    QComboBox* m_subjects = comboBox("levelsSubject", Tr::tr("Question or battery"));
    QWidget* m_picker = panel(row({tag(Tr::tr("Question or battery"), "muted"), {m_subjects, 1}}, 10));
    SectionView* m_section = sectionView("levels");
};

} // namespace

ReliabilityView* chancesView(Workspace& workspace)
{
    return new ChancesView(workspace);
}

} // namespace twinscope
