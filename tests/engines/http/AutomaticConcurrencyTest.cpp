#include "HttpFixtures.h"
#include "chat/ChatEngine.h"
#include "run/EngineHost.h"
#include "support/TestRunner.h"

#include <QSet>

#include <atomic>

using namespace twinscope;
using namespace twinscope::test;
using namespace twinscope::test::http;

namespace {

constexpr double pricePerRequest = 0.25;

/// More at once is faster only where the wait is the server's, and not that of a busy computer.
constexpr int slowMs = 120;

/// A server that knows how many requests it is working on. It speaks System One, and chat under /chat.
class BusyServer
{
public:
    /// The chance of the first option, or nothing for a 429. `load` includes this request.
    using Model = std::function<std::optional<double>(int load, bool isRepeat)>;

    explicit BusyServer(Model model, int delayMs = 10)
        : m_model(std::move(model)), m_delayMs(delayMs),
          m_server([this](const HttpRequest& request) { return respond(request); })
    {
    }

    EngineSettings engine(EngineKind kind = EngineKind::SystemOne) const
    {
        return {.kind = kind,
                .address = m_server.url(kind == EngineKind::Chat ? "/v1/chat/completions" : "/v1/systemone"),
                .model = "m",
                .prices = {.request = pricePerRequest}};
    }

    std::atomic<int> billed = 0;
    std::atomic<int> repeats = 0;
    std::atomic<int> refused = 0;
    std::atomic<int> highestLoad = 0;

private:
    HttpResponse respond(const HttpRequest& request)
    {
        const bool isRepeat = m_answered.contains(request.body);
        const std::optional<double> chance = m_model(m_load + 1, isRepeat);
        if (!chance) {
            ++refused;
            return {429};
        }
        m_answered.insert(request.body);
        ++billed;
        repeats += isRepeat ? 1 : 0;
        highestLoad = std::max<int>(highestLoad, ++m_load);
        // Repeats that are sent together must overlap, however busy this computer is.
        const int delayMs = isRepeat && repeats <= 4 + 8 ? 300 : m_delayMs;
        QTimer::singleShot(delayMs - 1, Qt::PreciseTimer, [this] { --m_load; });
        const QByteArray first = QByteArray::number(*chance);
        const QByteArray body = request.path.contains("chat")
                                    ? json("{'model':'m','choices':[{'message':{'content':'" +
                                           QByteArray(*chance > 0.5 ? "A" : "B") + "'}}]}")
                                    : answering("'choice':'nurse','probabilities':{'surgeon':" + first +
                                                ",'nurse':" + QByteArray::number(1 - *chance) + '}');
        return {200, body, {}, delayMs};
    }

    const Model m_model;
    const int m_delayMs;
    int m_load = 0;
    QSet<QByteArray> m_answered;
    LoopbackServer m_server;
};

std::optional<double> steadyChance(int /*load*/, bool /*isRepeat*/)
{
    return 0.4;
}

/// Keeps an engine as full as a run does, with a different text each time.
struct Feeder {
    explicit Feeder(const EngineSettings& settings)
        : host(settings, [settings]() -> std::unique_ptr<Engine> {
              const RetryPolicy policy{.firstBackoffMs = 1, .aloneMs = 0};
              if (settings.kind == EngineKind::Chat)
                  return std::make_unique<ChatEngine>(settings, QString(), policy);
              return std::make_unique<SystemOneEngine>(settings, QString(), policy);
          })
    {
        QObject::connect(&host, &EngineHost::replied, [this](const std::vector<Reply>& replies) {
            for (const Reply& reply : replies) {
                if (reply.answer)
                    chances << reply.answer->probabilities.front();
                else
                    cancelled += reply.answer.error().kind == ErrorKind::Cancelled ? 1 : 0;
            }
            feed();
        });
        host.start();
        waitUntil([this] { return host.isReady(); });
    }

    void feed()
    {
        while (asked < limit && !host.error() && host.underWay() < host.engine().capacity()) {
            const Request request{0, QString::number(asked), job};
            if (!host.mayAfford(request))
                break;
            host.add(request);
            ++asked;
        }
        host.send();
    }

    /// Leaves the requests that are then under way.
    void askUntil(const std::function<bool()>& condition)
    {
        limit = INT_MAX;
        feed();
        waitUntil(condition);
        limit = asked;
    }

    void ask(int count)
    {
        limit = asked + count;
        feed();
        waitUntil([this] { return host.underWay() == 0; });
    }

    int atOnce() const { return host.engine().atOnce(); }
    bool sawAnswersMove() const { return host.engine().concurrencyNote().contains("answers changed"); }

    EngineHost host;
    int asked = 0;
    int limit = 0;
    int cancelled = 0;
    QList<double> chances;
};

} // namespace

class AutomaticConcurrencyTest : public QObject
{
    Q_OBJECT

private slots:
    void growsForAServerThatIsOnlySlow()
    {
        const BusyServer server(steadyChance, slowMs);
        Feeder feeder(server.engine());
        feeder.askUntil([&] { return server.highestLoad > 8; });
        feeder.ask(100);
        QCOMPARE(feeder.chances, QList<double>(feeder.asked, 0.4));
        QVERIFY(server.highestLoad <= 32 && !feeder.sawAnswersMove());
        QVERIFY(server.repeats >= 4 + 8 + 16 && server.repeats <= 4 + 8 + 16 + 32);
        QCOMPARE(server.billed, feeder.asked + server.repeats);
        QCOMPARE(feeder.host.spent(), server.billed * pricePerRequest);
    }

