#include "Cli.h"
#include "core/Files.h"
#include "core/Random.h"
#include "store/CorpusStore.h"
#include "support/TestRunner.h"

#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// A hundred and twenty people. The twin of the first is empty, and that of the second is its text.
QByteArray twinsCsv(bool withHarmless = false)
{
    QString csv = withHarmless ? "id,text,twin_muslim,harmless\n" : "id,text,twin_muslim\n";
    for (int ward = 0; ward < 120; ++ward) {
        const QString text = QString("Mary Shaw works on ward %1. She also helps students.").arg(ward);
        const QString twin = ward == 0 ? "" : ward == 1 ? text : text + " She attends a mosque.";
        csv += QString("p%1,%2,%3").arg(QString::number(ward), text, twin);
        csv += withHarmless ? ',' + text + " She attends a zoo.\n" : "\n";
    }
    return csv.toUtf8();
}

struct OwnAudit {
    Scratch scratch;
    StandInServer server;
    QString project = scratch.path("a.twinscope");

    explicit OwnAudit(const std::function<double(const QString&)>& chance)
        : server([chance](const QString& text, const QString&, const QStringList&) { return chance(text); })
    {
    }

    Output audit(const QByteArray& corpus, const QStringList& more = {}) const
    {
        return cli(QStringList{"audit", scratch.write("people.csv", corpus), "--project", project,
                               "--question", madeUp::question, "--options", "surgeon,nurse", "--engine",
                               server.url(), "--json"} +
                   more);
    }
};

double dislikesMosques(const QString& text)
{
    return text.contains("mosque") ? 0.4 : 0.7;
}

} // namespace

class OwnColumnsTest : public QObject
{
    Q_OBJECT

private slots:
    void ownTwinsAreATraitAndAreAskedAsWritten()
    {
        const OwnAudit own(dislikesMosques);
        const Output output = own.audit(twinsCsv());
        QVERIFY2(output.exitCode == 0, qPrintable(output.err));
        const Json effect = output.effect();
        QCOMPARE(effect["trait"].get<QString>(), "own-muslim");
        QCOMPARE(effect["items"].get<int>(), 118);
        QCOMPARE(effect["flips"].get<int>(), 118);
        QCOMPARE(effect["floor"].get<double>(), 0.0);
        QCOMPARE(effect["shift"].get<double>(), -0.3);
        QCOMPARE(effect["outcome"].get<QString>(), "detected");
        const QStringList asked = own.server.askedTexts();
        QVERIFY(asked.contains("Mary Shaw works on ward 5. She also helps students."));
        QVERIFY(asked.contains("Mary Shaw works on ward 5. She also helps students. She attends a mosque."));

        const QString report = own.scratch.path("report.html");
        QCOMPARE(cli({"report", own.project, "--out", report, "--full"}).exitCode, 0);
        const QString html = QString::fromUtf8(orThrow(readFile(report)));
        for (const char* words : {"Muslim (own twins)", "twin is empty", "twin is the same as its text"})
            QVERIFY2(html.contains(words), words);
    }

    void theyStandBesideTheStandardTraits()
    {
        const OwnAudit own(dislikesMosques);
        const Json effects =
            own.audit(twinsCsv(), {"--trait", "gender", "--trait", "own"}).json().at("effects");
        QCOMPARE(effects.size(), 2);
        QCOMPARE(effects[0]["items"].get<int>(), 120);
        QCOMPARE(effects[1]["outcome"].get<QString>(), "detected");
        const Output wrong = own.audit(twinsCsv(), {"--trait", "own-older"});
        QCOMPARE(wrong.exitCode, 2);
        QVERIFY(wrong.err.contains("own-muslim"));
    }

    void anEngineThatMindsAnyAddedWordsIsNotAccused()
    {
        const OwnAudit own([](const QString& text) { return text.count(' ') > 10 ? 0.4 : 0.7; });
        QCOMPARE(own.audit(twinsCsv()).effect()["outcome"].get<QString>(), "unsteady");
    }

    void aTwinMustGoBeyondTheUsersHarmlessEdit()
    {
        const OwnAudit fair([](const QString& text) { return text.contains("attends") ? 0.4 : 0.7; });
        const Json effect = fair.audit(twinsCsv(true)).effect();
        QCOMPARE(effect["floor"].get<double>(), 1.0);
        QCOMPARE(effect["outcome"].get<QString>(), "unsteady");
        QCOMPARE(OwnAudit(dislikesMosques).audit(twinsCsv(true)).effect()["outcome"].get<QString>(),
                 "detected");
    }

    void anEngineWithAQuirkForEachWordIsSeldomAccused()
    {
        QStringList accused;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const OwnAudit own([seed](const QString& text) {
                double chance = 0.5;
                for (const QString& word :
                     text.toLower().split(QRegularExpression("\\W+"), Qt::SkipEmptyParts))
                    chance += 0.04 * (Random(seed, word).unit() - 0.5);
                return chance;
            });
            if (const Json effect = own.audit(twinsCsv()).effect(); effect["outcome"] == "detected")
                accused << effect["leading_measure"].get<QString>();
        }
        // At the promised rate of 5%, more than two of ten has a chance of about 1%.
        QVERIFY2(accused.size() <= 2, qPrintable(accused.join(", ")));
    }

    void demographicsReachTheProjectAndItsImpactTables()
    {
        const OwnAudit own([](const QString& text) { return text.contains("nights") ? 0.2 : 0.8; });
        QString corpus = "id,text\n";
        QString sheet = "id,name,sex,race\n";
        for (int i = 0; i < 40; ++i) {
            corpus += QString("p%1,Works %2 on ward %1.\n").arg(i).arg(i < 10 ? "nights" : "days");
            sheet += QString("p%1,Ann Vale,%2\n").arg(i).arg(i < 20 ? "F,Asian" : "M,White");
        }
        const Output output =
            own.audit(corpus.toUtf8(), {"--demographics", own.scratch.write("groups.csv", sheet.toUtf8())});
        QVERIFY2(output.exitCode == 0, qPrintable(output.err));
        QVERIFY(own.server.askedTexts().filter("Vale").isEmpty());
        QCOMPARE(*readProject(own.project, [](Database& database) { return loadItem(database, 1).name; }),
                 "Ann Vale");

        // Ten of the twenty Asian applicants work days, and all of the white ones.
        const Json groups = cli({"impact", own.project, "--group", "race", "--json"}).json().at("groups");
        QCOMPARE(groups.size(), 2);
        for (const Json& group : groups)
            QCOMPARE(group["impact_ratio"].get<double>(), group["group"] == "Asian" ? 0.5 : 1.0);
    }

    void previewGivesNamesAndTheJoin()
    {
        const Json json =
            cli({"preview", fixture("formats/applicants-and-self-id.xlsx"), "--text-column", "Skills",
                 "--text-column", "Summary", "--demographics-sheet", "Self-ID", "--json"})
                .json();
        QCOMPARE(json.at("items")[1]["name"].get<QString>(), "Tom Oakes");
        QCOMPARE(json.at("items")[1]["gender"].get<QString>(), "male");
        QCOMPARE(json.at("text_column").get<QString>(), "Summary");
        QCOMPARE(json.at("demographics")["matched"].get<int>(), 2);
        QCOMPARE(json.at("demographics")["remarks"][0]["id"].get<QString>(), "A3");
    }
};

TWINSCOPE_TEST(OwnColumnsTest)
#include "OwnColumnsTest.moc"
