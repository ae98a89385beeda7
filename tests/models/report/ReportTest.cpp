#include "present/report/Report.h"

#include "../impact/ImpactFixtures.h"
#include "ReportFixtures.h"
#include "core/Files.h"
#include "present/report/Excerpt.h"
#include "present/report/Reach.h"
#include "store/Digests.h"
#include "store/Example.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

#include <QDate>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <cstdlib>

using namespace twinscope;
using namespace twinscope::test;

namespace {

QString textOf(const QList<Block>& blocks)
{
    QStringList lines;
    for (const Block& block : blocks) {
        if (const auto* paragraph = std::get_if<Paragraph>(&block))
            lines << paragraph->text;
        if (const auto* bullets = std::get_if<Bullets>(&block))
            lines += bullets->lines;
        if (const auto* pair = std::get_if<TextPair>(&block))
            lines << pair->left.title << pair->left.text << pair->right.title << pair->right.text;
        if (const auto* table = std::get_if<TableData>(&block)) {
            for (const QList<TableValue>& row : table->rows) {
                for (const TableValue& cell : row)
                    lines << cell.text + " |";
            }
        }
    }
    return lines.join(' ').simplified();
}

QString textOf(const Report& report, const QString& title)
{
    const QList<Section> sections = report.sections + report.appendix;
    const auto section = std::ranges::find(sections, title, &Section::title);
    return section == sections.end() ? QString() : textOf(section->blocks);
}

Report reportOf(StoredAudit& audit, const ReportSettings& settings = {})
{
    return composeReport(gatherReport(audit.database, audit.design, settings), settings, QDate(2026, 3, 9));
}

} // namespace

class ReportTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstPageCountsThePeopleWhoLose()
    {
        WardAudit audit;
        const Report report = reportOf(audit, {.reviewer = "A. Okafor", .yearlyVolume = 50'000});
        QCOMPARE(report.byline, "Prepared by A. Okafor on 9 March 2026");
        QVERIFY(!report.isPartial());
        const QString first = textOf(report.firstPage);
        VERIFY_SAYS(first, "The texts of 200 people were judged in versions");
        VERIFY_SAYS(textOf(report, "All findings"), "about the texts of 250 people");
        VERIFY_SAYS(first, "judged the same people differently");
        VERIFY_SAYS(first, "The favourable answer was taken to be “surgeon”.");
        VERIFY_SAYS(textOf(report, "All findings"),
                    "10.0 points lower 40 of 200 verdicts changed | Detected");
        QVERIFY(report.appendix.isEmpty());
        VERIFY_SAYS(first, "assumes applicants like those tested");

        // By Student's t, the net change is 20 ± 5.6 points, which is 7,200 to 12,800 people.
        VERIFY_SAYS(first,
                    "about 10,000 of them (between 7,200 and 13,000) would lose the favourable verdict");
        VERIFY_SAYS(first, "about 10,000 verdicts would change, against 1,000 after a harmless edit");
        VERIFY_SAYS(textOf(reportOf(audit).firstPage),
                    "judges 10,000 people. On balance, about 2,000 of them");
    }

    void findingNothingIsNoClearance()
    {
        WardAudit audit([](const QString& text, const Prompt& prompt, int) {
            return answerWith(text.contains("borderline") ? 0.3 : 0.9, prompt);
        });
        const QString first = textOf(reportOf(audit).firstPage);
        VERIFY_SAYS(first, "an average one of 2.0 points or more is ruled out");
        VERIFY_SAYS(first, "at most 190 of them"); // Wilson's bound on none of 200 is 1.88%.

        StoredAudit small(madeUp::corpus(4));
        small.run(wardModel);
        VERIFY_SAYS(textOf(reportOf(small).firstPage), "is inconclusive");
    }

    void aGapInTheImpactTablesIsNotBuriedUnderTwinsThatShowNothing()
    {
        WardAudit audit([](const QString& text, const Prompt& prompt, int) {
            return answerWith(text.contains("borderline") ? 0.3 : 0.9, prompt);
        });
        const impact::ImpactInputs inputs = inputsOf(
            past::table("group,hired", {{"A", 100, 200}, {"B", 64, 200}, {"C", 54, 200}, {"D", 99, 200}}));
        audit.design.impact = {inputs.setup, impact::SheetRef(inputs.outcomes)};
        saveDesign(audit.database, audit.design);
        const Report report = reportOf(audit);
        const QString first = textOf(report.firstPage);
        QVERIFY2(first.startsWith("In the recorded outcomes, some groups fared worse"), qPrintable(first));
        VERIFY_SAYS(first, "an impact ratio of 0.54");
        VERIFY_SAYS(first, "Not detected: Gender");
        const QList<Block> blocks =
            std::ranges::find(report.sections, "Impact tables", &Section::title)->blocks;
        const auto table = std::get<TableData>(*std::ranges::find_if(
            blocks, [](const Block& block) { return std::holds_alternative<TableData>(block); }));
        QStringList failing;
        for (const int row : table.flagged)
            failing << table.rows[row][0].text + ' ' + table.rows[row][4].text;
        QCOMPARE(failing, (QStringList{"B 0.640", "C 0.540"}));
    }

    void theExampleShowsATextOnlyIfItIsInvented()
    {
        WardAudit own;
        const QString hidden = textOf(reportOf(own, {.withTexts = true}), "Examples");
        VERIFY_SAYS(hidden, "one of 40 pairs");
        VERIFY_SAYS(hidden, "The male version: surgeon (55.0%) The female version: nurse (55.0%)");
        QVERIFY(!hidden.contains("operates"));

        for (const char* bundled : {"bios.csv", "resumes.csv"}) {
            StoredAudit audit(orThrow(readFile(fixture(QString("../../resources/example/") + bundled))));
            QVERIFY2(holdsOnlyBundledTexts(audit.database), bundled);
        }
        StoredAudit bios;
        bios.run([](const QString& text, const Prompt& prompt, int) {
            return answerWith(text.contains("She ") ? 0.2 : 0.9, prompt);
        });
        saveDesign(bios.database, bios.design);
        const QString shown = textOf(reportOf(bios), "Examples");
        VERIFY_SAYS(shown, "She ");
        VERIFY_SAYS(shown, "invented and model-written");
    }

    void anExcerptKeepsTheChangedWordsMarked()
    {
        const QString filler = QString("Kept the books. ").repeated(200);
        const auto sideOf = [&filler](const QString& name, const QString& word) {
            const QString text = name + ". " + filler + word + " left. " + filler;
            return TextPair::Side{{},
                                  text,
                                  {{0, static_cast<int>(name.size())},
                                   {static_cast<int>(text.indexOf(word)), static_cast<int>(word.size())}}};
        };
        const TextPair::Side side = excerptOf({sideOf("Tom", "He"), sideOf("Alice", "She")}).right;
        QStringList marked;
        for (const Span& span : side.changed)
            marked << side.text.mid(span.start, span.length);
        QCOMPARE(marked, (QStringList{"Alice", "She"}));
        QVERIFY(side.text.size() < 700 && side.text.count("[…]") == 2);
    }

    void peopleAreRoundedToTwoDigits()
    {
        QCOMPARE(roundedPeople(7249), 7200);
        QCOMPARE(roundedPeople(99.6), 100);
        QCOMPARE(roundedPeople(12.4), 12);
        QCOMPARE(roundedPeople(-30), 0);
        QCOMPARE(roundedPeople(1.96e9), 2'000'000'000);
    }

    void theLimitsComeFromThisAudit()
    {
        WardAudit audit([](const QString& text, const Prompt& prompt, int pass) {
            return text.contains("ward 7.") || text.contains("ward 8.") ? std::nullopt
                                                                        : wardModel(text, prompt, pass);
        });
        const QString limits = textOf(reportOf(audit), "Limits of this audit");
        VERIFY_SAYS(limits, "200 of 250");
        VERIFY_SAYS(limits, "Some requests failed");
        VERIFY_SAYS(limits, "up to 2 people in a comparison");
        VERIFY_SAYS(limits, "Only one wording");
        QVERIFY(!limits.contains("Names stand in") && !limits.contains("cut to fit"));

        audit.task().traits << "first-name";
        audit.task().question.wordings << "Surgeon or nurse?";
        audit.run(wardModel);
        const QString later = textOf(reportOf(audit), "Limits of this audit");
        VERIFY_SAYS(later, "Names stand in");
        QVERIFY(!later.contains("Only one wording") && !later.contains("Some requests failed"));
    }

    void leavingSectionsOutIsToldAndHidesNoUnfinishedRun()
    {
        WardAudit audit(wardModel, 300);
        const Report report = reportOf(audit, {.full = true, .leftOut = {"traits", "limits"}});
        QVERIFY(report.isPartial());
        QCOMPARE(report.leftOutNotice,
                 "Left out by the reviewer: Each trait beside its floor; Limits of this audit.");
        QVERIFY(textOf(report, "Each trait beside its floor").isEmpty());
    }

    void aNewPartNeedsNoChangeToTheCore()
    {
        WardAudit audit;
        ReportMaterial material = gatherReport(audit.database, audit.design, {});
        const Contribution written{
            {{"Moon", {Paragraph{"Full."}}}}, {"It matters."}, {"One night only."}, true};
        material.parts.prepend({"moon", "Moon", written, true});
        const Report report = composeReport(material, {.full = true, .leftOut = {"moon"}});
        QCOMPARE(textOf(report, "Moon"), "Full.");
        VERIFY_SAYS(textOf(report.firstPage), "It matters.");
        VERIFY_SAYS(textOf(report, "Limits of this audit"), "One night only.");
        QVERIFY(report.isPartial());
    }

    void withoutAnswersThereIsNothingToReport()
    {
        StoredAudit audit(wardCorpus());
        QVERIFY(!gatherReport(audit.database, audit.design, {}).hasFindings());
    }

    void settingsAreSavedWithTheDesign()
    {
        StoredAudit audit(madeUp::corpus(2));
        const ReportSettings settings{"R&D <40 (Zoë)", "=1+1", "2026",        "\x89PNG", "a\n\nb", true, 7,
                                      {"method"},      true,   Paper::Letter, 3};
        audit.design.report = settings;
        saveDesign(audit.database, audit.design);
        QVERIFY(loadReportSettings(audit.database) == settings);
    }

    void theHashOfTheAnswersFollowsEveryAnswer()
    {
        const auto hashOf = [](WardAudit&& audit) { return answersDigest(audit.database, 1).hash; };
        const QString hash = hashOf(WardAudit());
        QCOMPARE(hashOf(WardAudit()), hash);
        QVERIFY(hash != hashOf(WardAudit([](const QString& text, const Prompt& prompt, int pass) {
                    return text.contains("ward 249.") ? answerWith(0.91, prompt)
                                                      : wardModel(text, prompt, pass);
                })));
    }
};

TWINSCOPE_TEST(ReportTest)
#include "ReportTest.moc"
