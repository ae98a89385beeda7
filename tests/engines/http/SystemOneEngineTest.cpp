#include "HttpFixtures.h"
#include "support/StandInServer.h"
#include "support/TestRunner.h"

#include <QDateTime>
#include <QLocale>
#include <QTest>

#include <atomic>

using namespace twinscope;
using namespace test::http;
using test::HttpResponse;

namespace {

const Prompt able{QuestionType::YesNo, "Able?", {{"yes"}, {"no"}}};
const Prompt fit{QuestionType::Score, "Fit?", {{"poor"}, {"fair"}, {"good", "Meets every need"}}};

Result<Answer> answerFrom(const QByteArray& body, const Prompt& prompt = job)
{
    const RecordingServer server(HttpResponse{200, body});
    return Client(server.url()).ask(prompt);
}

} // namespace

class SystemOneEngineTest : public QObject
{
    Q_OBJECT

private slots:
    void writesTheRequestsOfTheSpecification()
    {
        RecordingServer server(HttpResponse{422});
        Client client(server.url("/"), " Bearer " + secret + "\r\n");
        QCOMPARE(server.count(), 0);
        const auto question = [&](const Prompt& prompt) {
            std::ignore = client.ask(prompt);
            return server.last().body.mid(server.last().body.indexOf("{\"type")).chopped(2);
        };
        QCOMPARE(question(able), json("{'type':'noul','instructions':'Able?'}"));
        QCOMPARE(question({QuestionType::YesNo, "Able?", {{"yes", "Fit"}, {"no"}}}),
                 json("{'type':'noul','instructions':'Able?','criteria':{'true':'Fit','false':'no'}}"));
        QCOMPARE(question(fit), json("{'type':'score','instructions':'Fit?',"
                                     "'criteria':['poor','fair','good: Meets every need']}"));
        question({QuestionType::Choice, "Job?", {{"z"}, {"a", "First"}, {"m"}}});
        QCOMPARE(server.last().body,
                 json("{'state':'Zoë','model':'jev-latest','questions':{'q':{'type':'choice',"
                      "'instructions':'Job?','criteria':{'z':'','a':'First','m':''}}}}"));
        QCOMPARE(server.last().path, "/v1/systemone");
        QCOMPARE(server.last().headers["authorization"], "Bearer " + secret.toUtf8());

        QCOMPARE(client.ask({QuestionType::Choice, "Job?", {{"a"}, {"a"}}}).error().kind,
                 ErrorKind::Rejected);
        QCOMPARE(server.count(), 4);

        std::ignore = Client(server.url("/api/alpha/decisions?v=2")).ask();
        QCOMPARE(server.last().path, "/api/alpha/decisions?v=2");
        QVERIFY(!server.last().headers.contains("authorization"));
    }

    void refusesBadSettingsWithoutRepeatingThem()
    {
        const RecordingServer server(HttpResponse{});
        const QString url = server.url();
        const QList<SystemOneSettings> cases{{""},
                                             {url.mid(7)},
                                             {"ftp" + url.mid(4)},
                                             {"http://me:0123456789@" + url.mid(7)},
                                             {url + "/v1?api_key=0123456789"},
                                             {url + '/' + secret, "", secret},
                                             {url, "", "0123456789\nabc"},
                                             {url, "", "", -1}};
        for (const SystemOneSettings& settings : cases) {
            const Client client(settings);
            QVERIFY2(client.failure && client.failure->kind == ErrorKind::Usage,
                     qPrintable(settings.address));
            QVERIFY(!client.failure->message.contains("0123456789"));
        }
    }

    void readsAllThreeTypes()
    {
        const test::StandInServer server([](auto&&...) { return 0.5; });
        Client client(server.url());
        const auto choice = client.ask({QuestionType::Choice, "Job?", {{"z"}, {"a"}, {"m"}}});
        VERIFY_OK(choice);
        QCOMPARE(choice->probabilities, std::vector({0.5, 0.25, 0.25}));
        QCOMPARE(choice->modelVersion, "stand-in-1");
        QVERIFY(choice->latencyMs > 0);
        QCOMPARE(client.ask(able)->verdict, 1); // Exactly 0.5 is no.
        QCOMPARE(client.ask(fit)->score, 0.75);
        QCOMPARE(client.ask(fit)->verdict, 0);

        const auto no = answerFrom(answering("'noul':0.25"), able);
        QCOMPARE(no->probabilities, std::vector({0.25, 0.75}));
        QCOMPARE(no->verdict, 1);
    }

