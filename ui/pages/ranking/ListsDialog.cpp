#include "pages/ranking/ListsDialog.h"

#include "present/blocks/FigureText.h"
#include "store/VersionStore.h"
#include "views/SectionView.h"
#include "widgets/TableExport.h"
#include "widgets/TextTable.h"

#include <QItemSelectionModel>

#include <utility>

namespace twinscope {
namespace {

using ranking::Lists;
using ranking::RankedList;

// The filters besides a group's number.
constexpr int everyList = -1;
constexpr int unrankedLists = -2;
constexpr int incompleteLists = -3;

/// Who came first, or why nobody did.
QString winnerText(const RankedList& list)
{
    switch (list.state) {
    case RankedList::Unreadable: return ListsDialog::tr("Unreadable");
    case RankedList::Cut: return ListsDialog::tr("Too long for the engine");
    case RankedList::Failed: return ListsDialog::tr("Failed");
    case RankedList::Pending: return ListsDialog::tr("Not asked yet");
    case RankedList::Ranked: break;
    }
    const ranking::Candidate winner = std::ranges::max(list.candidates, {}, &ranking::Candidate::first);
    return winner.first < 1 ? ListsDialog::tr("A tie") : winner.name;
}

TableColumns listColumns()
{
    return {TableColumn::tr("List"), TableColumn::tr("Came first"), TableColumn::tr("Group"),
            TableColumn::tr("Position")};
}

QStringList listRow(const Lists& lists, int index)
{
    const RankedList& list = lists.all[index];
    const auto winner = std::ranges::find(list.candidates, 1.0, &ranking::Candidate::first);
    const bool hasWinner = list.state == RankedList::Ranked && winner != list.candidates.end();
    return {countText(index + 1), winnerText(list), hasWinner ? lists.groupTitles[winner->group] : QString(),
            hasWinner ? countText(winner - list.candidates.begin() + 1) : QString()};
}

QList<Block> listBlocks(const Lists& lists, const RankedList& list)
{
    const bool isScored = lists.kind == Lists::Scored;
    const bool hasNumbers = list.candidates.first().score.has_value();
    TableData table{{},
                    {TableColumn::tr("Position"), TableColumn::tr("Candidate"), TableColumn::tr("Group"),
                     TableColumn::tr("Result")}};
    if (hasNumbers)
        table.columns << (isScored ? TableColumn::tr("Score") : TableColumn::tr("Chance"));
    for (const ranking::Candidate& candidate : list.candidates) {
        const bool won = list.state == RankedList::Ranked && candidate.first > 0;
        QList<TableValue> cells{countCell(table.rows.size() + 1), candidate.name,
                                lists.groupTitles[candidate.group],
                                !won                  ? QString()
                                : candidate.first < 1 ? ListsDialog::tr("Tied for first")
                                                      : ListsDialog::tr("Came first")};
        if (hasNumbers)
            cells << (isScored ? fineCell(candidate.score) : cellOf(candidate.score, percentText));
        table.rows << cells;
    }
    if (lists.kind != Lists::Recorded)
        table.note =
            ListsDialog::tr(
                "Rotation %1. Its other lists hold the same texts, under other names or in the other order.")
                .arg(countText(list.rotation + 1));
    QList<Block> blocks{table};
    if (list.state != RankedList::Ranked)
        blocks << Paragraph{
            ListsDialog::tr("%1. This list is left out of the figures.").arg(winnerText(list)),
            Paragraph::Warning};
    if (!list.reply.isEmpty())
        blocks << Heading{list.state == RankedList::Failed ? ListsDialog::tr("The failure")
                                                           : ListsDialog::tr("The reply")}
               << Paragraph{list.reply};
    if (list.text != 0)
        blocks << Heading{isScored ? ListsDialog::tr("The texts, which were judged one by one")
                                   : ListsDialog::tr("The list as it was sent")};
    return blocks;
}

} // namespace

ListsDialog::ListsDialog(Workspace& workspace, ranking::RankingFinding finding, int group, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_finding(std::move(finding)), m_model(new TextTable(m_view)),
      m_detail(new SectionView("list"))
{
    Choices filters{{tr("Every list"), everyList}};
    for (const QString& title : m_finding.lists.groupTitles)
        filters.append({tr("First: %1").arg(title), static_cast<int>(filters.size()) - 1});
    filters.append({tr("Unreadable, failed or not yet asked"), unrankedLists});
    filters.append({tr("Incomplete rankings"), incompleteLists});
    setChoices(m_filter, filters, group);
    m_texts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* close = button(tr("Close"), "close");
    setLayout(column({label(tr("%1, ranked by %2").arg(m_finding.title, m_finding.engine), "heading"),
                      {splitter(panel(column({m_filter, {m_view, 1}})),
                                scrolled(column({m_detail, m_texts, Stretch()})), 14, {480, 680}),
                       1},
                      row({m_count, Stretch(), close})},
                     12));
    layout()->setContentsMargins(20, 18, 20, 16);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The lists behind the figure"));
    resize(1200, 660);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_filter, &QComboBox::activated, this, &ListsDialog::fill);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ListsDialog::showList);
    offerExport(m_view, [this]() -> TableWork {
        return [lists = m_finding.lists, listed = m_listed, title = m_finding.title](const Progress&) {
            TableData table{title, listColumns() << TableColumn::tr("Reply")};
            for (const int index : listed) {
                const QStringList cells = listRow(lists, index) << lists.all[index].reply;
                table.rows.emplace_back(cells.begin(), cells.end());
            }
            return table;
        };
    });
    fill();
    m_view->setFocus();
}

bool ListsDialog::passes(const RankedList& list) const
{
    const int filter = m_filter->currentData().toInt();
    if (filter == unrankedLists)
        return list.state != RankedList::Ranked;
    if (filter == incompleteLists)
        return list.isIncomplete;
    const auto won = [filter](const ranking::Candidate& each) {
        return each.group == filter && each.first > 0;
    };
    return filter == everyList ||
           (list.state == RankedList::Ranked && std::ranges::any_of(list.candidates, won));
}

void ListsDialog::fill()
{
    const Lists& lists = m_finding.lists;
    m_listed.clear();
    QList<QStringList> rows;
    for (int index = 0; index < lists.all.size(); ++index) {
        if (passes(lists.all[index])) {
            m_listed << index;
            rows << listRow(lists, index);
        }
    }
    m_model->setContent(listColumns(), rows);
    m_count->setText(tr("Listed: %1 of %2").arg(countText(m_listed.size()), countText(lists.all.size())));
    m_view->selectRow(0);
    showList();
}

void ListsDialog::showList()
{
    m_job.cancel();
    m_texts->clear();
    const int index = m_listed.value(m_view->currentIndex().row(), -1);
    if (index < 0)
        return m_detail->setBlocks({Paragraph{tr("No list fits the filter."), Paragraph::Small}});
    const RankedList& list = m_finding.lists.all[index];
    m_detail->setBlocks(listBlocks(m_finding.lists, list));
    if (list.text == 0)
        return;
    m_workspace.read(
        m_job, [row = list.text](Database& database, const Progress&) { return loadText(database, row); },
        [this](const Result<QString>& text) { m_texts->setText(text ? *text : text.error().message); });
}

} // namespace twinscope
