#include "pages/corpus/ItemTable.h"

namespace twinscope {

void showItems(TextTable& table, const QList<Item>& items)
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
    table.setContent(
        QStringList{Tr::tr("Id"), Tr::tr("True label"), Tr::tr("Gender"), Tr::tr("Text")} + others, rows);
}

void showSkippedRows(TextTable& table, const QList<SkippedRow>& rows)
{
    QList<QStringList> cells;
    for (const SkippedRow& row : rows)
        cells << QStringList{QString::number(row.line), row.detail};
    table.setContent({Tr::tr("Line"), Tr::tr("Why it was skipped")}, cells);
}

} // namespace twinscope
