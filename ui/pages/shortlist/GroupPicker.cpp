#include "pages/shortlist/GroupPicker.h"

#include "present/blocks/FigureText.h"
#include "present/shortlist/ShortlistText.h"

namespace twinscope {

using namespace shortlist;

GroupPicker::GroupPicker()
    : m_pair(panel(row({tag(tr("Compare"), "muted"),
                        {m_group, 1},
                        tag(tr("with the reference"), "muted"),
                        {m_reference, 1}})))
{
    m_column->setFixedWidth(230);
    m_spellings->setToolTip(
        plainTip(tr("See which group each value of this column counts as, and change that.")));
    QBoxLayout* boxes =
        row({row({tag(m_column->accessibleName(), "muted"), m_column, m_spellings}), {m_pair, 1}}, 16);
    boxes->addStretch(0); // Takes the room only while there is no pair.
    setLayout(boxes);
    for (const auto& [box, signal] :
         {std::pair(m_column, &GroupPicker::columnWanted), std::pair(m_group, &GroupPicker::groupWanted),
          std::pair(m_reference, &GroupPicker::referenceWanted)}) {
        connect(box, &QComboBox::activated, this,
                [this, box = box, signal = signal] { emit(this->*signal)(box->currentData().toString()); });
    }
    connect(m_spellings, &QPushButton::clicked, this, &GroupPicker::spellingsWanted);
    hide();
}

void GroupPicker::offer(const QStringList& columns, const Groups& groups)
{
    Choices choices{{tr("Women and men"), QString()}};
    const bool isListed = !groups.isRecorded() || columns.contains(groups.column);
    for (const QString& name : isListed ? columns : columns + QStringList{groups.column})
        choices.append({tr("By %1").arg(shortened(name)), name});
    setChoices(m_column, choices, groups.column);
    m_spellings->setVisible(!groups.spellings.isEmpty());
    setVisible(choices.size() > 1);
}

void GroupPicker::showPair(const Groups& groups, GroupPair pair)
{
    Choices choices;
    for (int group = 0; group < groups.count(); ++group)
        choices.append({groupText(groups, group), groups.names[group]});
    setChoices(m_reference, choices, groups.names[pair.reference]);
    choices.removeAt(pair.reference);
    setChoices(m_group, choices, groups.names[pair.group]);
    m_pair->setVisible(groups.isRecorded());
}

void GroupPicker::hidePair()
{
    m_pair->hide();
}

} // namespace twinscope
