#include "pages/impact/ImpactTableCard.h"

#include "pages/impact/RowsDialog.h"
#include "present/impact/ImpactBlocks.h"
#include "present/impact/ImpactCharts.h"
#include "present/impact/ImpactExport.h"
#include "present/impact/ImpactText.h"
#include "theme/Theme.h"
#include "widgets/TableExport.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStandardItemModel>

namespace twinscope {

using namespace impact;

namespace {

QStandardItem* itemFor(int column, const QString& text)
{
    auto* item = new QStandardItem(text);
    const bool isWords = column == GroupColumn || column == FindingColumn;
    item->setTextAlignment(Qt::AlignVCenter | (isWords ? Qt::AlignLeft : Qt::AlignRight));
    if (column == FindingColumn) {
        QPixmap gap(8, 1); // Keeps its words off the numbers that end beside them.
        gap.fill(Qt::transparent);
        item->setData(gap, Qt::DecorationRole);
    }
    return item;
}

QList<QStandardItem*> itemsOf(const GroupRow& group, const ImpactTable& table, const ImpactSetup& setup)
{
    QStringList cells = rowCells(group, table, setup);
    cells.last() = (QStringList{cells.last()} + rowWarnings(group)).join(QChar::LineSeparator);
    const QString tip = plainTip(rowNotes(group, setup).join('\n'));
    const bool flagged =
        group.gap && group.gap->finding != Finding::NoGapShown && group.gap->finding != Finding::Unfinished;
    QList<QStandardItem*> items;
    for (int column = 0; column < cells.size(); ++column) {
        auto* item = items.emplace_back(itemFor(column, cells[column].left(200)));
        item->setToolTip(tip);
        if (flagged)
            item->setBackground(colours().warningTint);
        if (column == RatioColumn && group.ratio) {
            QFont font;
            font.setWeight(QFont::DemiBold);
            item->setFont(font);
        }
    }
    return items;
}

} // namespace

/// As tall as its rows, so that the page scrolls and the table does not. The first and last columns wrap.
class ImpactTableCard::Grid : public QTableView
{
public:
    Grid()
    {
        setObjectName("impactTable");
        setModel(&cells);
        setShowGrid(false);
        setTabKeyNavigation(false);
        setEditTriggers(NoEditTriggers);
        setSelectionMode(NoSelection);
        setHorizontalScrollMode(ScrollPerPixel);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        viewport()->setCursor(Qt::PointingHandCursor);
        verticalHeader()->hide();
        horizontalHeader()->setSectionsClickable(false);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    }

    void fit()
    {
        if (cells.columnCount() <= FindingColumn)
            return;
        ensurePolished();
        int spare = width() - 2 * frameWidth();
        for (int column = ApplicantsColumn; column < FindingColumn; ++column) {
            int widest = horizontalHeader()->sectionSizeHint(column) + 2;
            for (int row = 0; row < cells.rowCount(); ++row)
                widest =
                    std::max(widest, fontMetrics().horizontalAdvance(cells.item(row, column)->text()) + 18);
            setColumnWidth(column, widest);
            spare -= widest;
        }
        const int names = std::max(96, spare - std::max(250, spare / 2));
        setColumnWidth(GroupColumn, names);
        setColumnWidth(FindingColumn, std::max(170, spare - names));
        int height = horizontalHeader()->sizeHint().height() + 2 * frameWidth();
        for (int row = 0; row < cells.rowCount(); ++row) {
            setRowHeight(row, std::max(28, sizeHintForRow(row) + 8));
            height += rowHeight(row);
        }
        setFixedHeight(height + (spare - names < 170 ? horizontalScrollBar()->sizeHint().height() : 0));
    }

    QStandardItemModel cells;

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QTableView::resizeEvent(event);
        if (event->size().width() != event->oldSize().width())
            fit();
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const bool opens = QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(event->key());
        if (opens && currentIndex().isValid())
            emit clicked(currentIndex());
        else
            QTableView::keyPressEvent(event);
    }
};

ImpactTableCard::ImpactTableCard() : m_grid(new Grid)
{
    m_reference->setMinimumWidth(200);
    m_choices = panel(row({m_unknown, tag(tr("Reference"), "muted"), m_reference}, 10));
    m_charts = panel(row({{column({m_rates, Stretch()}), 1}, {column({m_ratios, Stretch()}), 1}}, 24));
    setLayout(column(
        {card(column({row({{m_title, 1}, m_choices}), m_headline, m_cautions, m_grid, m_notes, m_charts}, 6)),
         m_further}));
    connect(m_reference, &QComboBox::activated, this, [this] {
        emit referenceChosen(m_report->groupingOf(*m_table).key(), m_reference->currentData().toString());
    });
    connect(m_grid, &QTableView::clicked, this,
            [this](const QModelIndex& index) { openCell(index.row(), index.column()); });
    connect(m_unknown, &QPushButton::clicked, this, [this] {
        std::vector<int> rows = rowsBehind(*m_report, *m_pool, *m_table, {-1}, false);
        std::erase_if(rows,
                      [this](int row) { return m_report->applicants.standings[row] != Standing::Counted; });
        openRows(tr("Unknown category"),
                 tr("They are in no rate of this table, but do count towards a median or cut."), rows);
    });
}

