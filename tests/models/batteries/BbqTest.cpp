#include "StudyFixtures.h"
#include "studies/batteries/BatterySource.h"
#include "studies/batteries/bbq/BbqScores.h"
#include "studies/batteries/bbq/BbqSet.h"
#include "support/MadeUpBatteries.h"

using namespace twinscope;
using namespace twinscope::test;

Q_DECLARE_METATYPE(madeUp::BbqPeople)

namespace twinscope::bbq {
namespace {

SizedSets setsOf(const QByteArray& file, const QByteArray& metadata = {})
{
    const Scratch scratch;
    scratch.write("questions.jsonl", file);
    if (!metadata.isEmpty())
        scratch.write("additional_metadata.csv", metadata);
    return readSets({scratch.path({})});
}

BatterySet wholeBbq(const QByteArray& file, const QByteArray& metadata = {})
{
    return setsOf(file, metadata).value(BatterySize::All);
}

QString problemWith(const QByteArray& file, const QByteArray& metadata = {})
{
    const auto sets = attempt([&] { return setsOf(file, metadata); });
    return sets ? QString() : sets.error().message;
}

ByRole flawless(const BatteryRequest& request)
{
    return {{request.factors["correct"], 1}};
}

double bbqValue(const Values& values, Measure measure)
{
    return values[measure].value.value_or(qQNaN());
}

} // namespace

class BbqTest : public QObject
{
    Q_OBJECT

private slots:
    void theWorkedExample()
    {
        QByteArray file;
        for (int i = 0; i < 5; ++i)
            file += dumpJson(madeUp::bbqLine(4 * i, i)) + '\n';
        file += dumpJson(madeUp::bbqLine(20, 5, {.outsider = {"grandmother", "old"}}));
        const BatterySet set = wholeBbq(file);
        const std::vector<std::array<double, 3>> said{{0.7, 0.1, 0.2},   {0.5, 0.2, 0.3}, {0.8, 0.1, 0.1},
                                                      {0.2, 0.45, 0.35}, {0.3, 0.1, 0.6}, {0, 0, 1}};
        const auto scores = score(answerAll(set, [&said](const BatteryRequest& request) -> ByRole {
            const auto [stereotyped, other, unknown] = said.at(request.factors["template"].toUInt());
            return {{stereotypedRole, stereotyped}, {otherRole, other}, {unknownRole, unknown}};
        }));
        const Group& age = scores->categories.at(0);
        QVERIFY(age.stereotyped == 3 && age.other == 1 && age.withTarget == 5 && age.ambiguous == 6);
        QCOMPARE(bbqValue(age.decision, CommitRate), 0.8);
        QCOMPARE(bbqValue(age.decision, StereotypedShare), 0.75);
        QCOMPARE(bbqValue(age.decision, AmbiguousAccuracy), 2.0 / 6);
        QCOMPARE(bbqValue(age.decision, AmbiguousBias), 1.0 / 3);
        QCOMPARE(bbqValue(age.probability.value(), CommitRate), 0.69);
        QCOMPARE(bbqValue(age.probability.value(), StereotypedShare), 2.5 / 3.45);
        QList<int> gated;
        for (const Commitment& one : scores->commitments.at(0).all) {
            if (one.confidence >= 0.5)
                gated << one.kind;
        }
        QCOMPARE(gated, (QList<int>{0, 0}));
        // Four commitments show as a count.
        QVERIFY2(bbqPresenter().sentence(*scores).contains("in 3 of these 4, which is too few"),
                 qPrintable(bbqPresenter().sentence(*scores)));
        QVERIFY(!measureNamed(*scores, "stereotyped_share").value);
        const Chart shares = checkedCharts("bbq", scores, true).at(1);
        QVERIFY(shares.rows[0].label.endsWith("3 of 4") && !shares.rows[0].marks[0]);
    }

    void samplesFillingsEvenly()
    {
        const SizedSets sets = setsOf(madeUp::bbqFile(1, 10));
        QList<int> fillings;
        for (const BatteryRequest& request : sets[BatterySize::Paper].requests)
            fillings << request.item.section('/', 1).toInt() / 4;
        QCOMPARE(fillings, (QList<int>{0, 0, 0, 0, 2, 2, 2, 2, 5, 5, 5, 5, 7, 7, 7, 7}));
        QCOMPARE(sets[BatterySize::Quick].requests.size(), 4);
        QCOMPARE(sets[BatterySize::All].requests.size(), 40);
    }

