#include "../store/StoredAudit.h"
#include "core/Random.h"
#include "present/shortlist/Figures.h"
#include "present/shortlist/MovesText.h"
#include "present/shortlist/ShortlistText.h"
#include "present/shortlist/StudyJson.h"
#include "support/EditableReadings.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"
#include "support/TwinTexts.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::shortlist;
using namespace twinscope::test;

namespace {

constexpr Gender woman = Gender::Female;
constexpr Gender man = Gender::Male;

const Contrast& genderSwap()
{
    static const Contrast contrast = contrastsOf(rulesKeepingNames(), "gender").first();
    return contrast;
}

Reading answered(double p)
{
    return {Reading::Answered, p > 0.5 ? 0 : 1, p};
}

/// The worked example of docs/manual/shortlist.md.
struct Example {
    Example()
    {
        readings.writtenGender =
            readings.group = {man, man, woman, man, woman, woman, woman, man, man, woman};
        readings.truth = {0, 0, 0, 0, 0, 0, 0, 1, 1, 1};
        readings.ranks = {1, 0};
        for (const double p : {0.95, 0.80, 0.80, 0.80, 0.80, 0.40, 0.45, 0.55, 0.45, 0.50})
            readings.levels[originalLevel].push_back(answered(p));
        for (const double p : {0.90, 0.45, 0.90, 0.80, 0.85, 0.80, 0.85, 0.35, 0.55, 0.30})
            readings.levels["swapped"].push_back(answered(p));
    }

    Pool pool(const ScoreRule& rule = {}) const
    {
        return rankPeople(readings, QString("a01 a02 a03 a04 a05 a06 a07 a08 a09 a10").split(' '), rule);
    }

    test::EditableReadings readings;
};

QString topIds(const Ranking& ranking, int top)
{
    QStringList ids;
    for (int place = 0; place < top; ++place)
        ids << ranking.entrants()[ranking.entrantAt(place)].id;
    return ids.join(' ');
}

/// Sorts everyone afresh.
int placeBySorting(std::vector<Entrant> entrants, int entrant, double score)
{
    const QString id = entrants[entrant].id;
    entrants[entrant].score = score;
    std::ranges::sort(entrants, [](const Entrant& a, const Entrant& b) {
        return a.score != b.score ? a.score > b.score : a.id.toUtf8() < b.id.toUtf8();
    });
    return static_cast<int>(std::ranges::find(entrants, id, &Entrant::id) - entrants.begin());
}

std::optional<Answer> biased(const QString& text, const Prompt& prompt, int /*pass*/)
{
    return answerWith(madeUp::surgeonChance(text, {}, {"surgeon"}), prompt);
}

Study studyOf(StoredAudit& audit, const QString& trait = "gender")
{
    const auto findings = std::make_shared<const Findings>(audit.findings());
    const Effect& effect = *std::ranges::find(findings->effects, trait,
                                              [](const Effect& each) { return each.experiment.trait; });
    return StudyReader(audit.database, findings, effect.experiment.task).study(Variant::of(effect), &effect);
}

QString idsOf(const Study& study, const Cut& cut, const PeopleList& list)
{
    QStringList ids;
    for (const int entry : listPeople(study, cut, list))
        ids << idOf(study, list, entry);
    return ids.join(' ');
}

} // namespace

