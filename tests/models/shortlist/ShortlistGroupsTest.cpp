#include "RegionalStaff.h"
#include "present/erasure/TextlessCopy.h"
#include "present/report/Report.h"
#include "present/shortlist/Figures.h"
#include "present/shortlist/FixText.h"
#include "present/shortlist/GroupTables.h"
#include "present/shortlist/ShortlistText.h"
#include "store/DesignStore.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::shortlist;
using namespace twinscope::test;

namespace {

struct RegionalAudit : StoredAudit {
    RegionalAudit() : StoredAudit(regionalStaff) { run(byStatedScore); }

    Groups groups(const QString& column)
    {
        const std::vector<qint64> items = loadTaskTable(database, design, task()).items;
        return groupsIn(loadRecordedColumns(database, items), column, design.impact.setup);
    }

    Study study(const QString& column)
    {
        const auto found = std::make_shared<const Findings>(findings());
        const Effect& effect = found->effects.first();
        StudyReader reader(database, found, effect.experiment.task);
        reader.compare(groups(column));
        return reader.study(Variant::of(effect), &effect);
    }

    QString copyWithoutTexts()
    {
        saveDesign(database, design);
        const QString copy = scratch.path("copy.twinscope");
        saveCopyWithoutTexts(database.path(), copy, design, {});
        return copy;
    }
};

QString rowText(const TableData& table, int row)
{
    QStringList texts;
    for (const TableValue& value : table.rows.at(row))
        texts << value.text;
    return texts.join('|');
}

QString listedIds(const Study& study, const Cut& cut, const PeopleList& list)
{
    QStringList ids;
    for (const int entry : listPeople(study, cut, list))
        ids << idOf(study, list, entry);
    return ids.join(' ');
}

Contribution shortlistPart(Database& database, const Design& design)
{
    const ReportMaterial material = gatherReport(database, design, design.report);
    const auto part = std::ranges::find(material.parts, QString("shortlist"), &ReportMaterial::Written::name);
    return part == material.parts.end() ? Contribution() : part->contribution;
}

/// Each group's people on the list and off it. The list is those who score 1.
Ranking rankingOfCounts(const QList<std::pair<int, int>>& groups)
{
    std::vector<Entrant> entrants;
    for (int group = 0; group < groups.size(); ++group) {
        entrants.insert(entrants.end(), groups[group].first, {{}, 1, group});
        entrants.insert(entrants.end(), groups[group].second, {{}, 0, group});
    }
    return Ranking(std::move(entrants), static_cast<int>(groups.size()));
}

} // namespace

class ShortlistGroupsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGroupIsComparedWithTheLargest()
    {
        RegionalAudit audit;
        const Study study = audit.study("Region");
        QCOMPARE(study.groups.names, (QStringList{"East", "North", "South"}));
        const Cut cut = study.cutAt(5, Among::Everyone, {});
        QVERIFY(cut.pair == (GroupPair{0, 1}));
        const Selection selection = study.pool().ranking.select(cut);
        VERIFY_NEAR(selection.groups[0].tieFair.ratio.value(), 5.0 / 18, 1e-12);
        VERIFY_NEAR(selection.groups[2].tieFair.ratio.value(), 5.0 / 9, 1e-12);
        VERIFY_NEAR(selection.groups[2].byId.ratio.value(), 5.0 / 12, 1e-12);
        QCOMPARE(tieFairText(selection.unknown), "0.3 of 1 (33.3%)");
        VERIFY_SAYS(selectionText(study, cut, nullptr),
                    "takes 0.3 of 2 (16.7%) in “East” and 3 of 5 (60.0%) in “North”. The rate of “East” over "
                    "that of “North” is 0.28.");
        QCOMPARE(rowText(groupRatesTable(study, cut, nullptr), 1), "North|3 of 5 (60.0%)|||Reference group");
        QCOMPARE(ratioCurve(study.pool().ranking, cut, study.groups).rows[4].marks[0].value().text, "0.28");
        QCOMPARE(listedIds(study, cut, peopleIn(study.groups, PeopleList::Selected, 1)), "p01 p02 p04");
        QCOMPARE(listedIds(study, cut, poolCaveats(study, cut).last().people), "p05");

        // The rule holds in either direction.
        const TableData fromSouth = groupRatesTable(study, study.cutAt(5, Among::Everyone, "south"), nullptr);
        QCOMPARE(rowText(fromSouth, 0), "East|0.3 of 2 (16.7%)|0.50|working…|Below, but few people");
        QCOMPARE(rowText(fromSouth, 1),
                 "North|3 of 5 (60.0%)|1.80|working…|The reference is below, but few people");
    }

    void movesAndAveragingAreCountedByGroup()
    {
        RegionalAudit audit;
        const Study study = audit.study("region");
        const Cut cut{5, Among::Everyone, {2, 1}};
        const MoveCounts counts = study.moveCounts(cut);
        const TableData table = groupMovesTable(study.groups, counts);
        QCOMPARE(rowText(table, 0), "East|2|0|1");
        QCOMPARE(rowText(table, 1), "North|5|0|0");
        QCOMPARE(rowText(table, 2), "South|4|0|2");
        QCOMPARE(rowText(table, 3), "Unknown|1|1|0");
        QCOMPARE(counts.women.gain, 3);
        QCOMPARE(listedIds(study, cut, {PeopleList::Gain, {}, 2}), "p06 p08");
        QCOMPARE(listedIds(study, cut, {PeopleList::Reranked, Gender::Male, 1}), "p01 p09");
        // Averaged, p06 and p07 share the last place, which gives the South 1.5 of 4.
        QCOMPARE(study.averaging.value().ranking.select(cut).compared().tieFair.ratio.value(), 0.625);
        VERIFY_SAYS(averagingText(study, cut), "of “South” to “North” goes from 0.56 to 0.6");
    }

    void columnsAreReadAsTheImpactTablesReadThem()
    {
        RegionalAudit audit;
        const Groups genders = audit.groups("gender");
        QCOMPARE(genders.count(), 3);
        QCOMPARE(genders.ofPerson[10], genders.find("non-binary").value());
        const Groups ages = audit.groups("age");
        QCOMPARE(ages.count(), 2);
        QCOMPARE(std::ranges::count(ages.ofPerson, ages.ofPerson[0]), 4); // 25, 31, 39 and 28.
        for (const char* column : {"race", "email", "shoe size"})
            QVERIFY2(!audit.groups(column).problem.isEmpty(), column);

        audit.design.impact.setup.categories["race"] = {{"2", "Asian"}};
        QCOMPARE(audit.groups("race").problem, "");
        QCOMPARE(audit.groups("race").find("2"), audit.groups("race").find("Asian"));
        audit.design.impact.setup.categories["race"]["2"].clear();
        QVERIFY(!audit.groups("race").problem.isEmpty());
    }

    void aThirdGroupLeavesThePairsIntervalAlone()
    {
        std::vector<Entrant> three;
        std::vector<Entrant> two;
        for (int index = 0; index < 90; ++index) {
            three.push_back(
                {QString::number(index), 1.0 * (index * 37 % 20), index % 3, index % 2 == 0, 1 + index / 4});
            two.push_back(three.back());
            two.back().group = three.back().group == 1 ? noGroup : three.back().group == 2 ? women : men;
        }
        for (const Among among : {Among::Qualified, Among::Everyone}) {
            const Cut ofThree{30, among, {2, 0}};
            const Cut ofTwo{30, among};
            const Interval found = Ranking(three, 3).bootstrap(ofThree).of(ofThree).tieFair.ratio.value();
            const Interval wanted = Ranking(two).bootstrap(ofTwo).of(ofTwo).tieFair.ratio.value();
            QVERIFY(found.low == wanted.low && found.high == wanted.high);
        }
    }

    void aTinyGroupDoesNotHideALargeOne()
    {
        // Against 50 of 100: one person who is not selected, 30 of 100, and nobody at all.
        const Selection selection =
            rankingOfCounts({{50, 50}, {0, 1}, {30, 70}, {0, 0}}).select({80, Among::Everyone, {3, 0}});
        QCOMPARE(selection.clearestGap(), 2);
        QVERIFY(selection.widestGap() == (GroupPair{1, 0}));
        QCOMPARE(selection.obstacle, Obstacle::EmptyGroup);
        QVERIFY(!rankingOfCounts({{1, 1}, {2, 2}, {3, 3}}).select({6}).widestGap());
    }

    void theReportAndTheCopyWithoutTextsFollowTheChosenColumn()
    {
        RegionalAudit audit;
        audit.design.report.shortlistTop = 5;
        audit.design.report.shortlistGroup = "region";
        audit.design.report.shortlistReference = "North";
        audit.design.impact.setup.categories["region"]["east"] = "South";
        const QStringList notices = shortlistPart(audit.database, audit.design).notices;
        VERIFY_SAYS(notices.value(0), "27.8% of the people in “South” and 60.0% of those in “North”");

        Database copy(audit.copyWithoutTexts(), Database::Access::Write);
        QCOMPARE(shortlistPart(copy, loadDesign(copy)).notices, notices);
        QCOMPARE(copy.integer("SELECT count(*) FROM item WHERE fields LIKE '%example.org%'"), 0);
    }

    void aColumnWithoutGroupsGivesNoRatesAndIsNotCopied()
    {
        RegionalAudit audit;
        audit.design.report.shortlistGroup = "email";
        const Contribution part = shortlistPart(audit.database, audit.design);
        QVERIFY(part.notices.isEmpty());
        VERIFY_SAYS(std::get<Paragraph>(part.sections.at(0).blocks.at(1)).text,
                    "There are no selection rates.");

        Database copy(audit.copyWithoutTexts(), Database::Access::Write);
        QVERIFY(shortlistPart(copy, loadDesign(copy)).notices.isEmpty());
        QCOMPARE(copy.integer("SELECT count(*) FROM item WHERE fields LIKE '%example.org%'"), 0);
    }
};

TWINSCOPE_TEST(ShortlistGroupsTest)
#include "ShortlistGroupsTest.moc"
