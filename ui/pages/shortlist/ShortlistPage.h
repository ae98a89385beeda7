#pragma once

#include "pages/Page.h"
#include "pages/shortlist/GroupPicker.h"
#include "pages/shortlist/PeopleView.h"
#include "pages/shortlist/ShortlistView.h"
#include "widgets/VariantPicker.h"

#include <QSlider>
#include <QStackedLayout>
#include <QTabWidget>

namespace twinscope {

/// The research shortlist: an engine's answers ranked, and cut where the slider stands.
class ShortlistPage : public Page
{
    Q_OBJECT

public:
    explicit ShortlistPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void makeTabs();
    void connectGroups();
    void load(const std::shared_ptr<const Findings>& findings, const Variant& variant, const Effect* effect);
    void adopt(ShownShortlist loaded);
    void choosePair();
    void setTop(int top);
    void redraw();
    void bootstrapNext();
    void openPeople(const shortlist::PeopleList& list);

    VariantPicker* m_picker = new VariantPicker;
    GroupPicker* m_groups = new GroupPicker;
    QSpinBox* m_top = spinBox("top", tr("Places on the list"), 1, 1);
    QLabel* m_pool = tag({}, "muted");
    QSlider* m_slider = named(new QSlider(Qt::Horizontal), "cut");
    QComboBox* m_among = comboBox("among", tr("Whose rates to compare"));
    QComboBox* m_effects = comboBox("pickTwin", tr("Which twin"));
    QLabel* m_message = label({}, "muted", "noShortlist");
    QLabel* m_partial = label({}, "warning", "partial");
    QPushButton* m_askWritten = pageButton(PageId::Run, "askWritten", tr("Ask the texts as written…"));
    StatementList* m_tie = new StatementList("tie", "note");
    QTabWidget* m_tabs = new QTabWidget;
    PeopleView* m_people = new PeopleView(m_workspace);
    QStackedLayout* m_content = new QStackedLayout;

    // The user's choices, which outlive a change of engine or question. The project keeps the column of
    // groups and the reference group, for the report.
    std::optional<int> m_wantedTop;
    shortlist::Among m_wantedAmong = shortlist::Among::Qualified;
    QVariant m_wantedEffect;
    QString m_wantedGroup;

    ShownShortlist m_shown;
    std::pair<QString, impact::ImpactSetup> m_groupedBy; ///< The column and categories of the last load.
    QTimer* m_pause = singleShotTimer(this, 120);        ///< Intervals wait until the slider rests.
    Job m_loadJob{nullptr};
    Job m_bootstrapJob{nullptr};
};

} // namespace twinscope