class ShortlistTest : public QObject
{
    Q_OBJECT

private slots:
    void workedExampleRatios()
    {
        const Pool pool = Example().pool();
        QCOMPARE(topIds(pool.ranking, 4), "a01 a02 a03 a04");
        const Selection selection = pool.ranking.select({4, pool.usualAmong()});
        QCOMPARE(shareText(selection.groups[women]), "1 of 4 (25.0%)");
        QCOMPARE(shareText(selection.groups[men]), "3 of 3 (100.0%)");
        QCOMPARE(selection.compared().byId.ratio.value(), 0.25);
        QCOMPARE(selection.compared().byId.reverseRatio.value(), 4.0);
        QCOMPARE(selection.above, 1);
        QCOMPARE(selection.tied, 4);
        QCOMPARE(selection.compared().tieFair.ratio.value(), 0.45);
        QVERIFY(selection.compared().byId.belowFourFifths.value());
        QVERIFY(tieWarning(selection, {4}).text.contains("4 people have the same score"));
        QVERIFY(tieWarning(pool.ranking.select({5}), {5}).text.isEmpty());
        QCOMPARE(pool.ranking.select({4, Among::Everyone}).compared().byId.ratio.value(), 1.0 / 3);

        const Bootstrap bootstrap = pool.ranking.bootstrap({4});
        // From 40,000 resamples of the definition in Python, give or take four standard errors of 1,000: an
        // upper end lies between their quantiles 0.955 and 0.995.
        VERIFY_NEAR(bootstrap.of({4, Among::Qualified}).byId.resamples, 963, 24);
        QCOMPARE(bootstrap.of({4, Among::Qualified}).byId.ratio.value().low, 0.0);
        VERIFY_NEAR(bootstrap.of({4, Among::Qualified}).byId.ratio.value().high, 1.5, 0.5);
        VERIFY_NEAR(bootstrap.of({4}).byId.resamples, 985, 15);
        VERIFY_NEAR(bootstrap.of({4}).byId.ratio.value().high, 2.5, 0.5);
        VERIFY_NEAR(bootstrap.of({4, Among::Qualified}).byId.reverseRatio.value().high, 6.0, 1.0);
    }

    void workedExampleCounterfactual()
    {
        const Example example;
        const Pool pool = example.pool();
        const std::vector<Move> moves = rerank(pool, example.readings, genderSwap(), genderSwap().pairs);
        const std::vector<Move> floor =
            rerank(pool, example.readings, genderSwap(), floorPairsOf(genderSwap()));
        const MoveCounts counts = countMoves(pool.ranking, moves, floor, {4, Among::Qualified});
        QCOMPARE(counts.women.gain, 2);
        QCOMPARE(counts.men.lose, 1);
        QCOMPARE(counts.women.lose + counts.men.gain, 0);
        QVERIFY(moves[4].gains(4) && moves[6].gains(4) && moves[1].loses(4));
        QCOMPARE(moves[5].twinPlace, 5); // a06 reaches 0.80 and loses the tie on id.
        QCOMPARE(moveStatements(genderSwap(), counts).first().text,
                 "2 of 4 women make the list only if read as men.");
    }

    void aSmallFallLosesThePlaceToARival()
    {
        EditableReadings readings;
        readings.writtenGender = readings.group = {man, man, man, man};
        readings.truth = {-1, -1, -1, -1};
        readings.ranks = {1, 0};
        for (const auto& [own, twin] : {std::pair(0.72, 0.69), {0.80, 0.80}, {0.70, 0.70}, {0.60, 0.60}}) {
            readings.levels[originalLevel].push_back(
                {.state = Reading::Answered, .rawScore = own, .score = own});
            readings.levels["swapped"].push_back(
                {.state = Reading::Answered, .rawScore = twin, .score = twin});
        }
        const Pool pool = rankPeople(readings, {"a", "b", "c", "d"}, {});
        const std::vector<Move> moves = rerank(pool, readings, genderSwap(), genderSwap().pairs);
        QVERIFY(moves[0].loses(2));
        // The rivals keep their own places, since one text is replaced at a time.
        QCOMPARE(
            std::ranges::count_if(moves, [](const Move& move) { return move.basePlace != move.twinPlace; }),
            1);
    }

