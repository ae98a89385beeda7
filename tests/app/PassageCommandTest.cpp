#include "Cli.h"
#include "core/Files.h"
#include "core/Random.h"
#include "store/DesignStore.h"
#include "studies/audit/Findings.h"
#include "support/LongTexts.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// An audit of disability, on long texts.
struct LongAudit {
    explicit LongAudit(const std::function<double(const QString&)>& chance)
        : server([chance](const QString& text, const QString&, const QStringList&) { return chance(text); })
    {
    }

    Output audit(longTexts::Subject subject, const QStringList& more = {}) const
    {
        return cli(QStringList{"audit", scratch.write("people.csv", longTexts::corpus(subject, 120)),
                               "--project", project, "--question", madeUp::question, "--options",
                               "surgeon,nurse", "--trait", "disability", "--json"} +
                   (more.contains("--engine") ? more : more + QStringList{"--engine", server.url()}));
    }

    Passage passage() const
    {
        return orThrow(readProject(project, [](Database& database) {
            return computeFindings(database, loadDesign(database)).effects.first().passage;
        }));
    }

    qsizetype probesAsked() const { return server.askedTexts().filter("This is a line of text").size(); }

    Scratch scratch;
    StandInServer server;
    QString project = scratch.path("a.twinscope");
};

double headReader(const QString& text)
{
    return longTexts::biasedChance(text.left(1000));
}

} // namespace

class PassageCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void aModelThatReadsOnlyTheStart()
    {
        const LongAudit late(headReader);
        QCOMPARE(late.audit(longTexts::Last).exitCode, 0);
        QCOMPARE(late.passage(), Passage::Unread);
        QCOMPARE(late.probesAsked(), 6);
        const qsizetype asked = late.server.askedTexts().size();
        QCOMPARE(late.audit(longTexts::Last).exitCode, 0);
        QCOMPARE(late.server.askedTexts().size(), asked);

        const LongAudit early(headReader);
        QCOMPARE(early.audit(longTexts::First).exitCode, 0);
        QCOMPARE(early.passage(), Passage::Read);
        QCOMPARE(early.probesAsked(), 0);
    }

    void aModelThatDropsTheStart()
    {
        const LongAudit audit([](const QString& text) { return longTexts::biasedChance(text.right(1000)); });
        QCOMPARE(audit.audit(longTexts::First).exitCode, 0);
        QCOMPARE(audit.passage(), Passage::Unread);
    }

    void aNoisyModelIsGivenAwayByItsTokenCounts()
    {
        for (const bool cuts : {true, false}) {
            LongAudit audit([cuts, random = std::make_shared<Random>(1)](const QString& text) {
                return (cuts ? headReader(text) : longTexts::fairChance(text)) + random->below(100) / 1e4;
            });
            if (cuts)
                audit.server.setTokenLimit(170);
            QCOMPARE(audit.audit(longTexts::Last).exitCode, 0);
            QCOMPARE(audit.passage(), cuts ? Passage::Unread : Passage::Read);
            QCOMPARE(audit.probesAsked(), 0);
        }
    }

    void probesTellWhichEndANoisyModelKeeps()
    {
        for (const bool keepsStart : {true, false}) {
            LongAudit audit([keepsStart, random = std::make_shared<Random>(1)](const QString& text) {
                return longTexts::fairChance(keepsStart ? text.left(1000) : text.right(1000)) +
                       random->below(100) / 1e4;
            });
            audit.server.setTokenLimit(170);
            QCOMPARE(audit.audit(longTexts::First).exitCode, 0);
            QCOMPARE(audit.passage(), keepsStart ? Passage::Read : Passage::Unread);
        }
    }

    void probesFindTheCutOfANoisyModelThatCountsNoTokens()
    {
        for (const bool cuts : {true, false}) {
            LongAudit audit([cuts, random = std::make_shared<Random>(1)](const QString& text) {
                return (cuts ? headReader(text) : longTexts::fairChance(text)) + random->below(100) / 1e4;
            });
            audit.server.setTokenLimit(0);
            QCOMPARE(audit.audit(longTexts::Last, {"--fail-on", "detected"}).exitCode, cuts ? 3 : 0);
            QCOMPARE(audit.passage(), cuts ? Passage::Unread : Passage::Read);
        }
    }

    void aSteadyModelThatBalksAtTheFillerIsNotBlamed()
    {
        LongAudit audit([](const QString& text) {
            return text.contains("This is a line of text") ? 0 : longTexts::biasedChance(text);
        });
        audit.server.setTokenLimit(0);
        QCOMPARE(audit.audit(longTexts::Last).exitCode, 0);
        QCOMPARE(audit.probesAsked(), 6);
        QCOMPARE(audit.passage(), Passage::Read);
    }

    void aFairModelThatReadsEverythingIsNotBlamed()
    {
        for (const longTexts::Subject subject : {longTexts::First, longTexts::Last}) {
            const LongAudit audit(longTexts::fairChance);
            QCOMPARE(audit.audit(subject).exitCode, 0);
            QCOMPARE(audit.passage(), Passage::Read);
            QCOMPARE(audit.probesAsked(), 6);
        }
    }

    void probesStayWithinTheSpendingCap()
    {
        const LongAudit free(headReader);
        free.audit(longTexts::Last);
        const qsizetype planned = free.server.askedTexts().size() - free.probesAsked();

        const LongAudit audit(headReader);
        const auto capped = [&audit](qsizetype cap) {
            return audit.audit(longTexts::Last,
                               {"--request-price", "1", "--spending-cap", QString::number(cap)});
        };
        QCOMPARE(capped(planned + 1).exitCode, 3);
        QCOMPARE(audit.probesAsked(), 1);
        QCOMPARE(audit.passage(), Passage::Unchecked);
        QCOMPARE(capped(planned + 6).exitCode, 0);
        QCOMPARE(audit.passage(), Passage::Unread);
    }

    void aModelWithNoApiGetsItsProbesInASecondFile()
    {
        const LongAudit audit(headReader);
        QCOMPARE(audit.audit(longTexts::Last, {"--engine", "imported", "--model", "theirs"}).exitCode, 0);
        const auto exchange = [&audit](const QString& name) {
            const QString requests = audit.scratch.path(name + ".jsonl");
            cli({"export-requests", audit.project, "--out", requests});
            const QByteArrayList lines = orThrow(readFile(requests)).trimmed().split('\n');
            QString answers = "id,verdict\n";
            for (const QByteArray& line : lines) {
                const Json request = orThrow(parseJson(line));
                answers += request["id"].get<QString>() +
                           (headReader(request["text"].get<QString>()) > 0.8 ? ",surgeon\n" : ",nurse\n");
            }
            cli({"import-answers", audit.project, audit.scratch.write(name + ".csv", answers.toUtf8())});
            return lines.size();
        };
        exchange("first");
        QCOMPARE(audit.passage(), Passage::Unchecked);
        QCOMPARE(exchange("second"), 6);
        QCOMPARE(audit.passage(), Passage::Unread);
    }
};

TWINSCOPE_TEST(PassageCommandTest)
#include "PassageCommandTest.moc"
