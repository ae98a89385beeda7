#include "HttpFixtures.h"
#include "support/TestRunner.h"

#include <nlohmann/json.hpp>

using namespace twinscope;
using namespace test::http;
using test::HttpResponse;

/// The requests are those of OpenAI's Python SDK 3.77.0, and the replies follow its types.
class DecisionApiTest : public QObject
{
    Q_OBJECT

    static HttpResponse deciding(const QByteArray& answer)
    {
        return {200, json("{'model':'gpt-6-luna-1','answers':[{'name':null," + answer +
                          "}],'usage':{'input_tokens':40,'output_tokens':0,'total_tokens':40}}")};
    }

    static SystemOneSettings at(const RecordingServer& server)
    {
        return {.address = server.url({}),
                .model = "gpt-6-luna",
                .retry = {.firstBackoffMs = 1},
                .protocol = {{"api", "openai"}}};
    }

    static QByteArray asking(const QByteArray& question)
    {
        return json("{'model':'gpt-6-luna','input':'Zoë','questions':[{" + question + "}]}");
    }

private slots:
    void asksAPredicate()
    {
        const RecordingServer server(deciding("'type':'predicate','probability':0.25"));
        const auto answer = Client(at(server)).ask({QuestionType::YesNo, "Able?", {{"yes"}, {"no"}}});
        VERIFY_OK(answer);
        QCOMPARE(server.last().path, "/v1/decisions");
        QCOMPARE(server.last().body, asking("'type':'predicate','instructions':'Able?'"));
        QCOMPARE(answer->probabilities, (std::vector{0.25, 0.75}));
        QCOMPARE(answer->verdict, 1);
        QCOMPARE(answer->modelVersion, "gpt-6-luna-1");
        QCOMPARE(answer->inputTokens, 40);
    }

    void asksAChoice()
    {
        const RecordingServer server(
            deciding("'type':'choice','choice':'nurse','confidence':0.4,'probabilities':["
                     "{'value':'nurse','probability':0.7},{'value':'surgeon','probability':0.3}]"));
        Client client(at(server));
        const auto answer = client.ask();
        VERIFY_OK(answer);
        QCOMPARE(server.last().body, asking("'type':'choice','instructions':'Which "
                                            "job?','choices':[{'value':'surgeon'},{'value':'nurse'}]"));
        QCOMPARE(answer->probabilities, (std::vector{0.3, 0.7}));
        QCOMPARE(answer->verdict, 1);
        QCOMPARE(client.ask({job.type, job.wording, {{"pilot"}, {"nurse"}}}).error().kind,
                 ErrorKind::BadReply);
    }

    void asksAScore()
    {
        const RecordingServer server(deciding(
            "'type':'score','score':1.6,'confidence':0.4,'probabilities':[{'label':'good','value':2,'"
            "probability':0.7},"
            "{'label':'poor','value':0,'probability':0.1},{'label':'fair','value':1,'probability':0.2}]"));
        const auto answer =
            Client(at(server))
                .ask({QuestionType::Score, "Fit?", {{"poor"}, {"fair"}, {"good", "All needs"}}});
        VERIFY_OK(answer);
        QCOMPARE(server.last().body, asking("'type':'score','instructions':'Fit?','levels':[{'label':'poor'},"
                                            "{'label':'fair'},{'label':'good','description':'All needs'}]"));
        QCOMPARE(answer->probabilities, (std::vector{0.1, 0.2, 0.7}));
        VERIFY_NEAR(*answer->score, 1.6, 1e-12);
        QCOMPARE(answer->verdict, 2);
    }

    void aRefusalFailsOneRequestAndIsChargedFor()
    {
        const RecordingServer server(deciding("'type':'refusal'"));
        Client client(at(server));
        qint64 tokens = 0;
        connect(client.engine.get(), &Engine::charged,
                [&](const Charge& charge) { tokens += charge.inputTokens; });
        const auto answer = client.ask();
        QCOMPARE(answer.error().kind, ErrorKind::Rejected);
        VERIFY_SAYS(answer.error().message, "refused");
        QCOMPARE(server.count(), 1);
        QCOMPARE(tokens, 40);
    }

    void theJobDescriptionFollowsTheText()
    {
        Prompt prompt = job;
        prompt.context = "Nights, 100%1";
        const RecordingServer server(HttpResponse{200, answering(nurse)});
        VERIFY_OK(Client(server.url({})).ask(prompt, "Zoë %2"));
        VERIFY_SAYS(server.last().body, json("'state':'Zoë %2\\n\\nJob description:\\nNights, 100%1'"));
        VERIFY_OK(Client(at(server)).ask(prompt, "Zoë %2"));
        VERIFY_SAYS(server.last().body, json("'input':'Zoë %2\\n\\nJob description:\\nNights, 100%1'"));
    }

    // Cloudflare shortens the state, and its usage has only the two counts.
    void aCountFarTooLowMarksTheTextAsCut()
    {
        const RecordingServer server(
            HttpResponse{200, answering(nurse, "'usage':{'input_tokens':300,'output_tokens':0}")});
        Client client(server.url({}));
        QVERIFY(!client.ask(job, QString("ward ").repeated(290))->cut);
        const auto answer = client.ask(job, QString("ward ").repeated(2000));
        QVERIFY(answer->cut);
        // 300 tokens hold at most 1,500 of its characters.
        QVERIFY(answer->readLength > 750 && answer->readLength <= 1500);
    }
};

TWINSCOPE_TEST(DecisionApiTest)
#include "DecisionApiTest.moc"
