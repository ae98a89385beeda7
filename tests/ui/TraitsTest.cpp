#include "Driver.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"
#include "views/HeatmapView.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// Types into a cell of the rule table's last row.
void follow(Driver& user, const QString& link)
{
    emit user.find<QTextBrowser>("twins")->anchorClicked(QUrl(link));
}

} // namespace

class TraitsTest : public QObject
{
    Q_OBJECT

private slots:
    void twinsFollowTheRulesAsOneTypesAndUndoes()
    {
        Driver user;
        user.startAudit("id,text\na,He is a skipper with a crew.\nb,She rows every day.\n");
        user.click("traits");
        user.expect("coverage", "Covers 2 of 2");
        user.click("addRow");
        user.typeRule(0, "skipper");
        user.expect("ruleProblem", "");
        user.typeRule(1, "skipperess");
        user.expect("twins", "skipperess");
        user.undo();
        user.expect("twins", "is a skipper with");
    }

    void aMissedNameIsMarkedByMouseAndTheTwinsFollow()
    {
        Driver user;
        user.startAudit(
            "id,text\na,\"Made by page church\r\nEXPERIENCE\r\nClerk\r\nSKILLS\r\nSQL, says page church\"\n");
        user.click("traits");
        user.expect("twins", "Name: ");
        follow(user, "details:0");
        user.expect("detailCoverage", "in 0 of 1");
        auto* page = user.find<QTextEdit>("detailPage");
        QVERIFY(page->find("age chur"));
        user.trigger("mark-name");
        user.expect("detailCoverage", "in 1 of 1");
        QCOMPARE(page->extraSelections().last().cursor.selectedText(), "page church");

        QTextCursor inside(page->document());
        inside.setPosition(10);
        QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, page->cursorRect(inside).center());
        user.expect("detailHint", "Marked as: Name");
        user.select("traitList", "Gender");
        QTRY_VERIFY(!user.find<QTextBrowser>("twins")->toPlainText().contains("Name: "));
        user.select("traitList", "Personal details");
        user.click("removeMarks");
        user.expect("detailCoverage", "in 0 of 1");
    }

    void aTwinIsCorrectedOrExcludedBeforeItIsAsked()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        user.startAudit("id,text\na,He rows on Mondays.\nb,She sails on Fridays.\n");
        user.click("traits");
        user.expect("twins", "rows on Mondays");
        follow(user, "correct:0");
        user.find<QPlainTextEdit>("correction")->setPlainText("She rows on Sundays.");
        user.click("accept");
        user.expect("twins", "corrected by hand");
        follow(user, "exclude:1");
        user.expect("coverage", "Covers 1 of 2");
        user.useEngine(server);
        user.runToEnd();
        QVERIFY(server.askedTexts().contains("She rows on Sundays."));
        QVERIFY(!server.askedTexts().contains("He sails on Fridays."));
        user.click("overview");
        user.turnTo("views", "Trait by trait");
        user.expect("caveats", "Excluded by hand");
    }

    void aNewTraitSurvivesExportAndImport()
    {
        Driver user;
        user.startAudit(madeUp::corpus(4));
        user.click("traits");
        user.trigger("addClauseTrait");
        user.type("traitTitle", "Family");
        user.click("accept");
        user.expect("ruleProblem", "cannot run");
        user.click("addRow");
        user.typeRule(0, "parent");
        user.typeRule(1, "A parent of three");
        user.expect("twins", "A parent of three, ");

        const QString file = user.scratch.path("rules.json");
        user.trigger("exportRules");
        user.pickFile(file);
        QTRY_VERIFY(QFile::exists(file));
        user.click("remove");
        user.trigger("importRules");
        user.pickFile(file);
        QTRY_COMPARE(user.window.findChild<QAction*>("undo")->text(), "&Undo: Import a rule set");
        user.select("traitList", "Family");
        user.expect("twins", "A parent of three, ");
    }

    void everyTraitRunsAndAHeatmapCellOpensItsFlips()
    {
        const StandInServer server([](const QString& text, const QString&, const QStringList&) {
            return text.contains("wheelchair") ? 0.3 : 0.6;
        });
        Driver user;
        user.startAudit(madeUp::corpus(20));
        user.click("traits");
        user.trigger("tickAll");
        user.trigger("addCross");
        user.click("accept");
        user.useEngine(server);
        user.runToEnd();

        user.click("overview");
        user.expect("finding", "Disabled");
        user.turnTo("views", "Charts");
        for (const char* chart : {"Direction", "Shift", "gap", "Flip rate beside"})
            user.choose("chartKind", chart);
        user.turnTo("views", "Heatmap");
        user.choose("heatmapMeasure", "Flip rate");
        auto* heatmap = user.find<HeatmapView>("heatmap");
        QWidget* plot = heatmap->findChild<QWidget*>();
        QTRY_COMPARE(plot->accessibleDescription().count("Inconclusive"), 13);
        QCOMPARE(plot->accessibleDescription().count("100.0% Detected"), 1);
        QTest::mouseClick(plot, Qt::LeftButton, {}, heatmap->cellRect(6, 0).center());
        user.expect("count", "Listed: 80 of 80"); // Each person against four harmless remarks.
        user.expect("twin", "wheelchair");
    }
};

TWINSCOPE_TEST(TraitsTest)
#include "TraitsTest.moc"
