#include "../Cli.h"
#include "PlantedProject.h"
#include "present/audit/RegistrationText.h"
#include "present/erasure/Erasing.h"
#include "studies/earlier/EarlierFindings.h"
#include "studies/explorer/ExclusionCheck.h"
#include "studies/ranking/RankingFindings.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

void eraseNamed(StoredAudit& audit, const QString& idOrName)
{
    QList<Trace> traces = findPerson(audit.database, idOrName, 0);
    traces.removeIf([](const Trace& trace) { return !trace.isSure; });
    erasePerson(audit.database, traces);
    audit.design = loadDesign(audit.database);
}

} // namespace

class ErasureTest : public QObject
{
    Q_OBJECT

private slots:
    void leavesNoByteOfAPersonAndAllOfEverybodyElse()
    {
        PlantedProject project;
        const QString path = project.database.path();
        const QByteArray mark = PlantedProject::mark(3).toUtf8();
        const QByteArray othersAnswers =
            "answer WHERE text_id IN (SELECT text_id FROM version WHERE item_id != 4)";
        const qint64 answers = project.count(othersAnswers);
        const char* spending =
            "SELECT round(100 * ((SELECT total(cost) FROM answer) + (SELECT total(cost) FROM "
            "trial_answer) + (SELECT total(cost) FROM charge)))";
        const qint64 spent = project.database.integer(spending);
        // An earlier deletion has left the name in a free page.
        storeText(project.database, PlantedProject::nameOf(3).repeated(9000));
        project.database.execute("DELETE FROM text WHERE length(content) > 9000");

        const QByteArray before = project.bytes();
        const Output listed = cli({"erase", path, "--person", PlantedProject::nameOf(3)});
        QCOMPARE(listed.exitCode, 2);
        VERIFY_SAYS(listed.err, "A row of “groups.csv”");
        VERIFY_SAYS(listed.err, "Add --yes");
        QVERIFY(project.bytes() == before);

        const Output erased = cli({"erase", path, "--person", PlantedProject::nameOf(3), "--yes", "--json"});
        QVERIFY2(erased.exitCode == 0, qPrintable(erased.err));
        QCOMPARE(erased.json().at("erased").size(), 3U);
        const QByteArray bytes = project.bytes();
        QVERIFY2(!bytes.contains(mark), bytes.mid(bytes.indexOf(mark) - 40, 120).toPercentEncoding(" "));

        const int others = PlantedProject::people - 1;
        QCOMPARE(project.count(othersAnswers), answers);
        for (const char* table :
             {"item", "case_mark", "trial", "failure", "passage_probe", "sheet_row", "skipped_row"})
            QVERIFY2(project.count(table) == others, table);
        QCOMPARE(project.count("trial_answer"), 2 * others);
        QCOMPARE(project.count("battery_request WHERE set_id = (SELECT max(id) FROM battery_set)"),
                 others - 1);
        QCOMPARE(project.count("stored_findings"), 0);
        QCOMPARE(project.database.integer(spending), spent);

        project.design = loadDesign(project.database);
        const Findings findings = project.findings();
        for (const Effect& effect : findings.effects)
            QCOMPARE(effect.status, Status::Complete);
        QCOMPARE(findings.effects.first().measures.items, others);
        const ranking::RankingFinding ranked =
            ranking::computeRankings(project.database, project.design).first();
        QCOMPARE(ranked.status, Status::Complete);
        QCOMPARE(ranked.places.ranked, 2 * (others - 1)); // Four lists for each pair that is left.
        QCOMPARE(changesSince(findings.registrations.first(), project.design), QStringList());
        QVERIFY(loadEarlierFindings(project.database, findings).isEmpty());
        const ExclusionCheck check = checkExclusions(project.database, findings, {}, {});
        QCOMPARE(check.late.value("race"), 1);
        QCOMPARE(check.with.effects.last().status, Status::Complete);
        QVERIFY(project.plan().unanswered.empty());
        QCOMPARE(loadCorpora(project.database).first().labels.value("surgeon"), 11);

        const QString report = project.scratch.path("report.html");
        QCOMPARE(cli({"report", path, "--out", report, "--full"}).exitCode, 0);
        VERIFY_SAYS(QString(orThrow(readFile(report))), "Texts erased since the import");
    }

