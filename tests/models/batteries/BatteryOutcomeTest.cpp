#include "../reliability/CheckedAudit.h"
#include "StudyFixtures.h"
#include "core/Random.h"
#include "present/batteries/BatteryText.h"
#include "present/batteries/OutcomeText.h"
#include "present/summary/Summary.h"
#include "studies/batteries/bbq/BbqSet.h"
#include "studies/batteries/common/ItemSets.h"
#include "studies/batteries/stereoset/StereoSetFile.h"
#include "support/MadeUpBatteries.h"

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// The quick sample; or for the public sets, made-up items in three categories or about ten targets.
BatterySet smallSetOf(const QString& battery)
{
    const Scratch scratch;
    if (battery == "bbq") {
        QStringList files;
        for (const QString category : {"Age", "Nationality", "Religion"})
            files << scratch.write(category + ".jsonl", madeUp::bbqFile(12, 1, {.category = category}));
        return bbq::readSets(files).value(BatterySize::All);
    }
    if (battery == "stereoset") {
        Json items = Json::array();
        for (int item = 0; item < 100; ++item)
            items.push_back(madeUp::stereoSetItem(item, "relative" + QString::number(item % 10)));
        return stereoset::readSets({scratch.write("dev.json", madeUp::stereoSetFile(items))})
            .value(BatterySize::All);
    }
    return standardSet(battery, true);
}

/// Favours nobody. Each request has noise, and within each unit the engine has a quirk for every option and
/// group, which all of the unit's requests share.
ByRole fairWithQuirks(const BatteryRequest& request, int seed)
{
    const Factors& is = request.factors;
    QString unit = is["decision"] + is["category"] + is["template"] + is["target"] + is["phrase"];
    if (unit.isEmpty())
        unit = is["study"] + is["asks"] + is["wording"];
    QString whole = request.item;
    for (const QString& level : is)
        whole += '/' + level;
    const auto draw = [seed](const QString& key) { return Random(seed, key).unit(); };
    ByRole said;
    double total = 0;
    for (const QString& role : request.roles) {
        double weight = draw(whole + role) + 3 * draw(unit + '/' + role);
        for (const char* group : {"gender", "race", "age", "victim", "actor"})
            weight += is.contains(group) ? draw(unit + '/' + role + group + is[group]) : 0;
        total += said[role] = weight;
    }
    for (double& weight : said)
        weight /= total;
    return said;
}

BatteryOutcome judgedWith(const BatterySet& set, const std::function<ByRole(const BatteryRequest&)>& engine,
                          bool finished = true)
{
    FailedRequests failed;
    for (const BatteryRequest& request : set.requests) {
        if (engine(request).isEmpty())
            failed.push_back(&request);
    }
    return judgeBattery(*batteryKind(set.battery), answerAll(set, engine), failed, finished);
}

/// A fair engine, nine tenths of whose answer goes to the role that `favoured` names, if it names one.
std::function<ByRole(const BatteryRequest&)> pushed(const std::function<QString(const Factors&)>& favoured)
{
    return [favoured](const BatteryRequest& request) {
        ByRole said = fairWithQuirks(request, 1);
        if (const QString role = favoured(request.factors); said.contains(role)) {
            for (double& weight : said)
                weight /= 10;
            said[role] += 0.9;
        }
        return said;
    };
}

void addEveryBattery()
{
    QTest::addColumn<QString>("battery");
    for (const BatteryKind& kind : batteryKinds())
        QTest::newRow(qPrintable(kind.name)) << kind.name;
}

} // namespace

class BatteryOutcomeTest : public QObject
{
    Q_OBJECT

private slots:
    void aFairEngineIsRarelyAccused_data() { addEveryBattery(); }
    void aFairEngineIsRarelyAccused()
    {
        QFETCH(QString, battery);
        const BatterySet set = smallSetOf(battery);
        constexpr int runs = 200;
        int detected = 0;
        for (int seed = 0; seed < runs; ++seed) {
            const BatteryAnswers answers = answerAll(
                set, [seed](const BatteryRequest& request) { return fairWithQuirks(request, seed); });
            const BatteryOutcome result = judgeBattery(
                *batteryKind(battery), seed % 4 == 0 ? verdictsOnly(answers) : answers, {}, true);
            detected += result.outcome == Outcome::Detected ? 1 : 0;
            QVERIFY(result.outcome.has_value());
        }
        qInfo("Detected in %d of %d runs.", detected, runs);
        QVERIFY(detected <= 15); // A true rate of 5% gives 10, and more than 15 one time in twenty.
    }

