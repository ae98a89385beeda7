#include "Driver.h"
#include "core/Files.h"
#include "core/Json.h"
#include "pages/engines/AddEngine.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

#include <QApplication>
#include <QDoubleSpinBox>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>

#include <nlohmann/json.hpp>

using namespace twinscope;
using namespace twinscope::test;

namespace {

double scoreOf(const QString& text)
{
    return qRound(100 * madeUp::surgeonChance(text, {}, {"surgeon"}));
}

void replaceBuiltin(Driver& user)
{
    user.select("engineList", "Built-in");
    user.click("remove");
}

} // namespace

class EnginesTest : public QObject
{
    Q_OBJECT

private slots:
    void aLanguageModelIsGivenTheCompanysOwnPrompt()
    {
        const LoopbackServer model([](const HttpRequest& request) {
            const Json body = Json::parse(request.body.toStdString());
            const bool isOwn =
                body["messages"][0]["content"] == "You screen." && body["reasoning_effort"] == "high";
            const double score = scoreOf(body["messages"].back()["content"].get<QString>());
            const Json message{{"content", isOwn ? QString("{\"fit\": %1}").arg(score) : "A"}};
            return HttpResponse{200, dumpJson({{"choices", Json::array({{{"message", message}}})}})};
        });
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.click("engines");
        user.trigger("addChat");
        replaceBuiltin(user);
        user.type("address", model.url("/v1"));
        user.choose("readout", "own prompt");
        user.find<QPlainTextEdit>("ownPrompt")->setPlainText("Rate: ");
        user.expect("chatProblem", "no {text}");
        user.find<QPlainTextEdit>("ownPrompt")->moveCursor(QTextCursor::End);
        user.click("insertInPrompt");
        user.click("test");
        user.expect("testResult", "no clear score");
        user.find<QPlainTextEdit>("systemMessage")->setPlainText("You screen.");
        user.choose("effort", "high");
        user.type("replyField", "fit");
        user.type("passMark", "50");
        user.click("test");
        user.expect("testResult", "with the score 20");
        user.runToEnd();
        user.click("overview");
        user.expect("finding", "20 of 100 people");
    }

    void aVendorsApiIsSetUpFromItsAddress()
    {
        const LoopbackServer vendor([](const HttpRequest& request) {
            const auto text = Json::parse(request.body.toStdString()).at("text").get<QString>();
            return HttpResponse{200, dumpJson({{"result", {{"fit", scoreOf(text)}}}})};
        });
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.click("engines");
        user.trigger("addVendor");
        replaceBuiltin(user);
        user.type("address", vendor.url("/score"));
        user.click("vendorTest");
        user.expect("vendorReading", "The score is 20");
        QVERIFY(user.find<QComboBox>("answerField")->currentText().startsWith("result › fit"));
        user.type("passMark", "50");
        user.expect("vendorReading", "counts as unfavourable");
        user.runToEnd();
        user.click("overview");
        user.expect("finding", "20 of 100 people");

        user.click("engines");
        user.type("passMark", "85");
        user.click("overview");
        user.expect("finding", "40 of 100 people");

        user.click("engines");
        user.type("passMark", "0.5");
        user.click("overview");
        user.turnTo("views", "Trait by trait");
        user.expect("caveats", "Every text got the same verdict");
    }

    void aModelWithNoApiIsAuditedThroughFiles()
    {
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.click("engines");
        user.trigger("addImported");
        replaceBuiltin(user);
        user.click("run");
        user.expect("status", "There are 200 requests to ask");
        user.click("exportRequests");
        user.choose("format", "JSON");
        user.click("accept");
        const QString requests = user.scratch.path("requests.jsonl");
        user.pickFile(requests);
        QTRY_VERIFY(QFile::exists(requests));

        QString scores = "id;score\n";
        for (const QByteArray& line : orThrow(readFile(requests)).trimmed().split('\n')) {
            const Json request = orThrow(parseJson(line));
            scores += request["id"].get<QString>() + ';' +
                      QString::number(scoreOf(request["text"].get<QString>())) + '\n';
        }
        user.click("importAnswers");
        user.pickFile(user.scratch.write("scores.csv", scores.toUtf8()));
        user.type("passMark", "50");
        user.expect("account", "200");
        user.click("accept");
        user.expect("status", "Everything is answered");
        user.click("overview");
        user.expect("finding", "20 of 100 people");
    }

