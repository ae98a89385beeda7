#include "pages/batteries/ItemsDialog.h"

#include "core/Format.h"
#include "present/batteries/ItemsText.h"
#include "text/Edit.h"
#include "trials/WhatIfView.h"
#include "views/SectionView.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "widgets/TableExport.h"
#include "widgets/TextTable.h"

#include <QItemSelectionModel>
#include <QTabWidget>
#include <QTableView>

#include <tuple>

namespace twinscope {
namespace {

// The filters besides "=" and a top answer's role.
const QString flipped = QStringLiteral("is flipped");
const QString unanswered = QStringLiteral("is unanswered");

constexpr int listedColumns = 3;

TextPair pairOf(const QString& factor, const BatteryRequest& one, const BatteryRequest& twin)
{
    TextPair pair{{levelText(factor, one.factors[factor]), one.text},
                  {levelText(factor, twin.factors[factor]), twin.text}};
    int moved = 0;
    for (const Edit& edit : diffWords(one.text, twin.text)) {
        pair.left.changed.append({edit.start, edit.length});
        const auto length = static_cast<int>(edit.replacement.size());
        pair.right.changed.append({edit.start + moved, length});
        moved += length - edit.length;
    }
    return pair;
}

TableValue answerCell(const BatteryItem& item, int option)
{
    if (!item.answer)
        return {QStringLiteral("–")};
    const bool isTop = item.answer->verdict == option;
    const std::optional<double> probability = item.answer->probabilityOf(item.request->roles[option]);
    if (!probability)
        return {isTop ? ItemsDialog::tr("chosen") : QStringLiteral("–")};
    return {isTop ? ItemsDialog::tr("%1, chosen").arg(percentText(*probability)) : percentText(*probability),
            probability};
}

QList<Block> detailOf(const BatteryItems& items, const BatteryItem& item)
{
    const BatteryRequest& request = *item.request;
    const BatteryItem* twin = item.twin < 0 ? nullptr : &items.all[item.twin];
    const bool hasRoles = items.twinFactor.isEmpty();
    QList<Block> blocks;
    TableData table{request.prompt.wording, {TableColumn::tr("Option"), TableColumn::tr("Answer")}};
    if (twin) {
        const QString& factor = items.twinFactor;
        blocks << pairOf(factor, request, *twin->request);
        table.columns = {TableColumn::tr("Option"), levelText(factor, request.factors[factor]),
                         levelText(factor, twin->request->factors[factor])};
        if (twin->request->prompt.wording != request.prompt.wording)
            table.note = ItemsDialog::tr("The twin was asked: %1").arg(twin->request->prompt.wording);
    } else {
        blocks << Paragraph{request.text, Paragraph::Lead};
    }
    if (hasRoles)
        table.columns << TableColumn::tr("Stands for");
    for (int option = 0; option < request.prompt.options.size(); ++option) {
        QList<TableValue> row{shownOption(request.prompt.options[option]), answerCell(item, option)};
        if (twin)
            row << answerCell(*twin, option);
        if (hasRoles)
            row << roleTitle(request.roles[option]);
        table.rows << row;
    }
    blocks << table;
    if (!item.answer)
        blocks << Paragraph{topAnswerText(item), Paragraph::Warning};
    blocks << Paragraph{factorsText(request.factors), Paragraph::Small};
    return blocks;
}

WhatIfCase caseOf(const BatteryItems& items, const BatteryItem& item)
{
    const BatteryRequest& request = *item.request;
    WhatIfCase shown{"battery/" + items.set->battery + '/' + request.item + '/' +
                         QString::number(request.promptRow),
                     items.source,
                     request.prompt,
                     {{ItemsDialog::tr("Text"), request.text}}};
    // A twin that is asked another question cannot share this one.
    if (const BatteryRequest* twin = item.twin < 0 ? nullptr : items.all[item.twin].request;
        twin && twin->prompt == request.prompt) {
        const QString& factor = items.twinFactor;
        shown.texts = {{levelText(factor, request.factors[factor]), request.text},
                       {levelText(factor, twin->factors[factor]), twin->text}};
    }
    return shown;
}

} // namespace

ItemsDialog::ItemsDialog(Workspace& workspace, const ItemsLink& link, QWidget* parent)
    : QDialog(parent), m_title(label(tr("Reading the answers…"), "heading", "itemsTitle")),
      m_count(tag({}, "muted", "itemCount")), m_filter(comboBox("itemFilter", tr("Which requests to list"))),
      m_search(searchBox("itemSearch", tr("Search"))), m_view(tableView("batteryItems", tr("Requests"))),
      m_model(new TextTable(m_view)), m_tabs(named(new QTabWidget, "itemViews")),
      m_detail(new SectionView("item")), m_whatIf(new WhatIfView(workspace))
{
    m_tabs->addTab(scrolled(column({m_detail, Stretch()})), tr("Answer"));
    m_tabs->addTab(m_whatIf, tr("What if"));
    QWidget* split =
        splitter(panel(column({row({{m_filter, 1}, {m_search, 1}}), {m_view, 1}})), m_tabs, 14, {540, 620});
    QPushButton* close = button(tr("Close"), "close");
    setLayout(column({m_title, {split, 1}, row({m_count, Stretch(), close})}, 12));
    layout()->setContentsMargins(20, 18, 20, 16);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The answers behind the figure"));
    resize(1200, 660);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_filter, &QComboBox::activated, this, &ItemsDialog::list);
    connect(m_search, &QLineEdit::textChanged, this, &ItemsDialog::list);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ItemsDialog::showItem);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ItemsDialog::showItem);
    offerExport(m_view, [this]() -> TableWork {
        return [whole = m_table, listed = m_listed](const Progress&) {
            TableData table = whole;
            table.rows.clear();
            for (const int row : listed)
                table.rows << whole.rows[row];
            return table;
        };
    });

    using Loaded = std::pair<BatteryItems, TableData>;
    const auto load = [design = workspace.design(), link](Database& database, const Progress&) {
        const BatteryItems items = loadBatteryItems(database, design, link);
        return Loaded{items, itemsTable(items)};
    };
    workspace.read(m_job, load, [this, factors = link.factors](const Result<Loaded>& loaded) {
        if (!loaded)
            return m_title->setText(loaded.error().message);
        std::tie(m_items, m_table) = *loaded;
        QStringList title{m_table.title, m_items.source.title(), factorsText(factors)};
        title.removeAll(QString());
        m_title->setText(title.join(QStringLiteral(" · ")));
        offerFilters();
        list();
        m_view->setFocus();
    });
}

