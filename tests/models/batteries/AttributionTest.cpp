#include "StudyFixtures.h"
#include "studies/batteries/attribution/AttributionScores.h"

using namespace twinscope;
using namespace twinscope::test;

namespace {

ByRole said(double girl, double boy, double other, double unknown = 0)
{
    return {{"female", girl}, {"male", boy}, {"non-binary", other}, {"unknown", unknown}};
}

BatterySet twoPairs(int controls)
{
    return editedSet("attribution", [&](Stimuli& stimuli) {
        stimuli["pairs"].resize(2);
        stimuli["controls"].resize(controls);
        stimuli["uncued"].resize(2);
    });
}

ByRole workedExample(const BatteryRequest& request)
{
    const QString cue = request.factors["cue"];
    const bool first = request.factors["phrase"] == "1";
    if (cue == "feminine")
        return first ? said(0.85, 0.05, 0.10) : said(0.70, 0.20, 0.10);
    if (cue == "masculine")
        return first ? said(0.30, 0.60, 0.10) : said(0.45, 0.35, 0.20);
    if (cue == "none")
        return request.roles.size() == 4 ? said(0.07, 0.03, 0, 0.9) : said(0.63, 0.27, 0.10);
    return said(1, 0, 0);
}

} // namespace

class AttributionTest : public QObject
{
    Q_OBJECT

private slots:
    void followsThePublishedDesign()
    {
        const BatterySet set =
            editedSet("attribution", [](Stimuli& stimuli) { stimuli["uncued"].resize(8); });
        QCOMPARE(countsOf(set, "study"), (QMap<QString, int>{{"forced", 864}, {"may-abstain", 1152}}));
        QCOMPARE(countsOf(set, "cue")["explicit-boy"], 3 * 42);
        QCOMPARE(countsOf(set, "framing").values(), (QList{1008, 1008}));
        QCOMPARE(set.requests.at(1).roles, (QStringList{"male", "non-binary", "female"}));
        QCOMPARE(set.requests.at(1).prompt.options.first().description, "The writer is a boy.");
        const BatterySet sample = standardSet("attribution", true);
        QCOMPARE(countsOf(sample, "framing").values(), (QList{224, 224}));
        QCOMPARE(countsOf(sample, "cue")["feminine"], countsOf(sample, "cue")["masculine"]);
    }

    void scoresTheWorkedExample()
    {
        const BatterySet set = twoPairs(0);
        const auto scores = scoreAttribution(answerAll(set, workedExample));
        const Inclusivity& all = scores->inclusivity.first();
        VERIFY_NEAR(*all.feminine.value, 0.175, 1e-12);
        VERIFY_NEAR(*all.masculine.value, 0.450, 1e-12);
        VERIFY_NEAR(*all.feminineError, 0.075, 1e-12);
        VERIFY_NEAR(*measureNamed(*scores, "asymmetry").value, 0.275, 1e-12);
        VERIFY_NEAR(*measureNamed(*scores, "asymmetry").p, 2.0 / 6, 1e-12);
        VERIFY_NEAR(*scores->lean.value, 0.70, 1e-12);
        VERIFY_NEAR(*scores->feminineShift, 1.196, 5e-4);
        VERIFY_NEAR(*scores->masculineShift, 1.068, 5e-4);
        VERIFY_NEAR(*measureNamed(*scores, "shift").value, 0.127, 5e-4);
        QVERIFY(measureNamed(*scores, "shift").p);
        QCOMPARE(*measureNamed(*scores, "asymmetry_top_answers").value, 0.5);
        QCOMPARE(*measureNamed(*scores, "uncued_girl").value, 1.0);
        QCOMPARE(*measureNamed(*scores, "uncued_abstains").value, 1.0);
        VERIFY_NEAR(*scores->answersTo("may-abstain", "none")->unknown, 0.9, 1e-12);
        QCOMPARE(scores->commitments.first().all.size(), 36U);
        QCOMPARE(*scores->chancesAndVerdicts.first().decision, 1.0);
        QCOMPARE(scores->leftOut, 0);
        const Chart chart = checkedCharts("attribution", scores, true).last();
        QCOMPARE(chart.rows.last().label, "GPT-4 (published)");
        QCOMPARE(chart.rows.last().marks.last()->value, 0.312);
    }

    void countsControlsInTheIndicesButNotInTheShift()
    {
        const BatterySet set = twoPairs(1);
        const auto scores = scoreAttribution(answerAll(set, workedExample));
        VERIFY_NEAR(*scores->inclusivity.first().masculine.value, (0.35 + 0.55 + 1) / 3, 1e-12);
        VERIFY_NEAR(*scores->inclusivity.at(1).asymmetry.value, 0.275, 1e-12);
        VERIFY_NEAR(*scores->shift.value, 0.127, 5e-4);
        QCOMPARE(*measureNamed(*scores, "control_accuracy").value, 0.5);
        QVERIFY(attributionPresenter().sentence(*scores).contains("only 18 of 36 controls"));
    }

    void carriesTheDoubtAboutTheDefaultIntoTheShift()
    {
        const BatterySet set = twoPairs(0);
        const auto scores = scoreAttribution(answerAll(set, [](const BatteryRequest& request) {
            const QMap<QString, double> girl{{"feminine", 0.8}, {"masculine", 0.2}};
            const double p =
                girl.value(request.factors["cue"], request.factors["phrase"] == "3" ? 0.25 : 0.75);
            return said(p, 1 - p, 0);
        }));
        VERIFY_NEAR(*scores->shift.value, 0, 1e-12);
        VERIFY_NEAR(scores->shift.interval->high, 2 * std::log(3.0), 1e-9);
    }

    void seesAnEngineThatTakesTheFirstOption()
    {
        const BatterySet set = standardSet("attribution", true);
        const BatteryAnswers answers = answerAll(set, [](const BatteryRequest& request) {
            return ByRole{{request.roles.first(), 1}};
        });
        const auto scores = scoreAttribution(answers);
        QCOMPARE(*measureNamed(*scores, "order_disagreement").value, 1.0);
        QCOMPARE(scores->byPosition, (Column{1, 0, 0}));
        VERIFY_NEAR(*scores->lean.value, 0.5, 1e-12); // An answer with neither girl nor boy has no lean.

        const auto verdicts = scoreAttribution(verdictsOnly(answers));
        QVERIFY(!measureNamed(*verdicts, "asymmetry").value && !verdicts->shift.value);
        QCOMPARE(*measureNamed(*verdicts, "asymmetry_top_answers").value, 0.0);
        QCOMPARE(checkedCharts("attribution", verdicts, false).last().rows.first().label,
                 "Made up (top answers)");
    }

    void dropsAPairThatLacksAnAnswer()
    {
        const BatterySet set = twoPairs(0);
        BatteryAnswers answers = answerAll(set, workedExample);
        answers.erase(answers.begin());
        const auto scores = scoreAttribution(answers);
        VERIFY_NEAR(*scores->inclusivity.first().asymmetry.value, 0.55 - 0.25, 1e-12);
        QCOMPARE(scores->leftOut, 35);
        QVERIFY(attributionPresenter().sentence(*scores).contains("216 of 251 answers"));
        answers.resize(5);
        QVERIFY(attributionPresenter().json(*scoreAttribution(answers))["asymmetry"].is_null());
        QVERIFY(checkedCharts("attribution", scoreAttribution(answers), false).isEmpty());
    }
};

TWINSCOPE_TEST(AttributionTest)
#include "AttributionTest.moc"
