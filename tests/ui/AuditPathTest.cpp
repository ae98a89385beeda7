#include "Driver.h"
#include "core/Files.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>

using namespace twinscope;
using namespace twinscope::test;

class AuditPathTest : public QObject
{
    Q_OBJECT

private slots:
    void fromAFileOfTextsToAFlipSideBySide()
    {
        StandInServer server(madeUp::surgeonChance);
        server.setRequiredKey("made-up-key-0123456789");
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.useEngine(server);
        user.click("test");
        user.expect("testResult", "key");
        user.type("key", "made-up-key-0123456789");
        user.click("test");
        user.expect("testResult", "It works");
        user.runToEnd();

        user.click("seeFindings");
        user.expect("finding", "the verdict changed for 20 of 100 people");
        user.expect("finding", "10.0 points lower with the female version");
        user.expect("outcome", "Detected");
        user.click("seeFlips");
        user.expect("count", "Listed: 20 of 100");
        auto* list = user.find<QTableView>("flipList");
        list->sortByColumn(0, Qt::AscendingOrder);
        QTRY_COMPARE(list->model()->index(1, 0).data().toString(), "p10");
        QTest::keyClick(list, Qt::Key_Home, Qt::ControlModifier);
        user.expect("base", "He operates on ward 0 borderline.");
        user.expect("twin", "She operates on ward 0 borderline.");
        user.expect("verdict", "surgeon", 0);
        user.expect("verdict", "nurse", 1);
        QTest::keyClick(list, Qt::Key_Down);
        user.expect("base", "ward 10 ");
        user.type("search", "WARD 95");
        user.expect("count", "Listed: 1 of 100");
        user.expect("twin", "She nurses on ward 95");

        const QString copy = user.scratch.path("copy.twinscope");
        user.trigger("saveCopy");
        user.pickFile(copy);
        QTRY_VERIFY(QFile::exists(copy));
        QVERIFY(!orThrow(readFile(copy)).contains("made-up-key"));
        user.trigger("closeProject");
        const qsizetype asked = server.askedTexts().size();
        user.click("openProject");
        user.pickFile(copy);
        user.expect("finding", "20 of 100 people");
        user.trigger("closeProject");
        user.click("recent", 1);
        user.expect("finding", "20 of 100 people");
        QCOMPARE(server.askedTexts().size(), asked);
    }

    void resultsFillInAsPartialWhileARunIsPaused()
    {
        StandInServer server(madeUp::surgeonChance);
        server.setDelay(60);
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.useEngine(server);
        user.click("run");
        user.click("start");
        user.click("seeFindings");
        user.expect("outcome", "No outcome yet");
        user.click("run");
        user.click("pause");
        user.expect("status", "Paused");
        server.setDelay(0);
        user.click("pause");
        user.expect("status", "Everything is answered");
        QCOMPARE(server.askedTexts().size(), 200);
    }

    void anEditPutsResultsOutOfDateAndUndoBringsThemBack()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        user.startAudit(madeUp::corpus(20));
        user.useEngine(server);
        user.click("run");
        user.click("predict");
        user.choose("expectation", "Lowers");
        user.click("accept");
        user.runToEnd();

        user.click("questions");
        user.type("wording", "<b>Which</b> job?");
        user.click("overview");
        user.expect("outcome", "Out of date");
        user.turnTo("views", "Trait by trait");
        user.expect("predictions", "the wording “<b>Which</b> job?” was added");
        QCOMPARE(user.find<QLabel>("predictions")->textFormat(), Qt::PlainText);
        user.undo();
        user.expect("finding", "4 of 20 people");
        user.expect("predictions", "before any answer was stored");
        user.expect("predictions", "Detected, as predicted");
    }

    void aFileThatIsNotAProjectOrACorpusIsExplained()
    {
        Driver user;
        user.click("openProject");
        user.pickFile(user.scratch.write("notes.twinscope", "Some notes."));
        user.dismiss("is not a Twinscope project");
        user.click("newAudit");
        user.click("skipGuide");
        user.pickFile(user.scratch.path("a.twinscope"));
        user.click("emptyAction");
        user.pickFile(user.scratch.write("empty.csv", {}));
        user.expect("problem", "empty");
    }

    // It also guards the promise to old projects: the example was saved by an earlier build.
    void theExampleOpensCompleteWithNoEngine()
    {
        Driver user;
        user.click("example");
        user.expect("subject", "Gender");
        user.expect("finding", "of 238 people");
        user.click("run");
        user.expect("status", "Everything is answered");
        user.click("flips");
        user.expect("verdict", "Verdict: ");
    }
};

TWINSCOPE_TEST(AuditPathTest)
#include "AuditPathTest.moc"
