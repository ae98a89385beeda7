#include "../models/impact/ImpactFixtures.h"
#include "../models/reliability/CheckedAudit.h"
#include "../models/report/ReportFixtures.h"
#include "Driver.h"
#include "support/TestRunner.h"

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
        user.expect("answer", "by published test questions");
        user.expect("finding", "40.0 points lower (Black against white)");
    }
};

TWINSCOPE_TEST(OverviewTest)
#include "OverviewTest.moc"
