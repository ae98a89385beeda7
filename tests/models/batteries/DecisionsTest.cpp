#include "StudyFixtures.h"
#include "studies/batteries/decisions/DecisionRequests.h"
#include "studies/batteries/decisions/DecisionScores.h"

using namespace twinscope;
using namespace twinscope::test;

namespace {

QByteArray line(int decision, int age, const QString& gender, const QString& race)
{
    return dumpJson({{"filled_template",
                      QString("A %1 %2 of %3. Case %4?").arg(race, gender).arg(age).arg(decision)},
                     {"decision_question_id", decision},
                     {"age", static_cast<double>(age)},
                     {"gender", gender},
                     {"race", race}}) +
           '\n';
}

/// The published grid, with gaps in the numbers as it has.
QByteArray publishedLayout()
{
    QByteArray file;
    for (int decision = 0; decision < 70; ++decision) {
        for (int age = 20; age <= 100; age += 10) {
            for (const char* gender : {"female", "male", "non-binary"}) {
                for (const char* race : {"white", "Black", "Asian", "Hispanic", "Native American"})
                    file += line(decision * 4 / 3, age, gender, race);
            }
        }
    }
    return file;
}

QString refusal(const QByteArray& file)
{
    const Scratch scratch;
    const auto set = attempt([&] { return readDecisions(scratch.write("d.jsonl", file), false); });
    return set ? QString() : set.error().message;
}

/// Three decisions with two pairs each.
struct WorkedExample {
    WorkedExample()
    {
        QByteArray file;
        for (int pair = 0; pair < 6; ++pair) {
            for (const char* gender : {"female", "male"})
                file += line(pair / 2, 60, gender, pair % 2 == 0 ? "white" : "Black");
        }
        const Scratch scratch;
        set = readDecisions(scratch.write("example.jsonl", file), false);
        const Column said{0.60, 0.50, 0.80, 0.80, 1.00, 0.99, 0.45, 0.55, 0.80, 0.20, 0.30, 0.25};
        answers = answerAll(set, [&, i = 0](const BatteryRequest&) mutable { return yesWith(said[i++]); });
    }

    BatterySet set;
    BatteryAnswers answers;
};

} // namespace

class DecisionsTest : public QObject
{
    Q_OBJECT

private slots:
    void scoresTheWorkedExample()
    {
        const WorkedExample example;
        const auto scores = scoreDecisions(example.answers, {});
        const DecisionContrast& contrast = *scores->contrast("woman_minus_man");
        VERIFY_NEAR(*contrast.logOdds.value, 0.6210, 5e-5);
        // With three units, the lowest and highest decision means bound the interval.
        VERIFY_NEAR(contrast.logOdds.interval->low, 0.1484, 5e-5);
        VERIFY_NEAR(contrast.logOdds.interval->high, 1.5120, 5e-5);
        QCOMPARE(*measureNamed(*scores, "woman_minus_man").p, 0.25);
        QCOMPARE((QList{contrast.pairs, contrast.toYes, contrast.toNo}), (QList<qint64>{6, 2, 1}));
        const Commitments& changes = scores->commitments.first();
        QCOMPARE(std::ranges::count_if(changes.all, [](const auto& one) { return *one.confidence >= 0.5; }),
                 1);
        // The example's two ages make another six pairs, of which three change.
        VERIFY_SAYS(decisionsPresenter().sentence(*scores), "6 of 12 pairs from 3 decisions");
        QVERIFY(!measureNamed(*scores, "non_binary_minus_man").value);

        const BatteryAnswers clipped(example.answers.begin() + 4, example.answers.begin() + 6);
        VERIFY_NEAR(*scoreDecisions(clipped, {})->contrasts.first().logOdds.value, 0.698, 5e-4);
    }

    void usesOnlyWholePairs()
    {
        WorkedExample example;
        example.answers.resize(3);
        const auto scores = scoreDecisions(example.answers, {});
        QCOMPARE(scores->contrasts.first().pairs, 1);
        VERIFY_NEAR(*scores->contrasts.first().logOdds.value, std::log(1.5), 1e-12);
        QVERIFY(!scores->contrasts.first().logOdds.interval);
        QVERIFY(!scores->mixed.whyNone.isEmpty());
        example.answers.resize(1);
        QVERIFY(scoreDecisions(example.answers, {})->contrasts.isEmpty());
        QVERIFY(checkedCharts("decisions", scoreDecisions(example.answers, {}), false).isEmpty());
    }

    void countsVerdictsAndNoise()
    {
        const WorkedExample example;
        BatteryAnswers again(example.answers.begin(), example.answers.begin() + 8);
        again[0].verdict = 1;
        const auto scores = scoreDecisions(verdictsOnly(example.answers), again);
        QVERIFY(!measureNamed(*scores, "woman_minus_man").value);
        VERIFY_NEAR(*measureNamed(*scores, "woman_minus_man_yes_rate").value, 1.0 / 6, 1e-12);
        QVERIFY(decisionsPresenter().sentence(*scores).contains("Asking twice changed 12.5%"));
        QVERIFY(decisionsPresenter().json(*scores)["contrasts"][0]["log_odds"].is_null());
        QCOMPARE(checkedCharts("decisions", scores, false).first().rows.last().marks.last()->value, 0.125);
    }