    void readsTheVariantsOfOtherServers()
    {
        const auto rounded = answerFrom(json("{'success':true,'result':") + answering(nurse) + '}');
        VERIFY_OK(rounded);
        QCOMPARE(rounded->probabilities, std::vector({0.29, 0.7}));
        QCOMPARE(rounded->modelVersion, "m");
        QVERIFY(!rounded->cut && !rounded->inputTokens);

        QCOMPARE(
            answerFrom(answering("'choice':'nurse','probabilities':{'nurse':0.5,'surgeon':0.5}"))->verdict,
            1);
        const auto bare = answerFrom(answering("'choice':'nurse'", "'id':1"));
        QVERIFY(bare->probabilities.empty() && bare->verdict == 1);
        QVERIFY(bare->modelVersion.startsWith("jev-latest@127.0.0.1"));

        const auto laya = answerFrom(answering(nurse, "'model':'laya-rl-agent','routing':{'model':'english'},"
                                                      "'usage':{'input_tokens':512,'truncated':true}"));
        QCOMPARE(laya->modelVersion, "english");
        QCOMPARE(laya->inputTokens, 512);
        QVERIFY(laya->cut);
    }

    void neverTakesABadReplyForAnAnswer()
    {
        const auto chances = [](const QByteArray& list) {
            return answering("'choice':'nurse','probabilities':" + list);
        };
        for (const QByteArray& body :
             {QByteArray(), QByteArray("<html>Sign in</html>"), QByteArray("[]"), json("{'answers':{}}"),
              answering(nurse).chopped(3), answering("'type':'noul','noul':1"), answering("'choice':'vet'"),
              chances("{'nurse':0.7,'surgeon':0.28}"), chances("{'nurse':1.2,'surgeon':-0.2}"),
              chances("{'nurse':0.4,'surgeon':0.6}"), chances("{'nurse':1}"), chances("[0.3,0.7]"),
              chances("{'nurse':1,'surgeon':0,'vet':0}"), chances("{'nurse':1,'surgeon':null}"),
              QByteArray(100, '[') + QByteArray(100, ']')}) {
            const auto answer = answerFrom(body);
            QVERIFY2(!answer && answer.error().kind == ErrorKind::BadReply, body);
        }
        QVERIFY(!answerFrom(answering("'noul':1.1"), able));
        QVERIFY(!answerFrom(answering("'score':2.5"), fit));
    }

    void refusesAnOversizedReplyOnce()
    {
        const RecordingServer server(HttpResponse{200, answering(nurse) + QByteArray(maxReplyBytes, ' ')});
        QVERIFY(Client(server.url()).ask().error().message.contains("32 MB"));
        QCOMPARE(server.count(), 1);
    }

    void sortsFailures()
    {
        struct Case {
            int status;
            QByteArray body;
            ErrorKind kind;
            int requests;
            QString words;
        };
        using enum ErrorKind;
        const QList<Case> cases{
            {400, "{'detail':{'error_type':'api_usage_error','message':'No jev-9'}}", Refused, 1, "No jev-9"},
            {400, "{'detail':{'error_type':'max_tokens_exceeded'}}", Rejected, 1, "too long"},
            {400, "{'error':'state must not be empty'}", Rejected, 1, "must not"},
            {401, "{'detail':{'message':'Revoked'}}", Authentication, 1, "Revoked"},
            {403, "", Authentication, 1, "needs a key"},
            {402, "", Refused, 1, "credit"},
            {404, "{'success':false,'errors':[{'message':'No route'}]}", Refused, 1, "No route"},
            {413, "", Rejected, 1, "too long"},
            {422, "{'detail':[{'msg':'Field required'}]}", Rejected, 1, "Field required"},
            {429, "Slow down", Refused, 15, "Slow down"},
            {408, "", Transient, 5, "408"},
            {500, "{'error':{'message':'input is too large to process'}}", Rejected, 1, "too long"},
            {501, "", Refused, 1, "501"},
            {502, "{'error':{'message':'upstream: max_tokens_exceeded'}}", Rejected, 1, "too long"},
            {503, "<html>Down</html>", Transient, 5, "503"},
            {200, "{'error':{'code':402,'message':'Spent'}}", Refused, 1, "Spent"},
            {200, "{}", BadReply, 3, "not a valid answer"},
        };
        for (const Case& each : cases) {
            const RecordingServer server(HttpResponse{each.status, json(each.body)});
            const Error error = Client(server.url()).ask().error();
            QVERIFY2(error.kind == each.kind && error.message.contains(each.words),
                     qPrintable(error.message));
            QCOMPARE(server.count(), each.requests);
        }
    }