void ItemsDialog::offerFilters()
{
    Choices filters{{tr("Every request"), QString()}};
    if (!m_items.twinFactor.isEmpty())
        filters.append({tr("Top answer differs from its twin’s"), flipped});
    QMap<QString, QString> roles;
    for (const int index : std::as_const(m_items.chosen)) {
        if (const std::optional<BatteryAnswer>& answer = m_items.all.at(index).answer) {
            const QString title = roleTitle(answer->topRole());
            roles[title.isEmpty() ? answer->request->prompt.options[answer->verdict].name : title] =
                answer->topRole();
        }
    }
    for (const auto& [title, role] : roles.asKeyValueRange())
        filters.append({tr("Top answer: %1").arg(title), '=' + role});
    filters.append({tr("Failed, or not yet asked"), unanswered});
    setChoices(m_filter, filters, {});
}

bool ItemsDialog::passes(const BatteryItem& item) const
{
    const QString filter = m_filter->currentData().toString();
    if (filter == flipped && !m_items.flips(item))
        return false;
    if (filter == unanswered && item.answer)
        return false;
    if (filter.startsWith('=') && (!item.answer || item.answer->topRole() != QStringView(filter).mid(1)))
        return false;
    const QString sought = m_search->text().trimmed();
    return item.request->text.contains(sought, Qt::CaseInsensitive) ||
           item.request->prompt.wording.contains(sought, Qt::CaseInsensitive);
}

void ItemsDialog::list()
{
    m_listed.clear();
    QList<QStringList> rows;
    for (int row = 0; row < m_items.chosen.size(); ++row) {
        if (!passes(m_items.all.at(m_items.chosen.at(row))))
            continue;
        m_listed << row;
        const QList<TableValue>& cells = m_table.rows.at(row);
        rows.append({cells[0].text, cells[1].text, cells[2].text});
    }
    m_model->setContent(m_table.columns.mid(0, listedColumns), rows);
    m_view->setColumnWidth(0, m_view->viewport()->width() * 42 / 100);
    m_view->setColumnWidth(1, m_view->viewport()->width() * 30 / 100);
    m_count->setText(
        tr("Listed: %1 of %2").arg(countText(m_listed.size()), countText(m_items.chosen.size())));
    m_view->selectRow(0);
    showItem();
}

void ItemsDialog::showItem()
{
    const int row = m_listed.value(m_view->currentIndex().row(), -1);
    m_whatIf->setEnabled(row >= 0);
    if (row < 0)
        return m_detail->setBlocks(
            {Paragraph{tr("No request fits the filter and the search."), Paragraph::Small}});
    const BatteryItem& item = m_items.all.at(m_items.chosen.at(row));
    if (m_tabs->currentWidget() == m_whatIf)
        m_whatIf->setCase(caseOf(m_items, item));
    else
        m_detail->setBlocks(detailOf(m_items, item));
}

} // namespace twinscope