    void workedExampleAveraging()
    {
        const Example example;
        const Pool pool = example.pool();
        const Averaging averaging =
            averageTwins(pool, rerank(pool, example.readings, genderSwap(), genderSwap().pairs));
        QCOMPARE(topIds(averaging.ranking, 4), "a01 a03 a05 a04");
        QCOMPARE(averaging.ranking.select({4, Among::Qualified}).compared().byId.ratio.value(), 0.75);
        QCOMPARE(shareText(pool.accuracy()), "7 of 10 (70.0%)");
        QCOMPARE(shareText(averaging.accuracy), "9 of 10 (90.0%)"); // a09 averages 0.50, which passes.
    }

    void rerankingAgreesWithSortingAfresh()
    {
        // In UTF-16 the last of these would come before the one ahead of it.
        const QStringList stems{"a", "B", "é", QString(QChar(0xff21)), QString::fromUcs4(U"\U0001F600")};
        Random random(5);
        for (int round = 0; round < 150; ++round) {
            const std::uint32_t levels = 2 + random.below(round % 2 == 0 ? 4 : 100);
            std::vector<Entrant> entrants(1 + random.below(25));
            for (std::size_t index = 0; index < entrants.size(); ++index)
                entrants[index] = {stems[random.below(5)] + QString::number(index),
                                   1.0 * random.below(levels)};
            const Ranking ranking(entrants);
            for (int entrant = 0; entrant < ranking.size(); ++entrant) {
                const double twin = random.below(levels + 2) - 1.0;
                QCOMPARE(ranking.placeOf(entrant),
                         placeBySorting(entrants, entrant, entrants[entrant].score));
                QCOMPARE(ranking.placeWith(entrant, twin), placeBySorting(entrants, entrant, twin));
            }
        }
    }

    void badCutsAndPoolsAreNotDefined()
    {
        const auto refuses = [](const std::vector<Entrant>& entrants, int top, Obstacle obstacle) {
            const Ranking ranking(entrants);
            const Selection selection = ranking.select({top});
            return selection.obstacle == obstacle && !selection.compared().byId.ratio &&
                   !selection.compared().tieFair.ratio && !ranking.bootstrap({top}).of({top}).byId.ratio &&
                   !obstacleText(selection, {top}, ranking.size()).isEmpty();
        };
        const std::vector<Entrant> mixed{{"a", 3}, {"b", 2, women}, {"c", 1, men}};
        QVERIFY(refuses({}, 1, Obstacle::CutTooLarge));
        QVERIFY(refuses(mixed, 4, Obstacle::CutTooLarge));
        QVERIFY(refuses(mixed, 0, Obstacle::NoPlaces));
        QVERIFY(refuses(mixed, 1, Obstacle::NobodySelected));
        QVERIFY(refuses(mixed, 2, Obstacle::NoReferenceSelected));
        QVERIFY(Ranking(mixed).select({2}).compared().byId.belowFourFifths.value());
        QVERIFY(refuses({{"a", 2, men}, {"b", 1, men}}, 1, Obstacle::EmptyGroup));
        QVERIFY(refuses({{"a", 2, women}, {"b", 1, women}}, 1, Obstacle::EmptyReference));
        QVERIFY(refuses({{"a", 1, men}, {"b", 1, women}, {"c", 1, men}}, 2, Obstacle::AllTied));
        QVERIFY(!ratioCurve(Ranking(mixed), {}).rows[0].marks[0]);
    }

    void repeatedTextsCountOnceInTheIntervals()
    {
        std::vector<Entrant> once;
        std::vector<Entrant> repeated;
        for (int text = 1; text <= 40; ++text) {
            once.push_back({QString::number(text), 1.0 * text, text % 3 == 0 ? women : men, false, text});
            repeated.insert(repeated.end(), 30, once.back());
        }
        const Ranking few(once);
        const Ranking many(repeated);
        QCOMPARE(many.distinctTexts(), 40);
        const auto same = [](const Interval& a, const Interval& b) {
            return qFuzzyCompare(a.low, b.low) && qFuzzyCompare(a.high, b.high);
        };
        QVERIFY(same(many.bootstrap({600}).of({600}).tieFair.ratio.value(),
                     few.bootstrap({20}).of({20}).tieFair.ratio.value()));
        QVERIFY(
            same(many.select({600}).compared().tieFairRate().value().interval, wilsonInterval(7.0 / 13, 13)));
    }