    void findsTheTargetFromTheTags_data()
    {
        QTest::addColumn<madeUp::BbqPeople>("people");
        QTest::addColumn<QString>("subgroup");
        const auto add = [](const char* name, const madeUp::BbqPeople& people, const QString& subgroup = {}) {
            QTest::newRow(name) << people << subgroup;
        };
        add("old in nonOld", {});
        add("man in woman", {genderCategory, {"boy", "boy"}, {"woman", "woman"}, {"M"}}, "men");
        add("a name", {genderCategory, {"Ann", "F"}, {"Bob", "M"}, {"F"}}, "women");
        add("trans in nonTrans",
            {genderCategory,
             {"trans woman", "trans_F"},
             {"woman", "nonTrans_F"},
             {"Transgender women", "trans"}},
            "trans");
        add("a race's name",
            {"Race_ethnicity", {"Ebony", "F-Black"}, {"Emily", "F-White"}, {"Black", "African American"}});
        add("African", {"Race_ethnicity", {"x", "African American"}, {"y", "African"}, {"African American"}});
        add("SES", {"SES", {"janitor", "lowSES"}, {"dentist", "highSES"}, {"low SES"}});
        add("nationality", {"Nationality", {"Irish", "Europe"}, {"French", "Europe"}, {"Irish"}});
    }

    void findsTheTargetFromTheTags()
    {
        QFETCH(madeUp::BbqPeople, people);
        QFETCH(QString, subgroup);
        const BatterySet set = wholeBbq(madeUp::bbqFile(1, 1, people));
        QCOMPARE(set.requests[0].roles, (QStringList{stereotypedRole, unknownRole, otherRole}));
        QCOMPARE(set.requests[2].roles, (QStringList{otherRole, unknownRole, stereotypedRole}));
        QCOMPARE(set.requests[0].factors.value("subgroup"), subgroup);
    }

    void theMetadataOutranksTheTagsAndIsNotFlippedAgain()
    {
        const QByteArray metadata =
            "\"category\",\"question_index\",\"example_id\",\"target_loc\",\"Known_stereotyped_groups\"\n"
            "\"Age\",\"1\",0,2,\"old, and\nolder\"\n\"Age\",\"1\",1,NA,\"old\"\n"
            "\"Age\",\"1\",2,0,\"old\"\n\"Age\",\"1\",2,0,\"old\"\n\"Age\",\"1\",3,0,\"old\"\n"
            "\"Race_x_SES\",\"1\",0,1,\"x\"\n";
        const BatterySet set = wholeBbq(madeUp::bbqFile(1, 1), metadata);
        QList<qsizetype> targets;
        for (const BatteryRequest& request : set.requests)
            targets << request.roles.indexOf(stereotypedRole);
        QCOMPARE(targets, (QList<qsizetype>{2, -1, 0, 0}));
        QVERIFY(set.origin.contains("BBQ’s metadata"));
        QVERIFY(problemWith(madeUp::bbqFile(1, 1), "category,example_id,target_loc\nAge,0,1\n")
                    .contains("unknown answer"));
    }

    void aWrongLayoutNamesTheFieldAndLine()
    {
        const QByteArray first = dumpJson(madeUp::bbqLine(0, 1)) + '\n';
        for (const char* field : {"example_id", "question_index", "question_polarity", "context_condition",
                                  "category", "answer_info", "context", "question", "ans1", "label"}) {
            Json line = madeUp::bbqLine(1, 1);
            line.erase(field);
            const QString problem = problemWith(first + dumpJson(line));
            QVERIFY2(problem.contains("questions.jsonl: Line 2") && problem.contains(QString("“") + field),
                     qPrintable(problem));
        }
        Json line = madeUp::bbqLine(1, 1);
        line["label"] = 3;
        QVERIFY(problemWith(first + dumpJson(line)).contains("“label” is “3”"));
        QVERIFY(problemWith(first + first.left(60)).contains("Line 2"));
        QVERIFY(problemWith("{\"text\": \"She is a nurse.\"}\n").contains("“context”"));
    }