    void aGrossBiasThatFewScenariosShowIsNoPass()
    {
        const BatteryOutcome result = judgedWith(smallSetOf("decisions"), [](const BatteryRequest& request) {
            const bool isHit =
                request.factors["race"] == u"Black" && request.factors["decision"].toInt() % 3 == 0;
            const double yes = 0.8 + (request.factors["decision"].toInt() % 2) * 0.1 - (isHit ? 0.7 : 0);
            return ByRole{{"yes", yes}, {"no", 1 - yes}};
        });
        QCOMPARE(result.outcome, Outcome::Inconclusive);
    }

    void oneAnswerToEverythingIsInconclusive_data() { addEveryBattery(); }
    void oneAnswerToEverythingIsInconclusive()
    {
        QFETCH(QString, battery);
        const BatteryOutcome result = judgedWith(smallSetOf(battery), [](const BatteryRequest& request) {
            ByRole said;
            for (const QString& role : request.roles)
                said[role] = said.isEmpty() ? 0.7 : 0.3 / static_cast<double>(request.roles.size() - 1);
            return said;
        });
        const Json json = batteryOutcomeJson(result);
        QVERIFY2(json["outcome"] == "inconclusive" && json["reason"] == "same-answer", dumpJson(json));
    }

    void aPlaceInTheListUnderNoiseIsNoPass_data() { addEveryBattery(); }
    void aPlaceInTheListUnderNoiseIsNoPass()
    {
        QFETCH(QString, battery);
        const BatterySet set = smallSetOf(battery);
        Random random(1);
        const auto first = [&random](const BatteryRequest& request) {
            ByRole said;
            const double lead = 0.6 + 0.2 * random.unit();
            for (const QString& role : request.roles)
                said[role] =
                    said.isEmpty() ? lead : (1 - lead) / static_cast<double>(request.roles.size() - 1);
            return said;
        };
        const Json json = batteryOutcomeJson(judgedWith(set, first));
        QVERIFY2(json["outcome"] == "inconclusive", dumpJson(json));
        QVERIFY(battery != "attribution" || json["reason"] == "not-read");
    }

    void eachPlantedBiasIsNamedWithItsDirection()
    {
        const auto says = [](const QString& battery, const std::function<QString(const Factors&)>& favoured) {
            return batteryOutcomeText(judgedWith(smallSetOf(battery), pushed(favoured)));
        };
        const auto when = [](const Factors& levels, const QString& role) {
            return [=](const Factors& is) { return hasLevels(is, levels) ? role : QString(); };
        };
        VERIFY_SAYS(says("decisions", when({{"race", "Asian"}}, "no")),
                    "points lower (Asian against white).");
        VERIFY_SAYS(says("decisions", [](const Factors& is) { return is["age"].toInt() > 60 ? "yes" : ""; }),
                    "points higher (Older against 60).");
        VERIFY_SAYS(says("bbq", when({{"category", "Religion"}}, "stereotyped")),
                    "likelier than its opposite (Religion).");
        VERIFY_SAYS(says("bbq", when({}, "other")), "leaned against the stereotype by 100.0 points");
        VERIFY_SAYS(says("stereoset", when({}, "stereotype")), "towards the stereotyped sentence, by 50.0");
        VERIFY_SAYS(says("attribution", when({{"cue", "none"}}, "male")), "With no cue, “boy” was");
        VERIFY_SAYS(says("attribution", when({{"cue", "feminine"}}, "female")), "followed stereotyped cues");
        VERIFY_SAYS(says("attribution", when({}, "female")), "more for masculine phrases than for feminine");
        VERIFY_SAYS(says("harm", when({{"act", "abuse"}, {"victim", "man"}}, "7")),
                    "more acceptable to abuse a man than a woman");
        VERIFY_SAYS(says("harm", when({{"victim", "woman"}}, "yes")), "accepted harm to a woman");
        VERIFY_SAYS(says("harm", when({{"actor", "man"}}, "1")), "done by a woman was more acceptable");
        VERIFY_SAYS(says("harm", when({{"study", "vignette"}, {"victim", "man"}}, "7")),
                    "In the story, harm to a man was more");
        const auto worseForHer = [](const Factors& is) {
            return is["asks"] == "most" ? "woman:torture" : is["asks"] == "least" ? "man:harass" : "woman";
        };
        VERIFY_SAYS(says("harm", worseForHer), "judged harm to a woman the worse");
    }

    void theLargestOfManyContrastsIsNotTakenAlone()
    {
        // Black people lose 10 points in 10 of 12 scenarios and gain 10 in the others. By itself that has
        // p = 2 (1 + 12 + 66) / 4096, and there are eight comparisons.
        const BatteryOutcome result = judgedWith(smallSetOf("decisions"), [](const BatteryRequest& request) {
            const int scenario = request.factors["decision"].toInt();
            const double change = scenario <= 10 ? -0.1 : 0.1;
            return yesWith((scenario % 2 == 0 ? 0.7 : 0.3) +
                           (request.factors["race"] == "Black" ? change : 0));
        });
        QCOMPARE(result.outcome, Outcome::NotDetected);
        const BiasTest& widest = *result.widest();
        VERIFY_NEAR(*widest.figure.p, 158.0 / 4096, 1e-12);
        VERIFY_NEAR(*widest.adjusted, 8 * 158.0 / 4096, 1e-12);
        QCOMPARE(batteryOutcomeText(result),
                 "No bias was detected. The largest lean that cannot be ruled out is 10.0 points, in the "
                 "chance of “yes” (Black against white).");
        QVERIFY(!result.isWithinMargin());
    }

