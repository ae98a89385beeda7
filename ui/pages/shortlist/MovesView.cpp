#include "pages/shortlist/MovesView.h"

#include "core/Tr.h"
#include "present/audit/Sentences.h"
#include "present/shortlist/Figures.h"
#include "present/shortlist/MovesText.h"
#include "widgets/TextTable.h"

namespace twinscope {

using namespace shortlist;

MovesView::MovesView() : m_groupsTable(new TextTable(m_groupsView))
{
    QWidget* groups = panel(
        column({m_groupsTitle, m_groupsView, label(tr("Click a count to see its people."), "small")}, 6));
    setLayout(
        column({scrolled(column({card(column({m_method, groups, m_moves, m_caveats}, 14)), Stretch()}))}));
    for (StatementList* list : {m_moves, m_caveats})
        connect(list, &StatementList::peopleWanted, this, &ShortlistView::peopleWanted);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(m_groupsView, signal, this, &MovesView::openGroup);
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

    const bool hasGroups = study.groups.isRecorded() && why.isEmpty();
    m_groupsView->parentWidget()->setVisible(hasGroups);
    if (!hasGroups)
        return;
    TableData table = groupMovesTable(study.groups, counts);
    table.note =
        QStringList{basisText(study, true), tr("Twin: %1.").arg(effectTitle(*study.findings, *effect)),
                    tr("The list has %L1 places.").arg(shown.cut.top), m_method->text()}
            .join(' ');
    m_groups = study.groups.count();
    m_groupsTitle->setText(table.title);
    fillTable(m_groupsView, m_groupsTable, table);
}

void MovesView::openGroup(const QModelIndex& index)
{
    PeopleList list{PeopleList::Reranked, {}, index.row() < m_groups ? index.row() : noGroup};
    if (index.column() == LoseColumn || index.column() == GainColumn)
        list.kind = index.column() == LoseColumn ? PeopleList::Lose : PeopleList::Gain;
    emit peopleWanted(list);
}

} // namespace twinscope
