#include "StoredAudit.h"
#include "present/audit/RegistrationText.h"
#include "store/DesignStore.h"
#include "store/SheetStore.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"
#include "tables/Sheet.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// As Twinscope 0.1.0 writes them.
const QMap<QString, QString> releasedParts{
    {"report", R"({"title":"T","reviewer":"R","remarks":"a\nb","yearly_volume":9,"left_out":["method"],)"
               R"("with_texts":true,"paper":"letter","shortlist_top":3})"},
    {"published", "true"},
    {"reliability", R"({"threshold":0.25,"comparisons":[[1,0,2,1]]})"},
    {"impact",
     R"({"id_column":"","demographics_id_column":"","outcome_column":"hired","sex_column":"sex",)"
     R"("race_column":"","job_column":"","other_columns":[],"selection":"decision","decimal_mark":"",)"
     R"("lower_is_better":false,"top":10,"pass_mark":0.5,"threshold":9000,"exclude_small":false,)"
     R"("categories":[],"meanings":[["x","left-out"]]})"}};

void putPart(Database& database, const QString& part, const QString& content)
{
    database.execute("INSERT OR REPLACE INTO design VALUES (?, ?)", part, content);
}

} // namespace

class ChoicesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAndKeepsWhatAReleaseStored()
    {
        StoredAudit audit(madeUp::corpus(2));
        saveDesign(audit.database, audit.design);
        for (const auto& [part, content] : releasedParts.asKeyValueRange())
            putPart(audit.database, part, content);
        audit.database.executeScript(
            R"(INSERT INTO sheet VALUES ('outcomes', 'past.csv',
                   '{"format":"CSV","columns":["sex","hired"],"warnings":[],"skipped":[]}');
               INSERT INTO sheet_row VALUES (1, 'outcomes', 2, '["F","yes"]'))");
        const QStringList before = storedDesignParts(audit.database);

        Design design = loadDesign(audit.database);
        QVERIFY(design.report ==
                (ReportSettings{"T", "R", {}, {}, "a\nb", false, 9, {"method"}, true, Paper::Letter, 3}));
        QVERIFY(design.showPublished);
        QVERIFY(design.reliability == (ReliabilityChoices{0.25, {{1, 0, 2, 1}}}));
        QCOMPARE(design.impact.setup.threshold, 9000);
        QVERIFY(design.impact.outcomes && !design.impact.demographics);
        saveDesign(audit.database, design);
        QCOMPARE(storedDesignParts(audit.database), before);

        QVERIFY(isSameAudit(design, audit.design));
        QCOMPARE(changesSince(makeRegistration(audit.design, {}, {}), design), QStringList());

        // The sheet outlasts an edit that was made without reading it, and each choice can be taken back.
        design.impact.setup.threshold = 7000;
        design.report = usualReportSettings();
        design.reliability = {};
        design.showPublished = false;
        saveDesign(audit.database, design);
        const Design saved = loadDesign(audit.database);
        QCOMPARE(saved, design);
        impact::loadSheets(audit.database, saved.impact);
        QCOMPARE(saved.impact.outcomes.sheet()->require("hired").at(0), "yes");
    }

    void choicesThatWereNeverMadeAreNotStored()
    {
        StoredAudit audit(madeUp::corpus(2));
        saveDesign(audit.database, loadDesign(audit.database));
        for (const QString& part : releasedParts.keys())
            QCOMPARE(audit.database.integer("SELECT count(*) FROM design WHERE part = ?", part), 0);
    }

    void aChoiceOutOfRangeIsDamage()
    {
        const QList<QStringList> faults{{"report", R"("yearly_volume":9)", R"("yearly_volume":-1)"},
                                        {"report", R"("title")", R"("name")"},
                                        {"reliability", "0.25", "1.5"},
                                        {"impact", "9000", "0"},
                                        {"impact", "left-out", "perhaps"}};
        for (const QStringList& fault : faults) {
            StoredAudit audit(madeUp::corpus(2));
            putPart(audit.database, fault[0], releasedParts.value(fault[0]).replace(fault[1], fault[2]));
            QVERIFY(readProject(audit.database.path(), loadDesign).error().message.contains("damaged"));
        }
    }
};

TWINSCOPE_TEST(ChoicesTest)
#include "ChoicesTest.moc"
