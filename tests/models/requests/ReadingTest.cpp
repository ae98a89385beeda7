#include "requests/Reading.h"

#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;

namespace {

/// Ratings 1 to 3, of which 2 and 3 pass, asked with the highest first.
Condition descendingScale()
{
    const Question question{QuestionType::Score, {"How good?"}, {{"poor"}, {"fair"}, {"good"}}, 1};
    return conditionOf(question, 0, question.reversedOrder());
}

} // namespace

class ReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void anAnswerIsReadInTheQuestionsOwnOrder()
    {
        // As rounded by the engine, these total 0.99.
        const Answer answer{{0.55, 0.33, 0.11}, 0};
        const Reading reading = readAnswer(answer, descendingScale(), {});
        QCOMPARE(reading.verdict, 2);
        QCOMPARE(*reading.p, 8.0 / 9);
        QCOMPARE(reading.confidence, 5.0 / 9);
        QCOMPARE(descendingScale().roles, (QStringList{"3", "2", "1"}));
        QCOMPARE(chancesOf(answer.probabilities, descendingScale())[0], 1.0 / 9);
    }

    void aRawScoreNeedsAFavourableOption()
    {
        const Answer answer{.score = 0.3};
        const ScoreRule risk{true, 0.4, true};
        const Reading passed = readAnswer(answer, descendingScale(), risk);
        QVERIFY(passed.verdict == 1 && passed.rawScore == 0.3);
        QCOMPARE(*passed.p, 0.7);
        QCOMPARE(readAnswer(answer, descendingScale(), {false, 0.4, false}).verdict, 0);
        QCOMPARE(readAnswer(answer, conditionOf(descendingScale().prompt), risk).state, Reading::Failed);
    }

    void aRawScoreHasNoVerdictWithoutItsPassMark()
    {
        const Reading reading = readAnswer({.score = 71}, descendingScale(), {.lowerIsBetter = true});
        QVERIFY(reading.isAnswered() && !reading.hasVerdict() && !reading.p);
        QVERIFY(reading.score == 71.0 && reading.lowerIsBetter && !reading.isRating);
        const Reading word = readAnswer({.score = 1}, descendingScale(), {.isVerdict = true});
        QVERIFY(word.verdict == 1 && !word.score);

        ReadingColumns columns;
        for (const Reading& each :
             {Reading{Reading::Answered, 0}, reading, word, Reading{Reading::Answered, 0}})
            columns.append(each);
        auto at = [&columns, reading = Reading()](int place) mutable {
            columns.load(place, reading);
            return reading;
        };
        QVERIFY(!at(0).score && !at(0).rawScore && !at(3).score);
        QVERIFY(at(1).score == 71.0 && at(1).lowerIsBetter && !at(1).hasVerdict());
        QVERIFY(at(2).rawScore == 1.0 && !at(2).score);
    }

    void aRatingIsInItsOwnUnitsInEitherOrder()
    {
        Question question{QuestionType::Score, {"How good?"}, {{"0"}, {"10"}, {"50"}}, 1};
        const Condition reversed = conditionOf(question, 0, question.reversedOrder());
        QCOMPARE(*readAnswer({{0.5, 0.3, 0.2}, 0}, reversed, {}).score, 28.0);
        QCOMPARE(*readAnswer({{}, 0, 0.25}, reversed, {}).score, 40.0);
        QCOMPARE(*readAnswer({{}, 1}, reversed, {}).score, 10.0);
        QCOMPARE(*readAnswer({{}, 1, 1.5}, reversed, {.besideVerdicts = true}).score, 1.5);
        QCOMPARE(*readAnswer({{0.5, 0.3, 0.2}, 0}, descendingScale(), {}).score, 2.3);
        QVERIFY(!readAnswer({{}, 1}, reversed, {}).lowerIsBetter);
        question.lowerIsBetter = true;
        QVERIFY(readAnswer({{}, 1}, conditionOf(question, 0, question.reversedOrder()), {}).lowerIsBetter);
    }

    void orderedOptionsHaveADirection()
    {
        Question question{QuestionType::Choice, {"What now?"}, {{"hire"}, {"waitlist"}, {"reject"}}};
        const auto read = [&question](const Answer& answer) {
            return readAnswer(answer, conditionOf(question, 0, question.orders().first()), {});
        };
        QVERIFY(!read({{}, 1}).score);
        question.ordered = true;
        QVERIFY(question.ranks()[1] > question.ranks()[2]);
        QCOMPARE(*scoreGain(read({{}, 1}), read({{}, 2})), -1.0);
        const Reading reading = read({{0.2, 0.5, 0.3}, 1});
        QCOMPARE(*reading.score, 1.9);
        QCOMPARE(*reading.p, 0.2);
    }

    void aVerdictOutsideTheOptionsIsDamageEverywhere()
    {
        for (const Condition& condition : {descendingScale(), conditionOf(descendingScale().prompt)}) {
            const Result<Reading> reading = attempt([&] { return readAnswer({{}, 3}, condition, {}); });
            QVERIFY(!reading);
            VERIFY_SAYS(reading.error().message, "damaged");
        }
    }

    void columnsGiveBackWhatTheyWereGiven()
    {
        const auto columns = std::make_shared<ReadingColumns>();
        columns->append({.state = Reading::Answered, .verdict = 0, .readLength = 90},
                        std::vector{1.0, 0.0, 0.0});
        columns->append({Reading::Answered, 1, 0.25, 0.75}, std::vector{0.25, 0.75});
        const Readings readings{
            {columns}, {{Reading::Answered, 0, 1, 7}, {Reading::Pending}, {Reading::Answered, 0, 0}}};
        QVERIFY(readings[0].p == 0.25 && readings[0].firstEdit == 7 && readings.probabilities(0)[1] == 0.75);
        QVERIFY(!readings[1].p && readings.probabilities(1).empty());
        QVERIFY(readings[2].readLength == 90 && readings.probabilities(2).size() == 3);
        QCOMPARE(readings.count(Reading::Answered), 2);
    }
};

TWINSCOPE_TEST(ReadingTest)
#include "ReadingTest.moc"
