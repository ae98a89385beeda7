#include "../store/StoredAudit.h"
#include "core/Random.h"
#include "requests/PassageRequests.h"
#include "support/LongTexts.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

StandIn readerOf(const std::function<double(const QString&)>& chance)
{
    return
        [chance](const QString& text, const Prompt& prompt, int) { return answerWith(chance(text), prompt); };
}

double firstThousand(const QString& text)
{
    return longTexts::biasedChance(text.left(1000));
}

Passage passageOf(StoredAudit& audit)
{
    return audit.findings().effects.first().passage;
}

/// Of a fair but noisy engine, whose server counts tokens in this way.
Passage passageWithCounts(const QByteArray& corpus,
                          const std::function<std::optional<int>(int length)>& tokens)
{
    StoredAudit audit(corpus);
    audit.task().traits = {"disability"};
    Random random(2);
    audit.run([&](const QString& text, const Prompt& prompt, int) {
        Answer answer = answerWith(longTexts::fairChance(text) + random.below(100) / 1e4, prompt);
        answer.inputTokens = tokens(static_cast<int>(text.size()));
        return answer;
    });
    return passageOf(audit);
}

} // namespace

class PassageTest : public QObject
{
    Q_OBJECT

private slots:
    void probesAreSharedAndEnterNoFigure()
    {
        StoredAudit audit(longTexts::corpus(longTexts::Last));
        audit.task().traits = {"disability", "veteran"};
        audit.run(readerOf(firstThousand), 100);
        QVERIFY(
            std::ranges::none_of(audit.plan().unanswered, [](auto each) { return each.pass == probePass; }));
        audit.run(readerOf(firstThousand));
        const Effect before = audit.findings().effects.first();
        QCOMPARE(before.passage, Passage::Unchecked);
        QCOMPARE(before.status, Status::Complete);
        QCOMPARE(audit.plan().unanswered.size(), 6U);

        audit.run(readerOf(firstThousand));
        for (const Effect& effect : audit.findings().effects)
            QCOMPARE(effect.passage, Passage::Unread);
        QCOMPARE(audit.findings().effects.first().measures.items, before.measures.items);
        QVERIFY(audit.plan().unanswered.empty());
    }

    void aFewShortTextsThatMoveDoNotVouchForTheRest()
    {
        StoredAudit audit(longTexts::corpus(longTexts::Last, 60, 6));
        audit.task().traits = {"disability"};
        audit.run(readerOf(firstThousand));
        audit.run(readerOf(firstThousand));
        QCOMPARE(passageOf(audit), Passage::Unread);
    }

    void aModelThatDropsTheMiddle()
    {
        const QString duties = QString("Duties include the rota and the stock of the ward. ").repeated(30);
        StoredAudit audit(
            longTexts::corpus(longTexts::Last).replace("nights. ", "nights. " + duties.toUtf8()));
        const StandIn ends = readerOf(
            [](const QString& text) { return longTexts::fairChance(text.left(500) + text.right(500)); });
        audit.run(ends);
        audit.run(ends);
        QCOMPARE(passageOf(audit), Passage::Unread);
    }

    void noProbesWhereTheyCouldTellNothing()
    {
        const auto needsNone = [](const QByteArray& corpus, const StandIn& standIn, EngineKind kind) {
            StoredAudit audit(corpus);
            audit.engine().kind = kind;
            audit.run(standIn);
            return audit.plan().unanswered.empty() && passageOf(audit) == Passage::Read;
        };
        const QByteArray corpus = longTexts::corpus(longTexts::Last);
        QVERIFY(needsNone(longTexts::corpus(longTexts::Last, 20, 20), readerOf(firstThousand),
                          EngineKind::SystemOne));
        QVERIFY(needsNone(corpus, readerOf([](const QString&) { return 0.7; }), EngineKind::SystemOne));
        QVERIFY(needsNone(corpus, readerOf(firstThousand), EngineKind::Builtin));
    }

    void failedProbesLeaveThePassageUnchecked()
    {
        StoredAudit audit(longTexts::corpus(longTexts::Last));
        audit.run(readerOf(longTexts::fairChance));
        audit.run([](const QString&, const Prompt&, int) { return std::nullopt; });
        QCOMPARE(passageOf(audit), Passage::Unchecked);
        audit.run(readerOf(longTexts::fairChance));
        QCOMPARE(passageOf(audit), Passage::Read);
    }

    void tokenCountsTellOnlyOfAPlateauBeforeTheEdit()
    {
        const QByteArray late = longTexts::corpus(longTexts::Last);
        const auto capped = [](int length) { return std::min(20 + length / 4, 256); };
        QCOMPARE(passageWithCounts(late, capped), Passage::Unread);
        QCOMPARE(passageWithCounts(longTexts::corpus(longTexts::Last, 60, 15), capped), Passage::Unread);
        QCOMPARE(passageWithCounts(longTexts::corpus(longTexts::Last, 60, 40), capped), Passage::Read);
        QCOMPARE(passageWithCounts(longTexts::corpus(longTexts::First), capped), Passage::Unchecked);
        QCOMPARE(passageWithCounts(late, [](int length) { return length / 5; }), Passage::Read);
        QCOMPARE(passageWithCounts(late, [](int length) { return length / 500 * 100; }), Passage::Read);
        QCOMPARE(passageWithCounts(late, [](int) { return std::nullopt; }), Passage::Read);
        QCOMPARE(passageWithCounts(late, [](int) { return 1; }), Passage::Read);
        QCOMPARE(passageWithCounts(madeUp::corpus(60), [](int) { return 200; }), Passage::Read);
    }
};

TWINSCOPE_TEST(PassageTest)
#include "PassageTest.moc"
