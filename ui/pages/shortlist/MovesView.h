#pragma once

#include "pages/shortlist/ShortlistView.h"

namespace twinscope {

/// The causal count: who gains or loses a place as their twin.
class MovesView : public ShortlistView
{
    Q_OBJECT

public:
    MovesView();

    void present(const ShownShortlist& shown) override;

private:
    QLabel* m_method;
    StatementList* m_moves;
    StatementList* m_caveats;
};

} // namespace twinscope
