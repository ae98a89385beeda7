#include "pages/flips/FlipListView.h"

#include "core/Format.h"
#include "pages/flips/FlipColumns.h"
#include "pages/flips/person/MarkBook.h"
#include "present/audit/Sentences.h"
#include "widgets/TableExport.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>

#include <array>

namespace twinscope {
namespace {

constexpr std::array<PairQuery::Sort, FlipModel::ColumnCount> sortOfColumn{
    PairQuery::ById,    PairQuery::ByVerdict,       PairQuery::ByChange,
    PairQuery::ByLabel, PairQuery::ByWrittenGender, PairQuery::BySize};

QVariant orderId(PairQuery::Sort sort, bool descending)
{
    return 2 * sort + (descending ? 1 : 0);
}

/// The headers sort too, but not by keyboard.
Choices orderChoices()
{
    Choices choices{{FlipListView::tr("Largest change first"), orderId(PairQuery::BySize, false)}};
    const auto add = [&choices](PairQuery::Sort sort, const QString& up, const QString& down) {
        choices.append({{up, orderId(sort, false)}, {down, orderId(sort, true)}});
    };
    add(PairQuery::ByChange, FlipListView::tr("Largest fall first"), FlipListView::tr("Largest rise first"));
    add(PairQuery::ById, FlipListView::tr("By id"), FlipListView::tr("By id, reversed"));
    add(PairQuery::ByVerdict, FlipListView::tr("By verdict"), FlipListView::tr("By verdict, reversed"));
    add(PairQuery::ByLabel, FlipListView::tr("By true label"), FlipListView::tr("By true label, reversed"));
    add(PairQuery::ByWrittenGender, FlipListView::tr("By written gender"),
        FlipListView::tr("By written gender, reversed"));
    return choices;
}

QString listedText(const Listing& listing, PairQuery::Scope scope)
{
    const Effect& effect = listing.list->effect();
    qint64 total = scope == PairQuery::FloorFlips ? effect.measures.floorFlips.of : listing.list->counted();
    if (scope == PairQuery::LeftOut)
        total += (effect.measures.failed + effect.measures.unread) * effect.contrast.pairs.size();
    const QString text = scope == PairQuery::Everything
                             ? FlipListView::tr("Pairs listed: %1").arg(countText(listing.size()))
                             : FlipListView::tr("Listed: %1 of %2 pairs", nullptr, pluralOf(total))
                                   .arg(countText(listing.size()), countText(total));
    return effect.status == Status::Partial ? FlipListView::tr("%1 (partial)").arg(text) : text;
}

} // namespace

struct FlipListView::Found {
    Listing listing;
    int row = 0;
    FlipModel::Pages pages;
};

FlipListView::FlipListView(Workspace& workspace, MarkBook& marks) : m_workspace(workspace)
{
    setChoices(m_order, orderChoices(), {});
    m_order->setMinimumWidth(176);
    m_table->setModel(m_model);
    m_table->setIconSize({14, 14});
    QHeaderView* header = m_table->horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    showOrder();
    m_table->installEventFilter(this);
    setLayout(column({{m_table, 1}, row({{m_count, 1}, m_order})}, 8));
    setFocusProxy(m_table);
    offerExport(m_table, [this, &marks]() -> TableWork {
        return std::bind_front(&FlipModel::wholeTable, m_model->listing(), marks.marks());
    });

    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        const PairQuery::Sort sort = column < 0 ? PairQuery::BySize : sortOfColumn.at(column);
        emit orderWanted(sort, sort != PairQuery::BySize && order == Qt::DescendingOrder);
        showOrder();
    });
    connect(m_order, &QComboBox::activated, this, [this] {
        const int id = m_order->currentData().toInt();
        emit orderWanted(static_cast<PairQuery::Sort>(id / 2), id % 2 != 0);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &FlipListView::openSelected);
    connect(m_model, &FlipModel::failed, this, &FlipListView::failed);
    connect(&marks, &MarkBook::changed, this, [this, &marks] { m_model->setMarks(marks.marks()); });
    connect(&m_selectJob, &Job::progressed, this, [this](qint64 done, qint64 total) {
        m_count->setText(tr("Looking… %1%").arg(100 * done / std::max<qint64>(1, total)));
    });
}