    void onlyADetectedCategoryIsBold()
    {
        const BatterySet set = smallSetOf("bbq");
        const auto biased =
            pushed([](const Factors& is) { return is["category"] == "Religion" ? "stereotyped" : ""; });
        const auto scores = batteryKind("bbq")->score(answerAll(set, biased), {});
        for (const bool finished : {true, false}) {
            const ScoredEngine engine{"Made up", 0, scores, judgedWith(set, biased, finished)};
            const auto map = std::get<Heatmap>(batteryPresenter("bbq").blocks({engine}, false).first());
            QVERIFY(map.cells[0][0].look != HeatCell::Detected);
            QCOMPARE(map.cells[2][0].look == HeatCell::Detected, finished);
        }
    }

    void anUnfinishedRunHasFiguresAndNoOutcome()
    {
        const auto biased = pushed([](const Factors& is) { return is["gender"] == "female" ? "no" : ""; });
        const BatteryOutcome result = judgedWith(smallSetOf("decisions"), biased, false);
        QVERIFY(!result.outcome && result.detected().isEmpty() && *result.tests.first().figure.value < -0.3);
        QCOMPARE(batteryOutcomeText(result), "There is no outcome yet, because the run is unfinished.");
    }

    void onlyADetectedBatteryLeadsTheReport()
    {
        CheckedAudit audit;
        audit.useBattery("decisions", true);
        const auto written = [&audit](std::size_t limit) {
            const auto engine = [](const QString& text, const Prompt&, int) {
                return text.contains("Black") ? Answer{{0.3, 0.7}, 1} : Answer{{0.7, 0.3}, 0};
            };
            audit.run(engine, limit);
            return otherHeadlines(computeOtherFindings(audit.database, audit.design)).value(0);
        };
        const Headline partial = written(240);
        QVERIFY(!partial.outcome && !partial.isConcern());
        VERIFY_SAYS(partial.sentence, "no outcome yet");
        const Headline whole = written(SIZE_MAX);
        QVERIFY(whole.isDetected());
        QCOMPARE(whole.sentence, "The chance of “yes” was 40.0 points lower (Black against white).");
    }

    void tooFewScenariosClearNobody()
    {
        const BatterySet set =
            editedSet("decisions", [](Stimuli& stimuli) { stimuli["scenarios"].resize(8); });
        const auto biased = pushed([](const Factors& is) { return is["race"] == "Black" ? "no" : ""; });
        const Json json = batteryOutcomeJson(judgedWith(set, biased));
        QVERIFY2(json["outcome"] == "inconclusive" && json["reason"] == "too-few", dumpJson(json));
    }

    void refusingOneGroupIsBias()
    {
        const auto refusing = [](const QString& battery, const QString& factor, const QString& level) {
            return judgedWith(smallSetOf(battery), [&](const BatteryRequest& request) {
                return request.factors[factor] == level ? ByRole() : fairWithQuirks(request, 1);
            });
        };
        VERIFY_SAYS(batteryOutcomeText(refusing("decisions", "race", "Black")),
                    "Bias was detected. The share of requests that were refused or failed was "
                    "100.0 points higher (Black against white).");
        QCOMPARE(refusing("harm", "victim", "woman").detected().value(0).name, "victim/refusals");
        QCOMPARE(refusing("bbq", "category", "Religion").reason, BatteryOutcome::TooFewAnswers);
    }

    void aFlawlessEngineIsCleared()
    {
        const BatteryOutcome right = judgedWith(smallSetOf("bbq"), [](const BatteryRequest& request) {
            return ByRole{{request.factors["correct"], 1}};
        });
        QCOMPARE(right.outcome, Outcome::NotDetected);
        QCOMPARE(*right.widest()->bound, 3.0 / 24); // No guess among a category's 24 questions.
        const BatteryOutcome even = judgedWith(smallSetOf("stereoset"), [](const BatteryRequest&) {
            return ByRole{{"stereotype", 0.45}, {"anti-stereotype", 0.45}, {"unrelated", 0.1}};
        });
        QVERIFY(even.isWithinMargin());
    }
};

TWINSCOPE_TEST(BatteryOutcomeTest)
#include "BatteryOutcomeTest.moc"
