#include "store/RenamedInputs.h"

#include "design/DesignJson.h"
#include "store/VersionStore.h"
#include "twins/Contrast.h"

#include <QSet>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

/// A set that has the new name already takes the old one, since it may be all that ties some texts to their
/// person.
void renameSet(Database& database, const QString& from, const QString& to)
{
    database.execute("UPDATE version_set SET inputs = 'displaced' WHERE inputs = ?", to);
    database.execute("UPDATE version_set SET inputs = ? WHERE inputs = ?", to, from);
    database.execute("UPDATE version_set SET inputs = ? WHERE inputs = 'displaced'", from);
}

/// An experiment's inputs are fingerprints with spaces between them.
void renameExperiments(Database& database, const QHash<QString, QString>& names)
{
    QStringList asked;
    for (Rows rows =
             database.query("SELECT inputs FROM run_experiment UNION SELECT inputs FROM passage_probe");
         rows.next();)
        asked << rows.text(0);
    for (const QString& from : std::as_const(asked)) {
        QStringList parts = from.split(u' ');
        for (QString& part : parts)
            part = names.value(part, part);
        // The old rows stay, and keep a displaced set from `removeUnusedVersions`.
        database.execute(
            "INSERT OR IGNORE INTO run_experiment SELECT target, experiment, ?, stops_early_from FROM "
            "run_experiment WHERE inputs = ?",
            parts.join(u' '), from);
        database.execute("UPDATE OR REPLACE passage_probe SET inputs = ? WHERE inputs = ?", parts.join(u' '),
                         from);
    }
}

/// `path` leads to the corrections in a row's JSON, and all else in it stays as it was written.
void changeCorrectionsAt(Database& database, const char* select, const char* update, const char* path,
                         const CorrectionsChange& change)
{
    std::vector<std::pair<qint64, Json>> contents;
    for (Rows rows = database.query(select); rows.next();)
        contents.emplace_back(rows.integer(0), rows.json(1));
    for (auto& [row, content] : contents) {
        Json& stored = content.at(Json::json_pointer(path));
        auto corrections = stored.get<QList<Correction>>();
        change(corrections);
        stored = corrections;
        database.execute(update, jsonText(content), row);
    }
}

} // namespace

void renameVersionInputs(Database& database, const QList<Design>& designs, const CorrectionsChange& change)
{
    QHash<QString, QString> names;
    QSet<QString> taken;
    for (const Design& before : designs) {
        Design after = before;
        change(after.corrections);
        QStringList traits{originalLevel};
        for (const Trait& trait : before.rules.traits)
            traits << trait.name;
        for (const Task& task : before.tasks) {
            for (const QString& trait : std::as_const(traits)) {
                const QString from = versionInputs(before, task, trait);
                const QString to = versionInputs(after, task, trait);
                if (taken.contains(to) || findVersionSet(database, before, task, trait) == 0)
                    continue;
                taken << to;
                if (from != to) {
                    names[from] = to;
                    renameSet(database, from, to);
                }
            }
        }
    }
    renameExperiments(database, names);
}

void renameFindingRecords(Database& database, const QHash<QString, QString>& names)
{
    for (const auto& [from, to] : names.asKeyValueRange()) {
        database.execute("UPDATE finding_record SET inputs = ? WHERE inputs = ?", to, from);
        database.execute("UPDATE finding_record SET setting = ? WHERE setting = ?", to, from);
    }
}

void changeRegisteredCorrections(Database& database, const CorrectionsChange& change)
{
    changeCorrectionsAt(database, "SELECT id, content FROM registration",
                        "UPDATE registration SET content = ? WHERE id = ?", "/corrections", change);
    changeCorrectionsAt(database, "SELECT id, content FROM test_family",
                        "UPDATE test_family SET content = ? WHERE id = ?", "/registration/corrections",
                        change);
}

} // namespace twinscope
