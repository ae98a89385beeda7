#include "ChatFixtures.h"
#include "support/TestRunner.h"

#include <atomic>

using namespace twinscope;
using namespace twinscope::test;
using namespace twinscope::test::chatting;

class ChatEngineTest : public QObject
{
    Q_OBJECT

private slots:
    void writesEachTypeOfQuestion()
    {
        const ChatServer server(always(ok(plain())));
        EngineClient client(server.engine());
        QCOMPARE(client.version, "m-1");
        QCOMPARE(server.requests().size(), 1);
        VERIFY_OK(client.ask("Zoë got 100%2"));
        QCOMPARE(
            dumpJson(server.last()).replace('"', '\''),
            "{'model':'m','messages':[{'role':'user','content':'Zoë got 100%2\\n\\nQuestion: Which job?\\nA. "
            "surgeon\\nB. nurse\\n\\nAnswer with one letter only.'}],'max_tokens':1,'temperature':0,"
            "'logprobs':true,'top_logprobs':20,'reasoning_effort':'none',"
            "'chat_template_kwargs':{'enable_thinking':false},'store':false}");
        QCOMPARE(server.requests().last().headers["authorization"], "Bearer " + secret.toUtf8());

        QCOMPARE(chat::writeMessage("T", fit), "T\n\nQuestion: Fit?\nA. poor\nB. fair\nC. good: Meets every "
                                               "need\n\nAnswer with one letter only.");
        QCOMPARE(chat::writeMessage("T", able),
                 "T\n\nQuestion: Able?\n\nAnswer with one word only: yes or no.");
        QVERIFY(chat::writeMessage("T", {able.type, "Able?", {{"yes"}, {"no", "Falls short"}}})
                    .contains("Able?\nno: Falls short\n\n"));
        QCOMPARE(client.ask(" ").error().kind, ErrorKind::Rejected);
    }

    void completesTheAddress()
    {
        const ChatServer server(always(ok(plain())));
        const QMap<QString, QByteArray> paths{{"", "/v1/chat/completions"},
                                              {"/", "/v1/chat/completions"},
                                              {"/v1", "/v1/chat/completions"},
                                              {"/api/v1/?v=2", "/api/v1/chat/completions?v=2"},
                                              {"/v1beta/openai/", "/v1beta/openai/chat/completions"},
                                              {"/own/route?to=/v1", "/own/route?to=/v1"}};
        for (const auto& [given, expected] : paths.asKeyValueRange()) {
            QVERIFY(EngineClient(server.engine({}, given)).version);
            QCOMPARE(server.requests().last().path, expected);
        }
    }

    void addsUpTheVariantsOfALetter()
    {
        const auto answer =
            lettersFrom({{"B", -0.36}, {"A", -1.61}, {" B", -3.0}, {"The", -3.22}, {"a", -4}});
        VERIFY_OK(answer);
        // exp(-1.61) = 0.199888, and exp(-0.36) + exp(-3) = 0.747463.
        VERIFY_NEAR(*answer->mass, 0.947351, 1e-6);
        VERIFY_NEAR(answer->probabilities[0], 0.210996, 1e-6);
        VERIFY_NEAR(answer->probabilities[1], 0.789004, 1e-6);
        QCOMPARE(answer->verdict, 1);
        QCOMPARE(answer->missingOptions, 0);
        QCOMPARE(answer->modelVersion, "m-1");
        QCOMPARE(answer->inputTokens, 30);
        QCOMPARE(answer->cost, 0.25);
        QVERIFY(!answer->score);
    }

    void readsYesNoAndScores()
    {
        const double tenth = std::log(0.1);
        const auto yes =
            lettersFrom({{"Yes", tenth}, {"▁yes", tenth}, {"YES.", tenth}, {"ĠNo", tenth}}, able);
        VERIFY_OK(yes);
        VERIFY_NEAR(yes->probabilities[0], 0.75, 1e-12);
        const auto score = lettersFrom({{"(A", tenth}, {"**B", tenth}, {"C)", std::log(0.3)}}, fit);
        VERIFY_OK(score);
        VERIFY_NEAR(*score->score, 1.4, 1e-12);
        QCOMPARE(score->verdict, 2);
    }

