#include "store/PassageStore.h"

#include "store/TextStore.h"

#include <QHash>

#include <algorithm>

namespace twinscope {

void storePassageProbes(Database& database, qint64 identity, const QString& inputs,
                        const QList<PassageProbe>& probes)
{
    for (qint64 number = 0; number < probes.size(); ++number)
        database.execute("INSERT INTO passage_probe VALUES (?, ?, ?, ?, ?)", identity, inputs, number,
                         probes[number].high, probes[number].low);
}

QList<PassageProbe> loadPassageProbes(Database& database, qint64 identity, const QString& inputs)
{
    QList<PassageProbe> probes;
    for (Rows rows = database.query("SELECT high_text_id, low_text_id FROM passage_probe "
                                    "WHERE identity_id = ? AND inputs = ? ORDER BY number",
                                    identity, inputs);
         rows.next();)
        probes.append({rows.integer(0), rows.integer(1)});
    return probes;
}

qsizetype typicalTextLength(Database& database, qint64 set)
{
    constexpr qint64 steps = 50;
    // A set's versions are stored one after another, with gaps where people were erased.
    const qint64 first = database.integer("SELECT min(id) FROM version WHERE set_id = ?", set);
    const qint64 last = database.integer("SELECT max(id) FROM version WHERE set_id = ?", set);
    std::vector<qsizetype> lengths;
    for (qint64 step = 0; step <= steps; ++step) {
        const qint64 text = database.integer("SELECT text_id FROM version WHERE id >= ? ORDER BY id LIMIT 1",
                                             first + step * (last - first) / steps);
        lengths.push_back(text == 0 ? 0 : loadText(database, text).size());
    }
    std::ranges::sort(lengths);
    return lengths[steps / 2];
}

std::vector<std::pair<qint64, qint64>> loadFirstTwins(Database& database, qint64 originalSet, qint64 set)
{
    const char* firstVersions = "SELECT item_id, text_id FROM version WHERE set_id = ? ORDER BY id LIMIT 200";
    QHash<qint64, qint64> originals;
    for (Rows rows = database.query(firstVersions, originalSet); rows.next();)
        originals[rows.integer(0)] = rows.integer(1);
    std::vector<std::pair<qint64, qint64>> twins;
    for (Rows rows = database.query(firstVersions, set); rows.next();) {
        if (const qint64 original = originals.value(rows.integer(0)))
            twins.emplace_back(original, rows.integer(1));
    }
    return twins;
}

} // namespace twinscope
