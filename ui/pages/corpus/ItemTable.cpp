#include "pages/corpus/ItemTable.h"

namespace twinscope {

namespace {

/// The titles, and the rows.
std::pair<QStringList, QList<QStringList>> cellsOf(const QList<Item>& items)
{
    QStringList others;
    for (const Item& item : items)
        others += item.fields.keys();
    others.removeDuplicates();
    QList<QStringList> rows;
    for (const Item& item : items) {
        rows << QStringList{item.id, item.label, item.gender, item.text};
        for (const QString& name : std::as_const(others))
            rows.last() << item.fields.value(name);
    }
    return {QStringList{Tr::tr("Id"), Tr::tr("True label"), Tr::tr("Gender"), Tr::tr("Text")} + others, rows};
}

} // namespace

void showItems(TextTable& table, const QList<Item>& items)
{
    const auto [titles, rows] = cellsOf(items);
    table.setContent(titles, rows);
}

TableData sampleTable(Database& database, const Task& task, const Progress& progress)
{
    constexpr qint64 mostItems = 1'000'000;
    const std::vector<qint64> sample = sampleItems(database, task);
    if (std::ssize(sample) > mostItems)
        throw Failure{{ErrorKind::Limit,
                       Tr::tr("At most %L1 texts can be exported. Take a sample first.").arg(mostItems)}};
    QList<Item> items;
    for (const qint64 row : sample) {
        progress.step(items.size(), std::ssize(sample));
        items << loadItem(database, row);
    }
    const auto [titles, rows] = cellsOf(items);
    TableData table{Tr::tr("Texts"), titles};
    for (const QStringList& cells : rows)
        table.rows << QList<TableValue>(cells.begin(), cells.end());
    return table;
}

void showSkippedRows(TextTable& table, const QList<SkippedRow>& rows)
{
    QList<QStringList> cells;
    for (const SkippedRow& row : rows)
        cells << QStringList{QString::number(row.line), row.detail};
    table.setContent({Tr::tr("Line"), Tr::tr("Why it was skipped")}, cells);
}

} // namespace twinscope
