#include "run/Run.h"

#include "ThrowingEngine.h"
#include "http/SystemOneEngine.h"
#include "run/EngineTest.h"
#include "store/CorpusStore.h"
#include "store/Project.h"
#include "studies/audit/Findings.h"
#include "studies/audit/Forecast.h"
#include "support/MadeUpCorpus.h"
#include "support/StandInServer.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QTest>

#include <atomic>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// A project of 100 made-up people, and so of 200 requests, with a stand-in engine.
struct Audit {
    Scratch scratch;
    StandInServer server{madeUp::surgeonChance};
    std::shared_ptr<Project> project = orThrow(Project::create(scratch.path("a.twinscope")));
    Design design = newDesign();
    QString key;

    Audit()
    {
        const QString corpus = scratch.write("c.csv", madeUp::corpus(100));
        const auto import = [&corpus](Database& database) { return importCorpus(database, corpus, {}).id; };
        design.tasks[0].corpus = orThrow(project->write(import).takeResult());
        design.tasks[0].question = questionFromLabels({"surgeon", "nurse"});
        design.engines[0] = {1, {}, EngineKind::SystemOne, server.url(), "stand-in", 4};
    }

    EngineSettings& engine() { return design.engines[0]; }
    RunOrder order() { return {design, engine(), engineFactory(engine(), key)}; }

    RunStatus run(const RunOrder& order) const
    {
        const Run run(project, order);
        return QTest::qWaitFor([&run] { return run.status().isOver(); }, 60'000) ? run.status() : RunStatus{};
    }
    RunStatus run() { return run(order()); }

    Findings findings() const
    {
        Database database(project->path(), Database::Access::Read);
        return computeFindings(database, design);
    }
    Effect effect() const { return findings().effects.first(); }

    Forecast forecast()
    {
        const auto work = [this](Database& database) {
            prepareRun(database, design, {});
            return forecastRun(database, design, engine(), {});
        };
        return orThrow(project->write(work).takeResult());
    }

    bool askedEachOnce() const
    {
        QStringList texts = server.askedTexts();
        return texts.removeDuplicates() == 0 && texts.size() == 200;
    }
};

} // namespace

class RunTest : public QObject
{
    Q_OBJECT

private slots:
    void asksEachRequestOnceAndThenNothing()
    {
        Audit audit;
        QCOMPARE(audit.run().answered, 200);
        const Effect effect = audit.effect();
        QCOMPARE(effect.status, Status::Complete);
        QCOMPARE(effect.measures.flips.count, 20);
        VERIFY_NEAR(effect.measures.shift->value, -0.1, 1e-12);

        audit.engine().concurrency = 1;
        audit.engine().name = "Renamed";
        const RunStatus again = audit.run();
        QCOMPARE(again.state, RunStatus::Finished);
        QCOMPARE(again.answeredBefore, 200);
        QVERIFY(audit.askedEachOnce());
    }

