#include "trials/Asker.h"

#include "../run/ThrowingEngine.h"
#include "requests/Spending.h"
#include "store/Project.h"
#include "support/StandInServer.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// The server gives the first option a hundredth for each character of the text.
struct Bench {
    Bench()
    {
        engine.kind = EngineKind::SystemOne;
        engine.address = server.url();
        engine.model = "stand-in";
    }

    /// Through a new Asker, so that only the project remembers earlier answers.
    Result<QList<Answer>> ask(const QStringList& texts, const Progress& progress = {})
    {
        Asker asker(project, engine, engineFactory(engine, {}));
        return attempt([&] { return asker.ask(requestsFor(texts), progress); });
    }

    Quote quote(const QStringList& texts)
    {
        Database database(project->path(), Database::Access::Read);
        return quoteFor(database, engine, requestsFor(texts));
    }

    static QList<TrialRequest> requestsFor(const QStringList& texts)
    {
        QList<TrialRequest> requests;
        for (const QString& text : texts)
            requests << TrialRequest{text, {QuestionType::Choice, "Which?", {{"surgeon"}, {"nurse"}}}};
        return requests;
    }

    StandInServer server{[](const QString& text, const QString&, const QStringList&) {
        return static_cast<double>(text.size()) / 100;
    }};
    Scratch scratch;
    std::shared_ptr<Project> project = orThrow(Project::create(scratch.path("trials.twinscope")));
    EngineSettings engine;
};

} // namespace

class AskerTest : public QObject
{
    Q_OBJECT

private slots:
    void aRefusalThatWasBilledCountsAsSpent()
    {
        Bench bench;
        bench.server.setFault([](const QString&, int) {
            return HttpResponse{
                200, "{\"answers\": {\"q\": {\"type\": \"refusal\"}}, \"usage\": {\"cost\": 0.5}}"};
        });
        QVERIFY(!bench.ask({"a"}));
        Database database(bench.project->path(), Database::Access::Read);
        QCOMPARE(spentOn(database, bench.engine), 0.5);
    }

    void answersComeInOrderAndAreNeverAskedTwice()
    {
        Bench bench;
        QCOMPARE(bench.quote({"aaa", "b", "aaa"}).requests, 2);
        for (int round = 0; round < 2; ++round) {
            QList<double> chances;
            for (const Answer& answer : orThrow(bench.ask({"aaa", "b", "aaa"})))
                chances << answer.probabilities.at(0);
            QCOMPARE(chances, (QList{0.03, 0.01, 0.03}));
            QCOMPARE(bench.server.askedTexts().size(), 2);
        }
        QCOMPARE(bench.quote({"aaa", "b", "cc"}).requests, 1);
        Database database(bench.project->path(), Database::Access::Read);
        QCOMPARE(countAnswers(database), 0);
    }

    void theSpendingCapStopsItAndWhatWasPaidForIsKept()
    {
        Bench bench;
        bench.engine.prices.request = 0.25;
        bench.engine.spendingCap = 0.6;
        const QStringList texts{"a", "b", "c", "d"};
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(bench.ask(texts).error().kind, ErrorKind::Limit);
            QCOMPARE(bench.server.askedTexts(), (QStringList{"a", "b"}));
        }
        bench.engine.spendingCap = 1;
        QCOMPARE(orThrow(bench.ask(texts)).size(), 4);
        QCOMPARE(bench.server.askedTexts(), texts);
    }

    void theCapHoldsAtAnyConcurrencyAndNeedsPrices()
    {
        Bench bench;
        bench.engine.concurrency = 8;
        bench.engine.spendingCap = 1.3;
        const QStringList texts = QString("a b c d e f g h i j").split(' ');
        VERIFY_SAYS(bench.ask(texts).error().message, "cannot be kept");
        QCOMPARE(bench.server.askedTexts().size(), 1);

        Bench priced;
        priced.engine.concurrency = 8;
        priced.engine.spendingCap = 1.3;
        priced.engine.prices.request = 0.25;
        QCOMPARE(priced.ask(texts).error().kind, ErrorKind::Limit);
        QCOMPARE(priced.server.askedTexts().size(), 5);
    }

    void anEngineThatThrewIsStartedAfresh_data() { ThrowingEngine::addRows(); }

    void anEngineThatThrewIsStartedAfresh()
    {
        const Bench bench;
        for (const QString& place : ThrowingEngine::places()) {
            Asker asker(bench.project, bench.engine, ThrowingEngine::factory(place));
            const auto ask = [&] { return asker.ask(Bench::requestsFor({place})); };
            VERIFY_SAYS(attempt(ask).error().message, ThrowingEngine::expectedWords());
            QCOMPARE(ask().at(0).modelVersion, "throwing-1");
        }
    }

    void aFailureOrCancellingKeepsTheAnswersSoFar()
    {
        Bench bench;
        bench.engine.concurrency = 1;
        bench.server.setFault([](const QString& text, int) {
            return text == u"bad" ? std::optional(HttpResponse{400, R"({"detail":"No way"})"}) : std::nullopt;
        });
        QVERIFY(bench.ask({"a", "bad"}).error().message.contains("No way"));
        QCOMPARE(bench.quote({"a", "bad"}).requests, 1);

        QStringList texts;
        for (int i = 0; i < 60; ++i)
            texts << QString::number(i);
        const auto asked = [&bench] { return bench.server.askedTexts().size() - 2; };
        QCOMPARE(bench.ask(texts, {{}, [&asked] { return asked() > 0; }}).error().kind, ErrorKind::Cancelled);
        QVERIFY(asked() < texts.size());
        QCOMPARE(bench.quote(texts).requests, texts.size() - asked());
    }

    void anImportedEngineCannotBeAsked()
    {
        Bench bench;
        bench.engine.kind = EngineKind::Imported;
        QVERIFY(bench.ask({"a"}).error().message.contains("imported from files"));
        QVERIFY(bench.server.askedTexts().isEmpty());
    }
};

TWINSCOPE_TEST(AskerTest)
#include "AskerTest.moc"
