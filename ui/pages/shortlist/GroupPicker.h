#pragma once

#include "studies/shortlist/Groups.h"
#include "widgets/Parts.h"

namespace twinscope {

/// Chooses the column whose groups the shortlist compares, and two of those groups. It hides itself where
/// nothing is recorded about the people.
class GroupPicker : public QWidget
{
    Q_OBJECT

public:
    GroupPicker();

    /// `groups` are those of the chosen column, which need not be one of `columns`.
    void offer(const QStringList& columns, const shortlist::Groups& groups);
    void showPair(const shortlist::Groups& groups, shortlist::GroupPair pair);
    /// While another column is being read.
    void hidePair();

signals:
    /// Empty for women and men.
    void columnWanted(const QString& column);
    void groupWanted(const QString& name);
    void referenceWanted(const QString& name);
    void spellingsWanted();

private:
    QComboBox* m_column = comboBox("groupColumn", tr("Groups"));
    QPushButton* m_spellings = button(tr("Spellings…"), "groupSpellings");
    QComboBox* m_group = comboBox("comparedGroup", tr("The group to look at"));
    QComboBox* m_reference = comboBox("referenceGroup", tr("Reference group"));
    QWidget* m_pair;
};

} // namespace twinscope
