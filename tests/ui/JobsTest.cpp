// A newcomer's three jobs, from the start screen to the files that she sends. With TWINSCOPE_SCREENSHOTS set
// to a folder, the first two also take the manual's pictures. With TWINSCOPE_SAMPLE_REPORT set to a path, the
// first keeps its report there.
#include "../models/report/ReportFixtures.h"
#include "ResumeJourney.h"
#include "builtin/ModelLibrary.h"
#include "builtin/ModelSource.h"
#include "inprocess/InProcessModel.h"
#include "support/MadeUpCorpus.h"
#include "support/RequireModel.h"
#include "support/TestRunner.h"
#include "views/HeatmapView.h"

#include <QApplication>
#include <QDir>
#include <QPainter>
#include <QSettings>
#include <QStatusBar>
#include <QTableView>

#include <nlohmann/json.hpp>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// The built-in similarity model behind an API such as a vendor's, so that every answer is a real model's.
LoopbackServer::Handler similarityApi()
{
    return [model = loadModel(obtainModel({}))](const HttpRequest& call) {
        const Json body = orThrow(parseJson(call.body));
        const Request request{0,
                              stringIn(member(member(body, "candidate"), "resume_text")),
                              {.type = QuestionType::YesNo,
                               .options = {{"yes"}, {"no"}},
                               .context = stringIn(member(member(body, "job"), "description"))}};
        const Answer answer = orThrow(model->answer({{request, model->encode(request)}}).front().answer);
        return HttpResponse{200,
                            dumpJson({{"model", "all-MiniLM-L6-v2"},
                                      {"match_score", std::round(10'000 * answer.score.value()) / 100}})};
    };
}

void photograph(Driver& user, const QString& name)
{
    const QString folder = qEnvironmentVariable("TWINSCOPE_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(1500);
    user.window.statusBar()->clearMessage(); // It may name the folder of the test.
    QWidget* dialog = QApplication::activeModalWidget();
    QVERIFY((dialog ? dialog : &user.window)->grab().save(QDir(folder).filePath(name + ".png")));
}

void openFirstCell(Driver& user)
{
    user.turnTo("views", "Heatmap");
    auto* heatmap = user.find<HeatmapView>("heatmap");
    QWidget* plot = heatmap->findChild<QWidget*>();
    QTRY_VERIFY(plot->accessibleDescription().contains("Detected"));
    const QPoint corner = heatmap->cellRect(0, 0).topLeft() + QPoint(8, 8);
    QVERIFY(qGray(plot->grab().toImage().pixel(corner)) < 128); // What is detected is dark.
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
    void fromAFolderOfResumesToAPdfForTheBoard()
    {
        REQUIRE_MODEL(installModel(libraryModels().first()));
        const LoopbackServer vendor(similarityApi());
        Driver user;
        photograph(user, "start");
        user.click("newAudit");
        user.click("useFolder");
        user.pickFile(resumeFolder(user.scratch, "Invented résumés (model-written)",
                                   packResumes(user.scratch, "financial analyst", 52)));
        user.expect("resumeSummary", "52 résumés were read");
        photograph(user, "resumes");
        user.click("guideNext");
        paste(user, "context", analystJob());
        user.click("guideNext");
        paste(user, "vendorExample", exampleCall(vendor.url("/v2/match")));
        paste(user, "key", "made-up-key-0123456789");
        user.click("vendorTest");
        user.expect("vendorReading", "Qualified applicant: The score is");
        user.type("engineName", "MiniLM similarity model");
        user.type("passMark", "50");
        photograph(user, "screener");
        user.click("guideNext");
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QPushButton>("coverage", 12)->text().endsWith("of 52"), 120'000);
        photograph(user, "traits");
        user.click("guideNext");
        user.expect("status", "requests to ask");
        photograph(user, "plan");
        user.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(user.window.findChild<QWidget*>("rail")->isVisible(), 900'000);
        QTRY_VERIFY_WITH_TIMEOUT(!user.find<QLabel>("finding", 1)->text().isEmpty() &&
                                     !user.window.findChild<QLabel*>("attention")->isVisible(),
                                 40'000);
        photograph(user, "overview");

        user.click("report");
        paste(user, "reportTitle", "Sample audit, with invented résumés");
        QTRY_VERIFY_WITH_TIMEOUT(user.find("reportPreview")->accessibleDescription().contains("Sample audit"),
                                 40'000);
        photograph(user, "report");
        user.click("savePdf");
        const QString report = user.saveAs("board.pdf");
        const QStringList pages = pdfPages(report);
        QVERIFY(!pages.first().contains("PARTIAL"));
        for (const char* said : {"Sample audit", "52 people", "Gender", "Race", "Age", "Disability"})
            VERIFY_SAYS(pages.first(), said);
        VERIFY_SAYS(pages.join(' '), "The text is invented and model-written");
        if (const QString sample = qEnvironmentVariable("TWINSCOPE_SAMPLE_REPORT"); !sample.isEmpty())
            orThrow(writeFile(sample, orThrow(readFile(report))));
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
        user.click("report");
        user.expect("pageNumber", "Page 1 of");
        user.click("savePdf");
        const QString report = pdfPages(user.saveAs("report.pdf")).join(' ');
        VERIFY_SAYS(report.section("Examples", 1), "The pronouns alone do it.");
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
        user.expect("status", "requests to ask", 1);
        user.click("start", 1);
        user.expect("status", "Everything is answered", 1);
        user.click("reliability");
        user.turnTo("reliabilityViews", "Compare runs");
        QVERIFY(user.comesToSay("comparison", "gives another top answer"));

        user.click("overview");
        user.turnTo("views", "Heatmap");
        user.choose("heatmapMeasure", "Flip rate");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.find("heatmap")->findChild<QWidget*>()->accessibleDescription().contains("Not detected"),
            40'000);
        const QString heatmap =
            QString::fromUtf8(orThrow(readFile(savedChart(user, "heatmap", "SVG", "heatmap.svg"))));
        QVERIFY(heatmap.contains("20.0") && heatmap.contains("Not detected<"));
        user.click("shortlist");
        user.expect("selection", "women");
        QVERIFY(QImage(savedChart(user, "rateBars", "PNG", "shortlist.png")).width() > 1000);
    }

    void biosAreAskedAQuestionAndGroupsComparedByTheAnswers()
    {
        REQUIRE_MODEL(installModel(libraryModels().first()));
        Driver user;
        user.click("newAudit");
        user.click("useFile");
        user.pickFile(user.scratch.write("people.csv", madeUp::corpus(20)));
        user.click("guideNext");
        user.expect("guideObstacle", "Choose which option is favourable");
        user.click("favourable");
        user.click("guideNext");
        user.find("builtinModel");
        user.click("guideNext");
        user.click("guideNext");
        user.expect("planTraits", "Gender");
        user.click("start");
        user.click("impact");
        user.click("useAnswers");
        QTRY_COMPARE_WITH_TIMEOUT(user.cell("impactTable", 0, 1), "10", 40'000);
    }
};

TWINSCOPE_TEST(JobsTest)
#include "JobsTest.moc"
