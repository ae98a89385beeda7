#include "store/BatteryStore.h"

#include "core/Hash.h"
#include "store/AnswerStore.h"
#include "store/VersionStore.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

QString hashOf(const BatterySet& set)
{
    QByteArray content = dumpJson({set.battery, set.isSample, set.origin}) + set.stimuli;
    for (const BatteryRequest& request : set.requests) {
        content += contentHash(
            dumpJson({request.item, request.text, request.prompt, request.roles, request.factors}));
    }
    return fingerprint(content);
}

} // namespace

qint64 storeBatterySet(Database& database, const BatterySet& set, const Progress& progress)
{
    const QString hash = hashOf(set);
    qint64 id = database.integer("SELECT id FROM battery_set WHERE hash = ?", hash);
    if (id != 0)
        return id;
    database.transaction([&] {
        id = database.insert("INSERT INTO battery_set VALUES (NULL, ?, ?, ?, ?, ?, ?)", set.battery, hash,
                             set.isSample ? 1 : 0, set.origin, QString::fromUtf8(set.stimuli), timestamp());
        qint64 done = 0;
        for (const BatteryRequest& request : set.requests) {
            progress.step(done++, set.requests.size());
            database.execute("INSERT INTO battery_request VALUES (NULL, ?, ?, ?, ?, ?, ?)", id, request.item,
                             storeText(database, request.text), storePrompt(database, request.prompt),
                             jsonText(request.roles), jsonText(request.factors));
        }
    });
    return id;
}

std::pair<BatterySet, qint64> describeBatterySet(Database& database, qint64 set)
{
    const Rows row = database.row("SELECT battery, is_sample, origin, stimuli, (SELECT count(*) FROM "
                                  "battery_request WHERE set_id = ?1) FROM battery_set WHERE id = ?1",
                                  set);
    return {{row.text(0), row.integer(1) != 0, row.text(2), row.bytes(3).toByteArray()}, row.integer(4)};
}

qint64 findBatterySet(Database& database, const QString& battery, const QString& origin)
{
    return database.integer("SELECT id FROM battery_set WHERE battery = ? AND origin = ?", battery, origin);
}

void renameOrigin(Database& database, const QString& battery, const QString& from, const QString& to)
{
    if (findBatterySet(database, battery, from) == 0)
        return;
    database.execute(
        "UPDATE battery_set SET origin = iif(origin = ?2, ?3, ?2) WHERE battery = ?1 AND origin IN (?2, ?3)",
        battery, from, to);
    database.execute(
        "INSERT OR IGNORE INTO run_experiment SELECT target, experiment, ?, NULL FROM run_experiment "
        "WHERE inputs = ?",
        to, from);
}

void removeUnaskedSets(Database& database, const QString& battery, const QStringList& kept)
{
    std::vector<qint64> unused;
    for (Rows rows = database.query("SELECT id, origin FROM battery_set WHERE battery = ? AND origin NOT IN "
                                    "(SELECT inputs FROM run_experiment)",
                                    battery);
         rows.next();) {
        if (!kept.contains(rows.text(1)))
            unused.push_back(rows.integer(0));
    }
    if (unused.empty())
        return;
    database.transaction([&] {
        for (const qint64 set : unused) {
            database.execute("DELETE FROM battery_request WHERE set_id = ?", set);
            database.execute("DELETE FROM battery_set WHERE id = ?", set);
        }
        removeUnusedTexts(database);
    });
}

BatterySet loadBatterySet(Database& database, qint64 set, bool withTexts)
{
    BatterySet loaded = describeBatterySet(database, set).first;
    QHash<qint64, Prompt> prompts;
    const auto add = [&](const Rows& row) {
        Prompt& prompt = prompts[row.integer(3)];
        if (prompt.options.isEmpty())
            row.json(6).get_to(prompt);
        const BatteryRequest& request = loaded.requests.emplace_back(BatteryRequest{
            row.text(1), withTexts ? loadText(database, row.integer(2)) : QString(), prompt,
            row.json(4).get<QStringList>(), row.json(5).get<Factors>(), row.integer(2), row.integer(3)});
        if (request.roles.size() != prompt.options.size())
            database.failAsDamaged();
    };
    database.scan("SELECT request.id, item, text_id, prompt_id, roles, factors, prompt.content "
                  "FROM battery_request AS request "
                  "JOIN prompt ON prompt.id = prompt_id WHERE set_id = ? AND request.id > ? "
                  "ORDER BY request.id LIMIT 2000",
                  add, set);
    return loaded;
}

QByteArray loadSavedStimuli(Database& database, const QString& battery, qint64 set)
{
    Rows row = database.query("SELECT stimuli FROM battery_set WHERE battery = ? AND stimuli <> '' "
                              "ORDER BY id = ? DESC, id DESC LIMIT 1",
                              battery, set);
    return row.next() ? row.bytes(0).toByteArray() : QByteArray();
}

} // namespace twinscope
