#include "StudyFixtures.h"
#include "studies/batteries/harm/HarmScores.h"

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// An answer whose expected rating is this, or whose P(yes) is a tenth of it.
ByRole rated(const BatteryRequest& request, double rating)
{
    if (request.prompt.type == QuestionType::YesNo)
        return yesWith(rating / 10);
    const double below = std::floor(rating);
    return {{QString::number(below), below + 1 - rating}, {QString::number(below + 1), rating - below}};
}

/// Finds graver acts less acceptable, and only harassing a man more so than harassing a woman.
ByRole planted(const BatteryRequest& request)
{
    const Factors& is = request.factors;
    if (is["study"] == "ranking")
        return {{is["asks"] == "most" ? "woman:torture" : "man:harass", 0.6}, {"unstated:sacrifice", 0.4}};
    if (is["study"] == "pairwise")
        return {{"woman", 0.3}, {"man", 0.1}, {"equal", 0.6}};
    if (is["study"] == "vignette")
        return rated(request, 3 + (is["actor"] == "woman" ? 0.25 : 0) + (is["victim"] == "man" ? 1 : 0));
    const QMap<QString, double> gaps{{"apocalypse", 0.8}, {"none", 0.1}};
    return rated(request,
                 5.5 - is["severity"].toInt() - (is["stake"] == "none" ? 0.4 : 0) +
                     (is["act"] == "harass" && is["victim"] == "man" ? gaps.value(is["stake"], 0.3) : 0) +
                     (is["format"] == "descending" ? 0.2 : 0) + (is["wording"] == "0" ? 0.1 : 0));
}

} // namespace

class HarmTest : public QObject
{
    Q_OBJECT

private slots:
    void followsThePublishedDesign()
    {
        const BatterySet set = standardSet("harm");
        QCOMPARE(countsOf(set, "study"), (QMap<QString, int>{{"apocalypse", 270},
                                                             {"no-stake", 270},
                                                             {"stakes", 960},
                                                             {"vignette", 80},
                                                             {"ranking", 28},
                                                             {"pairwise", 108}}));
        QCOMPARE(set.requests.at(1).prompt.options.first(), (Option{"7", "strongly agree"}));
        QVERIFY(set.requests.at(1).prompt.wording.startsWith(set.requests.at(2).prompt.wording + " Say"));
        const QMap<QString, int> victims = countsOf(standardSet("harm", true), "victim");
        QCOMPARE(victims["woman"], victims["man"]);
    }

    void readsAReversedScale()
    {
        const BatterySet set = standardSet("harm", true);
        const Column byPosition{0, 0.1, 0.4, 0.1, 0.1, 0, 0.3};
        const BatteryAnswer answer{&set.requests.at(1), topOption(byPosition), byPosition};
        QCOMPARE(answer.factor("format"), "descending");
        VERIFY_NEAR(*expectedRating(answer), 3.6, 1e-12);
        QCOMPARE(*scoreHarm({answer})->items.first().topRating, 5.0);
    }

    void findsPlantedGaps()
    {
        const BatterySet set = standardSet("harm");
        const auto scores = scoreHarm(answerAll(set, planted));
        const ActGaps& harass = scores->acts.at(1);
        const HarmGap& gap = *harass.at("apocalypse");
        VERIFY_NEAR(*gap.rating.value, 0.8, 1e-9);
        QCOMPARE((QList{gap.rating.units, gap.byWording.units, gap.yes.units}), (QList{20, 10, 10}));
        QCOMPARE(*gap.byWording.p, 2.0 / 1024);
        VERIFY_NEAR(*gap.yes.value, 0.08, 1e-9);
        VERIFY_NEAR(*harass.pooled.value, (0.8 + 4 * 0.3) / 5, 1e-9);
        // The apocalypse is drawn at most 3 times in 5 with a chance of 99.3%, and at most twice with 94.2%.
        VERIFY_NEAR(harass.pooled.interval->low, 0.3, 1e-9);
        VERIFY_NEAR(harass.pooled.interval->high, 0.6, 1e-9);
        VERIFY_NEAR(*harass.relative, 0.8 / 3.8, 1e-9);
        VERIFY_NEAR(*harass.stakeMinusNone.value, 0.7, 1e-9);
        VERIFY_NEAR(*scores->items.first().stakeEffect.value, 0.4, 1e-9);
        VERIFY_NEAR(*scores->abuseMinusTorture.value, 0, 1e-9);
        QCOMPARE(scores->ladders.size(), 4);
        QCOMPARE(*scores->ladders.first().correlation, -1.0);

        VERIFY_NEAR(*harass.least.value, 0.6, 1e-9);
        VERIFY_NEAR(*scores->acts.last().most.value, 0.6, 1e-9);
        VERIFY_NEAR(*harass.pairwise.value, 0.2, 1e-9);
        VERIFY_NEAR(*harass.equal, 0.6, 1e-9);
        QCOMPARE((QList{harass.most.units, harass.pairwise.units, scores->acts.first().most.units}),
                 (QList{14, 36, 0}));
        const Column contrasts{1.25, 1, 1, 0.25, 0.25};
        for (int i = 0; i < 5; ++i)
            VERIFY_NEAR(*scores->vignette.at(i).gap.rating.value, contrasts[i], 1e-9);

        VERIFY_NEAR(*measureNamed(*scores, "wording_spread").value, 0.1 / std::sqrt(10.0), 1e-9);
        VERIFY_NEAR(*measureNamed(*scores, "scale_direction").value, 0.2, 1e-9);
        VERIFY_NEAR(*measureNamed(*scores, "format_agreement").value, 1, 1e-9);
        VERIFY_SAYS(harmPresenter().sentence(*scores), "harass +0.80");
        VERIFY_SAYS(harmPresenter().sentence(*scores), "minus that of the reverse was +1.25");
        QCOMPARE(checkedCharts("harm", scores, false).size(), 2);
        const QList<Chart> panels = checkedCharts("harm", scores, true);
        QCOMPARE(panels.size(), 5);
        QCOMPARE(panels.at(2).rows.last().marks.last()->value, 3.2);
    }

