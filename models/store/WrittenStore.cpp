#include "store/WrittenStore.h"

#include "store/AnswerStore.h"
#include "store/ItemStore.h"

namespace twinscope {
namespace {

/// Calls back with each item whose original has redactions, in ascending order, and its text as written.
void scanBlankedItems(Database& database, qint64 set, const std::function<void(qint64, qint64)>& onItem)
{
    database.scan(
        "SELECT version.id, item_id, written_text.text_id FROM version LEFT JOIN written_text "
        "USING (item_id) WHERE set_id = ? AND edits != '[]' AND version.id > ? ORDER BY version.id LIMIT "
        "5000",
        [&onItem](const Rows& row) { onItem(row.integer(1), row.isNull(2) ? unstoredText : row.integer(2)); },
        set);
}

} // namespace

void prepareWrittenTexts(Database& database, qint64 originalSet, const Progress& progress)
{
    std::vector<qint64> missing;
    scanBlankedItems(database, originalSet, [&missing](qint64 item, qint64 text) {
        if (text == unstoredText)
            missing.push_back(item);
    });
    if (missing.empty() || !database.isWritable())
        return;
    database.transaction([&] {
        for (qint64 i = 0; i < std::ssize(missing); ++i) {
            progress.step(i, std::ssize(missing));
            const QString text = database.text("SELECT text FROM item WHERE id = ?", missing[i]);
            database.execute("INSERT INTO written_text VALUES (?, ?)", missing[i], storeText(database, text));
        }
    });
}

QList<VersionRef> loadWrittenVersions(Database& database, const TaskTable& table)
{
    QList<VersionRef> written = table.originals;
    const qint64 set = setOfVersion(database, written.value(0).row);
    scanBlankedItems(database, set, [&](qint64 item, qint64 text) {
        const auto found = std::ranges::lower_bound(table.items, item);
        if (found == table.items.end() || *found != item)
            database.failAsDamaged();
        written[found - table.items.begin()].text = text;
    });
    return written;
}

} // namespace twinscope
