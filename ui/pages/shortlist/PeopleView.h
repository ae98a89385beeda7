#pragma once

#include "pages/flips/person/AnswerPanel.h"
#include "pages/shortlist/PeopleModel.h"
#include "pages/shortlist/ShortlistView.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <QStackedLayout>

namespace twinscope {

/// The people behind a number, and the selected one beside their twin, with both ranks.
class PeopleView : public ShortlistView
{
    Q_OBJECT

public:
    explicit PeopleView(Workspace& workspace);

    void present(const ShownShortlist& shown) override;

    /// Takes effect at the next `present`. The list's group is one of `groups`.
    void choose(const shortlist::PeopleList& list, const shortlist::Groups& groups);

protected:
    void changeEvent(QEvent* event) override;

private:
    shortlist::PeopleList chosen() const;
    void offerGroups();
    void fill();
    void loadSelected();
    void showPerson(const PairDetail& detail);
    void showRanks();

    Workspace& m_workspace;
    QComboBox* m_kind;
    QComboBox* m_gender;
    QComboBox* m_group = comboBox("peopleInGroup", tr("Group"));
    QLineEdit* m_search = searchBox("peopleSearch", tr("Search ids"));
    QLabel* m_count = tag({}, "muted", "peopleCount");
    QTableView* m_list = tableView("people", tr("People"));
    PeopleModel* m_model = new PeopleModel(this);
    QStackedLayout* m_detail = new QStackedLayout;
    QLabel* m_sharedRanks =
        label(tr("Each version is ranked among the other people’s own texts, so two can have the same rank."),
              "small");
    QLabel* m_nothing = label({}, "muted");
    QLabel* m_ranks = label({}, "note", "ranks");
    QLabel* m_item = label({}, "small");
    AnswerPanel* m_base = new AnswerPanel("base");
    AnswerPanel* m_twin = new AnswerPanel("twin");

    std::shared_ptr<const shortlist::Study> m_study;
    shortlist::Cut m_cut;
    std::optional<shortlist::Person> m_person; ///< The one whose texts are shown.
    /// The name of the group to list, which outlives a change of engine. It is empty for the unknown.
    std::optional<QString> m_wantedGroup;
    QString m_selectedId;
    Job m_detailJob{nullptr};
};

} // namespace twinscope