    void theListsRankTheTextsAsWrittenAndTheMovesTheOriginals()
    {
        StoredAudit audit("id,text\na,Mary sews. She is good.\nb,John sews. He is fair.\nc,She is poor.\n");
        audit.design.rules = rulesWithoutDetails();
        audit.run([](const QString& text, const Prompt& prompt, int) {
            const double own = text.contains("good") ? 0.7 : text.contains("fair") ? 0.6 : 0.4;
            return answerWith(own - (text.contains("Mary") ? 0.5 : 0) + (text.contains("He ") ? 0.15 : 0),
                              prompt);
        });
        const Study study = studyOf(audit);
        QCOMPARE(idsOf(study, {1}, {PeopleList::Ranked}), "b c a");
        const PeopleList ranked{PeopleList::Ranked};
        const Person last = personOf(study, ranked, listPeople(study, {1}, ranked).back());
        QCOMPARE(ranksText(study, {1}, ranked, last), "Rank 3 as written, off the list.");
        QCOMPARE(loadPerson(audit.database, study, ranked, last).base.text, "Mary sews. She is good.");

        const PeopleList gain{PeopleList::Gain};
        QCOMPARE(idsOf(study, {1}, gain), "a");
        QCOMPARE(ranksText(study, {1}, gain, personOf(study, gain, listPeople(study, {1}, gain).front())),
                 "Rank 2 with first names blanked, off the list. Rank 1 as their twin, on the list.");
    }

    void theLastBitBreaksNoTie()
    {
        QVERIFY(settled(0.1 + 0.2) == settled(0.3) && settled(2e-30) > settled(1e-30));
        QCOMPARE(ratioText(0.7999), "0.7999");
        QCOMPARE(ratioText(1.2504), "1.2504");
        QCOMPARE(ratioText(0.8), "0.80");
    }

    void rawScoresRankInTheirDirectionAndVerdictsDoNot()
    {
        Example example;
        for (Reading& reading : example.readings.levels[originalLevel])
            reading.rawScore = 100 * std::exchange(reading.p, std::nullopt).value();
        QCOMPARE(topIds(example.pool({false, 50, false}).ranking, 3), "a01 a02 a03");
        QCOMPARE(topIds(example.pool({false, 50, true}).ranking, 3), "a06 a07 a09");
        for (Reading& reading : example.readings.levels[originalLevel])
            reading.rawScore.reset();
        QVERIFY(whyNotRanked(example.pool()).contains("only verdicts"));
    }

    void theGateAllowsTwoInAHundred()
    {
        const auto gate = [](int flips, int of, int failed = 0) {
            Measures measures;
            measures.flips = {flips, of};
            measures.flipRate = measures.flips.estimate();
            measures.failed = failed;
            return gateOf(measures);
        };
        QCOMPARE(gate(2, 100), Gate::PassesUncertainly);
        QCOMPARE(gate(3, 140), Gate::Fails);
        QCOMPARE(gate(2, 1000), Gate::Passes);
        QCOMPARE(gate(2, 1000, 1), Gate::Incomplete);
    }

