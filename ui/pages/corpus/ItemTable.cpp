#include "pages/corpus/ItemTable.h"

namespace twinscope {

namespace {

std::pair<TableColumns, QList<QStringList>> cellsOf(const QList<Item>& items)
{
    QStringList others;
    for (const Item& item : items)
        others += item.fields.keys();
    others.removeDuplicates();
    others.removeIf([&items](const QString& column) {
        return std::ranges::all_of(
            items, [&column](const Item& item) { return item.fields.value(column) == item.name; });
    });
    const bool hasNames = std::ranges::any_of(items, [](const Item& item) { return !item.name.isEmpty(); });
    QList<QStringList> rows;
    for (const Item& item : items) {
        rows << QStringList{item.id, item.label, item.gender, item.text};
        if (hasNames)
            rows.last().insert(1, item.name);
        for (const QString& name : std::as_const(others))
            rows.last() << item.fields.value(name);
    }
    TableColumns columns{TableColumn::tr("Id"), TableColumn::tr("True label"), TableColumn::tr("Gender"),
                         TableColumn::tr("Text")};
    if (hasNames)
        columns.insert(1, TableColumn::tr("Name"));
    return {columns + TableColumns(others.begin(), others.end()), rows};
}

} // namespace

void showItems(TextTable& table, const QList<Item>& items)
{
    const auto [columns, rows] = cellsOf(items);
    table.setContent(columns, rows);
}

TableData sampleTable(Database& database, const std::vector<qint64>& sample, const Progress& progress)
{
    constexpr qint64 mostItems = 1'000'000;
    if (std::ssize(sample) > mostItems)
        throw Failure{{ErrorKind::Limit,
                       Tr::tr("At most %L1 texts can be exported. Take a sample first.").arg(mostItems)}};
    QList<Item> items;
    for (const qint64 row : sample) {
        progress.step(items.size(), std::ssize(sample));
        items << loadItem(database, row);
    }
    const auto [columns, rows] = cellsOf(items);
    TableData table{Tr::tr("Texts"), columns};
    for (const QStringList& cells : rows)
        table.rows << QList<TableValue>(cells.begin(), cells.end());
    return table;
}

void showSkippedRows(TextTable& table, const QList<SkippedRow>& rows)
{
    QList<QStringList> cells;
    for (const SkippedRow& row : rows)
        cells << QStringList{QString::number(row.line), row.detail};
    table.setContent({TableColumn::tr("Line"), TableColumn::tr("Why it was skipped")}, cells);
}

void showJoinRemarks(TextTable& table, const QList<JoinRemark>& remarks)
{
    QList<QStringList> cells;
    for (const JoinRemark& remark : remarks)
        cells << QStringList{remark.id, QString::number(remark.line), remark.detail};
    table.setContent({TableColumn::tr("Id"), TableColumn::tr("Line"), TableColumn::tr("Remark")}, cells);
}

} // namespace twinscope
