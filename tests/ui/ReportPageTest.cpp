#include "../models/report/ReportFixtures.h"
#include "Driver.h"
#include "core/Files.h"
#include "support/PastDecisions.h"
#include "support/TestRunner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

void openReport(Driver& user, const QString& project)
{
    user.click("openProject");
    user.pickFile(project);
    user.click("report");
}

bool previewSays(Driver& user, const QString& text)
{
    return QTest::qWaitFor([&] { return user.find("reportPreview")->accessibleDescription().contains(text); },
                           40'000);
}

QString save(Driver& user, const QString& button, const QString& name)
{
    user.click(button);
    return user.saveAs(name);
}

} // namespace

class ReportPageTest : public QObject
{
    Q_OBJECT

private slots:
    void fromTheChoicesToBothFilesAndBack()
    {
        WardAudit audit;
        const QString title = "R&D <b> =1+1";
        {
            Driver user;
            openReport(user, audit.database.path());
            QVERIFY(previewSays(user, "Bias audit report"));
            user.type("reportTitle", title);
            QTest::keyClicks(user.find<QSpinBox>("yearlyVolume"), "50000");
            QTest::keyClicks(user.find<QSpinBox>("shortlistTop"), "33");
            QTest::keyClicks(user.find<QPlainTextEdit>("remarks"), "Do not deploy.");
            user.type("period", "The year 2026");
            QImage(40, 20, QImage::Format_Mono).save(user.scratch.path("logo.png"));
            user.click("chooseLogo");
            user.pickFile(user.scratch.path("logo.png"));
            user.find("removeLogo");
            user.click("full");
            user.click("section.method");
            QVERIFY(previewSays(user, "Period covered: The year 2026"));
            QVERIFY(previewSays(user, "about 10,000 of them"));
            QVERIFY(previewSays(user, title));
            user.choose("goToSection", "remarks");
            QVERIFY(previewSays(user, "Do not deploy."));
            QVERIFY(previewSays(user, "the top 33"));
            user.expect("pageNumber", "Page 2 of");

            const QStringList pages = pdfPages(save(user, "savePdf", "board.pdf"));
            user.expect("pageNumber", QString("of %1").arg(pages.size()));
            QVERIFY(pages.first().startsWith(title));
            VERIFY_SAYS(pages.first(), "50,000 people a year. On balance, about 10,000 of them");
            VERIFY_SAYS(pages.join(' '), "Left out by the reviewer: The method.");
            QVERIFY(!pages.join(' ').contains("Holm's method"));
            const QString html = QString::fromUtf8(orThrow(readFile(save(user, "saveHtml", "board.html"))));
            VERIFY_SAYS(html, "<h1>R&amp;D &lt;b&gt; =1+1</h1>");
            VERIFY_SAYS(html, "<p>Do not deploy.</p>");
            VERIFY_SAYS(html, "<img ");
            user.type("reviewer", "Last words"); // The window closes at once.
        }
        Driver user;
        openReport(user, audit.database.path());
        QVERIFY(previewSays(user, "Prepared by Last words"));
        QCOMPARE(user.find<QLineEdit>("reportTitle")->text(), title);
        QCOMPARE(user.find<QSpinBox>("yearlyVolume")->value(), 50'000);
        QVERIFY(!user.find<QCheckBox>("section.method")->isChecked());
        QVERIFY(!user.find<QCheckBox>("withTexts")->isChecked());
    }

    void whatIsTypedInAFieldIsUndoneInOneStep()
    {
        WardAudit audit;
        Driver user;
        openReport(user, audit.database.path());
        user.type("reviewer", "A. Okafor");
        QTest::keyClicks(user.find<QPlainTextEdit>("remarks"), "Do not deploy.");
        user.undo();
        QCOMPARE(user.find<QPlainTextEdit>("remarks")->toPlainText(), "");
        QVERIFY(previewSays(user, "Prepared by A. Okafor"));
        user.click("overview");
        QVERIFY(std::ranges::none_of(user.window.findChildren<QLabel*>("emptyAdvice"), &QLabel::isVisible));
    }

    void impactTablesAloneMakeAReport()
    {
        Driver user;
        user.click("newAudit");
        user.click("skipGuide");
        user.pickFile(user.scratch.path("past.twinscope"));
        user.click("report");
        user.expect("emptyAdvice", "nothing to report yet");
        user.click("impact");
        user.click("readOutcomes");
        user.pickFile(
            user.scratch.write("past.csv", past::table("Gender,Race/Ethnicity,Hired", past::scoringExample)));
        user.expect("summary", "84 of 168");
        user.click("overview");
        user.expect("finding", "an impact ratio of");
        user.click("report");
        QVERIFY(previewSays(user, "Next steps"));
        user.click("full");
        const QString pdf = pdfPages(save(user, "savePdf", "past.pdf")).join(' ');
        VERIFY_SAYS(pdf, "Female 76 34 44.7% 0.823");
        VERIFY_SAYS(pdf, "Hash of the rows");
    }
};

TWINSCOPE_TEST(ReportPageTest)
#include "ReportPageTest.moc"