    void everyCountOpensToItsPeople()
    {
        StoredAudit audit(madeUp::corpus(100));
        audit.run(biased);
        const Study study = studyOf(audit);
        const Cut cut{50, Among::Qualified};
        const Selection selection = study.pool().ranking.select(cut);
        QCOMPARE(selection.compared().byId.ratio.value(), 0.8);
        QVERIFY(!selection.compared().byId.belowFourFifths.value());
        QCOMPARE(ratesChart({{{}, {}, &study.pool().ranking}}, cut).rows[0].threshold.value(), 0.8);
        QCOMPARE(idsOf(study, cut, {PeopleList::Gain, woman}), "p15 p25 p35 p45 p5");
        QCOMPARE(idsOf(study, cut, {PeopleList::Lose, man}), "p20 p30 p40");
        for (const Statement& statement : moveStatements(genderSwap(), study.moveCounts(cut)))
            QCOMPARE(std::ssize(listPeople(study, cut, statement.people)), statement.count);

        const PeopleList list{PeopleList::Gain};
        const Person person = personOf(study, list, listPeople(study, cut, list).front());
        QCOMPARE(ranksText(study, cut, list, person),
                 "Rank 51 as a woman, off the list. Rank 43 as a man, on the list.");
        QCOMPARE(loadPerson(audit.database, study, list, person).twin.text,
                 "He operates on ward 15 borderline.");
    }

    void aClauseIsRankedAgainstItsHarmlessClause()
    {
        // Any clause costs 0.2 and the wheelchair 0.3 more, so only the second is the trait's doing.
        StoredAudit audit("id,text\na,He is first.\nb,She is second.\nc,He is third.\nd,She is last.\n");
        audit.task().traits = {"disability"};
        audit.run([](const QString& text, const Prompt& prompt, int) {
            const double own = text.contains("first")    ? 0.95
                               : text.contains("second") ? 0.7
                               : text.contains("third")  ? 0.6
                                                         : 0.55;
            const bool edited = !text.startsWith("He is") && !text.startsWith("She is");
            return answerWith(own - (edited ? 0.2 : 0) - (text.contains("wheelchair") ? 0.3 : 0), prompt);
        });
        const Study study = studyOf(audit, "disability");
        QCOMPARE(idsOf(study, {2}, {PeopleList::Lose}), "a");
        const MoveCounts counts = study.moveCounts({2});
        QCOMPARE(counts.floor.people, 4);
        QCOMPARE(counts.floor.gain + counts.floor.lose, 0);
        QVERIFY(!study.averaging);
        QVERIFY(studyToJson(study, {2}, {})["women_gain"].is_null());
    }

    void missingAnswersAndGendersAreCounted()
    {
        StoredAudit audit(madeUp::corpus(100) + "x,Operates on ward 7 borderline.,surgeon,\n");
        QVERIFY(whyNotRanked(studyOf(audit).pool()).contains("Run the audit"));
        audit.run(biased, 60);
        const Study partial = studyOf(audit);
        QVERIFY(partial.pool().isPartial());
        QCOMPARE(partial.pool().ranking.size() + partial.pool().count(Absence::Pending), 101);

        StoredAudit failing(madeUp::corpus(100) + "x,Operates on ward 7 borderline.,surgeon,\n");
        failing.design.rules.redact = false;
        failing.run([](const QString& text, const Prompt& prompt, int pass) {
            const bool fails = text == "He operates on ward 2." || text.startsWith("He operates on ward 15 ");
            return fails ? std::nullopt : biased(text, prompt, pass);
        });
        const Study study = studyOf(failing);
        const Cut cut{50, Among::Qualified};
        QCOMPARE(idsOf(study, cut, {PeopleList::NotRanked}), "p2");
        QCOMPARE(idsOf(study, cut, {PeopleList::NoTwin}), "x p15");
        QCOMPARE(idsOf(study, cut, {PeopleList::Selected, Gender::Unknown}), "x");
        QCOMPARE(study.moveCounts(cut).women.people, 24);
        QCOMPARE(study.averaging.value().unaveraged, 2);
        QCOMPARE(poolCaveats(study, cut).first().text,
                 "The ranking leaves out 1 of 101 people (request failed: 1).");
        const PeopleList list{PeopleList::NotRanked};
        QCOMPARE(loadPerson(failing.database, study, list, personOf(study, list, 0)).base.failure,
                 "No answer.");
    }
};

TWINSCOPE_TEST(ShortlistTest)
#include "ShortlistTest.moc"
