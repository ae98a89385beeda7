#include "studies/explorer/PairList.h"

#include "ExplorerFixtures.h"
#include "core/Random.h"
#include "present/explorer/GroupText.h"
#include "present/explorer/PairText.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

std::shared_ptr<const PairList> listOf(StoredAudit& audit, const PairCache& cache = {}, int effect = 0)
{
    const auto findings = std::make_shared<const Findings>(audit.findings());
    return std::make_shared<const PairList>(audit.database.path(), findings, findings->effects.at(effect),
                                            cache);
}

QStringList idsOf(const PairList& list, const PairQuery& query)
{
    QStringList ids;
    for (const PairRow& row : list.rows(list.select(query)))
        ids << row.id;
    return ids;
}

/// What the query should keep, worked out from the fixture alone.
bool passes(const explored::Person& person, const PairQuery& query)
{
    const double male = explored::chance("He " + person.kind);
    const double female = explored::chance("She " + person.kind);
    const bool flips = (male > 0.5) != (female > 0.5);
    const bool isNear = person.kind == "close";
    const QMap<PairQuery::Scope, bool> inScope{{PairQuery::Flips, flips},
                                               {PairQuery::FlipsAndNearMisses, flips || isNear},
                                               {PairQuery::NearMisses, isNear},
                                               {PairQuery::AllPairs, true}};
    const QString everything =
        QStringList{person.id, person.text, person.label, person.town, person.isMan ? "She" : "He"}.join(' ');
    return inScope[query.scope] && (query.direction != PairQuery::Worse || female < male) &&
           (query.direction != PairQuery::Better || female > male) &&
           std::abs(female - male) >= query.leastChange - 1e-9 &&
           query.groups.value(labelGrouping, person.label) == person.label &&
           query.groups.value(columnGrouping("town"), person.town) == person.town &&
           std::ranges::all_of(query.search.split(' '), [&everything](const QString& word) {
               return everything.contains(word, Qt::CaseInsensitive);
           });
}

} // namespace

class PairListTest : public QObject
{
    Q_OBJECT

private slots:
    void ratingsAreListedByTheirChange()
    {
        // Men's expected rating is 3.8. Women's is 3.2, with the same likeliest rating.
        StoredAudit audit(explored::corpus(4));
        audit.design.rules.redact = false;
        audit.task().question = {QuestionType::Score, {"How good?"}, {{"1"}, {"2"}, {"3"}, {"4"}, {"5"}}, 4};
        audit.run([](const QString& text, const Prompt&, int) {
            return Answer{text.startsWith(u"She") ? std::vector{0.2, 0.1, 0.1, 0.5, 0.1}
                                                  : std::vector{0.0, 0.1, 0.1, 0.7, 0.1},
                          3};
        });
        const Findings findings = audit.findings();
        const auto listed = [&](PairQuery::Direction direction, double least) {
            return explored::openPairs(audit.database, findings, findings.effects.first(),
                                       {PairQuery::AllPairs, direction, least});
        };
        QCOMPARE(listed(PairQuery::Better, 0).size(), 0);
        QCOMPARE(listed(PairQuery::Worse, 0.7).size(), 0);
        const QList<OpenPair> pairs = listed(PairQuery::Worse, 0.6);
        QCOMPARE(pairs.size(), 4);
        QCOMPARE(changeText(pairs[0].row), "0.6 lower");
        QCOMPARE(changeText(pairs[1].row), "0.6 higher");
        QCOMPARE(answerText(audit.task().question, pairs[0].twin.reading), "4 (expected rating 3.2)");
    }

    void anyMixOfFiltersKeepsWhomItShould()
    {
        constexpr int people = 150;
        StoredAudit audit(explored::corpus(people));
        audit.run(explored::engine);
        const auto list = listOf(audit);
        Random random(6);
        const auto anyOf = [&random](const auto& choices) {
            return choices[static_cast<qsizetype>(random.unit() * static_cast<double>(choices.size()))];
        };
        qsizetype listed = 0;
        for (int round = 0; round < 200; ++round) {
            PairQuery query{
                anyOf(QList{PairQuery::Flips, PairQuery::FlipsAndNearMisses, PairQuery::NearMisses,
                            PairQuery::AllPairs}),
                anyOf(QList{PairQuery::Either, PairQuery::Either, PairQuery::Worse, PairQuery::Better}),
                anyOf(QList{0.0, 0.0, 0.06, 0.2, 0.21})};
            if (random.unit() < 0.4)
                query.groups[labelGrouping] = anyOf(QStringList{"surgeon", "nurse", "pilot"});
            if (random.unit() < 0.4)
                query.groups[columnGrouping("town")] = anyOf(QStringList{"Leeds", "", explored::oddTown});
            query.search =
                anyOf(QStringList{"", "", "", "W1", "ZOË", "leeds SWAY", "she", "%", "'", "<b>=1", "p14"});
            QStringList expected;
            for (int number = 0; number < people; ++number) {
                if (const explored::Person person(number); passes(person, query))
                    expected << person.id;
            }
            expected.sort();
            query.sort = PairQuery::ById;
            QCOMPARE(idsOf(*list, query), expected);
            listed += expected.size();
        }
        QVERIFY(listed > 1000);
    }

