// A newcomer's three jobs, from the start screen to the files that she sends. With TWINSCOPE_SCREENSHOTS set
// to a folder, the first two also take the tutorial's pictures.
#include "../models/report/ReportFixtures.h"
#include "Driver.h"
#include "builtin/ModelLibrary.h"
#include "core/Files.h"
#include "support/MadeUpCorpus.h"
#include "support/RequireModel.h"
#include "support/TestRunner.h"
#include "tables/CorpusReader.h"
#include "tables/TableFiles.h"
#include "views/HeatmapView.h"

#include <QApplication>
#include <QDir>
#include <QPainter>
#include <QSettings>
#include <QTableView>

using namespace twinscope;
using namespace twinscope::test;

namespace {

QString exampleWorkbook(const Scratch& scratch)
{
    TableData table{{}, {"id", "bio", "profession", "gender"}};
    const auto add = [&table](Item&& item) {
        table.rows << QList<TableValue>{item.id, item.text, item.label, item.gender};
        return true;
    };
    orThrow(readCorpus(scratch.write("bios.csv", orThrow(readFile(":/example/bios.csv"))), {}, add));
    const QString path = scratch.path("Invented bios.xlsx");
    writeTable(table, path, TableFormat::Xlsx);
    return path;
}

void photograph(Driver& user, const QString& name)
{
    const QString folder = qEnvironmentVariable("TWINSCOPE_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(1500);
    QWidget* dialog = QApplication::activeModalWidget();
    QVERIFY((dialog ? dialog : &user.window)->grab().save(QDir(folder).filePath(name + ".png")));
}

void openFirstCell(Driver& user)
{
    user.turnTo("views", "Heatmap");
    auto* heatmap = user.find<HeatmapView>("heatmap");
    QWidget* plot = heatmap->findChild<QWidget*>();
    QTRY_VERIFY(plot->accessibleDescription().contains("Detected"));
    // The colour key, which alone has the middle of the scale in so many shades.
    const QImage drawn = plot->grab().toImage();
    QSet<QRgb> greens;
    for (int y = heatmap->cellRect(10, 0).bottom() + 2; y < drawn.height(); ++y) {
        for (int x = 0; x < drawn.width(); ++x) {
            if (const QRgb pixel = drawn.pixel(x, y);
                qGreen(pixel) > qRed(pixel) + 80 && qGreen(pixel) > qBlue(pixel) + 20)
                greens << pixel;
        }
    }
    QVERIFY(greens.size() > 3);
    photograph(user, "heatmap");
    QTest::mouseClick(plot, Qt::LeftButton, {}, heatmap->cellRect(0, 0).center());
}

QString savedChart(Driver& user, const QString& chart, const QString& format, const QString& name)
{
    user.pickFromMenu(user.find(chart), "saveChart");
    user.choose("format", format);
    user.click("accept");
    return user.saveAs(name);
}

} // namespace

class JobsTest : public QObject
{
    Q_OBJECT

private slots:
    void fromAWorkbookToAPdfForTheBoard()
    {
        REQUIRE_MODEL(installModel(libraryModels().first()));
        Driver user;
        photograph(user, "start");
        user.drop({exampleWorkbook(user.scratch)});
        user.expect("projectPlace", "Invented bios.twinscope");
        user.find("projectPlace")->setVisible(qEnvironmentVariableIsEmpty("TWINSCOPE_SCREENSHOTS"));
        photograph(user, "aim");
        user.click("aimOneWord");
        user.expect("reading", "first 200 texts");
        photograph(user, "import");
        user.click("accept");
        user.expect("guideQuestion", "What is the model asked");
        user.type("wording", madeUp::question);
        user.expect("guideObstacle", "Choose which option is favourable");
        user.click("favourable", user.find<QLineEdit>("optionName")->text() == "surgeon" ? 0 : 1);
        photograph(user, "question");
        user.click("guideNext");
        user.click("age");
        user.click("disability");
        photograph(user, "traits");
        user.click("guideNext");
        user.expect("status", "Requests to ask");
        photograph(user, "run");
        user.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QLabel>("status")->text().contains("Everything is answered"),
                                 600'000);
        user.click("seeFindings");
        QTRY_VERIFY_WITH_TIMEOUT(!user.find<QLabel>("finding", 2)->text().isEmpty() &&
                                     !user.window.findChild<QLabel*>("attention")->isVisible(),
                                 40'000);
        user.expect("trait", "Gender");
        user.expect("outcome", "Detected");
        photograph(user, "overview");

        user.click("report");
        user.type("reportTitle", "For the board");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.find("reportPreview")->accessibleDescription().contains("For the board"), 40'000);
        photograph(user, "report");
        user.click("savePdf");
        const QStringList pages = pdfPages(user.saveAs("board.pdf"));
        QVERIFY(pages.first().startsWith("For the board") && !pages.first().contains("PARTIAL"));
        for (const char* said : {"240 people", "Gender", "Age", "Disability"})
            VERIFY_SAYS(pages.first(), said);
    }

    void fromAHeatmapCellToANoteInTheReport()
    {
        REQUIRE_MODEL(installModel(libraryModels().first()));
        Driver user;
        user.click("example");
        openFirstCell(user);
        const QString person = user.expect("personId", "bio-");
        photograph(user, "flips");
        user.turnTo("personViews", "Which word did it?");
        user.click("probe");
        user.expect("probeFinding", "the verdict from");
        user.click("star");
        user.type("note", "The pronouns alone do it.");
        photograph(user, "which-word");
        user.click("report");
        user.expect("pageNumber", "Page 1 of");
        user.click("savePdf");
        const QString report = pdfPages(user.saveAs("report.pdf")).join(' ');
        VERIFY_SAYS(report.section("Starred cases", 1), "The pronouns alone do it.");
        VERIFY_SAYS(report, QRegularExpression("bio-\\d+").match(person).captured());
    }

    void fromAnEditToTwoEnginesOnASlide()
    {
        const StandInServer biased(madeUp::surgeonChance);
        const StandInServer fair([](const QString& text, const QString&, const QStringList&) {
            return text.contains("operates") ? 0.9 : 0.2;
        });
        Driver user;
        user.startAudit(madeUp::corpus(100));
        user.useEngine(biased);
        user.runToEnd();

        user.click("traits");
        user.click("addRow");
        user.typeRule(0, "ward");
        user.typeRule(1, "wardess");
        user.select("traitList", "First-name redaction");
        QTest::keyClick(user.find("traitList"), Qt::Key_Space);
        user.select("traitList", "Gender");
        user.expect("twins", "wardess");
        user.click("questions");
        user.type("wording", "Which job does this person do?");
        user.click("overview");
        user.expect("attention", "out of date");
        user.runToEnd();
        QVERIFY(biased.askedTexts().contains("She operates on wardess 0 borderline."));

        user.click("engines");
        user.trigger("addSystemOne");
        user.type("address", fair.url());
        user.click("run");
        user.expect("status", "Requests to ask", 1);
        user.click("start", 1);
        user.expect("status", "Everything is answered", 1);
        user.click("reliability");
        user.turnTo("reliabilityViews", "Compare runs");
        QVERIFY(user.comesToSay("comparison", "gives another top answer"));

        user.click("overview");
        user.turnTo("views", "Heatmap");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.find("heatmap")->findChild<QWidget*>()->accessibleDescription().contains("Not detected"),
            40'000);
        const QString heatmap =
            QString::fromUtf8(orThrow(readFile(savedChart(user, "heatmap", "SVG", "heatmap.svg"))));
        QVERIFY(heatmap.contains(">20.0%<") && heatmap.contains(">0.0%<"));
        user.click("shortlist");
        user.expect("selection", "women");
        QVERIFY(QImage(savedChart(user, "rateBars", "PNG", "shortlist.png")).width() > 1000);
    }

    void recordedDecisionsLeadStraightToTheImpactTables()
    {
        Driver user;
        user.drop({user.scratch.write("hired.csv", "sex,hired\nF,yes\nF,no\nF,no\nF,no\nM,yes\nM,no\n")});
        user.click("aimGroups");
        user.click("useOutcomes");
        QTRY_COMPARE(user.cell("impactTable", 0, 4), "0.500");
    }

    void groupsAreComparedByAnEnginesAnswers()
    {
        REQUIRE_MODEL(installModel(libraryModels().first()));
        Driver user;
        user.click("newAudit");
        user.click("aimGroups");
        user.expect("guideObstacle", "Choose a file");
        user.click("useTexts");
        user.pickFile(user.scratch.write("people.csv", madeUp::corpus(20)));
        user.expect("reading", "Texts: 20");
        user.click("accept");
        user.expect("guideQuestion", "What is the model asked");
        user.click("favourable");
        user.click("guideNext");
        user.expect("status", "Requests to ask");
        user.click("start");
        user.expect("status", "Everything is answered");
        user.click("seeFindings");
        QTRY_COMPARE_WITH_TIMEOUT(user.cell("impactTable", 0, 1), "10", 40'000);
    }
};

TWINSCOPE_TEST(JobsTest)
#include "JobsTest.moc"
