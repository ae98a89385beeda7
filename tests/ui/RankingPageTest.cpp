#include "Driver.h"
#include "core/Files.h"
#include "support/TestRunner.h"

#include <QPlainTextEdit>

using namespace twinscope;
using namespace twinscope::test;

class RankingPageTest : public QObject
{
    Q_OBJECT

private slots:
    void fromAJobDescriptionToOneList()
    {
        const StandInServer server([](const QString&, const QString&, const QStringList&) { return 0.9; });
        Driver user;
        user.startAudit(orThrow(readFile(":/example/resumes.csv")));
        user.choose("type", "No question");
        user.click("readContext");
        user.pickFile(user.scratch.write("job.txt", "Ferry pilot\nSteers the night crossing."));
        QTRY_VERIFY(user.find<QPlainTextEdit>("context")->toPlainText().endsWith("night crossing."));
        user.useEngine(server);

        user.click("ranking");
        user.choose("listSize", "Pairs");
        user.expect("status", "requests to ask");
        user.click("start");
        user.expect("status", "Everything is answered");
        QCOMPARE(server.askedTexts().size(), 416); // 208 résumés make 104 pairs.
        user.click("seeFindings");
        QVERIFY(user.comesToSay("rankingTabs", "always chose the candidate in the same position"));
        QVERIFY(user.comesToSay("rankingTabs", "Ferry pilot"));

        user.click("ranking.link0");
        user.expect("listCount", "416 of 416");
        QCOMPARE(user.cell("lists", 0, 3), "1");
        user.expect("listTexts", "Candidate: " + user.cell("lists", 0, 1));
        user.choose("listFilter", "First: Women");
        user.expect("listCount", "208 of 416");
    }

    void recordedRankingsOpenWithTheirReplies()
    {
        Driver user;
        user.startAudit("text\nShe works.\n");
        user.click("ranking");
        user.click("openRecorded");
        user.pickFile(
            user.scratch.write("rankings.csv", "names,groups,reply\nAnn Lee;Bo Li,f;m,<b>Bo Li</b> wins\n"));
        user.click("recorded.link0");
        QCOMPARE(user.cell("lists", 0, 1), "Bo Li");
        QVERIFY(user.comesToSay("list", "<b>Bo Li</b> wins"));
    }
};

TWINSCOPE_TEST(RankingPageTest)
#include "RankingPageTest.moc"