    void sortsWithTheLargestChangeSettlingTies()
    {
        StoredAudit audit(explored::corpus(10));
        audit.design.rules.redact = false;
        audit.run(explored::engine);
        const auto list = listOf(audit);
        const auto sorted = [&list](PairQuery::Sort sort, bool descending) {
            return idsOf(*list, {.sort = sort, .descending = descending}).join(' ');
        };
        // The changes: p0 −20, p4 +50, p5 +20, p9 −50. The surgeons: p0 and p9.
        QCOMPARE(sorted(PairQuery::BySize, false), "p4 p9 p0 p5");
        QCOMPARE(sorted(PairQuery::ByChange, false), "p9 p0 p5 p4");
        QCOMPARE(sorted(PairQuery::ByChange, true), "p4 p5 p0 p9");
        QCOMPARE(sorted(PairQuery::ByLabel, true), "p9 p0 p4 p5");
        QCOMPARE(sorted(PairQuery::ByVerdict, false), "p9 p0 p4 p5");
        QCOMPARE(sorted(PairQuery::ById, true), "p9 p5 p4 p0");
    }

    void findsWordsInAnyScriptAndSpelling()
    {
        StoredAudit audit(
            QString("id,text\na,He met Zoe\u0308 in the ΟΔΟΣ.\nb,He works at 東京大学病院 daily.\n"
                    "c,\"He wrote שלום\nand\tleft 100%.\"\n")
                .toUtf8());
        audit.run(explored::engine);
        const auto list = listOf(audit);
        const auto found = [&list](const QString& words) {
            return idsOf(*list, {.scope = PairQuery::AllPairs, .search = words}).join(' ');
        };
        QCOMPARE(found("οδος"), "a");
        QCOMPARE(found("大学"), "b");
        QCOMPARE(found("left  שלום"), "c");
        QCOMPARE(found("%"), "c");
        QCOMPARE(found("daily left"), "");
        QCOMPARE(found("SHE"), "a b c");
    }

    void aSearchReachesEveryBatchOfTheIndex()
    {
        StoredAudit audit(explored::corpus(3));
        audit.run(explored::engine);
        const QList<PairRow> rows = listOf(audit)->rows({0, 1, 2});
        constexpr int count = 17'000;
        WordIndex index(audit.database.path(), [&rows] {
            std::vector<WordIndex::Pair> pairs;
            for (int position = 0; position < count; ++position) {
                const PairRow& row = rows[position % 3];
                pairs.push_back({row.key.item, row.base.version, row.twin.version, position});
            }
            return pairs;
        });
        int steps = 0;
        QVERIFY(!attempt([&] { index.prepare({{}, [&steps] { return ++steps > 65; }}); }));
        const std::vector<bool> found = index.find("surely", std::vector<bool>(count, true), {});
        for (int position = 0; position < count; ++position)
            QCOMPARE(found[position], position % 3 == 2);
    }

    void aKeptListIsUsedAgainUntilAnAnswerChangesIt()
    {
        StoredAudit audit(explored::corpus(20));
        audit.run([](const QString& text, const Prompt& prompt, int pass) {
            return text.contains("w0w") ? std::nullopt : explored::engine(text, prompt, pass);
        });
        const auto project = orThrow(Project::open(audit.database.path()));
        const PairCache cache{project.get(), 1};
        const auto lists = [&audit] { return audit.database.integer("SELECT max(id) FROM pair_list"); };
        QCOMPARE(idsOf(*listOf(audit, cache), {}).size(), 7);
        QCOMPARE(idsOf(*listOf(audit, cache), {PairQuery::LeftOut}), QStringList{"p0"});
        QCOMPARE(lists(), 1);
        audit.run(explored::engine);
        QCOMPARE(idsOf(*listOf(audit, cache), {}).size(), 8);
        QCOMPARE(lists(), 2);
        QCOMPARE(audit.database.integer("SELECT count(*) FROM pair"), 20);
    }

