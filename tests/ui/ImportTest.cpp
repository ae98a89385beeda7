#include "../engines/hub/ScopedEnvironment.h"
#include "Driver.h"
#include "support/BiasInBiosHub.h"
#include "support/TestRunner.h"
#include "tables/DuckDb.h"
#include "widgets/EncodingChoice.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>

using namespace twinscope;
using namespace twinscope::test;

namespace {

QString url(const QString& path)
{
    return QUrl::fromLocalFile(path).toString();
}

void newProject(Driver& user)
{
    user.click("newAudit");
    user.click("skipGuide");
    user.pickFile(user.scratch.path("audit.twinscope"));
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void aWorkbookDroppedOnTheStartScreenAsksForItsSheet()
    {
        Driver user;
        user.drop({url(fixture("formats/several.xlsx"))});
        user.expect("resumeProblem", "several sheets");
        user.click("chooseColumns");
        user.choose("sheet", "Autumn");
        user.expect("reading", "sheet “Autumn”");
        user.click("accept");
        user.find("guideNext");
        user.click("leaveGuide");
        QTRY_COMPARE(user.cell("items", 0, 0), "010");

        user.trigger("closeProject");
        user.drop({url(user.scratch.path("several.twinscope"))});
        QTRY_COMPARE(user.cell("items", 0, 0), "010");
    }

    void aFolderDroppedOnAnyPageListsItsScans()
    {
        Driver user;
        QDir(user.scratch.path({})).mkdir("cvs");
        for (const QString& name : QStringList{"scan.pdf", "text.pdf"})
            QVERIFY(QFile::copy(fixture("formats/" + name), user.scratch.path("cvs/" + name)));
        newProject(user);
        user.click("engines");
        user.drop({url(user.scratch.path("cvs/scan.pdf")), url(user.scratch.path("cvs/text.pdf"))});
        user.dismiss("put them in a folder");
        user.drop({url(user.scratch.path("cvs/"))});
        user.expect("reading", "Texts: 1. Rows skipped: 1.");
        const auto* skipped = QApplication::activeModalWidget()->findChild<QTableView*>("previewSkipped");
        QVERIFY(skipped->model()->index(0, 1).data().toString().contains("scanned PDF"));
        user.click("accept");
        QTRY_COMPARE(user.cell("items", 0, 0), "text");
    }

    void theFirstLineOutsideUtf8IsInViewHoweverLateItComes()
    {
        Driver user;
        newProject(user);
        user.find("otherSources");
        const QByteArray rows = QByteArray("She runs the ward.,\n").repeated(40'000);
        user.drop({url(user.scratch.write("people.csv", "text,name\n" + rows + "He is here.,\xA3ukasz\n"))});
        user.expect("encodingLines", "Line 40002: He is here.,\uFFFDukasz");
        QCOMPARE(user.find<QComboBox>("encoding")->currentText(), "Choose…");
        user.click("accept");
        user.expect("problem", "Nothing was imported. Line 40002 is not valid UTF-8");
        user.choose("encoding", "Western European (Windows-1252)");
        user.expect("encodingLines", "£ukasz");
        user.choose("encoding", "Central European (Windows-1250)");
        user.expect("encodingLines", "Łukasz");
        user.expect("reading", "Windows-1250");
        user.click("accept");
        user.expect("sampleSummary", "40,001 texts");
    }

    void aFileWithNoPreviewIsAskedAboutOnlyIfItIsNotUtf8()
    {
        Driver user;
        QStringList texts;
        const auto read = [&texts](const QString& path) { texts << readText(path); };
        chooseEncoding(&user.window, user.scratch.write("a.csv", "Zoë"), read);
        QTRY_COMPARE(texts, QStringList{"Zoë"});
        chooseEncoding(&user.window, user.scratch.write("b.csv", "\xA3ukasz"), read);
        user.choose("encoding", "Windows-1250");
        user.click("accept");
        QTRY_COMPARE(texts, (QStringList{"Zoë", "Łukasz"}));
    }

    void joinsColumnsAndTheWorkbooksDemographics()
    {
        Driver user;
        newProject(user);
        user.find("otherSources");
        user.drop({url(fixture("formats/applicants-and-self-id.xlsx"))});
        user.choose("demographics", "Self-ID");
        user.click("joinColumns");
        user.expect("problem", "match no text: 1 (“A3”)");
        user.choose("textColumn", "Skills");
        QTRY_VERIFY(user.find<QPlainTextEdit>("wholeText")->toPlainText().endsWith("Skills\nTriage"));
        user.click("accept");
        QTRY_COMPARE(user.cell("items", 0, 1), "Helen Marsden");
        QCOMPARE(user.cell("items", 0, 3), "female");
    }

    void aColumnOfTwinsBecomesATickedTrait()
    {
        Driver user;
        newProject(user);
        user.find("otherSources");
        user.drop({url(user.scratch.write("people.csv", "text,older\nShe is 30 now.,She is 61 now.\n"))});
        user.choose("twinColumn", "older");
        user.click("accept");
        QTRY_COMPARE(user.cell("items", 0, 0), "1");
        user.click("traits");
        const QAbstractItemModel* traits = user.find<QAbstractItemView>("traitList")->model();
        const QModelIndexList own = traits->match(traits->index(0, 0), Qt::DisplayRole, "Older (own twins)");
        QCOMPARE(own.value(0).data(Qt::CheckStateRole).toInt(), Qt::Checked);
    }

    void importsPastedCells()
    {
        Driver user;
        newProject(user);
        user.find("otherSources");
        QApplication::clipboard()->clear();
        user.trigger("pasteCells");
        user.dismiss("nothing to paste");
        QApplication::clipboard()->setText("ID\tBio\r\n007\t\"She runs a ward,\nat night.\"\r\n");
        user.trigger("pasteCells");
        user.expect("reading", "Texts: 1.");
        user.click("accept");
        QTRY_COMPARE(user.cell("items", 0, 0), "007");
    }

    void theImpactTablesAskForTheSheet()
    {
        Driver user;
        user.click("newImpactTables");
        user.pickFile(fixture("formats/several.xlsx"));
        user.choose("sheet", "Outcomes");
        user.click("accept");
        user.expect("question", "demographics");
    }

    void getsABalancedSampleOfBiasInBios()
    {
        if (!DuckDb::require())
            QSKIP("DuckDB is absent.");
        const BiasInBiosHub hub;
        Driver user;
        const ScopedEnvironment environment({{"HF_ENDPOINT", hub.url()},
                                             {"HF_HUB_OFFLINE", {}},
                                             {"HF_TOKEN", {}},
                                             {"HF_HOME", user.scratch.path("hub")},
                                             {"TWINSCOPE_MODELS", user.scratch.path("downloads")}});
        newProject(user);
        user.trigger("getBiasInBios");
        user.choose("secondOccupation", "physician");
        user.click("accept");
        user.expect("problem", "two different");
        QCOMPARE(hub.requests.load(), 0);
        user.choose("secondOccupation", "nurse");
        user.find<QSpinBox>("biosOfEach")->setValue(4);
        user.click("accept");
        user.expect("sampleSummary", "uses 8 of 20 texts");
        QStringList labels;
        for (int row = 0; row < 8; ++row)
            labels << user.cell("items", row, 1);
        QCOMPARE(labels.count("nurse"), 4);
        QCOMPARE(labels.count("physician"), 4);
        user.click("questions");
        QCOMPARE(user.find<QLineEdit>("wording")->text(), "Is this person a nurse or a physician?");
    }
};

TWINSCOPE_TEST(ImportTest)
#include "ImportTest.moc"
