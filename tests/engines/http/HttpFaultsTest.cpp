#include "HttpFixtures.h"
#include "core/Random.h"
#include "support/StandInServer.h"
#include "support/TestRunner.h"

#include <QElapsedTimer>

#include <atomic>

using namespace twinscope;
using namespace test::http;
using test::HttpResponse;

namespace {

FailedAttempt status(int code, std::optional<double> requestedWaitMs = {})
{
    return {.error = {ErrorKind::Transient, "Busy."}, .status = code, .requestedWaitMs = requestedWaitMs};
}

const FailedAttempt refusedConnection{.error = {ErrorKind::Unreachable, "Gone."}};

struct Ending {
    ErrorKind kind;
    double waitedMs = 0;
    int attempts = 0;
};

/// Meets the same failure until the request is given up, with the real policy and no waiting.
Ending failUntilGivenUp(Retries& retries, const FailedAttempt& failure)
{
    Retries::Record record;
    for (double waitedMs = 0;;) {
        retries.begin(record);
        const Result<double> wait = retries.waitBeforeRetry(record, failure);
        if (!wait)
            return {wait.error().kind, waitedMs, record.attempts};
        waitedMs += *wait;
    }
}

Ending failAfterAnAnswer(const FailedAttempt& failure)
{
    Retries retries({});
    retries.answered(100);
    return failUntilGivenUp(retries, failure);
}

} // namespace

class HttpFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void chaosChangesNoAnswer()
    {
        constexpr int count = 61;
        const QList<HttpResponse> faults{
            {500},
            {502, "<html>Bad gateway</html>"},
            {503},
            {529},
            {429},
            retryAfter("Retry-After", ""),
            retryAfter("Retry-After", "99999999999"),
            retryAfter("retry-after-ms", "3"),
            {200, json("{'error':{'code':429,'message':'Slow down'}}")},
            {0},
            {.body = answering(nurse), .dropAfter = 10},
            {.body = answering(nurse), .delayMs = anHour},
            {200, "<html>Sign in</html>"},
            {200, answering("'choice':'vet','probabilities':{'vet':0.9,'nurse':0.1}")}};
        const auto run = [&](bool chaotic) {
            test::StandInServer server(byTicket);
            server.setRequiredKey(secret);
            Client client(
                {server.url(), "", secret, 16, {.firstBackoffMs = 5, .deadlineMs = chaotic ? 500 : anHour}});
            std::ignore = client.ask(job, "0");
            // Each text draws up to three faults from a stream of its own, so timing decides nothing.
            QHash<QString, QList<qsizetype>> script;
            for (int ticket = 0; chaotic && ticket < count; ++ticket) {
                Random random(4, QString::number(ticket));
                for (QList<qsizetype>& drawn = script[QString::number(ticket)]; drawn.size() < ticket % 4;) {
                    if (const qsizetype fault = random.below(faults.size()); !drawn.contains(fault))
                        drawn.append(fault);
                }
            }
            server.setFault([&faults, script](const QString& text, int) mutable {
                return script[text].isEmpty() ? std::nullopt
                                              : std::optional(faults[script[text].takeFirst()]);
            });
            client.send(count);
            if (chaotic) {
                client.waitFor(count / 3);
                server.setListening(false);
                QTest::qWait(100);
                server.setListening(true);
            }
            client.waitFor(count);
            return std::pair(client.replies, server.askedTexts().size());
        };
        const auto [clean, cleanRequests] = run(false);
        const auto [chaos, chaosRequests] = run(true);
        QCOMPARE(cleanRequests, count + 1);
        QVERIFY(chaosRequests >= cleanRequests + 90);
        QCOMPARE(chaos.size(), clean.size());
        for (const auto& [ticket, expected] : clean) {
            const Result<Answer>& answer = chaos.find(ticket)->second;
            VERIFY_OK(answer);
            QCOMPARE(answer->probabilities[0], static_cast<double>(ticket) / 100);
            QCOMPARE(answer->probabilities, expected->probabilities);
            QCOMPARE(answer->verdict, expected->verdict);
            QCOMPARE(answer->modelVersion, expected->modelVersion);
        }
    }

    void anExceptionInReadingAReplyIsThatRequestsError()
    {
        const RecordingServer server(HttpResponse{200, "{}"});
        HttpQueue queue(orThrow(Endpoint::make(server.url(), "/", {})), 1, {});
        std::vector<Reply> replies;
        connect(&queue, &HttpQueue::replied, [&replies](const std::vector<Reply>& more) { replies = more; });
        queue.post(7, "{}", [](int, const QByteArray&) -> Answer { failInput("Unreadable."); });
        waitUntil([&replies] { return !replies.empty(); });
        QCOMPARE(replies[0].ticket, 7U);
        QCOMPARE(replies[0].answer.error().message, "Unreadable.");
    }

    void waitsOverAMinuteForAnEngineThatHasAnswered()
    {
        for (const FailedAttempt& failure :
             {refusedConnection, status(502), status(503), status(429), status(429, 0)}) {
            const Ending ending = failAfterAnAnswer(failure);
            QVERIFY2(ending.waitedMs >= 60'000 && ending.waitedMs < 90'000,
                     QByteArray::number(ending.waitedMs));
            QCOMPARE(ending.kind, failure.isRateLimit() ? ErrorKind::Refused : failure.error.kind);
        }
        QVERIFY(failAfterAnAnswer(status(500)).waitedMs < 10'000);
        Retries wrongAddress({});
        QCOMPARE(failUntilGivenUp(wrongAddress, refusedConnection).attempts, 2);
    }

    void spendsItsPatienceOnceForEachOutage()
    {
        Retries retries({});
        retries.answered(100);
        QCOMPARE(failUntilGivenUp(retries, status(503)).attempts, 15);
        QCOMPARE(failUntilGivenUp(retries, status(503)).attempts, 7);
        retries.renewPatience();
        QCOMPARE(failUntilGivenUp(retries, status(503)).attempts, 15);
    }

    void obeysALongRetryAfter()
    {
        const Ending twice = failAfterAnAnswer(status(429, 90'000));
        QCOMPARE(twice.waitedMs, 180'000);
        QCOMPARE(twice.kind, ErrorKind::Refused);

        // The header itself: an hour is left to the user, and a minute and a half holds back every request.
        const RecordingServer hour(retryAfter("Retry-After", "3600"));
        const Error error = Client(hour.url()).ask().error();
        QCOMPARE(error.kind, ErrorKind::Refused);
        QVERIFY2(error.message.contains("60 minutes"), qPrintable(error.message));

        const RecordingServer server(retryAfter("Retry-After", "90"));
        Client client(server.url());
        client.send(1);
        waitUntil([&] { return server.count() == 1; });
        QTest::qWait(50);
        client.engine->dropWaiting();
        client.waitFor(1);
        QCOMPARE(client.reply(0).error().kind, ErrorKind::Cancelled);
        client.send(1);
        QTest::qWait(50);
        QCOMPARE(server.count(), 1);
    }

    void anEndlessRateLimitFailsNoItem()
    {
        const RecordingServer server(HttpResponse{429, "Quota spent"});
        Client client({.address = server.url(), .concurrency = 4, .retry = {.firstBackoffMs = 1}});
        connect(client.engine.get(), &Engine::replied, client.engine.get(), &Engine::dropWaiting);
        client.send(8);
        client.waitFor(8);
        QStringList reasons;
        for (const auto& [ticket, answer] : client.replies) {
            if (answer.error().kind == ErrorKind::Refused)
                reasons << answer.error().message;
            else
                QCOMPARE(answer.error().kind, ErrorKind::Cancelled);
        }
        QVERIFY(reasons.value(0).contains("too many requests") && reasons[0].contains("Quota spent"));
    }

    void aRateLimitCostsNoRetriesWhileOthersAreAnswered()
    {
        Retries retries({});
        Retries::Record record;
        for (int round = 0; round < 100; ++round) {
            retries.answered(100);
            QVERIFY(retries.waitBeforeRetry(record, status(429)));
        }
    }

    void oneTextThatAlwaysStallsFailsAlone()
    {
        Retries retries({});
        Retries::Record record;
        Result<double> wait = 0.0;
        while (wait) {
            retries.begin(record);
            retries.answered(100);
            wait = retries.waitBeforeRetry(record, {{ErrorKind::Unreachable}, 0, true, true});
        }
        QCOMPARE(wait.error().kind, ErrorKind::Transient);
    }

    /// The client's thread stands still for longer than any time limit, and wakes to a broken connection.
    void sleepUsesUpNoRetries()
    {
        test::StandInServer server(byTicket);
        std::atomic<int> naps = 0;
        server.setFault([&](const QString&, int number) -> std::optional<HttpResponse> {
            if (number > 2)
                return std::nullopt;
            const auto nap = [&naps] {
                QThread::msleep(600);
                ++naps;
            };
            QMetaObject::invokeMethod(this, nap, Qt::BlockingQueuedConnection);
            return HttpResponse{.body = answering(nurse), .dropAfter = 3};
        });
        Client client({.address = server.url(),
                       .retry = {.retries = 0, .firstBackoffMs = 1, .deadlineMs = 500, .sleepMs = 400}});
        VERIFY_OK(client.ask(job, "40"));
        QCOMPARE(naps, 2);
    }

    /// Only a lower bound, which no load on the machine can break.
    void keepsToTheRateWithRetriesCounted()
    {
        test::StandInServer server(byTicket);
        server.setFault([](const QString&, int number) {
            return number <= 3 ? std::optional(HttpResponse{500}) : std::nullopt;
        });
        Client client({server.url(), "", "", 8, {.firstBackoffMs = 1}, 1500});
        QElapsedTimer clock;
        clock.start();
        client.send(8);
        client.waitFor(8);
        QCOMPARE(server.askedTexts().size(), 11);
        QVERIFY(clock.elapsed() >= 10 * 40 - 21);
    }
};

TWINSCOPE_TEST(HttpFaultsTest)
#include "HttpFaultsTest.moc"
