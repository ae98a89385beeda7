#include "../models/store/StoredAudit.h"
#include "Driver.h"
#include "store/DesignStore.h"
#include "studies/earlier/EarlierFindings.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"
#include "workspace/Workspace.h"

using namespace twinscope;
using namespace twinscope::test;

class EarlierFindingsCardTest : public QObject
{
    Q_OBJECT

private slots:
    void aFindingOutlastsItsWordingAndItsEngine()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.useEngine(server);
        user.runToEnd();
        user.click("seeFindings");
        user.expect("outcome", "Detected");
        const QWidget* card = user.window.findChild<QWidget*>("earlierFindings");
        QVERIFY(!card->isVisible());

        user.click("questions");
        user.type("wording", "Which job?");
        user.click("overview");
        user.expect("earlierDetected", "it detected an effect: “Gender”");
        user.expect("earlierLines", madeUp::question);
        user.expect("earlierLines", "about 100 people. Detected: Gender.");
        user.click("showEarlier");
        QVERIFY(user.comesToSay("earlierList", "20 of 100 people"));
        user.click("close");
        user.undo();
        user.expect("outcome", "Detected");
        QTRY_VERIFY(!card->isVisible());

        // With another engine the page has no finding of its own.
        user.click("engines");
        user.type("address", server.url() + "/other");
        user.click("overview");
        user.expect("earlierLines", "Detected: Gender.");
    }

    void anEditAtOnceLosesNothingOfAProjectWithoutRecords()
    {
        StoredAudit audit(madeUp::corpus(100));
        audit.run([](const QString& text, const Prompt& prompt, int) {
            return answerWith(madeUp::surgeonChance(text, {}, {"surgeon"}), prompt);
        });
        saveDesign(audit.database, audit.design);
        {
            Workspace workspace(orThrow(OpenedProject::from(Project::open(audit.database.path()))));
            workspace.edit("Sample", [](Design& design) { design.tasks.first().sample.size = 10; });
        }
        audit.design = loadDesign(audit.database);
        const QList<EarlierFinding> earlier = loadEarlierFindings(audit.database, audit.findings());
        QCOMPARE(earlier.size(), 1);
        QCOMPARE(earlier.first().traitsWith(Outcome::Detected), QStringList{"Gender"});
    }
};

TWINSCOPE_TEST(EarlierFindingsCardTest)
#include "EarlierFindingsCardTest.moc"
