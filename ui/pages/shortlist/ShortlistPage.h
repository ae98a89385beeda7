#pragma once

#include "pages/Page.h"
#include "pages/shortlist/ShortlistView.h"

class QStackedLayout;
class QSlider;
class QTabWidget;

namespace twinscope {

class PeopleView;
class VariantPicker;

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
    void load(const std::shared_ptr<const Findings>& findings, const Variant& variant, const Effect* effect);
    void adopt(ShownShortlist loaded);
    void setTop(int top);
    void redraw();
    void bootstrapNext();
    void openPeople(const shortlist::PeopleList& list);

    VariantPicker* m_picker;
    QSpinBox* m_top;
    QLabel* m_pool;
    QSlider* m_slider;
    QComboBox* m_among;
    QComboBox* m_effects;
    QLabel* m_message;
    QLabel* m_partial;
    StatementList* m_tie;
    QTabWidget* m_tabs;
    PeopleView* m_people;
    QStackedLayout* m_content;

    // The user's choices, which outlive a change of engine or question.
    std::optional<int> m_wantedTop;
    shortlist::Among m_wantedAmong = shortlist::Among::Qualified;
    QVariant m_wantedEffect;

    ShownShortlist m_shown;
    QTimer* m_pause; ///< Intervals wait until the slider rests.
    Job m_loadJob{nullptr};
    Job m_bootstrapJob{nullptr};
};

} // namespace twinscope