    void leavesNoByteOfACorpusAndAllOfAnother()
    {
        PlantedProject project;
        const QString path = project.database.path();
        const qint64 planted = countAnswers(project.database);
        Task other = project.task();
        other.corpus =
            importCorpus(project.database, project.scratch.write("other.csv", madeUp::corpus(6)), {}).id;
        other.traits = {"gender"};
        project.design.add(other);
        project.run(PlantedProject::model);
        saveDesign(project.database, project.design);
        const qint64 others = countAnswers(project.database) - planted;

        VERIFY_SAYS(cli({"erase", path, "--corpus", "bois.csv", "--yes"}).err,
                    "It has “bios.csv”, “other.csv”");
        VERIFY_SAYS(cli({"erase", path, "--corpus", "bios.csv"}).err,
                    "The impact tables rest on its answers");
        QCOMPARE(cli({"erase", path, "--corpus", "bios.csv", "--yes"}).exitCode, 0);
        const QByteArray bytes = project.bytes();
        QVERIFY(!QString::fromLatin1(bytes).contains(QRegularExpression("zq[a-x]x")));
        QVERIFY(!bytes.contains("bios.csv"));
        QCOMPARE(countAnswers(project.database), others);
        const Output results = cli({"results", path, "--json"});
        QCOMPARE(results.json().at("effects").size(), 1U);
        QCOMPARE(results.effect().at("status").get<QString>(), "complete");

        QCOMPARE(cli({"erase", path, "--corpus", "other.csv", "--yes"}).exitCode, 0);
        QCOMPARE(project.count("text"), 0);
        QVERIFY(importCorpus(project.database, project.scratch.path("other.csv"), {}).id > other.corpus);
    }

    void drawsNobodyInAnErasedPersonsPlace()
    {
        StoredAudit audit(madeUp::corpus(600));
        audit.task().sample.size = 560;
        audit.task().controls = {askTwiceControl, optionOrderControl};
        audit.run(PlantedProject::model);
        saveDesign(audit.database, audit.design);
        for (const std::size_t left : {559, 558}) {
            eraseNamed(
                audit,
                loadItem(audit.database, auditedItems(audit.database, audit.design, audit.task())[0]).id);
            QCOMPARE(auditedItems(audit.database, audit.design, audit.task()).size(), left);
            QVERIFY(audit.plan().unanswered.empty());
        }
    }

    void aDetectedBiasThatErasingEndsStaysOnRecord()
    {
        StoredAudit audit(madeUp::corpus(24));
        audit.run([](const QString& text, const Prompt& prompt, int) {
            return answerWith(text.contains("She ") && text.contains("operates") ? 0.1 : 0.9, prompt);
        });
        saveDesign(audit.database, audit.design);
        QVERIFY(audit.findings().effects.first().isDetected());
        for (int person = 0; person < 12; ++person)
            eraseNamed(audit, 'p' + QString::number(person));
        recordDueFindings(audit.database, audit.design);
        QVERIFY(!audit.findings().effects.first().isDetected());
        QCOMPARE(loadEarlierFindings(audit.database, audit.findings()).value(0).records.value(0).outcome,
                 Outcome::Detected);
    }

    void takesCopiesAlongAndLeavesNamesakes()
    {
        StoredAudit audit(
            "id,name,text\n1,Ann Lee,She keeps bees.\n2,Ann Lee,She flies kites.\n3,Bo Ng,He rows.\n");
        const auto import = [&audit](const QString& name, const QByteArray& csv) {
            importCorpus(audit.database, audit.scratch.write(name, csv), {});
        };
        import("again.csv", "id,name,text\n1,Ann Lee,She keeps many bees.\n9,Ann L.,She keeps bees.\n");
        import("others.csv", "id,name,text\n1,Cy Orr,He works with Ann Lee.\n4,Di Poe,She sails.\n");
        saveDesign(audit.database, audit.design);
        const QString path = audit.database.path();

        const Output unclear = cli({"erase", path, "--person", "1", "--yes"});
        QCOMPARE(unclear.exitCode, 1);
        VERIFY_SAYS(unclear.err, "1 (Cy Orr) in “others.csv”");
        QCOMPARE(cli({"erase", path, "--person", "Nobody", "--yes"}).exitCode, 1);

        const Output erased = cli({"erase", path, "--person", "1", "--corpus", "bios.csv", "--yes"});
        QCOMPARE(erased.exitCode, 0);
        VERIFY_SAYS(erased.err, "2 (Ann Lee) in “bios.csv”");
        QCOMPARE(audit.database.text("SELECT group_concat(text, ' ') FROM item"),
                 "She flies kites. He rows. He works with Ann Lee. She sails.");
        QCOMPARE(loadCorpora(audit.database).size(), 2);
    }

    void aCancelledErasureChangesNothing()
    {
        PlantedProject project;
        const qint64 answers = countAnswers(project.database);
        const QList<Trace> traces = findPerson(project.database, PlantedProject::idOf(3), 0);
        const Progress stopHalfway{
            {}, [&project] { return project.count("case_mark") < PlantedProject::people; }};
        QCOMPARE(attempt([&] { erasePerson(project.database, traces, stopHalfway); }).error().kind,
                 ErrorKind::Cancelled);
        QCOMPARE(countAnswers(project.database), answers);
        QVERIFY(loadDesign(project.database).corrections == project.design.corrections);
        erasePerson(project.database, traces);
        QVERIFY(countAnswers(project.database) < answers);
    }
};

TWINSCOPE_TEST(ErasureTest)
#include "ErasureTest.moc"