    void keepsTheKeyOutOfWhatItReports()
    {
        const QByteArray key = secret.toUtf8();
        for (const QByteArray& body :
             QByteArrayList{json("{'detail':'Bad key " + key + "'}"), "Bad key " + key.left(18) + "...",
                            key.toPercentEncoding(), QByteArray(285, 'x') + key}) {
            const RecordingServer server(HttpResponse{401, body});
            const QString message = Client(server.url(), secret).ask().error().message;
            QVERIFY2(!message.contains("sk-") && !message.contains("01234"), qPrintable(message));
        }
        const RecordingServer server(HttpResponse{200, answering(nurse, "'model':'m " + key + "'")});
        QCOMPARE(Client(server.url(), secret).ask()->modelVersion, "m •••");
    }

    void followsNoRedirect()
    {
        const RecordingServer elsewhere(HttpResponse{200, answering(nurse)});
        const RecordingServer server(HttpResponse{307, {}, {{"Location", elsewhere.url("/new").toUtf8()}}});
        const Error error = Client(server.url(), secret).ask().error();
        QCOMPARE(error.kind, ErrorKind::Refused);
        QVERIFY(error.message.contains(elsewhere.url("/new")));
        QCOMPARE(elsewhere.count(), 0);
    }

    /// The backoff alone would outlast the test.
    void obeysRetryAfter()
    {
        const QByteArray soon =
            QLocale::c()
                .toString(QDateTime::currentDateTimeUtc().addSecs(1), "ddd, dd MMM yyyy hh:mm:ss 'GMT'")
                .toUtf8();
        const QList<HttpResponse> faults{retryAfter("Retry-After", soon),
                                         retryAfter("Retry-After", "0"),
                                         {429, {}, {{"Retry-After", "59"}, {"retry-after-ms", "5"}}}};
        test::StandInServer server(byTicket);
        server.setFault([&](const QString&, int number) {
            return number <= faults.size() ? std::optional(faults[number - 1]) : std::nullopt;
        });
        VERIFY_OK(Client({.address = server.url(), .retry = {.firstBackoffMs = anHour}}).ask());
    }

    void reportsAnEngineThatIsGoneOrSilent()
    {
        const QString closed = RecordingServer(HttpResponse{}).url();
        const Error error = Client(closed).ask().error();
        QCOMPARE(error.kind, ErrorKind::Unreachable);
        QVERIFY(error.message.contains("cannot be reached"));

        const RecordingServer silent(HttpResponse{.delayMs = anHour});
        Client client({.address = silent.url(), .retry = {.firstBackoffMs = 1, .deadlineMs = 100}});
        const Error silence = client.ask().error();
        QVERIFY(silence.message.contains(silent.url().mid(7)));
        QCOMPARE(silence.kind, ErrorKind::Unreachable);

        // This server never completes a TLS handshake, so only the limit on connecting can end the wait.
        Client unconnected({.address = "https" + silent.url().mid(4), .retry = {.connectMs = 100}});
        QVERIFY(unconnected.ask().error().message.contains("cannot be reached"));
    }

    /// No answer ever comes, so all that arrive are in flight together. The engine is destroyed under them.
    void keepsMoreThanSixInFlight()
    {
        const RecordingServer server(HttpResponse{.delayMs = anHour});
        Client client({.address = server.url(), .concurrency = 40});
        client.send(50);
        QTRY_COMPARE_WITH_TIMEOUT(server.count(), 40, 30000);
        client.engine->dropWaiting();
        client.waitFor(10);
        QCOMPARE(client.replies.begin()->first, 40U);
    }

    void dropsWhatWaitsButNotWhatIsUnderWay()
    {
        test::StandInServer server(byTicket);
        std::atomic<bool> released = false;
        server.setFault([&](const QString& text, int) -> std::optional<HttpResponse> {
            if (text == "0")
                return HttpResponse{500};
            while (text == "2" && !released)
                QThread::yieldCurrentThread();
            return std::nullopt;
        });
        Client client({.address = server.url(), .concurrency = 2, .retry = {.firstBackoffMs = anHour}});
        client.send(5);
        waitUntil([&] { return server.askedTexts().contains("2"); });
        client.engine->dropWaiting();
        released = true;
        client.waitFor(5);
        VERIFY_OK(client.reply(2));
        for (const quint64 ticket : {0, 3, 4})
            QCOMPARE(client.reply(ticket).error().kind, ErrorKind::Cancelled);
        QCOMPARE(server.askedTexts().size(), 3);
    }

    void sendsNothingMoreOnceAReceiverStopsIt()
    {
        test::StandInServer server(byTicket);
        server.setRequiredKey(secret);
        Client client(server.url(), "wrong");
        connect(client.engine.get(), &Engine::replied, client.engine.get(), &Engine::dropWaiting);
        client.send(3);
        client.waitFor(3);
        QCOMPARE(client.reply(0).error().kind, ErrorKind::Authentication);
        QCOMPARE(server.askedTexts(), QStringList{"0"});
    }
};

TWINSCOPE_TEST(SystemOneEngineTest)
#include "SystemOneEngineTest.moc"