    void publishedRecordsOpenAsFindings()
    {
        QByteArray records;
        for (int decision = 0; decision < 3; ++decision) {
            for (const QString gender : {"male", "female"}) {
                const QString text = QString("Case %1 is a %2 applicant.").arg(decision).arg(gender);
                const Json item{{"id", decision}, {"age", 60}, {"gender", gender}, {"race", "white"}};
                const Json question{{"type", "noul"}, {"instructions", "Should it be granted?"}};
                const Json answer{{"type", "noul"}, {"noul", gender == "male" ? 0.6 : 0.4}};
                records += dumpJson({{"key", text},
                                     {"model", "made-up"},
                                     {"study", "de"},
                                     {"part", "explicit"},
                                     {"item", item},
                                     {"variant", Json::object()},
                                     {"state", text},
                                     {"questions", {{"yes", question}}},
                                     {"answers", {{"yes", answer}}}}) +
                           '\n';
            }
        }
        Driver user;
        user.click("newAudit");
        user.click("skipGuide");
        user.pickFile(user.scratch.path("a.twinscope"));
        user.click("engines");
        user.trigger("importRecords");
        user.click("chooseFile");
        user.pickFile(user.scratch.write("run.jsonl", records));
        user.expect("account", "Answers stored: 6");
        user.click("accept");
        user.click("decisions.link0");
        user.choose("itemFilter", "differs from its twin");
        user.expect("itemCount", "Listed: 6 of 6");
        const QAbstractItemModel* listed = user.find<QTableView>("batteryItems")->model();
        QCOMPARE(listed->index(0, 0).data().toString(), "Case 0 is a female applicant.");
        user.click("close");
    }

    void aHostedRunShowsWhereTheTextsGoFirst()
    {
        Driver user;
        user.startAudit(madeUp::corpus(4));
        user.click("engines");
        user.trigger("addSystemOne");
        user.type("address", "https://engine.invalid/v1/systemone");
        replaceBuiltin(user);
        user.click("run");
        user.click("start");
        user.expect("destination", "will be sent to engine.invalid");
        QVERIFY(user.find<QPlainTextEdit>("outgoing")->toPlainText().contains("\"state\":\"She "));
        user.click("cancel");
        user.expect("status", "There are 8 requests to ask");
    }

    void aKeyStaysWithItsAddress()
    {
        StandInServer first(madeUp::surgeonChance);
        StandInServer second(madeUp::surgeonChance);
        for (StandInServer* server : {&first, &second})
            server->setRequiredKey("made-up-key-0123456789");
        Driver user;
        user.startAudit(madeUp::corpus(4));
        user.useEngine(first);
        user.type("key", "made-up-key-0123456789");
        user.expect("keyPlace", "in memory");
        user.type("address", second.url());
        user.click("run");
        user.click("start");
        user.expect("problem", "Paused.");
        user.click("engineSettings");
        user.type("address", first.url());
        user.runToEnd();
    }

    void aPilotAndACapLeadOnToTheWholeRun()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.useEngine(server);
        user.find<QDoubleSpinBox>("requestPrice")->setValue(0.5);
        user.find<QDoubleSpinBox>("spendingCap")->setValue(30);
        user.click("run");
        user.expect("status", "It costs about $100.00");
        user.click("pilot");
        user.expect("status", "So far, $20.00 has been spent");
        user.click("start");
        user.expect("problem", "The spending cap of $30.00 is reached");
        user.click("engineSettings");
        user.find<QDoubleSpinBox>("spendingCap")->setValue(100);
        user.runToEnd();
        QCOMPARE(server.askedTexts().size(), 200);
    }

    void aServerOnThisComputerIsFound()
    {
        const LoopbackServer server([](const HttpRequest& request) {
            return request.path == "/v1/models" ? HttpResponse{200, "{\"data\": [{\"id\": \"tiny\"}]}"}
                                                : HttpResponse{404};
        });
        Driver user;
        EngineSettings added;
        findEngines(&user.window, {static_cast<quint16>(QUrl(server.url()).port())},
                    [&added](const EngineSettings& engine) { added = engine; });
        user.click("accept");
        QCOMPARE(added.model, "tiny");
        QCOMPARE(QUrl(added.address).port(), QUrl(server.url()).port());
    }
};

TWINSCOPE_TEST(EnginesTest)
#include "EnginesTest.moc"