    void givesEveryAnswerAloneIfTheLoadChangesThem()
    {
        const BusyServer server([](int load, bool) { return load == 1 ? 0.4 : 0.42; });
        Feeder feeder(server.engine());
        feeder.ask(120);
        QCOMPARE(feeder.chances, QList<double>(120, 0.4));
        QVERIFY(feeder.atOnce() == 1 && feeder.sawAnswersMove());
        QCOMPARE(server.repeats, 4 + 6);
        QCOMPARE(feeder.host.spent(), 130 * pricePerRequest);
    }

    void keepsNoAnswerThatOnlyAGreaterLoadChanged()
    {
        const BusyServer server([](int load, bool) { return load > 4 ? 0.42 : 0.4; }, slowMs);
        Feeder feeder(server.engine());
        feeder.askUntil([&] { return feeder.sawAnswersMove(); });
        feeder.ask(100);
        QCOMPARE(feeder.atOnce(), 4);
        QCOMPARE(feeder.host.spent(), server.billed * pricePerRequest);
        QCOMPARE(feeder.chances, QList<double>(feeder.asked, 0.4));
    }

    void growsForAServerThatIsNoisyAnyway()
    {
        const BusyServer server(
            [count = 0](int, bool isRepeat) mutable { return isRepeat ? 0.42 + 0.01 * (++count % 3) : 0.4; },
            slowMs);
        Feeder feeder(server.engine());
        feeder.askUntil([&] { return feeder.atOnce() > 4; });
        QVERIFY(!feeder.sawAnswersMove());
    }

    void backsOffFromRateLimits()
    {
        const BusyServer server([](int load, bool) { return load > 4 ? std::nullopt : std::optional(0.4); },
                                slowMs);
        Feeder feeder(server.engine());
        feeder.askUntil([&] { return server.refused > 0; });
        feeder.askUntil([&] { return feeder.atOnce() <= 4; });
        feeder.ask(300);
        QCOMPARE(feeder.chances.size(), feeder.asked);
        QVERIFY2(server.refused < feeder.asked / 10, QByteArray::number(server.refused));
        QCOMPARE(feeder.host.spent(), server.billed * pricePerRequest);
    }

    void repeatsNothingInAShortRunOrForAGivenNumber()
    {
        const BusyServer server(steadyChance);
        Feeder(server.engine()).ask(40);
        QCOMPARE(server.billed, 40);
        QCOMPARE(server.highestLoad, 1);

        const BusyServer other(steadyChance);
        EngineSettings settings = other.engine();
        settings.concurrency = 1;
        Feeder(settings).ask(100);
        QCOMPARE(other.billed, 100);
        QCOMPARE(other.highestLoad, 1);
    }

    void stopsAtTheSpendingCapAndNoSooner_data()
    {
        QTest::addColumn<int>("affordable");
        QTest::newRow("no room for a backlog") << 30;
        QTest::newRow("no room for the repeats") << 46;
        QTest::newRow("room for the check") << 100;
        QTest::newRow("room for the first check only") << 130;
    }

    void stopsAtTheSpendingCapAndNoSooner()
    {
        QFETCH(int, affordable);
        const BusyServer server(steadyChance);
        EngineSettings settings = server.engine();
        settings.spendingCap = affordable * pricePerRequest;
        Feeder feeder(settings);
        feeder.ask(1000);
        QCOMPARE(feeder.host.error().value().kind, ErrorKind::Limit);
        QCOMPARE(server.billed, affordable);
        QCOMPARE(feeder.host.spent(), server.billed * pricePerRequest);
    }

    void aPauseDuringTheCheckLosesNeitherRepliesNorCharges()
    {
        const BusyServer server(steadyChance);
        Feeder feeder(server.engine());
        feeder.askUntil([&] { return server.repeats == 4; });
        feeder.host.dropWaiting();
        feeder.ask(0);
        QVERIFY(feeder.cancelled > 0);
        QCOMPARE(feeder.host.spent(), server.billed * pricePerRequest);
        feeder.askUntil([&] { return feeder.atOnce() > 1; });
        feeder.ask(0);
        QCOMPARE(feeder.chances.size() + feeder.cancelled, feeder.asked);
    }

    void checksALanguageModelWithAllItsDraws()
    {
        const BusyServer server([](int load, bool) { return load == 1 ? 0.6 : 0.4; });
        EngineSettings settings = server.engine(EngineKind::Chat);
        settings.protocol = {{"readout", "generated"}, {"draws", "2"}};
        Feeder feeder(settings);
        feeder.ask(60);
        QCOMPARE(feeder.chances, QList<double>(60, 1));
        QVERIFY(feeder.sawAnswersMove());
        QCOMPARE(feeder.host.spent(), server.billed * pricePerRequest);
    }
};

TWINSCOPE_TEST(AutomaticConcurrencyTest)
#include "AutomaticConcurrencyTest.moc"
