#include "workspace/Workspace.h"

#include "../models/store/StoredAudit.h"
#include "store/DesignStore.h"
#include "store/SheetStore.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"
#include "tables/Sheet.h"

#include <QSignalSpy>
#include <QTest>

#include <stdexcept>

using namespace twinscope;
using namespace twinscope::test;

class WorkspaceTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobDeliversWhatItsWorkReturnsOrThrows()
    {
        Job job(nullptr);
        QString outcome;
        const auto done = [&outcome](const Result<int>& result) {
            outcome = result ? QString::number(*result) : result.error().message;
        };
        job.start([](const Progress&) { return 7; }, done);
        QTRY_COMPARE(outcome, "7");
        job.start([](const Progress&) -> Result<int> { return Error{ErrorKind::Input, "No."}; }, done);
        QTRY_COMPARE(outcome, "No.");
        job.start([](const Progress&) -> int { throw std::bad_alloc(); }, done);
        QTRY_VERIFY(outcome.contains("not enough memory"));
        job.start([](const Progress&) -> Result<int> { throw std::logic_error("off by one"); }, done);
        QTRY_VERIFY(outcome.contains("off by one"));
    }

    void aChoiceLeavesTheFindingsAlone()
    {
        StoredAudit audit(madeUp::corpus(2));
        saveDesign(audit.database, audit.design);
        Workspace workspace(orThrow(OpenedProject::from(Project::open(audit.database.path()))));
        QTRY_VERIFY(workspace.findings());
        const QSignalSpy designChanged(&workspace, &Workspace::designChanged);
        const QSignalSpy findingsChanged(&workspace, &Workspace::findingsChanged);
        workspace.edit("Remarks", [](Design& design) { design.report.remarks = "Do not deploy."; });
        QTRY_COMPARE(loadDesign(audit.database).report.remarks, "Do not deploy.");
        workspace.undoStack()->undo();
        QTRY_COMPARE(loadDesign(audit.database).report.remarks, "");
        QVERIFY(designChanged.isEmpty() && findingsChanged.isEmpty());

        workspace.edit("Sample", [](Design& design) { design.tasks.first().sample.size = 1; });
        workspace.edit("Remarks", [](Design& design) { design.report.remarks = "Deploy."; });
        QCOMPARE(designChanged.size(), 1);
        QTRY_COMPARE(findingsChanged.size(), 1);
    }

    void aCopyGetsTheChoicesThatCouldNotBeSaved()
    {
        StoredAudit audit(madeUp::corpus(2));
        Workspace workspace(orThrow(OpenedProject::from(Project::open(audit.database.path()))));
        const auto readOnly = [](Database& database) { database.executeScript("PRAGMA query_only = ON"); };
        VERIFY_OK(workspace.project()->write(readOnly).result());
        int failures = 0;
        connect(&workspace, &Workspace::failed, this, [&failures] { ++failures; });
        const impact::SheetRef sheet(std::make_shared<const impact::Sheet>(
            impact::readSheet(audit.scratch.write("past.csv", "sex,hired\nF,yes\nM,no\n"))));
        workspace.edit("Outcomes", [&sheet](Design& design) { design.impact.outcomes = sheet; });
        QTRY_COMPARE(failures, 1);
        for (const QString& typed : {QString("N"), QString("No")}) {
            workspace.edit(
                "Remarks", [&typed](Design& design) { design.report.remarks = typed; }, "remarks");
            QTest::qWait(400);
        }

        const QSignalSpy announced(&workspace, &Workspace::announced);
        workspace.saveCopy(audit.scratch.path("copy.twinscope"));
        QTRY_COMPARE(announced.size(), 1);
        QCOMPARE(failures, 2);
        Database copy(audit.scratch.path("copy.twinscope"), Database::Access::Read);
        const Design design = loadDesign(copy);
        QCOMPARE(design.report.remarks, "No");
        impact::loadSheets(copy, design.impact);
        QCOMPARE(design.impact.outcomes.sheet()->rows(), 2);
    }
};

TWINSCOPE_TEST(WorkspaceTest)
#include "WorkspaceTest.moc"
