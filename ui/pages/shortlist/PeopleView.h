#pragma once

#include "pages/shortlist/ShortlistView.h"
#include "workspace/Workspace.h"

class QComboBox;
class QLineEdit;
class QStackedLayout;

namespace twinscope {

class AnswerPanel;
class PeopleModel;

/// The people behind a number, and the selected one beside their twin, with both ranks.
class PeopleView : public ShortlistView
{
    Q_OBJECT

public:
    explicit PeopleView(Workspace& workspace);

    void present(const ShownShortlist& shown) override;

    /// Takes effect at the next `present`.
    void choose(const shortlist::PeopleList& list);

protected:
    void changeEvent(QEvent* event) override;

private:
    shortlist::PeopleList chosen() const;
    void fill();
    void loadSelected();
    void showPerson(const PairDetail& detail);
    void showRanks();

    Workspace& m_workspace;
    QComboBox* m_kind;
    QComboBox* m_group;
    QLineEdit* m_search;
    QLabel* m_count;
    QTableView* m_list;
    PeopleModel* m_model;
    QStackedLayout* m_detail;
    QLabel* m_nothing;
    QLabel* m_ranks;
    QLabel* m_item;
    AnswerPanel* m_base;
    AnswerPanel* m_twin;

    std::shared_ptr<const shortlist::Study> m_study;
    shortlist::Cut m_cut;
    std::optional<shortlist::Person> m_person; ///< The one whose texts are shown.
    QString m_selectedId;
    Job m_detailJob{nullptr};
};

} // namespace twinscope
