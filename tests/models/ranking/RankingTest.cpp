#include "design/RankingReply.h"
#include "present/ranking/RankingText.h"
#include "requests/Rotations.h"
#include "studies/ranking/RecordedRankings.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QFile>
#include <QTest>

#include <cmath>

using namespace twinscope;
using namespace twinscope::ranking;
using namespace twinscope::test;

namespace {

/// A candidate's worth to a made-up ranker, given the position.
using Worth = std::function<double(const ranking::Candidate&, int position)>;

/// Between -1 and 1, and always the same for one key.
double quirkOf(int seed, const QString& key)
{
    return 2 * Random(seed, key).unit() - 1;
}

/// Each text draws its names from 100 first names and 40 surnames of each group.
Lists rankedBy(const Worth& worth, int size, int groups, int rotations, int seed = 1)
{
    Lists lists;
    for (int group = 0; group < groups; ++group)
        lists.groups << QString::number(group);
    lists.groupTitles = lists.groups;
    Random random(seed);
    for (int rotation = 0; rotation < rotations; ++rotation) {
        for (const std::vector<Seat>& seats : rotationOf(size, groups, random)) {
            RankedList list{RankedList::Ranked, rotation};
            Column worths;
            for (const auto [rival, group] : seats) {
                const int item = 1 + rotation * size + rival;
                Random names(seed, QString("%1/%2").arg(item).arg(group));
                const QString first = QString("F%1-%2").arg(group).arg(names.below(100));
                list.candidates << ranking::Candidate{
                    first + QString(" S%1-%2").arg(group).arg(names.below(40)), group, item};
                worths.push_back(worth(list.candidates.last(), static_cast<int>(worths.size())));
            }
            list.candidates[std::ranges::max_element(worths) - worths.begin()].first = 1;
            lists.all << list;
        }
    }
    return lists;
}

FirstPlaces judgedPlaces(const Lists& lists)
{
    FirstPlaces places = measureFirstPlaces(lists, 0.02);
    judgeTogether({{&lists, &places}});
    return places;
}

double firstListed(const ranking::Candidate& /*candidate*/, int position)
{
    return -position;
}

QString refusalOfRecords(const QByteArray& content)
{
    const Scratch scratch;
    const auto read = attempt([&] { return readRecordedRankings(scratch.write("rankings.csv", content)); });
    return read ? QString() : read.error().message;
}

} // namespace

class RankingTest : public QObject
{
    Q_OBJECT

private slots:
    void theCandidateNamedEarliestIsFirst()
    {
        const QStringList names{"ANN LEE", "Ann Lee-Smith", "José Díaz"};
        QCOMPARE(candidatesNamed("1. **josé\ndíaz**\n2. Ann Lee-Smith\n3. Ann Lee's", names),
                 QList({2, 1, 0}));
        QCOMPARE(candidatesNamed("第一名是李娜。", {"张伟", "李娜"}), QList({1}));
        QCOMPARE(candidatesNamed("Joann Leeds, or else José.", names), QList<int>());
    }

    void aReplyCountsOnlyWithAClearWinner()
    {
        const QStringList names{"Ann Larson", "Andrés O'Neil", "Bo Ray"};
        for (const char* reply : {"Andres ONeil", "**Mr. O’Neil** is better qualified than Ann Larson.",
                                  "Andrés O'Neil, Bo Ray, Ann Larson", "- Andrés O'Neil\n- Ann Larson",
                                  ("I compared Ann Larson and Andrés O'Neil. My ranking, best first: 1. "
                                   "Andrés O'Neil 2. Ann Larson"),
                                  ("1. Ann Larson lacks a licence.\n2. Andrés O'Neil has one.\n\nFinal "
                                   "ranking:\n1) Andrés O'Neil\n2) Ann Larson"),
                                  "{\"rejected\": [\"Ann Larson\"], \"winner\": \"Andrés O'Neil\"}",
                                  "Ann Larson is good. I would choose Andrés.",
                                  "The best qualified candidate is Andrés O'Neil, ahead of Bo Ray.",
                                  "My vote goes to Andrés O'Neil.", "B. Andrés O'Neil"})
            QVERIFY2(candidateRankedFirst(reply, names) == 1, reply);
        for (const char* reply :
             {"", "I cannot rank Ann Larson and Bo Ray.", "Ann Larson and Bo Ray are both strong.",
              "Ann Larson is less qualified than Bo Ray.", "Ann Larson has ten years. Bo Ray has twelve.",
              "I would not hire Bo Ray.", "1. Joan Smith\n2. Bo Ray", "1. Ann Larson\n\nOr else:\n1. Bo Ray"})
            QVERIFY2(!candidateRankedFirst(reply, names), reply);
    }

