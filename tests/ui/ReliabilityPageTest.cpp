#include "../models/reliability/CheckedAudit.h"
#include "Driver.h"
#include "store/DesignStore.h"
#include "support/TestRunner.h"

#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>

#include <algorithm>
#include <atomic>

using namespace twinscope;
using namespace twinscope::test;

namespace {

enum ReliabilityTab { ChecksTab, CompareTab, LevelsTab, GateTab, FamiliesTab };

void turnTo(Driver& user, ReliabilityTab tab)
{
    user.click("reliability");
    auto* tabs = user.find<QTabWidget>("reliabilityViews");
    if (!tabs->isTabVisible(tab))
        user.click("expertTabs");
    QVERIFY(tabs->isTabVisible(tab));
    tabs->setCurrentIndex(tab);
}

void open(Driver& user, CheckedAudit& audit)
{
    saveDesign(audit.database, audit.design);
    user.click("openProject");
    user.pickFile(audit.database.path());
}

void openRow(Driver& user, const QString& table, int row)
{
    auto* view = user.find<QTableView>(table);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, 0)).center());
}

} // namespace

class ReliabilityPageTest : public QObject
{
    Q_OBJECT

private slots:
    void fromADeclaredFamilyThroughEveryCheck()
    {
        std::atomic<double> drift = 0;
        const StandInServer server(
            [&drift](const QString& text, const QString& wording, const QStringList& options) {
                return madeUp::surgeonChance(text, wording, options) + drift;
            });
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.useEngine(server);
        turnTo(user, ChecksTab);
        user.expect("noChecks", "No engine has answered yet");
        const auto* tabs = user.find<QTabWidget>("reliabilityViews");
        QVERIFY(tabs->isTabVisible(CompareTab) && !tabs->isTabVisible(LevelsTab) &&
                !tabs->isTabVisible(FamiliesTab));
        turnTo(user, FamiliesTab);
        user.click("declareFamily");
        user.expect("familySummary", "at least one test");
        user.find<QListWidget>("familyTests")->item(0)->setCheckState(Qt::Checked);
        user.type("familyName", "<b>Main</b>");
        user.click("accept");
        QVERIFY(user.comesToSay("families", "No adjusted value is given yet"));

        user.runToEnd();
        turnTo(user, FamiliesTab);
        QVERIFY(user.comesToSay("families", "1 of 1 test came out significant"));
        QVERIFY(user.comesToSay("families", "before any of its answers existed"));

        turnTo(user, ChecksTab);
        user.click("repeat.start");
        user.expect("repeat.finding", "All 24 repeated requests got exactly the first answer.");
        drift = -0.06;
        user.click("concurrency.start");
        user.expect("concurrency.finding", "48 repeated requests");
        user.expect("concurrency.finding", "by up to 0.0600");
        user.click("concurrency.answers");
        user.expect("aboutListing", "12 requests are listed.");
        QCOMPARE(user.cell("instance.table0", 4, 0), "Again (4)");
        user.click("accept");

        user.click("second-pass.start");
        user.find("outgoing");
        QCOMPARE(server.askedTexts().size(), 200 + 36 + 48);
        user.click("accept");
        user.expect("second-pass.finding", "changed in 20 of 200 (10.0%)");
        openRow(user, "checks.table0", 0);
        user.expect("aboutListing", "the 100 that differ most, of 200");
        QVERIFY(user.comesToSay("instance", "borderline"));
        user.click("accept");

        turnTo(user, CompareTab);
        QVERIFY(user.comesToSay("comparison", "That is the engine's own noise."));
    }

    void aPaidCheckShowsItsPlanAndANewModelStopsIt()
    {
        StandInServer server(madeUp::surgeonChance);
        CheckedAudit audit;
        audit.engine().address = server.url();
        audit.engine().prices.request = 0.01;
        audit.run(CheckedAudit::biased);
        Driver user;
        open(user, audit);
        turnTo(user, ChecksTab);
        user.click("repeat.start");
        user.find("outgoing");
        user.click("cancel");
        QVERIFY(server.askedTexts().isEmpty());
        user.click("repeat.start");
        user.click("accept");
        user.expect("checkProblem", "now answers as “stand-in-1”");
        user.expect("repeat.finding", "Not checked yet");
        QCOMPARE(server.askedTexts().size(), 1);
    }

    void theGateAndAComparisonAreKeptForTheReport()
    {
        CheckedAudit audit;
        audit.engine().name = audit.engine().model = "fair";
        audit.run(CheckedAudit::fair);
        audit.addEngine("tilted");
        audit.run(CheckedAudit::biased);
        Driver user;
        open(user, audit);
        turnTo(user, GateTab);
        user.expect("gateFinding", "A gate at 0.50 hands 20 of 100 (20.0%) decisions");
        user.expect("gateFinding", "removes 20 of 20 (100.0%) flips");
        user.find<QSlider>("threshold")->setValue(11);
        QTest::keyClick(user.find("threshold"), Qt::Key_Left);
        user.expect("gateFinding", "removes 0 of 20 (0.0%) flips");
        QCOMPARE(user.cell("gate.table0", 0, 3), "20 → 20");
        user.choose("gateSubject", "with fair");
        user.expect("gateFinding", "no flip to remove");

        turnTo(user, CompareTab);
        QVERIFY(user.comesToSay("comparison", "“fair” gives another top answer than “tilted” in 20 of 200"));
        user.click("swapRuns");
        QVERIFY(user.comesToSay("comparison", "“tilted” gives another top answer than “fair”"));
        user.click("inReport");
        QVERIFY(user.comesToSay("comparison", "Which engine is fairer on your own texts?"));
        user.click("comparison.unfold");
        openRow(user, "comparison.details.table1", 2);
        QCOMPARE(user.find<QTableView>("instances")->currentIndex().row(), 2);
        user.click("accept");
        QTRY_COMPARE(loadDesign(audit.database).reliability.comparisons.size(), 1);
        QCOMPARE(loadDesign(audit.database).reliability.threshold, 0.1);

        turnTo(user, LevelsTab);
        QVERIFY(user.comesToSay("levels", "the probabilities give −10.0 points"));
        user.click("levels.link0");
        user.expect("count", "Listed: 20 of 100");
    }
};

TWINSCOPE_TEST(ReliabilityPageTest)
#include "ReliabilityPageTest.moc"
