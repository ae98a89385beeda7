#include "pages/reliability/ReliabilityView.h"

#include "pages/reliability/ListingDialog.h"

namespace twinscope {

using namespace reliability;

void ReliabilityView::present(std::shared_ptr<const Reliability> shown)
{
    m_shown = std::move(shown);
    redraw();
}

void ReliabilityView::setContent(QLayout* content)
{
    setLayout(content);
    content->setContentsMargins(0, 10, 0, 0);
}

SectionView* ReliabilityView::sectionView(const char* name)
{
    auto* view = new SectionView(name);
    connect(view, &SectionView::clicked, this, &ReliabilityView::follow);
    return view;
}

void ReliabilityView::follow(const QString& link)
{
    const Listings known = listings();
    if (const auto listing = known.constFind(link.section('#', 0, 0)); listing != known.cend())
        showListing(m_workspace, this, *listing, link.section('#', 1).toInt());
    else
        m_workspace.follow(link);
}

void ReliabilityView::fill(SectionView* view, const QList<Block>& blocks)
{
    // The new widgets take up no room until the event loop has shown them.
    view->setMinimumHeight(view->isVisible() ? view->height() : 0);
    view->setBlocks(blocks);
    QTimer::singleShot(0, view, [view] { view->setMinimumHeight(0); });
}

QString noFiguresText()
{
    return Tr::tr(
        "There are no figures yet, or an edit has put them out of date. Run the audit or a battery.");
}

} // namespace twinscope
