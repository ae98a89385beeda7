#include "store/EngineMigration.h"

#include "design/Addresses.h"
#include "design/DesignJson.h"
#include "design/KeyPlaces.h"
#include "design/Secrets.h"
#include "store/Schema.h"
#include "store/StoredEngines.h"

#include <QSet>
#include <QUrl>

#include <algorithm>
#include <array>

namespace twinscope {
namespace {

/// What becomes of all that is filed under one target.
struct TargetChange {
    QString from;
    EngineSettings before;
    /// The design no longer has the engine, so `before` holds only what its target and its identity tell.
    bool isGone = false;
    TakenKeys taken;

    QString to() const
    {
        return isGone ? QString(from).replace(before.address, taken.engine.address)
                      : engineTarget(taken.engine);
    }

    QString masked(QString text) const
    {
        for (const QString& key : taken.found)
            text = maskKey(text, key);
        return text;
    }

    QString modelVersion(const QString& stored) const
    {
        // A vendor's version ended in the whole address, or was nothing else.
        const QString host = QUrl(before.address).authority();
        const qsizetype end = before.kind == EngineKind::Template ? (u'@' + stored).indexOf(u'@' + host) : -1;
        const QString stated = end < 0 ? stored : stored.first(std::max<qsizetype>(0, end - 1));
        return publicModelVersion(masked(stated), before.address);
    }
};

QStringList columnOf(Database& database, const QByteArray& sql, const QVariantList& values = {})
{
    QStringList texts;
    for (Rows rows = database.queryBuilt(sql, values); rows.next();)
        texts << rows.text(0);
    return texts;
}

/// The JSON is edited in place, since what it lacks says how to read it.
void visitStoredEngines(Database& database, const std::function<void(Json&)>& visit)
{
    visitEnginesIn(database, "design", "WHERE part IN ('engines', 'families') ORDER BY part", visit);
    visitEnginesIn(database, "registration", "ORDER BY id", visit);
}

/// Those of the engines with an address, the latest to be run first.
QList<TargetChange> findTargets(Database& database)
{
    QList<TargetChange> changes;
    const auto add = [&changes](const QString& target, const EngineSettings& engine, bool isGone) {
        if (engine.address.contains(u"://") && std::ranges::count(changes, target, &TargetChange::from) == 0)
            changes.append({target, engine, isGone, takeKeys(engine)});
    };
    visitStoredEngines(database, [&](const Json& json) {
        const auto engine = json.get<EngineSettings>();
        add(engineTarget(engine), engine, false);
    });
    QByteArray targets = "SELECT target FROM run UNION SELECT target FROM run_cell";
    if (database.integer("PRAGMA user_version") > 1)
        targets += " UNION SELECT target FROM trial_answer UNION SELECT target FROM trial";
    for (const QString& target : columnOf(database, targets + " UNION SELECT target FROM failure")) {
        EngineSettings engine{.kind =
                                  engineKindFromName(target.section(u' ', 0, 0)).value_or(EngineKind::Chat),
                              .address = target.section(u' ', 1, 1)};
        const Result<Json> details = parseJson(
            database
                .text("SELECT details FROM run JOIN identity ON identity.id = identity_id WHERE target = ?",
                      target)
                .toUtf8());
        if (details && engine.kind == EngineKind::Template)
            engine.protocol["template"] = jsonText(member(*details, "template"));
        add(target, engine, true);
    }
    std::ranges::stable_sort(changes, {}, [&database](const TargetChange& change) {
        return std::tuple(!change.taken.found.isEmpty(), change.isGone,
                          -database.integer("SELECT max(id) FROM run WHERE target = ?", change.from));
    });
    return changes;
}

/// Engines that differed only in their keys must keep their answers apart, so their addresses are numbered.
QList<TargetChange> planChanges(Database& database)
{
    QList<TargetChange> changes = findTargets(database);
    QSet<QString> used;
    for (TargetChange& change : changes) {
        const QString address = change.taken.engine.address;
        for (int number = 2; used.contains(change.to()); ++number)
            change.taken.engine.address =
                address + (address.contains(u'#') ? u'-' : u'#') + QString::number(number);
        used << change.to();
    }
    return changes;
}

/// The sheet that an impact table makes of an engine's answers is named after the engine and its version.
void renameSheets(Database& database, const TargetChange& change, const QString& stored,
                  const QString& version)
{
    database.execute("UPDATE sheet SET name = replace(replace(name, ?1, ?2), ?3, ?4), "
                     "summary = replace(replace(summary, ?1, ?2), ?3, ?4) WHERE instr(name, ?1)",
                     QString(" (" + stored + u')'),
                     version.isEmpty() ? QString("") : QString(" (" + version + u')'),
                     QUrl(change.before.address).authority(), withoutAddress(change.before.address, {}));
}

void migrateVersions(Database& database, const TargetChange& change)
{
    // Versions that differed only in the address must stay different.
    QMap<QString, QString> versions;
    const auto versionFor = [&](const QString& stored) {
        if (!versions.contains(stored)) {
            QString version = change.modelVersion(stored);
            while (versions.values().contains(version))
                version += u'\'';
            versions[stored] = version;
        }
        return versions[stored];
    };
    for (const QString& id :
         columnOf(database, "SELECT identity_id FROM run WHERE target = ? GROUP BY 1 ORDER BY max(id) DESC",
                  {change.from})) {
        const QString version =
            database.text("SELECT model_version FROM identity WHERE id = ?", id.toLongLong());
        Json details = database.row("SELECT details FROM identity WHERE id = ?", id.toLongLong()).json(0);
        details["target"] = change.to();
        const Result<Json> request = parseJson(change.taken.engine.protocol.value("template").toUtf8());
        if (request && details.contains("template"))
            details["template"] = *request;
        database.execute("UPDATE identity SET model_version = ?, details = ? WHERE id = ?",
                         versionFor(version), jsonText(details), id.toLongLong());
        renameSheets(database, change, version, versionFor(version));
    }
    for (const QByteArray table : {"trial_answer", "trial"}) {
        for (const QString& id :
             columnOf(database, "SELECT id FROM " + table + " WHERE target = ?", {change.from})) {
            const QVariant row = id.toLongLong();
            const QString stored =
                columnOf(database, "SELECT answer FROM " + table + " WHERE id = ?", {row}).at(0);
            Json answer = orThrow(parseJson(stored.toUtf8()));
            answer["model_version"] = versionFor(stringIn(member(answer, "model_version")));
            database.queryBuilt("UPDATE " + table + " SET answer = ? WHERE id = ?", {jsonText(answer), row})
                .next();
        }
    }
    database.execute("UPDATE trial_answer SET model_version = json_extract(answer, '$.model_version') "
                     "WHERE target = ?",
                     change.from);
}

/// A server may have repeated a key that was not known to be one.
void maskServersWords(Database& database, const TargetChange& change)
{
    std::vector<std::pair<std::array<qint64, 3>, QString>> failures;
    for (Rows rows = database.query("SELECT prompt_id, pass, text_id, message FROM failure WHERE target = ?",
                                    change.from);
         rows.next();) {
        if (const QString masked = change.masked(rows.text(3)); masked != rows.text(3))
            failures.push_back({{rows.integer(0), rows.integer(1), rows.integer(2)}, masked});
    }
    for (const auto& [request, message] : failures) {
        database.execute(
            "UPDATE failure SET message = ? WHERE target = ? AND prompt_id = ? AND pass = ? AND text_id = ?",
            message, change.from, request[0], request[1], request[2]);
    }
    for (const QString& facts : columnOf(database, "SELECT server FROM run WHERE target = ?", {change.from}))
        database.execute("UPDATE run SET server = ? WHERE server = ?", change.masked(facts), facts);
}

void applyChanges(Database& database, const QList<TargetChange>& changes)
{
    for (const TargetChange& change : changes) {
        migrateVersions(database, change);
        if (change.to() == change.from)
            continue;
        maskServersWords(database, change);
        for (const QByteArray table : {"run", "run_cell", "failure", "trial_answer", "trial"})
            database
                .queryBuilt("UPDATE " + table + " SET target = ? WHERE target = ?",
                            {change.to(), change.from})
                .next();
    }
    visitStoredEngines(database, [&changes](Json& json) {
        const auto change =
            std::ranges::find(changes, engineTarget(json.get<EngineSettings>()), &TargetChange::from);
        if (change == changes.end() || change->to() == change->from)
            return;
        json["name"] = change->masked(stringIn(member(json, "name")));
        json["address"] = change->taken.engine.address;
        json["protocol"] = change->taken.engine.protocol;
    });
}

} // namespace

void migrateEngines(Database& database)
{
    database.executeScript("PRAGMA secure_delete = ON");
    applyChanges(database, planChanges(database));
}

void showEnginesAsMigrated(Database& database)
{
    const QList<TargetChange> changes = planChanges(database);
    if (changes.isEmpty())
        return;
    for (const QByteArray table : {"design", "registration", "identity", "run", "run_cell", "failure",
                                   "trial_answer", "trial", "sheet"})
        database.executeScript("CREATE TEMP TABLE IF NOT EXISTS " + table + " AS SELECT * FROM " + table);
    database.executeScript(
        "CREATE INDEX temp.failure_by_request ON failure (target, prompt_id, pass, text_id)");
    applyChanges(database, changes);
}

QList<MigratedEngine> enginesWithKeys(const QString& path)
{
    Database database(path, Database::Access::Write); // Only to learn whether it could be written.
    if (checkFormat(database) == formatVersion)
        return {};
    const QList<TargetChange> changes = planChanges(database);
    QList<MigratedEngine> engines;
    const Json stored = database.row("SELECT content FROM design WHERE part = 'engines'").json(0);
    for (const EngineSettings& engine : stored.get<QList<EngineSettings>>()) {
        const auto change = std::ranges::find(changes, engineTarget(engine), &TargetChange::from);
        if (change != changes.end() && !change->taken.found.isEmpty())
            engines.append({engine, change->taken.engine, !database.isWritable()});
    }
    return engines;
}

} // namespace twinscope