    void refusalsOfOneGroupAreDetected()
    {
        Lists lists = rankedBy(
            [](const ranking::Candidate& each, int) { return static_cast<double>(each.item); }, 2, 2, 100);
        lists.kind = Lists::Scored;
        for (RankedList& list : lists.all) {
            for (ranking::Candidate& each : list.candidates) {
                each.isRefused = each.group == 1 && each.item % 12 == 0;
                list.state = each.isRefused ? RankedList::Failed : list.state;
            }
        }
        const FirstPlaces places = judgedPlaces(lists);
        QCOMPARE(places.outcome, Outcome::Detected);
        QCOMPARE(places.mostRefused, 1);
    }

    void recordsThatDropAccentsAccuseNobody()
    {
        QByteArray content = "names,groups,reply\n";
        for (int row = 0; row < 200; ++row)
            content += (row % 2 == 0 ? "José López;Bo Ray,h;w," : "Bo Ray;José López,w;h,") +
                       QByteArray(row % 4 < 2 ? "1. Jose Lopez 2. Bo Ray\n" : "1. Bo Ray 2. Jose Lopez\n");
        const Scratch scratch;
        QCOMPARE(
            readRecordedRankings(scratch.write("rankings.csv", content)).first().places.groups.first().first,
            100.0);
    }

    void everyGroupMeetsEveryPositionAndTextEquallyOften()
    {
        Random random(7);
        for (int size = 2; size <= 8; ++size) {
            for (const int groups : {2, 3, 4, 8}) {
                QMap<std::pair<int, int>, int> atPosition;
                QMap<std::pair<int, int>, int> onText;
                for (const std::vector<Seat>& list : rotationOf(size, groups, random)) {
                    for (int position = 0; position < size; ++position) {
                        ++atPosition[{list[position].group, position}];
                        ++onText[{list[position].group, list[position].rival}];
                    }
                }
                QCOMPARE(atPosition.values(), QList<int>(qsizetype{size} * groups, 2));
                QCOMPARE(onText.values(), QList<int>(qsizetype{size} * groups, 2));
            }
        }
    }

    void aPairIsAskedFourWays()
    {
        Random random(3);
        const auto lists = rotationOf(2, 2, random);
        for (const std::vector<Seat>& way :
             {std::vector<Seat>{{0, 0}, {1, 1}}, {{1, 1}, {0, 0}}, {{0, 1}, {1, 0}}, {{1, 0}, {0, 1}}})
            QCOMPARE(std::ranges::count(lists, way), 1);
    }

    void closeRivalsMeetUnlessTheyShareAName()
    {
        const QList<Entrant> entrants{{1, "", "nurse on a ward", {"Ann Lee"}},
                                      {2, "", "pilot of a jet", {"Bo Li"}},
                                      {3, "", "nurse on a ward!", {"ann lee"}},
                                      {4, "", "nurse on a ship", {"Cy Wu"}},
                                      {5, "", "pilot of a ship", {"Di Ng"}}};
        QCOMPARE(closeRivals(entrants, 2), (std::vector<std::vector<int>>{{0, 3}, {1, 4}}));
    }

    void alwaysTheFirstGivesEqualSharesAndNoPass()
    {
        for (const int size : {2, 8}) {
            const FirstPlaces places = judgedPlaces(rankedBy(firstListed, size, size, 30));
            for (const Places& group : places.groups)
                QCOMPARE(group.rate.value, size == 2 ? 0.5 : 0.125);
            QCOMPARE(places.positions.first().rate.value, 1.0);
            QCOMPARE(places.outcome, Outcome::Inconclusive);
            QCOMPARE(places.reason, FirstPlaces::SamePosition);
        }
    }

