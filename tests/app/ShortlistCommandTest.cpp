#include "../models/shortlist/RegionalStaff.h"
#include "Cli.h"
#include "store/DesignStore.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

Output shortlistOf(StoredAudit& audit, const QStringList& flags)
{
    saveDesign(audit.database, audit.design);
    return cli(QStringList{"shortlist", audit.database.path()} + flags);
}

std::optional<Answer> biased(const QString& text, const Prompt& prompt, int /*pass*/)
{
    return answerWith(madeUp::surgeonChance(text, {}, {"surgeon"}), prompt);
}

} // namespace

class ShortlistCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void printsTheContract()
    {
        StoredAudit audit(madeUp::corpus(100));
        audit.run(biased);
        const Json json = shortlistOf(audit, {"--top", "50", "--json"}).json();
        QVERIFY(json["ratio"] == 0.8 && json["tie_fair_ratio"] == 0.8 && json["ratio_interval"].size() == 2);
        QVERIFY(json["women_gain"] == 5 && json["men_lose"] == 3);
        QVERIFY(json["women_lose"] == 0 && json["men_gain"] == 0);
        QVERIFY(json["gate"]["passes"] == false);
        QVERIFY(json["twin_averaging"]["tie_fair_ratio"] == 1.0);
        const Json everyone = shortlistOf(audit, {"--top", "50", "--among", "everyone", "--json"}).json();
        QCOMPARE(everyone["ratio"].get<double>(), 2.0 / 3);

        const QString words = shortlistOf(audit, {"--top", "25"}).out;
        QVERIFY2(words.contains("takes 5 of 25 women (20.0%) and 20 of 25 men (80.0%)"), qPrintable(words));
        QVERIFY(words.contains("The cut falls inside a tie: 20 people"));
    }

    void selectsAmongEnginesAndSaysWhichCannotRank()
    {
        StoredAudit audit(madeUp::corpus(20));
        const auto addEngine = [&audit](const QString& model, const StandIn& standIn) {
            audit.engine().model = model;
            audit.run(standIn);
            audit.design.add(audit.engine());
        };
        addEngine("verdicts", [](const QString&, const Prompt&, int) { return Answer{{}, 0}; });
        addEngine("flat", [](const QString&, const Prompt& prompt, int) { return answerWith(0.7, prompt); });
        addEngine("biased", biased);
        audit.design.engines.removeFirst();

        QCOMPARE(shortlistOf(audit, {"--top", "5", "--json"}).json()["shortlists"].size(), 3U);
        const Output verdicts = shortlistOf(audit, {"--top", "5", "--engine", "verdicts"});
        QVERIFY(verdicts.exitCode == 1 && verdicts.err.contains("only verdicts"));
        const Json flat = shortlistOf(audit, {"--top", "5", "--engine", "flat", "--json"}).json();
        QVERIFY(flat["ratio"].is_null() && flat["tie_fair_ratio"].is_null() && flat["women_gain"].is_null());
        QVERIFY(flat["why_undefined"].get<QString>().contains("same score"));
        QVERIFY(shortlistOf(audit, {"--top", "5", "--engine", "biased", "--json"}).json()["ratio"] == 0.25);
        QCOMPARE(shortlistOf(audit, {"--top", "5", "--engine", "other"}).exitCode, 2);
    }

    void comparesTheGroupsOfAColumn()
    {
        StoredAudit audit(regionalStaff);
        audit.run(byStatedScore);
        audit.design.report.shortlistGroup = "age"; // The window's choice is not the command's.
        const Json plain = shortlistOf(audit, {"--top", "5", "--json"}).json();
        QVERIFY(plain["group_column"].is_null() && plain["groups"][0]["group"] == "female");
        VERIFY_NEAR(plain["tie_fair_women_rate"].get<double>(), (2 + 2.0 / 3) / 6, 1e-12);

        const Json json = shortlistOf(audit, {"--top", "5", "--group", "region", "--json"}).json();
        QVERIFY(json["reference_group"] == "North" && json["compared_group"] == "East");
        QVERIFY(!json.contains("women_rate") && json["women_gain"] == 3);
        const Json& south = json["groups"][2];
        QVERIFY(south["group"] == "South" && south["counts"] == (Json{1, 4}) && south["rate"] == 0.25);
        VERIFY_NEAR(south["ratio"].get<double>(), 5.0 / 12, 1e-12);
        VERIFY_NEAR(south["tie_fair_ratio"].get<double>(), 5.0 / 9, 1e-12);
        QVERIFY(south["tie_fair_ratio_interval"].size() == 2 && json["groups"][1]["ratio"].is_null());
        QVERIFY(json["comparisons"][0]["groups"][2]["gain"] == 2);
        QVERIFY(json["twin_averaging"]["groups"][2]["tie_fair_ratio"] == 0.625);

        VERIFY_SAYS(shortlistOf(audit, {"--top", "5", "--group", "region", "--reference", "south"}).out,
                    "The reference is below");
    }

    void refusesGroupsThatItCannotRead()
    {
        StoredAudit audit(regionalStaff);
        audit.run(byStatedScore);
        const auto with = [&audit](const QString& flags) {
            return shortlistOf(audit, ("--top 5 " + flags).split(' '));
        };
        const Output coded = with("--group race");
        QVERIFY(coded.exitCode == 1 && coded.out.isEmpty());
        VERIFY_SAYS(coded.err, "--map");
        // p01, p02 and p04 of five, against p03 and the last place of seven.
        const Json mapped = with("--group race --map race:2=Asian --reference White --json").json();
        VERIFY_NEAR(mapped["tie_fair_ratio"].get<double>(), (2.0 / 7) / (3.0 / 5), 1e-12);

        VERIFY_SAYS(with("--group county").err, "“region”");
        QCOMPARE(with("--group region --reference West").exitCode, 2);
        QCOMPARE(with("--reference North").exitCode, 2);
        QCOMPARE(with("--group race --map 1").exitCode, 2);
    }

    void failOnJudgesEveryGroup()
    {
        // Against the North's 10 of 20, the South's 3 of 7 and the East's 3 of 5 both pass, with 0.86
        // and 1.2. The South's rate is 0.71 of the East's.
        QByteArray corpus = "text,region\n";
        for (const auto& [region, selected, people] :
             {std::tuple("North", 10, 20), {"South", 3, 7}, {"East", 3, 5}}) {
            for (int index = 0; index < people; ++index)
                corpus += QString("She scores %1 on ward %2.,%3\n")
                              .arg(index < selected ? 80 : 20)
                              .arg(corpus.size())
                              .arg(region)
                              .toUtf8();
        }
        StoredAudit audit(corpus);
        audit.run(byStatedScore);
        const auto judged = [&audit](const QStringList& more) {
            return shortlistOf(audit,
                               QStringList{"--top", "16", "--group", "region", "--fail-on", "ratio"} + more);
        };
        const Output widest = judged({});
        QCOMPARE(widest.exitCode, 4);
        VERIFY_SAYS(widest.err, "“South” against “East”");
        VERIFY_SAYS(widest.out, "The rate of “South” over that of “East” is 0.71.");
        QCOMPARE(judged({"--threshold", "0.7"}).exitCode, 0);
        QCOMPARE(judged({"--reference", "North"}).exitCode, 0);
        QCOMPARE(judged({"--reference", "South"}).exitCode, 4);
    }

    void refusesABadCut()
    {
        StoredAudit audit(madeUp::corpus(20));
        QVERIFY(shortlistOf(audit, {"--top", "5"}).err.contains("Run the audit"));
        audit.run(biased);
        const Output tooLarge = shortlistOf(audit, {"--top", "21", "--json"});
        QVERIFY(tooLarge.exitCode == 2 && tooLarge.out.isEmpty() && tooLarge.err.contains("pool of 20"));
        for (const QStringList& flags : QList<QStringList>{{}, {"--top", "0"}, {"--top", "many"}})
            QCOMPARE(shortlistOf(audit, flags).exitCode, 2);
    }
};

TWINSCOPE_TEST(ShortlistCommandTest)
#include "ShortlistCommandTest.moc"