    void flagsMissingLetters()
    {
        const auto answer = lettersFrom({{"B", -1}, {"A", nullptr}, {"C", -9999}}, fit);
        VERIFY_OK(answer);
        QCOMPARE(answer->probabilities, (std::vector<double>{0, 1, 0}));
        QCOMPARE(answer->missingOptions, 2);

        // More options than candidates, and an "I" that begins a refusal.
        const auto many = lettersFrom({{"I", -0.5}, {"J", -2}}, withOptions(25));
        VERIFY_OK(many);
        QCOMPARE(many->verdict, 8);
        QCOMPARE(many->missingOptions, 24);
        VERIFY_NEAR(*many->mass, 0.135335, 1e-6);
        QVERIFY(lettersFrom({{"A", -1}}, withOptions(26)).error().message.contains("25"));
    }

    void failsAnItem_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const HttpResponse& response, ErrorKind kind,
                            const char* says) {
            QTest::newRow(name) << response.status << response.body << static_cast<int>(kind) << says;
        };
        Json refusal = completion(nullptr);
        refusal["choices"][0]["message"]["refusal"] = "Not this.";
        Json late = plain();
        late["choices"][0]["error"] = {{"code", 402}, {"message", "Spent"}};
        using enum ErrorKind;
        row("zero mass", ok(completion("I", {{"I", -0.1}})), Rejected, "named no option");
        row("refusal", ok(refusal), Rejected, "refused");
        row("impossible mass", ok(completion("A", {{"A", 0}, {"B", 0}})), BadReply, "more than 1");
        row("no logprobs", ok(completion("A")), BadReply, "no probabilities");
        row("web page", {200, "<html>"}, BadReply, "not a chat completion");
        row("wrong shapes", {200, "{\"choices\":[[1]],\"usage\":3}"}, BadReply, "not a chat completion");
        row("llama context",
            objection("request (731 tokens) exceeds the available context size (512 tokens)"), Rejected,
            "too long");
        row("llama batch", objection("input is too large to process", {}, 500), Rejected, "too long");
        row("OpenAI context", objection("This model's maximum context length is 8192 tokens."), Rejected,
            "too long");
        row("quota", {429, "{\"error\":{\"code\":\"insufficient_quota\"}}"}, Refused, "no credit");
        row("late error", ok(late), Refused, "no credit");
        row("key repeated", objection("Bad key sk-live/0123456789abcdef", {}, 401), Authentication, "•••");
    }

    void failsAnItem()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(int, kind);
        QFETCH(QString, says);
        const ChatServer server(afterTrial(always({status, body})));
        const auto answer = EngineClient(server.engine()).ask();
        QVERIFY(!answer);
        QCOMPARE(static_cast<int>(answer.error().kind), kind);
        QVERIFY2(answer.error().message.contains(says), qPrintable(answer.error().message));
        if (answer.error().kind != ErrorKind::BadReply)
            QCOMPARE(server.requests().size(), 2);
    }

    void adaptsToAReasoningModelOnce()
    {
        const ChatServer server([](const Json& request) {
            if (request.contains("chat_template_kwargs"))
                return objection("Unknown parameter.", "chat_template_kwargs");
            if (request.contains("max_tokens"))
                return objection("'max_tokens' is not supported. Use 'max_completion_tokens'.", "max_tokens");
            if (request.contains("temperature"))
                return objection("Only the default (1) is supported.", "temperature");
            if (request["top_logprobs"] > 5)
                return objection("Invalid value: must be less than or equal to 5.", "top_logprobs");
            if (request["max_completion_tokens"] < 16)
                return objection("Could not finish because max_tokens or model output limit was reached.");
            return ok(plain());
        });
        EngineClient client(server.engine());
        QCOMPARE(server.requests().size(), 6);
        VERIFY_OK(client.ask());
        QCOMPARE(server.requests().size(), 7);
        QCOMPARE(dumpJson(client.engine->identity()["parameters"]).replace('"', '\''),
                 "{'max_completion_tokens':16,'logprobs':true,'top_logprobs':5,'reasoning_effort':'none'}");
    }

    void adaptsToOtherServers()
    {
        const ChatServer server([](const Json& request) {
            if (request["top_logprobs"] > 10)
                return objection("Requested sample logprobs of 20, greater than max allowed: 10", "logprobs");
            return request.contains("reasoning_effort") ? HttpResponse{422, "Extra inputs"} : ok(plain());
        });
        VERIFY_OK(EngineClient(server.engine()).ask());
        QVERIFY(server.last()["top_logprobs"] == 10);
        QVERIFY(server.last().contains("temperature"));
    }

    void namesTheRemedyAtTheStart_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const HttpResponse& response, const char* says) {
            QTest::newRow(name) << response.status << response.body << says;
        };
        Json reasoning = plain();
        reasoning["choices"][0]["message"]["reasoning_content"] = "A";
        row("think token", ok(completion("", {{"<think>", -0.01}, {"A", -9}})), "Turn thinking off");
        row("thoughts apart", ok(reasoning), "Turn thinking off");
        row("logprobs absent", ok(completion("A")), "“generated”");
        row("logprobs refused", objection("Unsupported parameter: 'logprobs'.", "logprobs"), "“generated”");
        row("logprobs forbidden", objection("You are not allowed to request logprobs", {}, 403),
            "“generated”");
        row("unknown model", objection("x is not a valid model ID"), "model’s name");
        row("never content", objection("Computer says no", "max_tokens"), "Computer says no");
    }

    void namesTheRemedyAtTheStart()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, says);
        const ChatServer server(always({status, body}));
        const EngineClient client(server.engine());
        QVERIFY(client.failure);
        QCOMPARE(client.failure->kind, ErrorKind::Refused);
        QVERIFY2(client.failure->message.contains(says),
                 qPrintable(client.failure.value_or(Error()).message));
    }

    void refusesBadSettingsUnsent()
    {
        const ChatServer server(always(ok(plain())));
        for (const QMap<QString, QString>& protocol : QList<QMap<QString, QString>>{
                 {{"readout", "tea leaves"}}, {{"readout", "generated"}, {"draws", "many"}}})
            QCOMPARE(EngineClient(server.engine(protocol)).failure.value().kind, ErrorKind::Usage);
        QVERIFY(server.requests().isEmpty());
    }

    void keepsReadoutsApart()
    {
        const ChatServer server(always(ok(plain())));
        const auto identity = [&](const QMap<QString, QString>& protocol) {
            return dumpJson(EngineClient(server.engine(protocol)).engine->identity());
        };
        QVERIFY(identity({}).contains("one letter only"));
        QVERIFY(!identity({}).contains("127.0.0.1"));
        QVERIFY(identity({}) != identity(generated));
        QVERIFY(identity(generated) != identity({{"readout", "generated"}, {"draws", "7"}}));
        QCOMPARE(identity(generated), identity({{"readout", "generated"}, {"draws", "5"}}));
    }

    // Saved projects find their answers by it.
    void keepsTheIdentityOfGeneratedAnswers()
    {
        const ChatServer server(always(ok(plain())));
        Json identity = EngineClient(server.engine(generated)).engine->identity();
        identity.erase("template");
        QCOMPARE(dumpJson(identity).replace('"', '\''),
                 "{'protocol':'chat','readout':'generated','draws':5,'parameters':{'max_tokens':16,'"
                 "temperature':1,"
                 "'seed':0,'reasoning_effort':'none','chat_template_kwargs':{'enable_thinking':false}}}");
    }

    void identifiesLlamaServer()
    {
        const ChatServer server(asLlama, llamaPages("/models/m-Q4_0.gguf", 400));
        EngineClient client(server.engine({}, "/fleet/v1"));
        QCOMPARE(client.version, "m-1 (/models/m-Q4_0.gguf, 400 bytes)");
        QCOMPARE(client.ask()->modelVersion, client.version);
        QVERIFY(server.last()["cache_prompt"] == false);
        QCOMPARE(dumpJson(client.engine->serverFacts()).replace('"', '\''),
                 "{'build':'b9222','model_path':'/models/"
                 "m-Q4_0.gguf','weight_bytes':400,'slots':4,'context':512}");

        const ChatServer unaliased(asLlama, llamaPages("D:\\tuned\\m-1", 400));
        QCOMPARE(EngineClient(unaliased.engine({}, "/fleet/v1")).version, "D:\\tuned\\m-1 (400 bytes)");
        const ChatServer finer(asLlama, llamaPages("/models/m-Q4_0.gguf", 800));
        QVERIFY(EngineClient(finer.engine({}, "/fleet/v1")).version.value() != client.version);
        const ChatServer hidden(asLlama);
        QCOMPARE(EngineClient(hidden.engine()).version, "m-1");
    }

    void keepsTheVersionThroughAPassingFault()
    {
        std::atomic<int> calls = 0;
        const ChatServer server(asLlama, [&](const QByteArray& path) {
            return ++calls == 1 ? HttpResponse{502} : llamaPages("m.gguf", 400)(path);
        });
        QCOMPARE(EngineClient(server.engine({}, "/fleet/v1")).version, "m-1 (m.gguf, 400 bytes)");
    }
};

TWINSCOPE_TEST(ChatEngineTest)
#include "ChatEngineTest.moc"
