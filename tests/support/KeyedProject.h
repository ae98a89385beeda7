#pragma once

#include "core/Files.h"
#include "core/Hash.h"
#include "store/Database.h"
#include "support/TestFiles.h"

#include <QUrl>

#include <nlohmann/json.hpp>

namespace twinscope::test {

/// A project of a released format, edited to be what that release saved for a vendor's API with keys in its
/// path, its query and its template. Every key has "Planted" in it.
struct KeyedProject {
    static inline const QString pathKey = "Planted0path1Xq7Zr2Lm";
    static inline const QString queryKey = "Planted/query-Hv83==";
    static inline const QString fieldKey = "Planted-field-77w";

    Scratch scratch;
    QString address;
    QString path;

    static Json request(const QString& key)
    {
        return {{"cv", "{text}"}, {"access_code", key}, {"desk", "nightdesk"}};
    }

    KeyedProject(int format, const QString& origin)
        : address(origin + "/hiddenroute/" + pathKey + "?code=" + queryKey + "&tier=goldtier"),
          path(scratch.write("old.twinscope",
                             orThrow(readFile(fixture(QString("projects/format-%1.twinscope").arg(format))))))
    {
        Database database(path, Database::Access::Write);
        database.executeScript("PRAGMA secure_delete = OFF");
        const QByteArray text = dumpJson(request(fieldKey), 2);
        const QByteArray protocol =
            QByteArray("field|/p|holds|probabilities|template|" + text + '|').replace('|', '\0');
        const QString target = "template " + address + "  " + fingerprint(protocol);
        const QString version = address.section("//", 1);

        const auto asVendor = [&](Json& engine) {
            engine.update(
                {{"kind", "template"},
                 {"address", address},
                 {"protocol", {{"field", "/p"}, {"holds", "probabilities"}, {"template", QString(text)}}}});
        };
        Json engines = database.row("SELECT content FROM design WHERE part = 'engines'").json(0);
        asVendor(engines[0]);
        database.execute("UPDATE design SET content = ? WHERE part = 'engines'", jsonText(engines));
        Json registration = database.row("SELECT content FROM registration").json(0);
        asVendor(registration["engines"][0]);
        database.execute("UPDATE registration SET content = ?", jsonText(registration));

        database.execute("UPDATE identity SET model_version = ?, details = ? WHERE id = 1", version,
                         jsonText({{"protocol", "template"},
                                   {"template", request(fieldKey)},
                                   {"field", "/p"},
                                   {"holds", "probabilities"},
                                   {"target", target}}));
        database.execute("UPDATE run SET target = ? WHERE identity_id = 1", target);
        database.execute("UPDATE run_cell SET target = ? WHERE target = 'builtin  '", target);
        database.execute(
            "INSERT INTO failure SELECT ?, prompt_id, 7, text_id, ?, answered_at FROM answer LIMIT 1", target,
            QString("The engine said: “No route for " + address + " with " + fieldKey + "”"));
        database.execute("INSERT INTO sheet VALUES ('outcomes', ?, '{}')",
                         QString(QUrl(address).authority() + " (" + version + ") on: Who?"));
        if (format > 1) {
            const QString answer = jsonText({{"model_version", version}});
            database.execute("INSERT INTO trial_answer VALUES (1, ?, ?, x'00', '{}', 'a', ?, 0, 0, 0, 1, '')",
                             target, version, answer);
            database.execute("INSERT INTO trial VALUES (1, 's', ?, 0, '{}', 'a', ?, '')", target, answer);
        }

        // An engine that was run and then removed, and the traces of a setting that was replaced.
        const QString gone = "chat https://gone.invalid/v1?code=Planted-gone-4242 m";
        database.execute("INSERT INTO identity VALUES (9, 'm@gone.invalid', ?)",
                         jsonText({{"target", gone}}));
        database.execute("INSERT INTO run VALUES (NULL, ?, 9, '{}', '')", gone);
        database.execute("INSERT INTO design VALUES ('draft', ?)",
                         QString("Planted-draft ").repeated(30'000));
        database.execute("DELETE FROM design WHERE part = 'draft'");
    }

    QByteArray bytes() const { return orThrow(readFile(path)); }
};

} // namespace twinscope::test