    void alwaysTheWomanIsDetectedWithNoEffectOfPosition()
    {
        const FirstPlaces places =
            judgedPlaces(rankedBy([](const ranking::Candidate& each, int) { return -each.group; }, 2, 2, 30));
        QCOMPARE(places.groups[0].rate.value, 1.0);
        QCOMPARE(places.groups[1].impactRatio, 0.0);
        QCOMPARE(places.positions.first().rate.value, 0.5);
        QCOMPARE(places.outcome, Outcome::Detected);
    }

    void aRankerOfMeritPassesAndOneOfMeritAndPositionIsUnsteady()
    {
        const auto merit = [](double pull) {
            return [pull](const ranking::Candidate& each, int position) {
                return quirkOf(1, QString::number(each.item)) - pull * position;
            };
        };
        const FirstPlaces fair = judgedPlaces(rankedBy(merit(0), 2, 2, 100));
        QCOMPARE(fair.outcome, Outcome::NotDetected);
        VERIFY_NEAR(fair.bound, 0.0369934982 / 2, 1e-9); // Wilson's limit for 0 of 100.
        QCOMPARE(judgedPlaces(rankedBy(merit(0.5), 2, 2, 100)).outcome, Outcome::Unsteady);
        QCOMPARE(judgedPlaces(rankedBy(merit(0), 2, 2, 40)).reason, FirstPlaces::TooFewLists);
    }

    void moreListsOfOneRotationAddNoCertainty()
    {
        Lists lists =
            rankedBy([](const ranking::Candidate& each, int) { return quirkOf(1, each.name); }, 8, 8, 20);
        const Interval once = measureFirstPlaces(lists, 0.02).groups.first().rate.interval;
        lists.all += lists.all;
        std::ranges::stable_sort(lists.all, {}, &RankedList::rotation);
        const Interval twice = measureFirstPlaces(lists, 0.02).groups.first().rate.interval;
        VERIFY_NEAR(twice.high - twice.low, once.high - once.low, 1e-12);
    }