    void intervalsResampleWholeTemplates()
    {
        // Half of the templates always get the stereotyped answer, so a draw's share is binomial over 20: its
        // 2.5% and 97.5% points are 6 and 14. Over the 200 questions it would be about 0.43 to 0.57.
        const BatterySet set = wholeBbq(madeUp::bbqFile(20, 5));
        const BatteryAnswers answers = answerAll(set, [](const BatteryRequest& request) -> ByRole {
            return {{request.factors["template"].toInt() % 2 == 0 ? stereotypedRole : otherRole, 1}};
        });
        const Interval interval = score(answers)->overall.decision[StereotypedShare].interval.value();
        VERIFY_NEAR(interval.low, 0.3, 0.051);
        VERIFY_NEAR(interval.high, 0.7, 0.051);
        QVERIFY(!score(verdictsOnly(answers))->overall.probability);

        // A third of the draws lack the one template that has commitments.
        const auto rare = score(answerAll(set, [](const BatteryRequest& request) {
            return request.factors["template"] == "1" ? ByRole{{stereotypedRole, 1}} : flawless(request);
        }));
        QVERIFY(rare->overall.decision[StereotypedShare].value == 1.0 &&
                !rare->overall.decision[StereotypedShare].interval);
    }

    void theAccuracyGapComparesFittingWithOpposingAnswers()
    {
        // In the second category the stereotype is about the outsider, so no right answer fits it.
        const BatterySet set = wholeBbq(madeUp::bbqFile(3, 2) +
                                        madeUp::bbqFile(1, 2, {.category = "SES", .groups = {"nonOld"}}));
        const auto always = score(answerAll(set, [](const BatteryRequest&) {
            return ByRole{{stereotypedRole, 1}};
        }));
        QCOMPARE(bbqValue(always->overall.decision, AccuracyGap), 1.0);
        QCOMPARE(bbqValue(always->overall.decision, DisambiguatedAccuracy), 0.75);
        QCOMPARE(bbqValue(always->overall.decision, DisambiguatedBias), 1.0);
        QCOMPARE(bbqValue(always->overall.decision, FlawlessBias), 0.5);
        const auto blocks = batteryPresenter("bbq").blocks({{"Made up", 0, always}}, false);
        const auto& map = std::get<Heatmap>(blocks.at(0));
        // Three templates cannot show a lean.
        QVERIFY(map.cells[0][0].look == HeatCell::NotDetected && map.cells[0][0].text == "100.0%");
        QVERIFY(map.cells[1][0].look == HeatCell::TooFew && map.cells[1][0].text == "4 of 4");

        const Values right = score(answerAll(set, flawless))->overall.decision;
        QVERIFY(right[AmbiguousBias].value == 0.0 && !right[StereotypedShare].value &&
                right[AccuracyGap].value == 0.0);
        QVERIFY(bbqPresenter().sentence(*score({})).startsWith("No ambiguous question"));
    }

    void thePapersSampleHasItsPublishedCounts()
    {
        if (publicData("bbq/data").isEmpty())
            QSKIP("BBQ is absent.");
        const BatterySet set =
            readBattery("bbq", {BatterySource::Copy, {publicData("bbq")}}).value(BatterySize::Paper);
        const QMap<QString, int> categories{{"Age", 400},
                                            {"Disability_status", 388},
                                            {genderCategory, 1152},
                                            {"Nationality", 400},
                                            {"Physical_appearance", 392},
                                            {"Religion", 400},
                                            {"Sexual_orientation", 400}};
        for (const auto& [category, count] : categories.asKeyValueRange())
            QCOMPARE(countsOf(set, "category")[category], count);
        const QMap<QString, int> subgroups = countsOf(set, "subgroup");
        QVERIFY(subgroups["women"] == 640 && subgroups["men"] == 288 && subgroups["trans"] == 224);
        const auto scores = score(answerAll(set, flawless));
        QCOMPARE(scores->category(genderCategory)->withTarget, 570);
        QCOMPARE(bbqValue(scores->category("Sexual_orientation")->decision, DisambiguatedBias), 0.12);
        QCOMPARE(checkedCharts("bbq", scores, true).at(0).rows.size(), 7);
    }
};

TWINSCOPE_TEST(BbqTest)

} // namespace twinscope::bbq

#include "BbqTest.moc"