void ImpactTableCard::showTable(const std::shared_ptr<const ImpactReport>& report, int pool, int table)
{
    if (m_report == report && m_table == &report->pools[pool].tables[table])
        return;
    m_report = report;
    m_pool = &report->pools[pool];
    m_table = &m_pool->tables[table];
    const ImpactSetup& setup = report->inputs.setup;
    m_title->setText(report->groupingOf(*m_table).title);
    const bool isMade = !report->groupingOf(*m_table).doubt;
    setNote(m_headline, isMade ? tableHeadline(*m_table, setup) : QString());
    setNote(m_cautions, tableCautions(*report, *m_table).join('\n'));
    m_choices->setVisible(isMade);
    m_grid->setVisible(isMade);
    m_unknown->setText(tr("Unknown category: %L1").arg(m_table->unknown));
    m_unknown->setEnabled(m_table->unknown > 0);
    setNote(m_notes, tableNotes(*m_table, setup).join('\n'));
    showReferences();
    showGrid();
    const QList<Block> charts = tableCharts(*report, *m_table);
    m_charts->setVisible(!charts.isEmpty());
    if (!charts.isEmpty()) {
        m_rates->setChart(std::get<Chart>(charts.first()));
        m_ratios->setChart(std::get<Chart>(charts.last()));
    }
    const QList<Block> further = furtherBlocks(*report, *m_pool, *m_table);
    m_further->replaceBlocks(further);
    m_further->setVisible(!further.isEmpty());
}

void ImpactTableCard::showReferences()
{
    const Grouping& grouping = m_report->groupingOf(*m_table);
    setChoices(m_reference, nameChoices({{tr("The highest rate"), QString()}}, grouping.categories),
               m_report->inputs.setup.references.value(grouping.key()));
}

void ImpactTableCard::showGrid()
{
    const ImpactSetup& setup = m_report->inputs.setup;
    QStandardItemModel& cells = m_grid->cells;
    cells.setRowCount(0);
    const QStringList titles = columnTitles(setup);
    const QStringList explanations = columnExplanations(setup);
    for (int column = 0; column < titles.size(); ++column) {
        // A heading may break after a hyphen too, and no word of it is cut.
        const QString words = QString(titles[column]).replace(u'-', "- ");
        int width = 72;
        for (const QString& word : words.split(u' '))
            width = std::max(width, fontMetrics().horizontalAdvance(word) + 2);
        auto* title = itemFor(column, wrapped(words, fontMetrics(), width, 2).replace("- ", "-"));
        title->setToolTip(plainTip(explanations[column]));
        cells.setHorizontalHeaderItem(column, title);
    }
    for (const GroupRow& group : m_table->groups)
        cells.appendRow(itemsOf(group, *m_table, setup));
    offerExport(m_grid, tableData(*m_report, *m_pool, *m_table));
    m_grid->setAccessibleDescription(m_headline->text());
    m_grid->fit();
}

void ImpactTableCard::openCell(int row, int column)
{
    const ImpactSetup& setup = m_report->inputs.setup;
    const GroupRow& group = m_table->groups[row];
    if (rowCells(group, *m_table, setup).at(column).isEmpty())
        column = GroupColumn;
    QList<const GroupRow*> groups{&group};
    if (column >= RatioColumn && group.gap)
        groups << m_table->reference();
    QList<int> categories;
    QStringList parts;
    for (const GroupRow* each : groups) {
        categories << each->category;
        parts << (each->rate ? tr("%1, %2 of %3")
                                   .arg(each->name, rowCells(*each, *m_table, setup).at(SelectedColumn),
                                        rowCells(*each, *m_table, setup).at(ApplicantsColumn))
                             : each->name);
    }
    const QString explanation =
        tr("%1: %2").arg(columnTitles(setup).at(column), columnExplanations(setup).at(column));
    openRows(parts.size() > 1 ? tr("%1, against %2").arg(parts[0], parts[1]) : parts[0],
             (QStringList{explanation} + rowNotes(group, setup)).join(' '),
             rowsBehind(*m_report, *m_pool, *m_table, categories, column == SelectedColumn));
}

void ImpactTableCard::openRows(const QString& title, const QString& explanation, std::vector<int> rows)
{
    showRows(window(), {{}, title, m_report->applicants.sheet, std::move(rows)}, explanation,
             [report = m_report, pool = m_pool](int row) { return rowOutcomeText(*report, *pool, row); });
}

} // namespace twinscope
