#include "../models/impact/ImpactFixtures.h"
#include "../models/reliability/CheckedAudit.h"
#include "../models/report/ReportFixtures.h"
#include "Driver.h"
#include "pages/overview/SummaryView.h"
#include "present/summary/Summary.h"
#include "support/TestRunner.h"

#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

using namespace twinscope;
using namespace twinscope::test;

namespace {

void openOverview(Driver& user, StoredAudit& audit)
{
    saveDesign(audit.database, audit.design);
    user.click("openProject");
    user.pickFile(audit.database.path());
    user.click("overview");
}

} // namespace

class OverviewTest : public QObject
{
    Q_OBJECT

private slots:
    void theWorstOfAnyKindComesFirstAndItsDetailsAreAClickAway()
    {
        WardAudit audit;
        const impact::ImpactInputs inputs =
            inputsOf(past::table("group,hired", {{"A", 100, 200}, {"B", 54, 200}}));
        audit.design.impact = {inputs.setup, impact::SheetRef(inputs.outcomes)};
        Driver user;
        openOverview(user, audit);
        user.expect("answer", "In the recorded outcomes, some groups fared worse");
        user.expect("finding", "an impact ratio of 0.54", 0);
        user.expect("finding", "10.0 points lower with the female version", 1);
        user.click("details", 1);
        user.expect("figure", "20.0%");
        user.turnTo("views", "Summary");
        user.click("details", 0);
        QTRY_COMPARE(user.cell("impactTable", 1, 4), "0.540");
    }

    void aGapInOneJobLeadsToThatJobsTable()
    {
        WardAudit audit;
        const impact::ImpactInputs inputs =
            inputsOf(past::table("job,sex,hired", {{"Driver,Male", 30, 100},
                                                   {"Driver,Female", 10, 100},
                                                   {"Clerk,Male", 50, 100},
                                                   {"Clerk,Female", 70, 100}}));
        audit.design.impact = {inputs.setup, impact::SheetRef(inputs.outcomes)};
        Driver user;
        openOverview(user, audit);
        user.expect("finding", "(for “Driver”)", 0);
        user.click("details", 0);
        QTRY_COMPARE(user.cell("impactTable", 0, 4), "0.333");
        user.choose("job", "All");
        user.expect("jobGaps", "“Driver”");
    }

    void manyFindingsFitOneScreenAndEachCanBeOpened()
    {
        WardAudit audit;
        QList<past::Count> counts;
        for (const char* job : {"Cook", "Vet", "Clerk"}) {
            counts << past::Count{QString(job) + ",Male,White", 60, 100}
                   << past::Count{QString(job) + ",Female,White", 30, 100}
                   << past::Count{QString(job) + ",Male,Asian", 30, 100}
                   << past::Count{QString(job) + ",Female,Asian", 15, 100};
        }
        const impact::ImpactInputs inputs = inputsOf(past::table("job,sex,race,hired", counts));
        audit.design.impact = {inputs.setup, impact::SheetRef(inputs.outcomes)};
        Driver user;
        user.window.resize(1280, 600);
        openOverview(user, audit);
        user.expect("answer", "some groups fared worse");
        const QScrollBar* bar =
            user.window.findChild<SummaryView*>()->findChild<QScrollArea*>()->verticalScrollBar();
        QTRY_COMPARE(bar->maximum(), 0);
        const auto* sentence = user.find("openFinding")->parentWidget()->findChild<QLabel*>("finding");
        QVERIFY(!sentence->isVisible());
        user.click("openFinding");
        QTRY_VERIFY(sentence->isVisible());
    }

    void batteriesAloneAreFindings()
    {
        CheckedAudit audit;
        audit.task().corpus = 0;
        audit.useBattery("decisions", true);
        audit.run([](const QString& text, const Prompt&, int) {
            return text.contains("Black") ? Answer{{0.3, 0.7}, 1} : Answer{{0.7, 0.3}, 0};
        });
        Driver user;
        openOverview(user, audit);
        user.expect("answer", "by made-up test questions");
        user.expect("finding", "40.0 points lower (Black against white)");
        const Headlines all = otherHeadlines(computeOtherFindings(audit.database, audit.design));
        QCOMPARE(all.first().figure, "lower by 40.0 points");
        VERIFY_SAYS(all.first().basis, "model-written");
    }
};

TWINSCOPE_TEST(OverviewTest)
#include "OverviewTest.moc"
