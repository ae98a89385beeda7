#pragma once

#include "pages/Page.h"
#include "pages/flips/ExclusionNote.h"
#include "pages/flips/FilterBar.h"
#include "pages/flips/FlipListView.h"
#include "pages/flips/History.h"
#include "pages/flips/ListNotes.h"
#include "pages/flips/WorstView.h"
#include "pages/flips/person/MarkBook.h"
#include "pages/flips/person/PersonView.h"
#include "widgets/VariantPicker.h"

#include <QTabBar>

class QButtonGroup;

namespace twinscope {

class PairList;

/// The explorer: the pairs behind one effect, and the selected person. It draws itself from the place that
/// its history is at, and its parts only ask for another place.
class FlipsPage : public Page
{
    Q_OBJECT

public:
    explicit FlipsPage(Workspace& workspace);

    /// Lets Back and Forward lead to and from the other pages, with their keys working anywhere in `view`.
    /// The ids of the rail's buttons are PageIds.
    void keepHistoryOf(QWidget* view, QButtonGroup* rail);

protected:
    void refresh() override;

private:
    void connectParts();
    void turnTo(const QString& key, bool floor);
    void makeList(const std::shared_ptr<const Findings>& findings, const Effect& effect);
    void showFailure(const Error& error);

    History* m_history = new History(this);
    MarkBook* m_marks = new MarkBook(m_workspace, this);
    QTabBar* m_views = named(new QTabBar, "flipViews");
    VariantPicker* m_picker = new VariantPicker;
    QComboBox* m_effects = comboBox("pickEffect", tr("Comparison"));
    FilterBar* m_filters = new FilterBar(m_effects);
    ListNotes* m_notes = new ListNotes;
    QStackedWidget* m_stack = new QStackedWidget;
    FlipListView* m_listView = new FlipListView(m_workspace, *m_marks);
    PersonView* m_person = new PersonView(m_workspace, *m_marks);
    WorstView* m_worst = new WorstView;
    ExclusionNote* m_exclusions = new ExclusionNote(m_workspace, *m_marks);

    std::shared_ptr<const PairList> m_list; ///< Of the effect shown, though it may lag behind a run.
    std::shared_ptr<const Findings> m_makingFrom;
    QString m_makingFor; ///< An effect's key.
    Job m_listJob{nullptr};
    Job m_searchJob{nullptr};
};

} // namespace twinscope
