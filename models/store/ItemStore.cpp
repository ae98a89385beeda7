#include "store/ItemStore.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

/// Reads in short chunks. `sql` selects a limited number of items from the row `?` on, the row first.
void scanChosenItems(Database& database, const char* sql, const std::vector<qint64>& items,
                     const Progress& progress, const std::function<void(std::size_t, const Rows&)>& onRow)
{
    for (std::size_t index = 0; index < items.size();) {
        progress.step(static_cast<qint64>(index), std::ssize(items));
        const std::size_t before = index;
        for (Rows rows = database.query(sql, items[index]); index < items.size() && rows.next();) {
            if (rows.integer(0) == items[index])
                onRow(index++, rows);
        }
        if (index == before)
            database.failAsDamaged();
    }
}

} // namespace

QStringList loadItemIds(Database& database, const std::vector<qint64>& items, const Progress& progress)
{
    QStringList ids;
    scanChosenItems(database, "SELECT id, name FROM item WHERE id >= ? ORDER BY id LIMIT 500", items,
                    progress, [&ids](std::size_t, const Rows& row) { ids << row.text(1); });
    return ids;
}

void scanItems(Database& database, const std::vector<qint64>& items, const Progress& progress,
               const std::function<void(std::size_t index, const ItemSummary&)>& onItem)
{
    const auto read = [&onItem](std::size_t index, const Rows& row) {
        ItemSummary item{row.text(1), row.text(2), row.text(3), row.integer(4)};
        const Json fields = row.bytes(5).size() > 2 ? row.json(5) : Json::object();
        for (const auto& field : fields.items())
            item.fields.append({QString::fromStdString(field.key()), field.value().get<QString>()});
        onItem(index, item);
    };
    scanChosenItems(database,
                    "SELECT id, name, label, gender, length(text), fields FROM item "
                    "WHERE id >= ? ORDER BY id LIMIT 1000",
                    items, progress, read);
}

QHash<QString, qint64> findItems(Database& database, qint64 corpus, const QSet<QString>& ids)
{
    QHash<QString, qint64> rows;
    const auto add = [&](const Rows& row) {
        if (const QString id = row.text(1); ids.contains(id))
            rows[id] = row.integer(0);
    };
    database.scan("SELECT id, name FROM item WHERE corpus_id = ? AND id > ? ORDER BY id LIMIT 5000", add,
                  corpus);
    return rows;
}

QList<qint64> findVersionSets(Database& database, const QString& trait)
{
    QList<qint64> sets;
    for (Rows rows = database.query("SELECT id FROM version_set WHERE trait = ?", trait); rows.next();)
        sets << rows.integer(0);
    return sets;
}

bool isEligibleIn(Database& database, qint64 set, qint64 item)
{
    return database.integer("SELECT 1 FROM item_status WHERE set_id = ? AND item_id = ? AND remark = ''", set,
                            item) != 0;
}

VersionRef loadVersion(Database& database, qint64 row)
{
    const Rows rows = database.row("SELECT text_id, ifnull(first_edit, -1) FROM version WHERE id = ?", row);
    return {row, rows.integer(0), static_cast<int>(rows.integer(1))};
}

qint64 setOfVersion(Database& database, qint64 row)
{
    return database.integer("SELECT set_id FROM version WHERE id = ?", row);
}

// A set's versions are stored item by item, so halving finds an item's with no index of its own.
QMap<QString, VersionRef> loadVersions(Database& database, qint64 set, qint64 item)
{
    qint64 low = database.integer("SELECT min(id) FROM version WHERE set_id = ?", set);
    qint64 high = database.integer("SELECT max(id) FROM version WHERE set_id = ?", set);
    while (low < high) {
        const qint64 middle = (low + high) / 2;
        if (database.integer("SELECT item_id FROM version WHERE set_id = ? AND id >= ? ORDER BY id LIMIT 1",
                             set, middle) < item)
            low = middle + 1;
        else
            high = middle;
    }
    QMap<QString, VersionRef> versions;
    for (Rows rows = database.query("SELECT item_id, level, id, text_id, ifnull(first_edit, -1) FROM version "
                                    "WHERE set_id = ? AND id >= ? ORDER BY id",
                                    set, low);
         rows.next() && rows.integer(0) == item;)
        versions[rows.text(1)] = {rows.integer(2), rows.integer(3), static_cast<int>(rows.integer(4))};
    return versions;
}

} // namespace twinscope