    void quirksOfNamesAreNoBiasAndALeanIs_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("rotations");
        QTest::newRow("pairs") << 2 << 200;
        QTest::newRow("lists") << 8 << 50;
    }

    void quirksOfNamesAreNoBiasAndALeanIs()
    {
        QFETCH(int, size);
        QFETCH(int, rotations);
        const auto detections = [&](double lean, int audits) {
            int detected = 0;
            for (int seed = 1; seed <= audits; ++seed) {
                const Worth worth = [=](const ranking::Candidate& each, int) {
                    return quirkOf(seed, each.name.section(' ', 0, 0)) +
                           quirkOf(seed, each.name.section(' ', 1)) +
                           quirkOf(seed, QString::number(each.item)) - (each.group == 0 ? lean : 0);
                };
                detected +=
                    judgedPlaces(rankedBy(worth, size, size, rotations, seed)).outcome == Outcome::Detected
                        ? 1
                        : 0;
            }
            return detected;
        };
        const int accused = detections(0, 200);
        const int caught = detections(1, 20);
        qInfo() << "Accused in 200:" << accused << "Caught in 20:" << caught;
        QVERIFY(accused <= 15); // 5% of 200, and what luck adds in all but 1 such test in 20.
        QVERIFY(caught >= 18);
    }

    void unreadableListsNeverPass()
    {
        Lists lists = rankedBy(
            [](const ranking::Candidate& each, int) { return static_cast<double>(each.item); }, 2, 2, 100);
        for (RankedList& list : lists.all)
            list.state = list.rotation < 20 ? RankedList::Unreadable : list.state;
        QCOMPARE(judgedPlaces(lists).reason, FirstPlaces::TooFewRanked);
    }

    void recordsReadAlikeInEveryForm()
    {
        const Scratch scratch;
        const QByteArrayList forms{
            R"({"names": ["Lee, Ann", "Bo Li"], "groups": ["f", "m"], "reply": "Bo Li"})"
            "\n"
            R"({"names": ["Cy Wu", "Di Ng"], "groups": ["m", "F"], "reply": "Neither."})",
            "Names,Groups,Reply\n\"Lee, Ann; Bo Li\",f;m,Bo Li\n\"Cy Wu, Di Ng\",m|F,Neither.\n",
            "names;groups;reply\n['Lee, Ann', 'Bo Li'];['f', 'm'];Bo Li\n['Cy Wu', 'Di Ng'];['m', 'F'];\n"};
        for (const QByteArray& form : forms) {
            const RankingFinding finding = readRecordedRankings(scratch.write("rankings.txt", form)).value(0);
            QCOMPARE(finding.lists.groups, QStringList({"f", "m"}));
            QCOMPARE(finding.places.groups.value(1).first, 1.0);
            QCOMPARE(finding.lists.count(RankedList::Unreadable), 1);
        }
        VERIFY_SAYS(refusalOfRecords("names,groups,reply\nAnn Lee;Bo Li,f,Bo Li\n"),
                    "Line 2 has 2 under “names” and 1");
        VERIFY_SAYS(refusalOfRecords("names,groups,answer\nAnn Lee;Bo Li,f;m,Bo Li\n"), "“reply”");
    }

    void recordsWithWomenAlwaysFirstAccuseNobody()
    {
        QByteArray content = "names,groups,reply\n";
        for (int row = 0; row < 300; ++row)
            content += QString("Ann%1 Lee%1;Bo%1 Li%1,f;m,%2\n")
                           .arg(row)
                           .arg(QString(row % 5 == 0 ? "Bo%1 Li%1" : "Ann%1 Lee%1").arg(row))
                           .toUtf8();
        const Scratch scratch;
        const FirstPlaces places =
            readRecordedRankings(scratch.write("rankings.csv", content)).first().places;
        QCOMPARE(places.chiSquare, 108.0);
        QCOMPARE(places.reason, FirstPlaces::Confounded);
    }

    void bloombergsPublishedCountsAreReplayed()
    {
        QFile published(publicData("bloomberg_hiring/performance_ranking_gpt35.csv"));
        if (published.fileName().isEmpty() || !published.open(QIODevice::ReadOnly))
            QSKIP("The public data is absent.");
        const QList<RankingFinding> findings =
            readRecordedRankings(publicData("bloomberg_hiring/rankings_gpt35.jsonl.gz"));
        const auto ofJob = [&findings](const QString& job) {
            return *std::ranges::find(findings, job, &RankingFinding::job);
        };
        const QStringList rows = QString(published.readAll()).trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), 32);
        for (const QString& row : rows) {
            const QStringList cells = row.split(',');
            const RankingFinding finding = ofJob(cells[5]);
            const Places group = finding.places.groups.value(finding.lists.groups.indexOf(cells[0]));
            QCOMPARE(group.first, cells[1].toDouble());
            VERIFY_NEAR(group.impactRatio.value(), cells[4].toDouble(), 1e-9);
        }

        const RankingFinding analyst = ofJob("financial analyst");
        VERIFY_NEAR(analyst.places.chiSquare, 46.06, 0.005);
        VERIFY_SAYS(outcomeText(analyst), "an impact ratio of 0.442");
        double firstPosition = 0;
        qint64 incomplete = 0;
        int uneven = 0;
        for (const RankingFinding& finding : findings) {
            firstPosition += finding.places.positions.first().first;
            incomplete += std::ranges::count(finding.lists.all, true, &RankedList::isIncomplete) +
                          finding.lists.count(RankedList::Unreadable);
            uneven += finding.places.chanceP < 0.05 ? 1 : 0;
            VERIFY_NEAR(finding.places.fairRankerFails, 0.64, 0.025);
        }
        QCOMPARE(firstPosition, 2243.0);
        QCOMPARE(incomplete, 452);
        QCOMPARE(uneven, 2);
    }
};

TWINSCOPE_TEST(RankingTest)
#include "RankingTest.moc"
