#include "store/StoredEngines.h"

#include "core/Hash.h"
#include "core/Tr.h"
#include "design/DesignJson.h"

namespace twinscope {
namespace {

void visitEngines(Json& json, const std::function<void(Json&)>& visit)
{
    if (json.is_object() && json.contains("address") && json.contains("kind")) {
        visit(json);
    } else if (json.is_structured()) {
        for (Json& inner : json)
            visitEngines(inner, visit);
    }
}

void hideTarget(Database& database, const QString& from, const QString& to)
{
    database.execute(
        "UPDATE identity SET details = json_set(json_remove(details, '$.template'), '$.target', ?) "
        "WHERE json_extract(details, '$.target') = ?",
        to, from);
    database.execute("UPDATE run SET target = ?, server = '{}' WHERE target = ?", to, from);
    database.execute("UPDATE failure SET target = ?, message = ? WHERE target = ?", to,
                     Tr::tr("The reason was removed with the texts."), from);
    for (const QByteArray table : {"run_experiment", "charge", "trial_answer", "trial"})
        database.queryBuilt("UPDATE " + table + " SET target = ? WHERE target = ?", {to, from}).next();
}

} // namespace

void visitEnginesIn(Database& database, const QByteArray& table, const QByteArray& rows,
                    const std::function<void(Json&)>& visit)
{
    QList<std::pair<QString, QString>> changes;
    for (Rows stored = database.queryBuilt("SELECT content FROM " + table + ' ' + rows, {}); stored.next();) {
        const Json before = stored.json(0);
        Json after = before;
        visitEngines(after, visit);
        if (after != before)
            changes.append({stored.text(0), jsonText(after)});
    }
    for (const auto& [before, after] : std::as_const(changes))
        database.queryBuilt("UPDATE " + table + " SET content = ? WHERE content = ?", {after, before}).next();
}

void hideStoredEngines(Database& database, const std::function<EngineSettings(const EngineSettings&)>& hidden)
{
    QMap<QString, QString> targets;
    for (Rows rows = database.query("SELECT target FROM run UNION SELECT target FROM run_experiment UNION "
                                    "SELECT target FROM failure UNION SELECT target FROM charge");
         rows.next();) {
        if (const QString target = rows.text(0); target.contains(u"://"))
            targets[target] = "removed " + fingerprint(target.toUtf8()).left(12);
    }
    const auto hide = [&](Json& json) {
        const auto before = json.get<EngineSettings>();
        if (const EngineSettings after = hidden(before); after != before) {
            targets[engineTarget(before)] = engineTarget(after);
            json = after;
        }
    };
    visitEnginesIn(database, "design", "WHERE part = 'engines'", hide);
    visitEnginesIn(database, "registration", {}, hide);
    visitEnginesIn(database, "test_family", {}, hide);
    for (const auto& [from, to] : targets.asKeyValueRange())
        hideTarget(database, from, to);
}

} // namespace twinscope