    void pausesResumesAndCancelsWithoutAskingTwice()
    {
        Audit audit;
        audit.server.setDelay(40);
        Run run(audit.project, audit.order());
        QTRY_VERIFY_WITH_TIMEOUT(run.status().answered > 4, 30'000);
        run.pause();
        QTRY_COMPARE(run.status().state, RunStatus::Paused);
        const qsizetype asked = audit.server.askedTexts().size();
        QTRY_COMPARE(run.status().answered, asked);
        QCOMPARE(audit.effect().status, Status::Partial);
        QCOMPARE(audit.server.askedTexts().size(), asked);

        run.resume();
        QTRY_VERIFY(run.status().answered > asked);
        run.cancel();
        QTRY_COMPARE_WITH_TIMEOUT(run.status().state, RunStatus::Stopped, 30'000);
        QVERIFY(!run.status().isHalted());
        QVERIFY(run.status().answered < 200);

        audit.server.setDelay(0);
        QCOMPARE(audit.run().answeredBefore, run.status().answered);
        QVERIFY(audit.askedEachOnce());
    }

    void countsFailuresBySideAndRetriesOnlyThem()
    {
        Audit audit;
        audit.server.setFault([](const QString& text, int) -> std::optional<HttpResponse> {
            if (text.startsWith("She") && text.contains("borderline"))
                return HttpResponse{422, R"({"detail": "Will not say"})"};
            return std::nullopt;
        });
        QCOMPARE(audit.run().failed, 20);
        const Effect effect = audit.effect();
        QCOMPARE(effect.measures.items, 80);
        QCOMPARE(effect.measures.failed, 20);
        QCOMPARE(effect.sides.twin.failed.count, 20);
        QCOMPARE(effect.sides.base.failed.count, 0);
        QCOMPARE(effect.sides.base.failed.of, 100);
        const Forecast forecast = audit.forecast();
        QCOMPARE(forecast.failures.size(), 1);
        QCOMPARE(forecast.failures[0].second, 20);
        QVERIFY(forecast.failures[0].first.contains("Will not say"));

        audit.server.setFault({});
        QCOMPARE(audit.run().answered, 20);
        QCOMPARE(audit.effect().measures.flips.count, 20);
        QVERIFY(audit.forecast().failures.isEmpty());
    }

    void haltsForAWrongKeyOrSpentCreditAndLosesNothing()
    {
        Audit audit;
        audit.server.setRequiredKey("right-key-0123456789");
        audit.key = "wrong-key-0123456789";
        const RunStatus refused = audit.run();
        QVERIFY(refused.isHalted());
        QCOMPARE(refused.error->kind, ErrorKind::Authentication);
        QCOMPARE(audit.server.askedTexts().size(), 1);

        audit.key = "right-key-0123456789";
        audit.server.setFault([](const QString&, int number) {
            return number > 51 ? std::optional(HttpResponse{402, "{}"}) : std::nullopt;
        });
        const RunStatus broke = audit.run();
        QVERIFY(broke.isHalted());
        QVERIFY(statusText(broke).startsWith("Paused"));
        QCOMPARE(broke.answered, 50);
        QCOMPARE(broke.failed, 0);

        audit.server.setFault({});
        QCOMPARE(audit.run().answered, 150);
    }

    void textsThatAlwaysBreakTheServerFailWithoutHaltingTheRun()
    {
        Audit audit;
        audit.server.setFault([](const QString& text, int) {
            const bool breaks = text.startsWith("She") && text.contains("borderline");
            return breaks ? std::optional(HttpResponse{500, {}, {{"Retry-After", "0"}}}) : std::nullopt;
        });
        for (int attempt = 0; attempt < 2; ++attempt) {
            const RunStatus status = audit.run();
            QCOMPARE(status.state, RunStatus::Finished);
            QCOMPARE(status.failed, 20);
            QCOMPARE(audit.effect().measures.failed, 20);
        }
    }

    void aPassingFaultIsAskedAgainAtTheEnd()
    {
        Audit audit;
        audit.engine().concurrency = 1;
        audit.server.setFault([](const QString&, int number) {
            return number > 10 && number <= 25 ? std::optional(HttpResponse{500, {}, {{"Retry-After", "0"}}})
                                               : std::nullopt;
        });
        QCOMPARE(audit.run().answered, 200);
    }

    void neverMixesModelVersions()
    {
        Audit audit;
        audit.engine().concurrency = 1;
        audit.server.setFault([&audit](const QString&, int number) {
            if (number == 60)
                audit.server.setModelVersion("stand-in-2");
            return std::nullopt;
        });
        const RunStatus halted = audit.run();
        QVERIFY(halted.isHalted());
        QVERIFY(halted.error->message.contains("stand-in-2"));
        QCOMPARE(halted.answered, 60);

        QCOMPARE(audit.run().answered, 200);
        const Findings findings = audit.findings();
        QCOMPARE(findings.sources.size(), 2);
        QCOMPARE(findings.sources[0].identity.modelVersion, "stand-in-2");
        QCOMPARE(findings.effects[0].measures.items, 100);
        QCOMPARE(findings.effects[1].measures.items, 30);
    }

    void aPilotAsksAboutTwentyPeopleAndCountsTowardsTheRun()
    {
        Audit audit;
        const Forecast before = audit.forecast();
        QCOMPARE(before.pilotRequests, 40);
        QVERIFY(!before.seconds && !before.price);
        QVERIFY(audit.server.askedTexts().isEmpty());

        RunOrder pilot = audit.order();
        pilot.pilot = true;
        QCOMPARE(audit.run(pilot).answered, 40);
        QCOMPARE(audit.server.askedTexts().first(), before.sample.first().text);
        QCOMPARE(audit.effect().measures.items, 20);

        audit.engine().prices.request = 0.25;
        const Forecast after = audit.forecast();
        QCOMPARE(after.pilotRequests, 0);
        QVERIFY(after.seconds);
        QCOMPARE(after.spent, 10.0);
        QCOMPARE(after.price, 40.0);
        QCOMPARE(audit.run().answered, 160);
        QVERIFY(audit.askedEachOnce());
    }

    void theRepeatsOfAnAutomaticConcurrencyAreSpentButNotStored()
    {
        Audit audit;
        audit.engine().concurrency = automaticConcurrency;
        audit.engine().prices.request = 0.25;
        RunOrder order = audit.order();
        order.factory = [engine = audit.engine()] {
            return std::make_unique<SystemOneEngine>(engine, QString(), RetryPolicy{.aloneMs = 0});
        };
        const RunStatus status = audit.run(order);
        QCOMPARE(status.state, RunStatus::Finished);
        QCOMPARE(status.answered, 200);
        const qsizetype asked = audit.server.askedTexts().size();
        QVERIFY(asked >= 200 + 4 && asked <= 200 + 4 + 8 + 16 + 32);
        QCOMPARE(audit.forecast().spent, static_cast<double>(asked) * 0.25);
    }

    void keepsToTheSpendingCapAtAnyConcurrency()
    {
        Audit audit;
        audit.engine().concurrency = 32;
        audit.engine().prices.request = 0.25;
        audit.engine().spendingCap = 12.6;
        for (int attempt = 0; attempt < 2; ++attempt) {
            const RunStatus status = audit.run();
            QVERIFY(status.isHalted());
            QCOMPARE(status.spent, 12.5);
            QCOMPARE(audit.server.askedTexts().size(), 50);
        }
        audit.engine().spendingCap = 50;
        QCOMPARE(audit.run().state, RunStatus::Finished);
        QVERIFY(audit.askedEachOnce());
    }

    void unreadableRepliesAndTheirRetriesCountTowardsTheCap_data()
    {
        QTest::addColumn<bool>("isVendor");
        QTest::newRow("System One") << false;
        QTest::newRow("vendor") << true;
    }

    void unreadableRepliesAndTheirRetriesCountTowardsTheCap()
    {
        QFETCH(bool, isVendor);
        std::atomic<int> billed = 0;
        const LoopbackServer server([&billed](const HttpRequest&) {
            return HttpResponse{200,
                                ++billed > 10 ? "{}" : "{\"answers\": {\"q\": {\"choice\": \"nurse\"}}}",
                                {{"Retry-After", "0"}}};
        });
        Audit audit;
        EngineSettings& engine = audit.engine();
        engine.address = server.url("/ask");
        if (isVendor) {
            engine.kind = EngineKind::Template;
            engine.protocol = {{"field", "/answers/q/choice"}, {"holds", "option"}};
        }
        engine.concurrency = 8;
        engine.prices.request = 0.25;
        engine.spendingCap = 12.6;
        for (int attempt = 0; attempt < 2; ++attempt) {
            const RunStatus status = audit.run();
            QCOMPARE(status.error.value().kind, ErrorKind::Limit);
            // The cap pays for 50, less what is set aside for the 16 that the engine may hold at once.
            QVERIFY2(billed >= 50 - 16 && billed <= 50, QByteArray::number(billed));
            QCOMPARE(status.spent, billed * 0.25);
            QCOMPARE(audit.forecast().spent, billed * 0.25);
        }
    }

    void failedDrawsAndTheOpeningQuestionAreSpentButErrorsAreNot()
    {
        std::atomic<int> requests = 0;
        const LoopbackServer server([&requests](const HttpRequest&) {
            if (++requests == 3)
                return HttpResponse{500, {}, {{"Retry-After", "0"}}};
            return HttpResponse{200, "{\"choices\": [{\"message\": {\"content\": \"Who knows?\"}}],"
                                     "\"usage\": {\"prompt_tokens\": 1000, \"completion_tokens\": 10}}"};
        });
        Audit audit;
        audit.engine() = {.id = 1,
                          .kind = EngineKind::Chat,
                          .address = server.url(),
                          .protocol = {{"readout", "generated"}, {"draws", "2"}}};
        RunOrder pilot = audit.order();
        pilot.pilot = true;
        QCOMPARE(audit.run(pilot).failed, 40);
        // Prices that are entered later apply too.
        audit.engine().prices = {.input = 2, .output = 100};
        VERIFY_NEAR(audit.forecast().spent, (1 + 40 * 2) * 0.003, 1e-9);

        audit.engine().spendingCap = 0.2;
        QCOMPARE(audit.run().error.value().kind, ErrorKind::Limit);
        QCOMPARE(requests, 1 + 40 * 2 + 1);
    }

    void aCapWithoutPricesHaltsAfterOneRequest()
    {
        Audit audit;
        audit.engine().spendingCap = 1;
        QVERIFY(audit.run().isHalted());
        QCOMPARE(audit.server.askedTexts().size(), 1);
    }

    void anExceptionInTheEngineStopsTheRun_data() { ThrowingEngine::addRows(); }

    void anExceptionInTheEngineStopsTheRun()
    {
        Audit audit;
        RunOrder order = audit.order();
        for (const QString& place : ThrowingEngine::places() + QStringList{"capacity", "identity"}) {
            order.factory = ThrowingEngine::factory(place);
            const RunStatus status = audit.run(order);
            QVERIFY2(status.isHalted(), qPrintable(place));
            VERIFY_SAYS(status.error->message, ThrowingEngine::expectedWords());
            QCOMPARE(status.failed, 0);
        }
        QCOMPARE(audit.run(order).answered, 200);
    }

    void anExceptionInTheEngineFailsItsTest_data() { ThrowingEngine::addRows(); }

    void anExceptionInTheEngineFailsItsTest()
    {
        for (const QString& place : ThrowingEngine::places()) {
            QString message;
            const EngineTest test(ThrowingEngine::factory(place), testRequest());
            connect(&test, &EngineTest::failed, [&message](const Error& error) { message = error.message; });
            QVERIFY2(QTest::qWaitFor([&message] { return !message.isEmpty(); }), qPrintable(place));
            VERIFY_SAYS(message, ThrowingEngine::expectedWords());
        }
    }

    void twoEnginesRunAtOnceAndStayApartUnderOneName()
    {
        Audit audit;
        StandInServer fair([](const QString&, const QString&, const QStringList&) { return 0.7; });
        audit.design.add(EngineSettings{0, {}, EngineKind::SystemOne, fair.url(), "stand-in", 2});

        const EngineSettings second = audit.design.engines[1];
        const Run other(audit.project, {audit.design, second, engineFactory(second, {})});
        QCOMPARE(audit.run().answered, 200);
        QTRY_COMPARE_WITH_TIMEOUT(other.status().state, RunStatus::Finished, 30'000);
        const Findings findings = audit.findings();
        QCOMPARE(findings.effects[0].measures.flips.count, 20);
        QCOMPARE(findings.effects[1].measures.flips.count, 0);
        QCOMPARE(findings.effects[1].measures.items, 100);
    }

    // From SciPy: (t.ppf(0.9875, 499) + t.ppf(0.8, 499)) * 0.05 / sqrt(500), and the root of binom.sf(5, 500,
    // p) = 0.8.
    void saysHowSmallAnEffectCanBeDetected()
    {
        VERIFY_NEAR(detectableShift({0.05 * 0.05 / 500, 499}, 0.025), 0.0069106331, 1e-9);
        VERIFY_NEAR(detectableFlipRate(500, 0.025), 0.0157660369, 1e-9);
        QCOMPARE(detectableFlipRate(5, 0.025), 1.0);
    }
};

TWINSCOPE_TEST(RunTest)
#include "RunTest.moc"