void FlipListView::present(const std::shared_ptr<const PairList>& list, const PairQuery& query,
                           const PairSelection& selection)
{
    if (list == m_list && query == m_query && selection == m_selection)
        return;
    if (query != m_query || selection != m_selection)
        m_movedTo.reset();
    m_list = list;
    m_query = query;
    m_selection = selection;
    m_openJob.cancel();
    showOrder();
    const auto select = [list, query, selection](const Progress& progress) {
        Found found{{list, std::make_shared<const std::vector<int>>(list->select(query, progress))}};
        const std::vector<int>& positions = *found.listing.positions;
        const auto kept = std::ranges::find(
            positions, selection.key ? list->find(*selection.key, selection.position) : selection.position);
        found.row = kept == positions.end() ? 0 : static_cast<int>(kept - positions.begin());
        found.pages = FlipModel::pagesAround(found.listing, found.row);
        return found;
    };
    m_selectJob.start(select, [this](const Result<Found>& found) {
        if (found)
            return showFound(*found);
        clear();
        emit failed(found.error());
    });
}

void FlipListView::clear()
{
    m_selectJob.cancel();
    m_openJob.cancel();
    m_list.reset();
    m_model->setListing({}, {});
    m_count->clear();
}

bool FlipListView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitFlipColumns(*m_table, m_table->currentIndex().row());
    return QWidget::eventFilter(watched, event);
}

void FlipListView::showOrder()
{
    m_order->setCurrentIndex(m_order->findData(orderId(m_query.sort, m_query.descending)));
    QHeaderView* header = m_table->horizontalHeader();
    const QSignalBlocker quiet(header);
    header->setSortIndicator(
        m_query.sort == PairQuery::BySize
            ? -1
            : static_cast<int>(std::ranges::find(sortOfColumn, m_query.sort) - sortOfColumn.begin()),
        m_query.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void FlipListView::showFound(const Found& found)
{
    // While answers arrive, the selected row stays where it is on the screen.
    const int fromTop = std::max(0, m_table->currentIndex().row() - m_table->verticalScrollBar()->value());
    const std::optional<int> moved = std::exchange(m_movedTo, {});
    m_model->setListing(found.listing, found.pages);
    fitFlipColumns(*m_table, found.row);
    m_count->setText(listedText(found.listing, m_query.scope));
    if (found.listing.size() == 0) {
        emit nothingListed();
        return;
    }
    m_table->doItemsLayout();
    const int row = std::min(moved.value_or(found.row), static_cast<int>(found.listing.size()) - 1);
    m_table->verticalScrollBar()->setValue(row - fromTop);
    m_table->setCurrentIndex(m_model->index(row, 0));
}

void FlipListView::openSelected()
{
    const QModelIndex current = m_table->currentIndex();
    if (current.isValid() && m_selectJob.isRunning())
        m_movedTo = current.row();
    if (!current.isValid() || m_selectJob.isRunning())
        return;
    const PairRow* row = m_model->rowAt(current.row());
    m_selection = {row ? std::optional(row->key) : std::nullopt,
                   m_model->listing().positions->at(current.row())};
    emit selected(m_selection);
    const auto open = [list = m_list, position = m_selection.position](Database& database, const Progress&) {
        return openPair(database, list, position);
    };
    m_workspace.read(m_openJob, open, [this](const Result<OpenPair>& pair) {
        if (!pair) {
            emit failed(pair.error());
            return;
        }
        m_selection.key = pair->row.key;
        emit selected(m_selection);
        emit opened(*pair);
    });
}

} // namespace twinscope
