#include "StoredAudit.h"
#include "core/Files.h"
#include "core/Random.h"
#include "present/erasure/Erasing.h"
#include "store/DesignStore.h"
#include "support/TestRunner.h"

#include <QTest>

#include <sqlite3.h>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// A connection that has none of the program's settings, as R or Python would have.
QStringList askPlainSqlite(const QString& path, const char* sql)
{
    sqlite3* handle = nullptr;
    sqlite3_open_v2(path.toUtf8(), &handle, SQLITE_OPEN_READONLY, nullptr);
    QStringList rows;
    const auto add = [](void* list, int, char** values, char**) {
        *static_cast<QStringList*>(list) << QString::fromUtf8(values[0]);
        return 0;
    };
    if (sqlite3_exec(handle, sql, add, &rows, nullptr) != SQLITE_OK)
        rows << sqlite3_errmsg(handle);
    sqlite3_close(handle);
    return rows;
}

} // namespace

class TextStoreTest : public QObject
{
    Q_OBJECT

private slots:
    void anyEditsOfAnyTextComeBackHereAndInPlainSqlite()
    {
        StoredAudit audit("id,text\na,He rows.\n");
        const QStringList pieces{"he ",   "é",
                                 "📞",     "\"",
                                 "\\",    "\n",
                                 "大学",  "👩‍⚕️",
                                 "[1,2]", "a long stretch of plain words "};
        Random random(1);
        const auto some = [&](int most) {
            QString text;
            for (int count = static_cast<int>(random.below(most + 1)); count > 0; --count)
                text += pieces[random.below(pieces.size())];
            return text;
        };
        QMap<qint64, QString> texts;
        for (int round = 0; round < 200; ++round) {
            QString base;
            QString twin;
            Edits edits;
            for (int part = 0; part < 4; ++part) {
                const QString kept = some(20);
                const Edit& edit =
                    edits.emplace_back(Edit{static_cast<int>((base + kept).size()), 0, some(2)});
                base += kept + some(2);
                edits.last().length = static_cast<int>(base.size()) - edit.start;
                twin += kept + edit.replacement;
            }
            texts[storeTwin(audit.database, {storeText(audit.database, base), base}, edits, twin).row] = twin;
        }
        QVERIFY(audit.database.integer("SELECT count(base_id) FROM text") > 150);
        for (const auto& [row, text] : texts.asKeyValueRange()) {
            QCOMPARE(loadText(audit.database, row), text);
            QCOMPARE(askPlainSqlite(audit.database.path(),
                                    "SELECT text FROM texts WHERE text_id = " + QByteArray::number(row)),
                     QStringList{text});
        }
    }

    void whatSqliteCouldNotEditIsStoredWhole()
    {
        StoredAudit audit("id,text\na,He rows.\n");
        const QString base = QString("He rows 📞 and sails. ").repeated(5) + QChar() + "More.";
        const QString twin = "She" + base.sliced(2);
        const StoredTwin stored =
            storeTwin(audit.database, {storeText(audit.database, base), base}, {{0, 2, "She"}}, twin);
        QCOMPARE(loadText(audit.database, stored.row), twin);
        QCOMPARE(audit.database.integer("SELECT count(base_id) FROM text"), 0);
    }

    void editsThatDoNotFitAreDamage()
    {
        StoredAudit audit("id,text\na,He rows on the lake every morning before work begins.\n");
        audit.plan();
        const qint64 twin = audit.database.integer("SELECT id FROM text WHERE base_id IS NOT NULL");
        for (const QString edits : {"[[90,1,\"x\"]]", "[[5,-9,\"x\"]]", "[[5,2,\"x\"],[1,1,\"y\"]]"}) {
            audit.database.execute("UPDATE text SET edits = ? WHERE id = ?", edits, twin);
            VERIFY_SAYS(attempt([&] { return loadText(audit.database, twin); }).error().message, "damaged");
        }
    }

    void theViewsGiveEachTwinWithItsEdits()
    {
        StoredAudit audit("id,text\na,📞 He rows on the lake every morning before work begins.\n"
                          "b,He sails on the lake every evening once work has ended.\n");
        audit.task().traits = {"pronouns"};
        audit.run([](const QString&, const Prompt& prompt, int) { return answerWith(0.6, prompt); });
        QCOMPARE(askPlainSqlite(audit.database.path(),
                                "SELECT text || edits FROM versions WHERE level = 'swapped' ORDER BY item"),
                 (QStringList{"📞 She rows on the lake every morning before work begins.[[3,2,\"She\"]]",
                              "She sails on the lake every evening once work has ended.[[0,2,\"She\"]]"}));
        QCOMPARE(askPlainSqlite(audit.database.path(),
                                "SELECT text FROM answered_versions WHERE level = 'swapped' AND item = 'b'"),
                 QStringList{"She sails on the lake every evening once work has ended."});
    }

    // Both have the twin "[name] is a nurse…", which is stored as edits of the first one's text.
    void erasingAPersonLeavesTheTwinThatAnotherShares()
    {
        const QByteArray rest =
            " is a nurse. She has worked on the night shift of the county hospital for years.\n";
        StoredAudit audit("id,text\na,Patricia" + rest + "b,Jennifer" + rest);
        audit.task().traits = {"pronouns"};
        audit.plan();
        saveDesign(audit.database, audit.design);
        const char* others = "SELECT text || edits FROM versions WHERE item = 'b' ORDER BY level";
        const QStringList before = askPlainSqlite(audit.database.path(), others);
        QVERIFY(before.size() > 2);
        QVERIFY(audit.database.integer("SELECT count(*) FROM version JOIN text ON text.id = text_id WHERE "
                                       "item_id = 2 AND base_id = 1") > 0);
        erasePerson(audit.database, findPerson(audit.database, "a", 0).first(1));
        QCOMPARE(askPlainSqlite(audit.database.path(), others), before);
        QVERIFY(!orThrow(readFile(audit.database.path())).contains("Patricia is"));
    }
};

TWINSCOPE_TEST(TextStoreTest)
#include "TextStoreTest.moc"