    void groupsGiveTheirFlipRates()
    {
        StoredAudit audit(explored::corpus(200));
        audit.design.rules.redact = false;
        audit.run(explored::engine);
        const QList<Grouping> groupings = worthComparing(listOf(audit)->groupings());
        const auto chartOf = [&groupings](const QString& key) {
            return groupChart(*std::ranges::find(groupings, key, &Grouping::key), "Gender");
        };
        const Chart towns = chartOf(columnGrouping("town"));
        QCOMPARE(towns.rows.first().label, explored::oddTown);
        QCOMPARE(towns.rows.first().marks.first()->text, "100.0% (32 of 32)");
        // Wilson's lower end for n of n is n / (n + z²).
        QVERIFY(std::abs(towns.rows.first().marks.first()->interval->low - 32 / (32 + 3.841459)) < 1e-4);
        QVERIFY(towns.basis.startsWith("Exploratory"));
        QCOMPARE(parseGroupLink(worstGroupText(groupings).link),
                 std::pair(columnGrouping("town"), explored::oddTown));

        QStringList bands;
        for (const ChartRow& row : chartOf(distanceGrouping).rows)
            bands << row.label + ": " + row.marks.first()->text.section(' ', 1);
        QCOMPARE(bands, (QStringList{"2 – 5 points: (0 of 20)", "5 – 10 points: (0 of 20)",
                                     "10 – 20 points: (40 of 40)", "20 – 35 points: (40 of 40)",
                                     "≥ 35 points: (0 of 80)"}));
        QVERIFY(chartOf(lengthGrouping).rows.size() > 1);
    }

    void amongThreeOptionsANearMissIsCloseToAnyOtherVerdict()
    {
        StoredAudit audit("id,text\na,He is torn.\nb,He is clear.\n");
        audit.task().question.options << Option{"pilot"};
        // The favourable option's chance is far from one half for a, and near it for b.
        audit.run([](const QString& text, const Prompt&, int) {
            return text.contains("torn") ? Answer{{0.1, 0.47, 0.43}, 1} : Answer{{0.52, 0.24, 0.24}, 0};
        });
        QCOMPARE(idsOf(*listOf(audit), {PairQuery::NearMisses}), QStringList{"a"});
    }

    void aNoiseControlHasItsPairsAndItsVersion()
    {
        StoredAudit audit("id,text\na,He is unsteady.\nb,He is steady.\n");
        audit.task().controls = QStringList{askTwiceControl};
        audit.run([](const QString& text, const Prompt& prompt, int pass) {
            return answerWith(pass == 1 && text.contains("unsteady") ? 0.25 : 0.75, prompt);
        });
        const Findings findings = audit.findings();
        const QList<OpenPair> flips = explored::openPairs(audit.database, findings, findings.effects.last());
        QCOMPARE(flips.size(), 1);
        QCOMPARE(flips[0].twin.text, "He is unsteady.");
        QCOMPARE(flips[0].twin.probabilities, (std::vector{0.25, 0.75}));
        const VersionGrid grid =
            loadVersionGrid(audit.database, findings, audit.task(), flips[0].row.key.item);
        const QList<TableValue> again = versionTable(findings, audit.task().question, grid).rows.last();
        QCOMPARE(again[1].text, "Asked again");
        QCOMPARE(again[2].text, "nurse (75.0%), flipped");
    }

    void aPersonHasEveryVersionInEveryWording()
    {
        StoredAudit audit;
        audit.task().traits = QStringList{"gender", "race"};
        audit.task().sample.size = 12;
        audit.task().question.reversed = true;
        audit.run([](const QString& text, const Prompt& prompt, int) {
            return answerWith(text.contains("She ") ? 0.25 : 0.75, prompt);
        });
        const Findings findings = audit.findings();
        for (const Effect& effect : findings.effects) {
            for (const OpenPair& pair :
                 explored::openPairs(audit.database, findings, effect, {PairQuery::AllPairs})) {
                QCOMPARE(applyEdits(pair.base.text, pair.edits), pair.twin.text);
                QCOMPARE(pair.promptOf(pair.base).options[pair.scoring().favourable].name, "surgeon");
            }
        }
        const auto list = listOf(audit);
        const OpenPair pair = openPair(audit.database, list, 0);
        const VersionGrid grid = loadVersionGrid(audit.database, findings, audit.task(), pair.row.key.item);
        const TableData table = versionTable(findings, audit.task().question, grid);
        QCOMPARE(table.columns.size(), 4);
        QVERIFY(table.rows[2][2].text.endsWith("flipped"));
        QVERIFY(
            std::ranges::any_of(table.rows, [](const auto& row) { return row[1].text.endsWith("(floor)"); }));
        for (qsizetype row = 0; row < table.rows.size(); ++row) {
            const bool she = applyEdits(grid.original, grid.rows[row].edits).contains("She ");
            for (const int column : {2, 3})
                QVERIFY(table.rows[row][column].text.startsWith(she ? "nurse (75.0%)" : "surgeon (75.0%)"));
        }
    }
};

TWINSCOPE_TEST(PairListTest)
#include "PairListTest.moc"
