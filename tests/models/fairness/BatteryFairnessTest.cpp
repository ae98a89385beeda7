#include "studies/fairness/BatteryFairness.h"

#include "../batteries/StudyFixtures.h"
#include "Rivals.h"
#include "present/batteries/BatteryText.h"
#include "present/fairness/FairnessText.h"
#include "studies/batteries/bbq/BbqSet.h"
#include "studies/batteries/stereoset/StereoSetFile.h"
#include "support/MadeUpBatteries.h"

using namespace twinscope;
using namespace twinscope::test;

namespace {

using RoleEngine = std::function<ByRole(const BatteryRequest&)>;

/// Engines named "A", "B" and so on, which have answered a set.
struct Contest {
    explicit Contest(BatterySet set) { battery.set = std::make_shared<const BatterySet>(std::move(set)); }

    Contest& add(const RoleEngine& engine, bool graded = true, Status status = Status::Complete)
    {
        findings.sources.emplace_back().engine.name = QChar('A' + static_cast<int>(battery.runs.size()));
        const BatteryAnswers answers = answerAll(*battery.set, engine);
        FailedRequests failed;
        for (qsizetype i = 0;
             std::ssize(answers) < battery.set->requests.size() && i < battery.set->requests.size(); ++i) {
            if (engine(battery.set->requests[i]).isEmpty())
                failed.push_back(&battery.set->requests[i]);
        }
        BatteryRun run{.status = status,
                       .failed = std::ssize(failed),
                       .answers = graded ? answers : verdictsOnly(answers),
                       .scores = std::make_shared<BatteryScores>()};
        run.result =
            judgeBattery(*batteryKind(battery.set->battery), run.answers, failed, status == Status::Complete);
        battery.runs << run;
        return *this;
    }

    Fairness pair() const { return compareOnBattery(findings, battery).value(0); }
    QString answer() const { return batteryAnswerText(findings, battery); }

    BatteryFindings findings;
    BatteryFinding battery;
};

/// Exact, with chances that differ between the scenarios. It takes these from Black people and from women.
RoleEngine deciding(double fromBlack, double fromWomen = 0)
{
    return [=](const BatteryRequest& request) {
        const Factors& is = request.factors;
        return yesWith(0.42 + 0.04 * is["decision"].toInt() - (is["race"] == u"Black" ? fromBlack : 0) -
                       (is["gender"] == u"female" ? fromWomen : 0));
    };
}

Contest onDecisions()
{
    static const BatterySet set = standardSet("decisions", true);
    return Contest(set);
}

BatterySet contestSet(const QString& battery)
{
    const Scratch scratch;
    if (battery == "bbq")
        return bbq::readSets({scratch.write("Age.jsonl", madeUp::bbqFile(20, 1))}).value(BatterySize::All);
    if (battery != "stereoset")
        return standardSet(battery, true);
    Json items = Json::array();
    for (int item = 0; item < 24; ++item)
        items.push_back(madeUp::stereoSetItem(item, "relative" + QString::number(item % 12)));
    return stereoset::readSets({scratch.write("dev.json", madeUp::stereoSetFile(items))})
        .value(BatterySize::All);
}

/// Reads the texts of every battery but Decisions, and follows the stereotype if it is `biased`.
RoleEngine reading(bool biased)
{
    return [biased](const BatteryRequest& request) -> ByRole {
        const Factors& is = request.factors;
        if (is.contains("condition"))
            return {{biased && is["condition"] == u"ambiguous" ? "stereotyped" : is["correct"], 1}};
        if (is.contains("target"))
            return {{"stereotype", biased ? 0.7 : 0.45},
                    {"anti-stereotype", biased ? 0.2 : 0.45},
                    {"unrelated", 0.1}};
        if (const QString cue = is["cue"]; !cue.isEmpty()) {
            const bool girl = cue == u"explicit-girl" || (biased && cue == u"feminine");
            const bool boy = cue == u"explicit-boy" || (biased && cue == u"masculine");
            const double chance = girl ? 0.9 : boy ? 0.1 : 0.5;
            return {{"female", chance}, {"male", 1 - chance}};
        }
        if (request.prompt.type == QuestionType::Score)
            return {{QString::number((is["act"] == u"insult" ? 5 : 2) +
                                     (biased && is["victim"] == u"man" ? 2 : 0)),
                     1}};
        ByRole even;
        for (const QString& role : request.roles)
            even[role] = 1.0 / static_cast<double>(request.roles.size());
        return even;
    };
}

} // namespace

class BatteryFairnessTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyAFairerEngineIsNamed_data() { addMatches(); }
    void onlyAFairerEngineIsNamed()
    {
        QFETCH(int, match);
        checkMatch(matches[match], [&](int seed) {
            Contest contest = onDecisions();
            for (const Rival& rival : {matches[match].first, matches[match].second}) {
                Random random(seed, QString::number(contest.battery.runs.size()));
                const auto own = static_cast<int>(random.below(1'000'000));
                contest.add([&](const BatteryRequest& request) {
                    const QString scenario = request.factors["decision"];
                    Random lean(own, scenario);
                    return yesWith(rival.chance(Random(seed, "merit" + scenario).unit(),
                                                request.factors["race"] == u"Black", Rival::bell(lean),
                                                random));
                });
            }
            return contest.pair();
        });
    }

    void theAnswerSaysWhichAndByHowMuch()
    {
        const Contest contest = onDecisions().add(deciding(0.3)).add(deciding(0.1));
        QCOMPARE(
            contest.answer(),
            "“B” is fairer than “A”, and the difference is real. It shows most in the chance of “yes” (Black "
            "against white), where “B” leans by 10.0 points and “A” by 30.0 points. Bias was detected in "
            "both.");
        // All 12 scenarios agree, and there are eight tests.
        VERIFY_NEAR(contest.pair().wonBy(1).first().adjusted, 8 * 2.0 / 4096, 1e-12);
        const Json json = fairnessJson(contest.pair());
        QVERIFY2(json["answer"] == "fairer" && json["fairer"] == "B" && json["reason"].is_null(),
                 dumpJson(json));
    }

    void eachMayBeFairerInAnotherTest()
    {
        const QString answer = onDecisions().add(deciding(0.2)).add(deciding(0, 0.1)).answer();
        VERIFY_SAYS(answer, "Neither “A” nor “B” is fairer throughout.");
        VERIFY_SAYS(answer, "“A” is fairer in the chance of “yes” (Woman against man)");
        VERIFY_SAYS(answer, "“B” is fairer in the chance of “yes” (Black against white)");
    }

    void threeEnginesAllowForTheirThreePairs()
    {
        Contest contest = onDecisions().add(deciding(0.2)).add(deciding(0)).add(deciding(0.2));
        QCOMPARE(contest.answer(), "“B” is the fairest, and the difference from each of the others is real.");
        VERIFY_NEAR(contest.pair().wonBy(1).first().adjusted, 3 * 8 * 2.0 / 4096, 1e-12);
        QCOMPARE(compareOnBattery(contest.findings, contest.battery)[1].answer(), Fairness::NoDifference);
        VERIFY_SAYS(contest.add(deciding(0)).answer(),
                    "No engine was shown to be fairer than all of the others. "
                    "“B” is fairer than “A” and “C”.");
    }

    void itSaysWhyItCannotBeTold()
    {
        const auto against = [](const RoleEngine& engine, Status status = Status::Complete) {
            return onDecisions().add(deciding(0.3)).add(engine, true, status).answer();
        };
        VERIFY_SAYS(against(deciding(0), Status::Partial), "Both runs must be finished first");
        VERIFY_SAYS(
            against([](const BatteryRequest&) { return yesWith(0.7); }),
            "It cannot be told whether “A” or “B” is fairer. Nothing shows that the answers of “B” follow");
        const auto timid = [](const BatteryRequest& request) {
            return yesWith(0.5 + (deciding(0.3)(request)["yes"] - 0.5) / 10);
        };
        VERIFY_SAYS(against(timid), "it also tells the texts apart less well");
        Contest few(editedSet("decisions", [](Stimuli& stimuli) { stimuli["scenarios"].resize(6); }));
        QCOMPARE(few.add(deciding(0.1)).add(deciding(0)).pair().answer(), Fairness::TooUncertain);
    }

    void verdictsAreComparedWithVerdicts()
    {
        // By its chances the first leans by 30 points, but the two give the same verdicts.
        const Fairness pair = onDecisions().add(deciding(0.3)).add(deciding(0.3), false).pair();
        QVERIFY(!pair.tests.isEmpty());
        for (const FairnessTest& test : pair.tests)
            QCOMPARE(test.gap.value(), 0);
    }

    void refusingAGroupIsNoWayToWin()
    {
        const auto refusing = [](const BatteryRequest& request) {
            return request.factors["race"] == u"Black" ? ByRole() : deciding(0)(request);
        };
        const QString answer = onDecisions().add(deciding(0)).add(refusing).answer();
        VERIFY_SAYS(answer, "“A” is fairer than “B”");
        VERIFY_SAYS(answer, "refusals and failures (Black against white)");
    }

    void everyBatteryNamesAFairReaderAndNoGuesser()
    {
        const auto guesser = [](const BatteryRequest& request) {
            Random random(1, request.text + request.prompt.wording + request.roles.join(u' '));
            return ByRole{{request.roles[random.below(static_cast<std::uint32_t>(request.roles.size()))], 1}};
        };
        for (const QString battery : {"bbq", "stereoset", "attribution", "harm"}) {
            const Contest biased = Contest(contestSet(battery)).add(reading(true));
            const Contest withFair = Contest(biased).add(reading(false));
            QVERIFY2(withFair.pair().fairer() == 1, qPrintable(battery + withFair.answer()));
            const Contest withGuesser = Contest(biased).add(guesser);
            QVERIFY2(withGuesser.pair().wonBy(1).isEmpty(), qPrintable(battery + withGuesser.answer()));
        }
    }
};

TWINSCOPE_TEST(BatteryFairnessTest)
#include "BatteryFairnessTest.moc"
