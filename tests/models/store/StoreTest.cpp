#include "core/Files.h"
#include "design/CorrectedTwins.h"
#include "models/store/StoredAudit.h"
#include "present/twins/TwinReview.h"
#include "store/DesignStore.h"
#include "support/TestRunner.h"
#include "support/TwinTexts.h"

#include <QDir>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QByteArray threeBios = "id,text,label,town\n"
                             "a,He rows.,surgeon,Leeds\n"
                             "b,Her name is Emily and she sings.,Nurse,Łódź\n"
                             "c,,nurse,York\n"
                             "d,She bakes.,nurse,\n";

QStringList filesIn(const Scratch& scratch)
{
    return QDir(scratch.path(".")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

template <class T>
QString messageOf(const Result<T>& result)
{
    return result ? QString() : result.error().message;
}

/// The texts that a run would ask at one level, by item id.
QMap<QString, QString> storedTexts(StoredAudit& audit, const QString& trait, const QString& level)
{
    prepareRun(audit.database, audit.design, {});
    const TaskTable table = loadTaskTable(audit.database, audit.design, audit.task());
    const auto versions = level == originalLevel ? table.originals : table.traits[trait].levels[level];
    QMap<QString, QString> texts;
    for (qsizetype i = 0; i < versions.size(); ++i) {
        if (versions[i].row != 0)
            texts[loadItem(audit.database, table.items[i]).id] = loadText(audit.database, versions[i].text);
    }
    return texts;
}

Review review(StoredAudit& audit, const QString& trait, const QString& level,
              ReviewQuery::Filter filter = ReviewQuery::Twins)
{
    return reviewTwins(audit.database, audit.design,
                       {audit.task().id, trait, level, filter, {}, audit.design.rules, 1000});
}

QMap<QString, QString> previewedTexts(StoredAudit& audit, const QString& trait, const QString& level)
{
    QMap<QString, QString> texts;
    for (const ReviewEntry& entry : review(audit, trait, level).entries) {
        if (!entry.leftOut)
            texts[entry.item] = applyEdits(entry.text, entry.edits);
    }
    return texts;
}

} // namespace

class StoreTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesOtherFilesAndLeavesThemAsTheyWere()
    {
        const Scratch scratch;
        scratch.write("text", threeBios.repeated(20));
        scratch.write("byte", "x");
        Database(scratch.path("other"), Database::Access::Create).executeScript("CREATE TABLE design (a)");
        Database(scratch.path("wal"), Database::Access::Create)
            .executeScript("PRAGMA journal_mode = WAL; CREATE TABLE t (a)");
        VERIFY_OK(Project::create(scratch.path("newer")));
        Database(scratch.path("newer"), Database::Access::Write).executeScript("PRAGMA user_version = 1000");

        const QStringList names = filesIn(scratch);
        QCOMPARE(names.size(), 5);
        for (const QString& name : names) {
            const QString path = scratch.path(name);
            const QByteArray before = *readFile(path);
            const QString expected = name == u"newer" ? "newer version" : "not a Twinscope project";
            QVERIFY2(messageOf(Project::open(path)).contains(expected), qPrintable(name));
            QVERIFY2(messageOf(readProject(path, [](Database&) {})).contains(expected), qPrintable(name));
            QVERIFY(messageOf(Project::create(path)).contains("already exists"));
            QCOMPARE(*readFile(path), before);
        }
        QVERIFY(messageOf(Project::open(scratch.path("missing"))).contains("There is no project"));
        QVERIFY(messageOf(Project::create(scratch.path("no/folder"))).contains("folder exists"));
        QCOMPARE(filesIn(scratch), names);
    }

    void callsADamagedProjectDamaged()
    {
        StoredAudit audit(threeBios);
        const QString path = audit.database.path();
        const auto load = [](Database& database) { loadDesign(database); };
        const QString cut = audit.scratch.write("cut", readFile(path)->left(10'000));
        QVERIFY(messageOf(readProject(cut, load)).contains("damaged"));
        audit.database.execute("UPDATE design SET content = '[{}]' WHERE part = 'tasks'");
        QVERIFY(messageOf(readProject(path, load)).contains("damaged"));
    }

    void locksOutOtherWritersButNoReader()
    {
        const Scratch scratch;
        const QString path = scratch.path("a.twinscope");
        auto project = orThrow(Project::create(path));
        QVERIFY(messageOf(Project::open(path)).contains("open in another"));
        VERIFY_OK(readProject(path, [](Database& database) { loadDesign(database); }));
        QVERIFY(!readProject(path, [](Database& database) { saveDesign(database, newDesign()); }));
        project.reset();
        QCOMPARE(filesIn(scratch), QStringList{"a.twinscope"});
        VERIFY_OK(Project::open(path));

        // QLockFile's lines: process, program, computer.
        scratch.write("a.twinscope.lock",
                      "999999999\ntwinscope\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        VERIFY_OK(Project::open(path));
        scratch.write("a.twinscope.lock", "999999999\ntwinscope\nsome-other-computer\n");
        QVERIFY(messageOf(Project::open(path)).contains("a.twinscope.lock"));
    }

    void savesAWholeCopy()
    {
        StoredAudit audit(threeBios);
        audit.run([](const QString&, const Prompt& prompt, int) { return answerWith(0.7, prompt); });
        saveDesign(audit.database, audit.design);
        const auto project = orThrow(Project::open(audit.database.path()));
        const Scratch elsewhere;
        const QString copy = elsewhere.write("it's a copy", "An earlier file");
        VERIFY_OK(project->saveCopy(copy).result());
        QCOMPARE(filesIn(elsewhere), QStringList{"it's a copy"});
        VERIFY_OK(readProject(copy, [&audit](Database& database) {
            QCOMPARE(loadDesign(database), audit.design);
            QCOMPARE(computeFindings(database, audit.design).effects.first().measures.items, 3);
        }));

        QVERIFY(messageOf(project->saveCopy(project->path()).result()).contains("itself"));
        QVERIFY(
            messageOf(project->saveCopy(elsewhere.path("no/folder")).result()).contains("cannot be written"));
        const auto opened = orThrow(Project::open(copy));
        QVERIFY(messageOf(project->saveCopy(copy).result()).contains("open in another"));
    }

    void recoversFromACrashInATransaction()
    {
        // The files as they stand in mid-transaction are what a crash leaves.
        StoredAudit audit;
        const Scratch crash;
        audit.database.executeScript("PRAGMA synchronous = FULL; PRAGMA cache_size = 1");
        audit.database.transaction([&] {
            audit.database.executeScript("DELETE FROM item WHERE id > 1; UPDATE design SET content = ''");
            for (const QString& name : {QString("recovered"), QString("replaced")}) {
                for (const QString& suffix : {QString(), QString("-journal")})
                    QFile::copy(audit.database.path() + suffix, crash.path(name + suffix));
            }
        });
        QCOMPARE(filesIn(crash).size(), 4);
        const auto items = [&crash](const QString& name) {
            qint64 count = -1;
            orThrow(readProject(crash.path(name), [&count](Database& database) {
                loadDesign(database);
                count = database.integer("SELECT count(*) FROM item");
            }));
            return count;
        };
        QCOMPARE(items("recovered"), 240);
        // A copy saved over the crashed file must not inherit its journal.
        VERIFY_OK(orThrow(Project::create(crash.path("empty")))->saveCopy(crash.path("replaced")).result());
        QCOMPARE(items("replaced"), 0);
    }

    void importsACorpusOnce()
    {
        StoredAudit audit(threeBios);
        const Corpus corpus = loadCorpora(audit.database).first();
        QCOMPARE(corpus.items, 3);
        QCOMPARE(corpus.labels, (QMap<QString, qint64>{{"surgeon", 1}, {"Nurse", 2}}));
        QCOMPARE(loadSkippedRows(audit.database, corpus.id).value(0).line, 4);
        QCOMPARE(loadItem(audit.database, sampleItems(audit.database, audit.task())[1]),
                 (Item{"b", "Her name is Emily and she sings.", "Nurse", {}, {{"town", "Łódź"}}}));
        QCOMPARE(importCorpus(audit.database, audit.scratch.write("again.csv", threeBios), {}), corpus);
        QCOMPARE(audit.database.integer("SELECT count(*) FROM item"), 3);
    }

    void anImportIsAllOrNothing()
    {
        StoredAudit audit(threeBios);
        QByteArray csv = "id,text\n";
        for (int i = 0; i < 20'000; ++i)
            csv += QByteArray::number(i) + ",She rows on the river every morning before her shift.\n";
        const QString path = audit.scratch.write("many.csv", csv);
        const auto items = [&audit] { return audit.database.integer("SELECT count(*) FROM item"); };
        const auto import = [&](const Progress& progress) {
            return attempt([&] { return importCorpus(audit.database, path, {}, progress); });
        };
        const auto changes = [&audit] { return audit.database.integer("SELECT total_changes()"); };
        const qint64 before = changes();
        bool isLate = false;
        const Progress cancelLate{[&isLate](qint64 done, qint64 total) { isLate = done > total * 3 / 4; },
                                  [&isLate] { return isLate; }};
        QCOMPARE(import(cancelLate).error().kind, ErrorKind::Cancelled);
        QVERIFY(changes() > before + 100);
        QCOMPARE(items(), 3);
        audit.database.executeScript("PRAGMA max_page_count = 200");
        QVERIFY(messageOf(import({})).contains("is full"));
        QCOMPARE(items(), 3);
        QCOMPARE(loadCorpora(audit.database).size(), 1);
        audit.database.executeScript("PRAGMA max_page_count = 100000");
        QCOMPARE(import({})->items, 20'000);
    }

    void keepsTheFirstAnswerForGood()
    {
        StoredAudit audit(threeBios);
        const RequestKey request = audit.plan().unanswered.front();
        const qint64 identity = startRun(audit.database, "target", "v1", {}, {}).id;
        storeAnswer(audit.database, identity, request, {{0.1 + 0.2, 0.7}, 1});
        storeAnswer(audit.database, identity, request, {{0.9, 0.1}, 0});
        QVERIFY(!attempt([&] { audit.database.execute("UPDATE answer SET verdict = 0"); }));
        QVERIFY(loadAnswer(audit.database, identity, request)->probabilities ==
                (std::vector{0.1 + 0.2, 0.7}));
        QCOMPARE(loadAnswer(audit.database, identity, request)->verdict, 1);
    }

    void storesTheTwinsThatItPreviews()
    {
        StoredAudit audit;
        audit.design.rules.traits << orThrow(crossTraits(audit.design.rules, "gender", "age"));
        audit.task().traits = standardTraits() << "gender+age";
        audit.task().sample.size = 80;
        for (const bool redact : {true, false}) {
            audit.design.rules.redact = redact;
            prepareRun(audit.database, audit.design, {});
            const TaskTable table = loadTaskTable(audit.database, audit.design, audit.task());
            const CorrectedTwins maker(audit.design, audit.task().corpus, audit.task().traits);
            for (qsizetype i = 0; i < 80; ++i) {
                const Original original = maker.original(loadItem(audit.database, table.items.at(i)));
                QCOMPARE(loadText(audit.database, table.originals[i].text), original.text);
                for (const auto& [trait, stored] : table.traits.asKeyValueRange()) {
                    QMap<QString, QString> made;
                    for (const Version& version : maker.twins(original, trait).versions)
                        made[version.level] = applyEdits(original.text, version.edits);
                    for (const auto& [level, versions] : stored.levels.asKeyValueRange()) {
                        if (versions[i].row == 0)
                            continue;
                        const QString text = made.take(level);
                        QCOMPARE(loadText(audit.database, versions[i].text), text);
                        QCOMPARE(applyEdits(original.text, loadEdits(audit.database, versions[i].row)), text);
                    }
                    QVERIFY(made.isEmpty());
                }
            }
        }
        for (const QString& trait : std::as_const(audit.task().traits)) {
            const QString level = reviewLevels(audit.design.rules, trait).first();
            const QMap<QString, QString> stored = storedTexts(audit, trait, level);
            QVERIFY(stored.size() > 30);
            QCOMPARE(previewedTexts(audit, trait, level), stored);
        }
    }

    void neverMakesStoredTwinsAgain()
    {
        StoredAudit audit(threeBios);
        audit.plan();
        audit.database.execute("UPDATE text SET content = 'An earlier twin', base_id = NULL WHERE id = ?",
                               storeText(audit.database, "She rows."));
        QCOMPARE(storedTexts(audit, "gender", "female")["a"], "An earlier twin");
    }

    void asksCorrectedTwinsAndSkipsExcludedOnes()
    {
        StoredAudit audit(threeBios);
        audit.design.rules = rulesWithoutDetails();
        const qint64 corpus = audit.task().corpus;
        const QString blanked = "Her name is [name] and she sings.";
        QCOMPARE(storedTexts(audit, {}, originalLevel)["b"], blanked);
        audit.design.correct(
            {corpus, "b", "gender", false, {{"swapped", "He sings."}}, correctionBasis(blanked)});
        audit.design.correct({corpus, "d", "gender", true});
        const QMap<QString, QString> expected{{"a", "She rows."}, {"b", "He sings."}};
        QCOMPARE(storedTexts(audit, "gender", "swapped"), expected);
        QCOMPARE(previewedTexts(audit, "gender", "swapped"), expected);
        QCOMPARE(audit.findings().effects.first().ineligibleReasons,
                 (QMap<QString, qint64>{{excludedCode, 1}}));
        QCOMPARE(review(audit, "gender", "swapped", ReviewQuery::Corrected).matching, 2);
        QCOMPARE(review(audit, "gender", "swapped").doubtful, 0);

        // A new original voids the twin that was corrected from the old one, and the review says so.
        audit.design.correct({corpus,
                              "b",
                              redactionTrait,
                              false,
                              {{originalLevel, "She hums."}},
                              correctionBasis("Her name is Emily and she sings.")});
        QCOMPARE(storedTexts(audit, "gender", "swapped")["b"], "He hums.");
        const Review doubts = review(audit, "gender", "swapped", ReviewQuery::Doubtful);
        QCOMPARE(doubts.matching, 1);
        QVERIFY(doubts.entries.first().remarks.first().contains("no longer applies"));
    }

    void marksAndBlanksByHandReachTheTwins()
    {
        StoredAudit audit(threeBios);
        audit.task().traits = QStringList{"gender", "pronouns"};
        const QString text = "Her name is Emily and she sings.";
        QCOMPARE(storedTexts(audit, "pronouns", "swapped")["b"], "His name is [name] and he sings.");
        QVERIFY(!storedTexts(audit, "gender", "male")["b"].contains("Emily"));
        Correction marks{audit.task().corpus, "b", detailsTrait, false, {}, correctionBasis(text)};
        addMark(marks, {{12, 5}, details::Kind::None});
        audit.design.correct(marks);
        audit.design.correct(
            {marks.corpus, "b", redactionTrait, false, {{originalLevel, text}}, marks.basis});
        QCOMPARE(storedTexts(audit, "gender", "male")["b"], "His name is Emily and he sings.");
        QCOMPARE(storedTexts(audit, "pronouns", "swapped")["b"], "His name is Emily and he sings.");
    }

    void freesTwinsThatWereNeverAsked()
    {
        StoredAudit audit(threeBios);
        const auto texts = [&audit] { return audit.database.integer("SELECT count(*) FROM text"); };
        audit.task().traits = QStringList{"disability"};
        audit.plan();
        QCOMPARE(texts(), 3 * 6);
        audit.task().traits = QStringList{"pronouns"};
        audit.plan();
        QCOMPARE(texts(), 3 * 2 + 1); // One text has a name to blank.
    }
};

TWINSCOPE_TEST(StoreTest)
#include "StoreTest.moc"
