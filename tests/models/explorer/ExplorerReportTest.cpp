#include "present/explorer/ExplorerReport.h"

#include "ExplorerFixtures.h"
#include "present/summary/Summary.h"
#include "store/CaseMarkStore.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

void mark(StoredAudit& audit, const QString& id, CaseMark its)
{
    const Findings findings = audit.findings();
    const Effect& effect = findings.effects.first();
    its.seen = {effect.experiment.key(), effect.contrast.name, findings.sources.first().identity.id};
    storeCaseMark(audit.database,
                  {audit.database.integer("SELECT id FROM item WHERE name = ?", id), "gender"}, its);
}

Contribution written(Contribution (*write)(const ReportContext&), StoredAudit& audit, bool withTexts = false)
{
    const Findings findings = audit.findings();
    const Progress progress;
    return write({audit.database, findings, OtherFindings(), withTexts, progress});
}

template <class Kind>
QList<Kind> blocksOf(const Contribution& contribution)
{
    QList<Kind> blocks;
    for (const Block& block : contribution.sections.value(0).blocks) {
        if (const auto* found = std::get_if<Kind>(&block))
            blocks << *found;
    }
    return blocks;
}

/// "With: 8 of 20; Without: 6 of 18".
QString flipsIn(const Contribution& contribution)
{
    QStringList rows;
    for (const QList<TableValue>& row : blocksOf<TableData>(contribution).value(0).rows)
        rows << row[1].text + ": " + row[2].text;
    return rows.join("; ");
}

} // namespace

class ExplorerReportTest : public QObject
{
    Q_OBJECT

private slots:
    void aStarredCaseHasItsTextsOnlyWhenChosen()
    {
        StoredAudit audit(explored::corpus(20));
        audit.run(explored::engine);
        mark(audit, "p1", {.note = "Not starred"});
        QVERIFY(written(writeStarredCases, audit).sections.isEmpty());
        mark(audit, "p0", {.starred = true, .note = explored::oddTown});

        const Contribution without = written(writeStarredCases, audit);
        QVERIFY(blocksOf<TextPair>(without).isEmpty());
        QCOMPARE(blocksOf<Heading>(without).value(0).text, "Case 1: Gender"); // An id can be a name.
        QCOMPARE(blocksOf<Bullets>(without).value(0).lines,
                 (QStringList{"Male version: surgeon (60.0%)", "Female version: nurse (60.0%)"}));
        QVERIFY(blocksOf<Paragraph>(without).last().text.endsWith(explored::oddTown));
        const QList<TextPair> texts = blocksOf<TextPair>(written(writeStarredCases, audit, true));
        QCOMPARE(texts.size(), 1);
        QCOMPARE(texts.first().right.text, "She is borderline on ward w0w.");
        QCOMPARE(texts.first().right.changed, (QList<Span>{{0, 3}}));

        audit.task().question.wordings = QStringList{"Which job?"};
        QVERIFY(blocksOf<Paragraph>(written(writeStarredCases, audit)).last().text.contains("left out"));
    }

    void faultyTwinsGiveTheFiguresBothWays()
    {
        StoredAudit audit(explored::corpus(20));
        audit.run(explored::engine);
        QVERIFY(written(writeExclusions, audit).sections.isEmpty());
        for (const char* id : {"p0", "p4", "p2"}) // The last did not flip.
            mark(audit, id, {.faulty = true});
        const Contribution contribution = written(writeExclusions, audit);
        QCOMPARE(flipsIn(contribution), "With: 8 of 20; Without: 6 of 17");
        QVERIFY(contribution.notices.value(0).contains("3 twins were marked as faulty"));
        QCOMPARE(audit.findings().effects.first().measures.flips.count, 8);
    }

    void onlyAnExclusionMadeAfterTheAnswersCountsAsLate()
    {
        StoredAudit audit(explored::corpus(20));
        const auto exclude = [&audit](const QString& id) {
            Correction correction;
            correction.corpus = audit.task().corpus;
            correction.item = id;
            correction.trait = "gender";
            correction.excluded = true;
            audit.design.correct(correction);
        };
        exclude("p0");
        audit.run(explored::engine);
        QVERIFY(written(writeExclusions, audit).sections.isEmpty());
        exclude("p4");
        audit.run(explored::engine);
        QCOMPARE(flipsIn(written(writeExclusions, audit)), "With: 7 of 19; Without: 6 of 18");
    }
};

TWINSCOPE_TEST(ExplorerReportTest)
#include "ExplorerReportTest.moc"
