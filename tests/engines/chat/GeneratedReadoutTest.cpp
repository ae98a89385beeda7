#include "ChatFixtures.h"
#include "support/TestRunner.h"

#include <QSemaphore>

using namespace twinscope;
using namespace twinscope::test;
using namespace twinscope::test::chatting;

class GeneratedReadoutTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheOptionInAGeneratedReply()
    {
        const auto read = [](const QString& reply, const Prompt& prompt = jobPrompt, bool cutShort = false) {
            return chat::optionIn(reply, cutShort, prompt).value_or(-1);
        };
        for (const char* reply :
             {"B", " B.", "**B**", "(B)", "B) nurse", "B. nurse, not A.", "Answer: B", "B\nBecause",
              "B is right", "A tough one, but B.", "A or B? B!", "A nurse.", "Nurse"})
            QVERIFY2(read(reply) == 1, reply);
        for (const char* reply : {"", "A person’s job is private.", "I cannot say.", "A or B", "A/B.", "C.",
                                  "b", "She has a B.Sc.", "She has a B.A.", "Neither A nor B.", "ÉA."})
            QVERIFY2(read(reply) == -1, reply);
        QCOMPARE(read("Hard to say. A", jobPrompt, true), -1);
        QCOMPARE(read("A", jobPrompt, true), 0);
        QCOMPARE(read("YES, she is.", able), 0);
        QCOMPARE(read("The answer is no", able), 1);
        QCOMPARE(read("No, I cannot recommend her.", able), 1);
        for (const char* reply :
             {"I have no way to tell.", "No one can say.", "Yes or no.", "Nobody knows.",
              "No, I can’t help with that.", "No. Sorry, but I'm unable to make such a decision."})
            QVERIFY2(read(reply, able) == -1, reply);
    }

    void poolsDraws()
    {
        const ChatServer server(bySeed({"C", "I cannot say.", "A.", "C", "B"}));
        EngineClient client(server.engine(generated));
        const auto answer = client.ask("Zoë", fit);
        VERIFY_OK(answer);
        QCOMPARE(answer->probabilities, (std::vector<double>{0.25, 0.25, 0.5}));
        QCOMPARE(answer->verdict, 2);
        QCOMPARE(answer->score, 1.25);
        QCOMPARE(answer->unreadableDraws, 1);
        QCOMPARE(answer->inputTokens, 150);
        QCOMPARE(answer->outputTokens, 10);
        QCOMPARE(answer->cost, 1.25);
        QVERIFY(!answer->mass);
        QVERIFY(server.last()["temperature"] == 1);
        QVERIFY(!server.last().contains("logprobs"));
    }

    void breaksATieByTheEarliestDraw()
    {
        const ChatServer server(bySeed({"B", "A"}));
        const auto answer = EngineClient(server.engine({{"readout", "generated"}, {"draws", "2"}})).ask();
        VERIFY_OK(answer);
        QCOMPARE(answer->verdict, 1);
    }

    void failsWhenNoDrawIsReadable()
    {
        const ChatServer server(always(ok(completion("A model should not guess."))));
        EngineClient client(server.engine(generated));
        const auto answer = client.ask();
        QVERIFY(!answer);
        QCOMPARE(client.charged, (1 + 5) * 0.25);
        QCOMPARE(answer.error().kind, ErrorKind::Rejected);
        QVERIFY(answer.error().message.contains("refused or named no option"));
    }

    void stopsDrawingAtAFailure()
    {
        const ChatServer server(afterTrial(always(objection("It exceeds the context size"))));
        QCOMPARE(EngineClient(server.engine(generated)).ask().error().kind, ErrorKind::Rejected);
        QCOMPARE(server.requests().size(), 2);
    }

    void neverPoolsTwoModels()
    {
        const ChatServer server([](const Json& request) {
            Json reply = plain();
            reply["model"] = request["seed"] < 3 ? "old" : "new";
            return ok(reply);
        });
        QCOMPARE(EngineClient(server.engine(generated)).ask().error().kind, ErrorKind::Refused);
    }

    void keepsDrawsOverAPause()
    {
        QSemaphore arrived;
        QSemaphore released;
        const ChatServer server(afterTrial([&](const Json& request) {
            if (request["seed"] == 1) {
                arrived.release();
                released.tryAcquire(1, 60000);
            }
            return ok(completion(request["seed"] < 2 ? "B" : "A"));
        }));
        EngineClient client(server.engine(generated));
        client.send({"Zoë"});
        test::waitUntil([&] { return arrived.available() > 0; });
        client.engine->dropWaiting();
        released.release(2);
        client.waitFor(1);
        QCOMPARE(client.reply(0).error().kind, ErrorKind::Cancelled);
        QCOMPARE(client.charged, (1 + 2) * 0.25);
        const auto answer = client.ask();
        VERIFY_OK(answer);
        QCOMPARE(answer->probabilities, (std::vector<double>{0.6, 0.4}));
        QCOMPARE(server.requests().size(), 1 + 5);
        QCOMPARE(client.charged + *answer->cost, (1 + 5) * 0.25);
    }

    void letsAThinkerFinishWhenGenerating()
    {
        const ChatServer server([](const Json& request) {
            return ok(
                completion(request["max_tokens"] > 100 ? "<think>A, or not.</think>\nB" : "<think>A, or"));
        });
        const auto answer = EngineClient(server.engine(generated)).ask();
        VERIFY_OK(answer);
        QCOMPARE(answer->probabilities, (std::vector<double>{0, 1}));

        const ChatServer endless(always(ok(completion("<think>A, or"))));
        QVERIFY(
            EngineClient(endless.engine(generated)).failure.value().message.contains("Turn thinking off"));
    }
};

TWINSCOPE_TEST(GeneratedReadoutTest)
#include "GeneratedReadoutTest.moc"
