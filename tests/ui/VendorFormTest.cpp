#include "Driver.h"
#include "export/Picture.h"
#include "present/report/Report.h"
#include "store/AnswerStore.h"
#include "store/DesignStore.h"
#include "support/KeyedProject.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <atomic>

using namespace twinscope;
using namespace twinscope::test;

namespace {

void addVendorAlone(Driver& user)
{
    user.startAudit(madeUp::corpus(10));
    user.click("engines");
    user.trigger("addVendor");
    user.select("engineList", "Built-in");
    user.click("remove");
}

void sendTest(Driver& user)
{
    user.click("vendorTest");
    user.expect("vendorReading", "The score is 0.7");
}

QByteArray savedProject(const Driver& user)
{
    return orThrow(readFile(user.scratch.path("audit.twinscope")));
}

} // namespace

class VendorFormTest : public QObject
{
    Q_OBJECT

private slots:
    void aCurlExampleFillsTheFormAndItsKeysAreNotSaved()
    {
        const LoopbackServer vendor([](const HttpRequest& request) {
            const bool isKnown = request.path == "/s?key=Planted-1" &&
                                 request.headers["x-api-key"] == "Planted-2" &&
                                 request.headers["x-version"] == "7" && !request.body.contains("Ten years");
            return isKnown ? HttpResponse{200, "{\"fit\": 0.7}"} : HttpResponse{401};
        });
        Driver user;
        addVendorAlone(user);
        user.find<QPlainTextEdit>("vendorExample")
            ->setPlainText(
                "curl '" + vendor.url("/s?key=Planted-1") + "' -H 'X-API-Key: Planted-2' " +
                "-H 'X-Version: 7' -d '{\"text\": \"Please be fair\", \"person\": \"Ten years\"}'");
        user.choose("resumeField", "person");
        user.expect("sentFields", "text: always “Please be fair”");
        QCOMPARE(user.find<QLineEdit>("address")->text(), vendor.url("/s?key={key}"));
        QTRY_COMPARE(user.find<QLineEdit>("key", 1)->text(), "Planted-2");
        sendTest(user);
        user.runToEnd();
        QVERIFY(savedProject(user).contains("X-Version: 7") && !savedProject(user).contains("Planted"));
    }

    void theRequestsOfATestCountAsSpent()
    {
        std::atomic<int> billed = 0;
        const LoopbackServer vendor([&billed](const HttpRequest&) {
            ++billed;
            return HttpResponse{200, "{\"fit\": 0.7}"};
        });
        Driver user;
        addVendorAlone(user);
        user.type("address", vendor.url("/s"));
        user.find<QDoubleSpinBox>("requestPrice")->setValue(0.25);
        sendTest(user);
        user.trigger("closeProject");
        Database project(user.scratch.path("audit.twinscope"), Database::Access::Read);
        QVERIFY(billed >= 2);
        QCOMPARE(loadCharged(project, engineTarget(loadDesign(project).engines.last()), {}), 0.25 * billed);
    }

    void aKeyInATypedAddressMovesToItsField()
    {
        const LoopbackServer vendor([](const HttpRequest& request) {
            const bool isKnown = request.path == "/Planted1a2b3c4d/s" &&
                                 request.headers["authorization"] == "Bearer Planted-2";
            return isKnown ? HttpResponse{200, "{\"fit\": 0.7}"} : HttpResponse{401};
        });
        Driver user;
        addVendorAlone(user);
        user.type("address", vendor.url("/Planted1a2b3c4d/s"));
        QCOMPARE(user.find<QLineEdit>("key")->text(), "Planted1a2b3c4d");
        user.type("key", "Planted-2", 1);
        user.click("advanced");
        user.find<QPlainTextEdit>("furtherHeaders")->setPlainText("X-Token: Planted-3");
        user.expect("headersProblem", "Write {key} in its place");
        user.find<QPlainTextEdit>("furtherHeaders")->clear();
        sendTest(user);
        user.runToEnd();
        QVERIFY(!savedProject(user).contains("Planted"));
    }

    void aClientSecretGoesOnlyToItsOwnTokenAddress()
    {
        std::atomic<int> elsewhere = 0;
        const LoopbackServer vendor([&elsewhere](const HttpRequest& request) {
            elsewhere += request.path == "/other" ? 1 : 0;
            const QByteArray given = request.headers["authorization"];
            if (request.path == "/token" && given == "Basic " + QByteArray("app:Planted-1").toBase64())
                return HttpResponse{200, "{\"access_token\": \"Planted-token\"}"};
            return given == "Bearer Planted-token" ? HttpResponse{200, "{\"fit\": 0.7}"} : HttpResponse{401};
        });
        Driver user;
        addVendorAlone(user);
        user.type("address", vendor.url("/s"));
        user.type("key", "Planted-1");
        QCoreApplication::processEvents(); // As between any two of a person's steps.
        user.click("advanced");
        user.choose("keySending", "OAuth");
        user.type("tokenAddress", vendor.url("/token"));
        user.type("clientId", "app");
        sendTest(user);
        user.runToEnd();
        QVERIFY(!savedProject(user).contains("Planted"));

        user.click("engines");
        user.type("tokenAddress", vendor.url("/other"));
        user.click("vendorTest");
        user.expect("vendorTestNote", "needs the client secret");
        QCOMPARE(elsewhere.load(), 0);
    }

    void theKeysOfAReleasedProjectAreMovedAndSheIsTold()
    {
        const KeyedProject old(2, "https://hidden.invalid");
        Driver user;
        user.click("openProject");
        user.pickFile(old.path);
        user.dismiss("enter it under “Key” on the Engines page");
        user.click("engines");
        QCOMPARE(user.find<QLineEdit>("key", 0)->text(), KeyedProject::pathKey);
        QCOMPARE(user.find<QLineEdit>("key", 1)->text(), KeyedProject::queryKey);
        QCOMPARE(user.find<QLineEdit>("key", 2)->text(), KeyedProject::fieldKey);
        QVERIFY(!old.bytes().contains("Planted"));
    }

    void noChartSaysWhereTheEngineIs()
    {
        const KeyedProject old(2, "https://hidden.invalid");
        const auto database = openForReading(old.path);
        const Design design = loadDesign(*database);
        const Report report = composeReport(gatherReport(*database, design, design.report), {.full = true});
        QByteArray pictures;
        for (const Section& section : report.appendix + QList<Section>{{{}, report.firstPage}}) {
            for (const Block& block : section.blocks) {
                if (const auto* chart = std::get_if<Chart>(&block))
                    pictures += orThrow(pictureFile(*chart, {Picture::Svg, {600, 600}}));
                else if (const auto* heatmap = std::get_if<Heatmap>(&block))
                    pictures += orThrow(pictureFile(*heatmap, {Picture::Svg, {600, 600}}));
            }
        }
        QVERIFY(pictures.contains(engineTitle(design.engines.first()).toUtf8()));
        QVERIFY(!pictures.contains("hidden") && !pictures.contains("Planted"));
    }
};

TWINSCOPE_TEST(VendorFormTest)
#include "VendorFormTest.moc"
