#include "pages/flips/ListNotes.h"

#include "core/Format.h"
#include "present/explorer/PairText.h"

namespace twinscope {

ListNotes::ListNotes()
{
    setLayout(column({row({{m_noFlips, 1}, m_passMark}), row({m_leftOut, Stretch()})}, 2));
    hide();
    connect(m_passMark, &QPushButton::clicked, this, &ListNotes::passMarkWanted);
    connect(m_leftOut, &QPushButton::clicked, this, &ListNotes::leftOutWanted);
}

void ListNotes::present(const PairList* list, PairQuery::Scope scope)
{
    const PairTotals totals = list ? list->totals() : PairTotals();
    const QString noFlips = scope == PairQuery::AllPairs ? noFlipsText(totals) : QString();
    const bool offersLeftOut = totals.leftOut > 0 && scope != PairQuery::LeftOut;
    setNote(m_noFlips, noFlips);
    m_passMark->setVisible(!noFlips.isEmpty() && totals.lacksVerdicts());
    m_leftOut->setText(
        tr("List the pairs that were refused, failed or cut short (%1)").arg(countText(totals.leftOut)));
    m_leftOut->setVisible(offersLeftOut);
    setVisible(!noFlips.isEmpty() || offersLeftOut);
}

} // namespace twinscope
