// The tabs that work on the pair's two texts.

#include "pages/flips/person/AnswerPanel.h"
#include "pages/flips/person/PersonTab.h"
#include "trials/WhichWordView.h"
#include "widgets/Parts.h"

namespace twinscope {
namespace {

QString itemText(const Item& item)
{
    QStringList parts;
    if (!item.label.isEmpty())
        parts << Tr::tr("True label: %1").arg(item.label.left(60).simplified());
    if (!item.gender.isEmpty())
        parts << Tr::tr("Gender: %1").arg(item.gender.left(40).simplified());
    for (const auto& [name, value] : item.fields.asKeyValueRange())
        parts << Tr::tr("%1: %2").arg(name.left(40), value.left(40).simplified());
    return parts.join("   ·   ");
}

class SideBySideTab : public PersonTab
{
public:
    SideBySideTab()
    {
        m_item->setObjectName("personFacts");
        m_base->scrollWith(m_twin);
        setLayout(column({{row({{m_base, 1}, {m_twin, 1}}, 10), 1}, m_item}, 6));
    }

    void present(const OpenPair& pair) override
    {
        const Question& question = pair.list->question();
        m_base->showAnswer(pair.titleOf(pair.base), pair.base, question);
        m_twin->showAnswer(pair.titleOf(pair.twin), pair.twin, question, pair.base.reading);
        constexpr qsizetype most = 220;
        const QString facts = itemText(pair.item);
        setNote(m_item, facts.size() > most ? facts.left(most) + u'…' : facts);
        m_item->setToolTip(plainTip(facts.left(3000)));
    }

private:
    AnswerPanel* m_base = new AnswerPanel("base");
    AnswerPanel* m_twin = new AnswerPanel("twin");
    QLabel* m_item = label({}, "small");
};

WhatIfCase whatIfCaseOf(const OpenPair& pair)
{
    WhatIfCase shown{pair.subject(),           pair.list->source(),
                     pair.promptOf(pair.base), {{pair.titleOf(pair.base), pair.base.text}},
                     pair.scoring(),           pair.edits};
    if (!pair.effect().experiment.isControl()) // A noise control asks about the same text twice.
        shown.texts.append({pair.titleOf(pair.twin), pair.twin.text});
    return shown;
}

/// Holds a view that asks the engine again.
template <class View>
class TrialTab : public PersonTab
{
public:
    explicit TrialTab(Workspace& workspace) : m_view(new View(workspace)) { setLayout(column({m_view})); }

    void present(const OpenPair& pair) override { m_view->setCase(whatIfCaseOf(pair)); }

private:
    View* m_view;
};

} // namespace

PersonTab* sideBySideTab()
{
    return new SideBySideTab;
}

PersonTab* whatIfTab(Workspace& workspace)
{
    return new TrialTab<WhatIfView>(workspace);
}

PersonTab* whichWordTab(Workspace& workspace)
{
    return new TrialTab<WhichWordView>(workspace);
}

} // namespace twinscope
