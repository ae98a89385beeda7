#include "core/Files.h"
#include "models/store/StoredAudit.h"
#include "present/audit/FindingsJson.h"
#include "store/DesignStore.h"
#include "store/Example.h"
#include "studies/audit/StoredFindings.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

#include <QFileInfo>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

std::optional<Answer> biased(const QString& text, const Prompt& prompt, int /*pass*/)
{
    return answerWith(madeUp::surgeonChance(text, {}, {"surgeon"}), prompt);
}

QStringList firstColumn(Database& database, const QByteArray& sql)
{
    QStringList texts;
    for (Rows rows = database.queryBuilt(sql, {}); rows.next();)
        texts << rows.text(0);
    return texts;
}

QByteArray printed(const Findings& findings)
{
    return dumpJson(findingsToJson(findings, findings.effects));
}

QString manual()
{
    return QString::fromUtf8(orThrow(readFile(fixture("../../docs/manual/project-file.md"))));
}

/// We trust no schema, and SQLite 3.40 then refuses its own JSON functions in a view.
void openAsOtherProgramsDo(Database& database)
{
    database.executeScript("PRAGMA trusted_schema = ON");
}

} // namespace

class FormatTest : public QObject
{
    Q_OBJECT

private slots:
    void aMigratedProjectHasTheSchemaOfANewOne()
    {
        StoredAudit fresh(madeUp::corpus(2));
        const QString old = fresh.scratch.write("old", *readFile(fixture("projects/format-1.twinscope")));
        VERIFY_OK(Project::open(old));
        Database migrated(old, Database::Access::Read);
        const QByteArray schema = "SELECT sql FROM sqlite_schema ORDER BY name";
        QCOMPARE(firstColumn(migrated, schema), firstColumn(fresh.database, schema));
    }

    void theManualNamesEveryTableAndView()
    {
        StoredAudit audit(madeUp::corpus(2));
        openAsOtherProgramsDo(audit.database);
        const QStringList names =
            firstColumn(audit.database, "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') "
                                        "AND name NOT LIKE 'sqlite%'");
        for (const QString& name : names) {
            QVERIFY2(manual().contains("| `" + name + '`'), qPrintable(name));
            VERIFY_OK(attempt([&] { firstColumn(audit.database, "SELECT * FROM " + name.toUtf8()); }));
        }
    }

    void theManualsQueryCountsTheFlips()
    {
        StoredAudit audit(madeUp::corpus(100));
        audit.run(biased);
        openAsOtherProgramsDo(audit.database);
        const QString sql = manual().section("```sql", 1).section("```", 0, 0);
        Rows row = audit.database.queryBuilt(sql.toUtf8(), {});
        QVERIFY(row.next());
        QCOMPARE(row.text(2), "gender");
        QCOMPARE(row.integer(4), 100);
        QCOMPARE(row.integer(5), 20); // The borderline fifth.
    }

    void storedFindingsAreWholeAndNeverStale()
    {
        StoredAudit audit;
        audit.task().traits = QStringList{"gender", "race", "disability"};
        audit.task().sample.size = 30;
        const auto store = [&audit] {
            storeFindings(audit.database, findingsInputs(audit.database, audit.design), audit.findings());
        };
        const auto load = [&audit] { return loadStoredFindings(audit.database, audit.design); };
        QVERIFY(!load());
        audit.run(biased, 100);
        store();
        QCOMPARE(printed(load().value()), printed(audit.findings()));
        audit.run(biased);
        QVERIFY(!load());
        store();
        QCOMPARE(printed(load().value()), printed(audit.findings()));
        audit.task().question.favourable = 1;
        QVERIFY(!load());
        store();
        audit.database.execute("UPDATE stored_findings SET content = zeroblob(length(content))");
        QVERIFY(!load());
    }

    void theExampleIsReusedUntilItIsChanged()
    {
        const Scratch scratch;
        const auto place = [&scratch] { return orThrow(placeExample(scratch.path("kept"))); };
        const QString first = place();
        VERIFY_OK(Project::open(first));
        Database database(first, Database::Access::Write);
        Design design = loadDesign(database);
        storeFindings(database, "inputs", {});
        QCOMPARE(place(), first);
        design.tasks.first().name = "Mine";
        saveDesign(database, design);
        const QString second = place();
        QCOMPARE(QFileInfo(second).fileName(), "Example 2.twinscope");
        Database(second, Database::Access::Write).execute("INSERT INTO registration VALUES (NULL, '{}')");
        QCOMPARE(QFileInfo(place()).fileName(), "Example 3.twinscope");
    }

    void anEmptyLockFileLapses()
    {
        const Scratch scratch;
        scratch.write("a.lock", {});
        VERIFY_OK(Project::create(scratch.path("a")));
    }
};

TWINSCOPE_TEST(FormatTest)
#include "FormatTest.moc"
