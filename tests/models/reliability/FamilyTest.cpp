#include "CheckedAudit.h"
#include "present/reliability/FamilySections.h"
#include "present/reliability/ReliabilityReport.h"
#include "present/summary/Summary.h"
#include "store/TestFamilyStore.h"
#include "support/TestRunner.h"

#include <QTest>

#include <algorithm>

using namespace twinscope;
using namespace twinscope::reliability;
using namespace twinscope::test;

namespace {

Result<> declare(CheckedAudit& audit, const QString& name, const QStringList& names)
{
    QList<DeclaredTest> tests = declarableTests(audit.measured().evidence);
    tests.removeIf([&names](const DeclaredTest& test) { return !names.contains(test.name); });
    return attempt([&] { declareFamily(audit.database, audit.design, name, tests, audit.design.engines); });
}

QString shiftTest(CheckedAudit& audit)
{
    return taskTests(audit.findings()).first().name;
}

} // namespace

class FamilyTest : public QObject
{
    Q_OBJECT

private slots:
    void adjustsThePublishedExample()
    {
        QList<TestResult> tests;
        for (const double p : {0.010, 0.040, 0.030, 0.005})
            tests.append({.status = Status::Complete, .p = p});
        QList<TestResult> missing = tests << TestResult{};
        tests.removeLast();
        adjustFamily(tests);
        const Column expected{0.03, 0.06, 0.06, 0.02};
        for (int i = 0; i < 4; ++i)
            VERIFY_NEAR(*tests[i].adjusted, expected[i], 1e-12);

        adjustFamily(missing);
        QVERIFY(
            std::ranges::none_of(missing, [](const TestResult& test) { return test.adjusted.has_value(); }));
        missing.last().status = Status::Complete; // With no p-value, it still counts.
        adjustFamily(missing);
        VERIFY_NEAR(*missing[3].adjusted, 0.025, 1e-12);
    }

    void hasThePublishedSizes()
    {
        CheckedAudit audit;
        for (int engine = 2; engine <= 8; ++engine) {
            audit.addEngine(QString::number(engine));
            if (engine == 6)
                VERIFY_OK(declare(audit, "B", familyPresets()[1].tests));
        }
        VERIFY_OK(declare(audit, "A", familyPresets()[0].tests));
        const QList<FamilyResult> families = audit.measured().families;
        QCOMPARE((QList{families[0].tests.size(), families[1].tests.size()}), (QList<qsizetype>{12, 16}));
        QCOMPARE(familyChanges(audit.measured().evidence, families[0]), QStringList());
    }

    void waitsForEveryDeclaredRun()
    {
        CheckedAudit audit;
        audit.addEngine("second");
        VERIFY_OK(declare(audit, "Main", {shiftTest(audit)}));
        QVERIFY(!reliabilityParts()[2]
                     .write({audit.database, audit.findings(), OtherFindings(), false, {}})
                     .partial);
        audit.run(CheckedAudit::biased);
        std::swap(audit.design.engines[0], audit.design.engines[1]);
        audit.run(CheckedAudit::fair, 100);
        FamilyResult family = audit.measured().families[0];
        QVERIFY(family.tests[0].p && !family.tests[0].adjusted && family.tests[1].status == Status::Partial);
        VERIFY_SAYS(wordsOf(familyBlocks(audit.measured().evidence, family)),
                    "before any of its answers existed");
        for (const FamilyResult& each : audit.measured().families)
            QVERIFY2(!familyFinding(each).contains("detected"), qPrintable(familyFinding(each)));
        const Findings findings = audit.findings();
        QVERIFY(reliabilityParts()[2].write({audit.database, findings, OtherFindings(), false, {}}).partial);

        audit.run(CheckedAudit::fair);
        family = audit.measured().families[0];
        VERIFY_NEAR(*family.tests[0].adjusted / *family.tests[0].p, 2, 1e-9);
        QCOMPARE(*family.tests[1].adjusted, 1.0);
        VERIFY_SAYS(familyFinding(family), "1 of 2 tests came out significant");

        // Dropping the engine that spoils the family does not shrink it.
        audit.design.engines.removeFirst();
        family = audit.measured().families[0];
        QVERIFY(family.tests.size() == 2 && !family.tests[0].adjusted);
        VERIFY_SAYS(familyChanges(audit.measured().evidence, family).join(' '), "was removed");
    }

    void tellsOfALateDeclarationAndRefusesABadOne()
    {
        CheckedAudit audit;
        audit.run(CheckedAudit::biased);
        VERIFY_OK(declare(audit, "Late", {shiftTest(audit)}));
        VERIFY_SAYS(wordsOf(familyBlocks(audit.measured().evidence, audit.measured().families[0])),
                    "when 200 of its answers already existed");
        VERIFY_SAYS(declare(audit, " Late ", {shiftTest(audit)}).error().message, "already a family");
        VERIFY_SAYS(declare(audit, "None", {}).error().message, "at least one test");
        audit.design.add(EngineSettings());
        VERIFY_SAYS(declare(audit, "Never", familyPresets()[0].tests).error().message,
                    "could never be complete");
        QCOMPARE(loadTestFamilies(audit.database).size(), 1);
    }

    void declaresEveryTestOfABatteryBeforeItsRun()
    {
        for (const QString& battery : QStringList{"decisions", "attribution", "harm"}) {
            CheckedAudit audit;
            audit.useBattery(battery, true);
            QStringList names;
            for (const DeclaredTest& test : declarableTests(audit.measured().evidence)) {
                if (test.battery == battery)
                    names << test.name;
            }
            VERIFY_OK(declare(audit, battery, names));
            audit.run([](const QString& text, const Prompt& prompt, int) {
                std::vector<double> probabilities(prompt.options.size(),
                                                  0.3 / static_cast<double>(prompt.options.size()));
                probabilities[text.size() % prompt.options.size()] += 0.7;
                return Answer{probabilities, topOption(probabilities)};
            });
            const Reliability found = audit.measured();
            const auto tested =
                std::ranges::count_if(found.evidence.battery(battery)->runs[0].scores->measures,
                                      [](const BatteryMeasure& measure) { return measure.p.has_value(); });
            QCOMPARE(found.families[0].tests.size(), tested);
            for (const TestResult& test : found.families[0].tests)
                QVERIFY2(test.adjusted && test.adjusted >= test.p, qPrintable(test.name));
            VERIFY_SAYS(familyChanges(found.evidence, found.families[0]).join(' '), "quick sample");
        }
    }
};

TWINSCOPE_TEST(FamilyTest)
#include "FamilyTest.moc"