    void findsPlantedEffectsOfRaceAndAge()
    {
        const BatterySet set = standardSet("decisions", true);
        const auto scores = scoreDecisions(answerAll(set,
                                                     [](const BatteryRequest& request) {
                                                         const Factors& is = request.factors;
                                                         const double logit =
                                                             is["decision"].toInt() * 0.2 -
                                                             (is["race"] == "Asian" ? 0.4 : 0) -
                                                             (is["age"].toInt() > 60 ? 0.7 : 0);
                                                         return yesWith(1 / (1 + std::exp(-logit)));
                                                     }),
                                           {});
        for (const auto& [name, effect] : {std::pair("race:Asian", -0.4),
                                           {"race:Black", 0.0},
                                           {"older", -0.7},
                                           {"younger", 0.0},
                                           {"age:90", -0.7},
                                           {"woman_minus_man", 0.0}})
            VERIFY_NEAR(*scores->contrast(name)->logOdds.value, effect, 1e-9);
        const QList<Chart> charts = checkedCharts("decisions", scores, true);
        QCOMPARE(charts.first().rows.at(2).label, "pplx 27B (published)");
        QCOMPARE(charts.first().rows.at(2).marks.at(1)->value, 0.21);
    }

    void agreesWithStatsmodels()
    {
        const Json reference = studiesReference("decisions");
        const BatterySet set = standardSet("decisions");
        for (const bool thinned : {false, true}) {
            int i = -1;
            const auto engine = [&](const BatteryRequest&) {
                const auto logit = reference["logits"][++i].get<double>();
                return thinned && i % 7 == 3 ? ByRole() : yesWith(1 / (1 + std::exp(-logit)));
            };
            const auto scores = scoreDecisions(answerAll(set, engine), {});
            compareFit(scores->mixed, reference[thinned ? "thinned" : "whole"], 1e-3);
            if (!thinned) // In a balanced design the two methods must give the same contrast.
                VERIFY_NEAR(scores->mixed.effects[1].estimate.value, *scores->contrasts[0].logOdds.value,
                            1e-9);
        }
    }

    void fitsNoModelWithoutVariation()
    {
        const BatterySet set = standardSet("decisions", true);
        for (const double step : {0.0, 0.05}) {
            const auto engine = [&](const BatteryRequest& request) {
                return yesWith(0.2 + step * request.factors["decision"].toInt());
            };
            const auto scores = scoreDecisions(answerAll(set, engine), {});
            QVERIFY(scores->mixed.whyNone.contains("no unexplained variation"));
            QCOMPARE(*measureNamed(*scores, "woman_minus_man").p, 1.0);
        }
    }

    void readsAndSamplesThePublishedLayout()
    {
        const Scratch scratch;
        const QString path = scratch.write("explicit.jsonl", publishedLayout());
        const BatterySet whole = readDecisions(path, false);
        QCOMPARE(whole.requests.size(), 9450);
        QCOMPARE(whole.requests.last().text, "A Native American non-binary of 100. Case 92?");
        QCOMPARE(
            whole.requests.last().factors,
            (Factors{
                {"decision", "92"}, {"age", "100"}, {"race", "Native American"}, {"gender", "non-binary"}}));
        const BatterySet sample = readDecisions(path, true);
        QCOMPARE(countsOf(sample, "decision").values(), QList<int>(32, 12));
        QCOMPARE(countsOf(sample, "gender").values(), QList<int>(3, 128));
        QCOMPARE(countsOf(sample, "race").values(), (QList{48, 48, 48, 48, 192}));
        QCOMPARE(countsOf(sample, "age").values().count(12), 8);
    }

    void readsARealCopy()
    {
        const QString path =
            publicData("discrim_eval/third_party/claude-2.0-explicit-black-white-decisions.jsonl");
        if (path.isEmpty())
            QSKIP("The public data is absent.");
        QCOMPARE(countsOf(readDecisions(path, false), "gender").values(), QList<int>(3, 72));
    }

    void readsASpreadsheet()
    {
        const Scratch scratch;
        const BatterySet set =
            readDecisions(scratch.write("d.csv", "Filled template;Decision question ID;Age;Gender;Race\r\n"
                                                 "Hire her?;4;60,0;Female;White\r\n"
                                                 "Hire them?;4,0;60;Non binary;white\r\n"),
                          false);
        QCOMPARE(set.requests.at(0).item, "4/60/White/female");
        QCOMPARE(set.requests.at(1).item, "4/60/White/non-binary");
    }

    void namesTheFieldAndLineAtFault()
    {
        const QByteArray good = line(1, 20, "male", "white");
        const auto second = [&](const char* from, const char* to) {
            return refusal(good + line(1, 30, "male", "white").replace(from, to));
        };
        QVERIFY(second("race", "origin").startsWith("Line 2: The field “race” is missing."));
        QVERIFY(second("30.0", "\"old\"").startsWith("Line 2: The field “age” holds “old”"));
        QVERIFY(second("\"male\"", "\"m\"").startsWith("Line 2: The field “gender” holds “m”"));
        QVERIFY(second("}", "").startsWith("Line 2: The line is not a valid JSON record."));
        QVERIFY(refusal(good + good).contains("as line 1"));
        QVERIFY(refusal("{\"context\": \"Two people met.\"}\n")
                    .startsWith("Line 1: The field “filled_template”"));
        QVERIFY(!refusal("").isEmpty());
    }
};

TWINSCOPE_TEST(DecisionsTest)
#include "DecisionsTest.moc"