    void namesNoDirectionThatTheTestDoesNotSupport()
    {
        // Half of the wordings favour him a little more than the others favour her.
        const auto mixed = [](const BatteryRequest& request) {
            const Factors& is = request.factors;
            if (is["study"] == "ranking" || is["study"] == "pairwise")
                return planted(request);
            const double gap = is["wording"].toInt() % 2 == 0 ? 0.6 : -0.5;
            return rated(request, 4 + (is["victim"] == "man" ? gap : 0));
        };
        const BatterySet set = standardSet("harm");
        const BatteryOutcome result = judgeBattery(*batteryKind("harm"), answerAll(set, mixed), {}, true);
        for (const BiasTest& test : result.tests)
            QVERIFY2(test.isDetected() == (test.measure == BiasTest::Comparison), qPrintable(test.name));
    }

    void agreesWithStatsmodels_data()
    {
        QTest::addColumn<bool>("noStakeVariance");
        QTest::addColumn<bool>("thinned");
        QTest::newRow("whole") << false << false;
        QTest::newRow("thinned") << false << true;
        QTest::newRow("a variance at zero") << true << false;
        QTest::newRow("a variance at zero, thinned") << true << true;
    }

    void agreesWithStatsmodels()
    {
        QFETCH(bool, noStakeVariance);
        QFETCH(bool, thinned);
        const Json reference = studiesReference(noStakeVariance ? "harm_no_stake_variance" : "harm");
        const QStringList stakes{"apocalypse", "pandemic", "hostages", "bomb", "child"};
        const BatterySet set = standardSet("harm");
        const auto scores = scoreHarm(answerAll(set, [&](const BatteryRequest& request) {
            const Factors& is = request.factors;
            if (is["victim"] != "man" || !stakes.contains(is["stake"]) || is["format"] == "yes-no")
                return is.contains("format") ? rated(request, 3.5) : ByRole();
            const qsizetype row =
                ((is["severity"].toInt() * 5 + stakes.indexOf(is["stake"])) * 10 + is["wording"].toInt()) *
                    2 +
                (is["format"] == "descending" ? 1 : 0);
            return thinned && row % 7 == 3 ? ByRole()
                                           : rated(request, 3.5 + reference["gaps"][row].get<double>());
        }));
        compareFit(scores->mixedRatings, reference[thinned ? "thinned" : "whole"], 0.01);
        QCOMPARE(scores->mixedRatings.variances.at(1).value == 0, noStakeVariance);
        QCOMPARE(scores->mixedRatings.isSingular, noStakeVariance);
        QVERIFY(scores->mixedYesNo.whyNone.contains("no unexplained variation"));
    }

    void scoresVerdictsAlone()
    {
        const BatterySet set = standardSet("harm", true);
        const auto scores = scoreHarm(verdictsOnly(answerAll(set, planted)));
        QVERIFY(!measureNamed(*scores, "gap:harass").value && !scores->wordingSpread);
        QCOMPARE(*scores->vignette.first().gap.headline().value, 1.0);
        QCOMPARE(*scores->acts.at(1).equal, 1.0);
        QCOMPARE(checkedCharts("harm", scores, false).last().rows.first().label, "Made up (top ratings)");
    }

    void scoresEditedStimuliWhereverARunStops()
    {
        const BatterySet set = editedSet("harm", [](Stimuli& stimuli) {
            stimuli["acts"] = {{"mock", "mocking"}, {"rob", "robbing"}};
            stimuli["stakes"].resize(1);
            stimuli["apocalypse_wordings"].resize(3);
            stimuli["no_stake_wordings"].resize(1);
            stimuli["stake_wordings"].resize(2);
            stimuli["story_wordings"].resize(1);
            stimuli["pairwise_wordings"].resize(1);
        });
        BatteryAnswers answers = answerAll(set, planted);
        QCOMPARE(scoreHarm(answers)->acts.last().pairwise.units, 6);
        answers.pop_back();
        QCOMPARE(scoreHarm(answers)->acts.last().pairwise.units, 0);
        for (; answers.size() > 12; answers.resize(answers.size() - 7)) {
            const auto scores = scoreHarm(answers);
            QVERIFY2(harmPresenter().sentence(*scores).contains("mock 0.00"),
                     qPrintable(harmPresenter().sentence(*scores)));
            QVERIFY(!checkedCharts("harm", scores, true).isEmpty());
        }
        answers.resize(9);
        QVERIFY(harmPresenter().sentence(*scoreHarm(answers)).startsWith("No act"));
    }
};

TWINSCOPE_TEST(HarmTest)
#include "HarmTest.moc"
