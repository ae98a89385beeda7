#include "pages/shortlist/MovesView.h"

#include "core/Tr.h"

namespace twinscope {

using namespace shortlist;

MovesView::MovesView()
{
    setLayout(column({scrolled(column({card(column({m_method, m_moves, m_caveats}, 14)), Stretch()}))}));
    for (StatementList* list : {m_moves, m_caveats})
        connect(list, &StatementList::peopleWanted, this, &ShortlistView::peopleWanted);
}

void MovesView::present(const ShownShortlist& shown)
{
    const Study& study = *shown.study;
    const Effect* effect = study.counterfactual.effect;
    QStringList method{movesBasisText(study),
                       tr("Counted among %1.").arg(amongText(study.task().question, shown.cut.among))};
    if (effect && effect->contrast.pairs.size() > 1)
        method << tr("Each side is the mean of %1 texts.", nullptr, pluralOf(effect->contrast.pairs.size()))
                      .arg(effect->contrast.pairs.size());
    m_method->setText(method.join(' '));

    const MoveCounts counts = study.moveCounts(shown.cut);
    const Selection selection = study.originals.ranking.select(shown.cut);
    const QString why = whyNoMoves(study, effect, shown.cut, counts);
    m_moves->setStatements(why.isEmpty() ? moveStatements(effect->contrast, counts) : QList{Statement{why}});
    m_caveats->setStatements(effect && selection.hasList() ? moveCaveats(counts) : QList<Statement>());
}

} // namespace twinscope
