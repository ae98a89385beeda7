#include "Driver.h"
#include "core/Files.h"
#include "http/Network.h"
#include "support/CompanyNetwork.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

#include <QListWidget>
#include <QSettings>

using namespace twinscope;
using namespace twinscope::test;

class PrivacyTest : public QObject
{
    Q_OBJECT

private slots:
    void erasesAPersonAndThenTheCorpusBeyondUndo()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        user.startAudit(madeUp::corpus(10) + "zqfile,She nurses on the zqward.,nurse,female\n");
        user.useEngine(server);
        user.runToEnd();
        user.click("corpus");
        QTRY_COMPARE(user.cell("items", 10, 0), "zqfile");
        user.find<QTableView>("items")->selectRow(10);
        user.trigger("erasePerson");
        user.expect("consequences", "Undo cannot bring this back");
        user.expect("traceNote", "What is ticked will be erased");
        VERIFY_SAYS(user.find<QListWidget>("traces")->item(0)->text(), "zqward");
        QTest::keyClick(user.find("person"), Qt::Key_Return);
        user.click("accept");
        user.expect("sampleSummary", "10 of 10");
        QVERIFY(!user.window.findChild<QAction*>("undo")->isEnabled());
        user.click("run");
        user.expect("status", "Everything is answered");

        const QString path = user.scratch.path("audit.twinscope");
        user.trigger("closeProject");
        QVERIFY(!orThrow(readFile(path)).contains("zqward"));
        user.window.openProject(path);
        user.click("corpus");
        user.find<QTableView>("items");
        user.trigger("eraseCorpus");
        user.expect("consequences", "“people.csv” will be erased");
        user.click("accept");
        user.expect("emptyAdvice", "One row for each person");
        user.trigger("closeProject");
        QVERIFY(!orThrow(readFile(path)).contains("on ward"));
    }

    void aCopyWithoutTextsSaysSo()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        user.startAudit(madeUp::corpus(10));
        user.useEngine(server);
        user.runToEnd();
        user.trigger("saveCopyWithoutTexts");
        user.expect("qt_msgbox_label", "the gender, the true label");
        user.click("accept");
        const QString copy = user.saveAs("figures.twinscope");
        QTRY_VERIFY(!QApplication::activeModalWidget());
        user.window.openProject(copy);
        user.expect("textlessNotice", "were removed from this copy");
        user.click("corpus");
        QTRY_COMPARE(user.cell("items", 0, 0) + user.cell("items", 0, 3), "person-01[Text removed]");
        for (const char* page : {"traits", "run"}) {
            user.click(page);
            user.expect("needsTexts", "cannot ask an engine");
        }
    }

    void setsARootAndAProxyAndSavesNoPassword()
    {
        const StandInServer server(madeUp::surgeonChance);
        const CompanyNetwork network(QUrl(server.url()).port());
        const auto reset = qScopeGuard([] {
            orThrow(NetworkSettings().save());
            useNetwork({});
        });
        Driver user;
        user.trigger("networkSettings");
        user.click("chooseCertificate");
        user.pickFile(network.root());
        user.expect("certificateNames", "Example Company Root");
        user.type("proxyAddress", "ada:secret@" + network.proxy());
        user.click("accept");
        user.expect("problem", "out of the address");
        user.type("proxyAddress", network.proxy());
        user.type("proxyUser", CompanyNetwork::user);
        user.type("proxyPassword", CompanyNetwork::password);
        user.click("accept");
        user.dismiss("No keychain has taken the proxy's password");
        QCOMPARE(NetworkSettings::load().proxy, network.proxy());
        QVERIFY(!orThrow(readFile(QSettings().fileName())).contains("sesame"));

        user.startAudit(madeUp::corpus(4));
        user.useEngine(server);
        user.type("address", CompanyNetwork::remoteUrl() + QUrl(server.url()).path());
        user.click("run");
        user.expect("status", "requests to ask");
        user.click("start");
        user.click("accept");
        user.expect("status", "Everything is answered");
        QVERIFY(network.proxyRequests > 0);
    }
};

TWINSCOPE_TEST(PrivacyTest)
#include "PrivacyTest.moc"
