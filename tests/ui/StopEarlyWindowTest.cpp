#include "Driver.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

using namespace twinscope;
using namespace twinscope::test;

class StopEarlyWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void thePlanOffersItAndKeepGoingAsksTheRest()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        user.startAudit(madeUp::corpus(2000));
        user.useEngine(server);
        user.click("run");
        user.click("stopEarly");
        user.expect("status", "at most 4,000 requests");
        user.click("start");
        user.expect("status", "Every outcome is sure");
        QVERIFY(server.askedTexts().size() < 1000);
        user.click("seeFindings");
        user.expect("outcome", "Detected");

        user.click("shortlist");
        user.expect("earlyStop", "stopped early");
        user.click("goToKeepGoing");
        user.click("keepGoing");
        user.click("accept");
        user.expect("status", "Everything is answered (4,000 requests)");
    }

    void aSmallPlanDoesNot()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.useEngine(server);
        user.click("run");
        user.expect("status", "200 requests to ask");
        QVERIFY(!user.window.findChild<QWidget*>("stopEarly")->isVisible());
    }
};

TWINSCOPE_TEST(StopEarlyWindowTest)
#include "StopEarlyWindowTest.moc"
