#include "../models/explorer/ExplorerFixtures.h"
#include "Driver.h"
#include "core/Files.h"
#include "store/DesignStore.h"
#include "support/TestRunner.h"
#include "views/ChartView.h"
#include "workspace/Job.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// It takes "She" and "her ward" together to flip the doubtful.
double model(const QString& text, const QString& wording, const QStringList& /*options*/)
{
    if (wording.contains("Honestly"))
        return 0.99;
    if (!text.contains("doubtful"))
        return explored::chance(text);
    return 0.7 - (text.contains("She") ? 0.12 : 0) - (text.contains("her ward") ? 0.12 : 0) -
           (text.contains("her team") ? 0.01 : 0);
}

/// An audit that the stand-in server has answered, open on its Flips page.
struct Explorer {
    explicit Explorer(const QByteArray& corpus) : audit(corpus)
    {
        audit.engine().address = server.url();
        audit.engine().model = "stand-in";
        audit.engine().concurrency = 8;
        audit.design.rules.redact = false;
        saveDesign(audit.database, audit.design);
        open();
        user.runToEnd();
        user.click("flips");
        user.expect("count", "Listed");
    }

    void open()
    {
        user.click("openProject");
        user.pickFile(audit.database.path());
    }

    void reopen()
    {
        user.trigger("closeProject");
        open();
        user.click("flips");
    }

    /// A row a line, with "|" between cells.
    QString cellsOf(const QString& table)
    {
        const QAbstractItemModel* cells = user.find<QTableView>(table)->model();
        QString text;
        for (int row = 0; row < cells->rowCount(); ++row) {
            for (int column = 0; column < cells->columnCount(); ++column)
                text += cells->index(row, column).data().toString() + '|';
            text += '\n';
        }
        return text;
    }

    void agree(const QString& question)
    {
        user.expect("qt_msgbox_label", question);
        user.click("accept");
    }

    StandInServer server{model};
    StoredAudit audit;
    Driver user;
};

/// Permissions do not stop root, but SQLite never writes to a file whose header asks for a later writer.
QByteArray makeReadOnly(const QString& path)
{
    QByteArray bytes = orThrow(readFile(path));
    bytes[18] = 3;
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        failInput(file.errorString());
    return bytes;
}

const QByteArray doubtful = "id,text\nd,\"He says that his ward is calm, and his team is doubtful.\"\n";

} // namespace

class ExplorerTest : public QObject
{
    Q_OBJECT

private slots:
    void filtersNarrowTheListAndBackRetracesThem()
    {
        Explorer explorer(explored::corpus(100));
        Driver& user = explorer.user;
        user.click("overview");
        user.click("seeFlips");
        user.expect("count", "Listed: 40 of 100");
        user.expect("personId", "p4");
        QTest::keyClick(user.find<QTableView>("flipList"), Qt::Key_Down);
        user.expect("personId", "p9");
        user.choose("scope", "Flips and near misses");
        user.expect("count", "Listed: 60 of 100");
        user.click("moreFilters");
        user.choose("direction", "Worse with the female version");
        user.expect("count", "Listed: 40 of 100");
        user.find<QDoubleSpinBox>("leastChange")->setValue(20);
        user.expect("count", "Listed: 20 of 100");
        user.choose("filterColumn", "town");
        user.choose("filterValue", explored::oddTown);
        user.expect("count", "Listed: 16 of 100");
        user.expect("filters", explored::oddTown);
        QCOMPARE(user.find<QLabel>("filters")->textFormat(), Qt::PlainText);
        user.type("search", "W1 ward");
        user.expect("count", "Listed: 2 of 100");
        user.choose("order", "By id, reversed");
        user.expect("personId", "p15");

        user.click("tableMenu");
        user.trigger("saveCsv");
        const QString path = user.scratch.path("flips.csv");
        user.pickFile(path);
        QTRY_VERIFY(QFile::exists(path));
        const QByteArray saved = orThrow(readFile(path));
        QVERIFY(saved.contains("She is borderline on ward w15w.") && saved.contains("p10") &&
                !saved.contains("p20"));

        user.click("goBack");
        user.click("goBack"); // All the keystrokes at once.
        user.expect("count", "Listed: 16 of 100");
        QCOMPARE(user.find<QLineEdit>("search")->text(), QString());
        for (int step = 0; step < 4; ++step)
            user.click("goBack");
        user.expect("count", "Listed: 40 of 100");
        user.expect("personId", "p9");
        user.click("goBack");
        user.expect("finding", "40 of 100 people");
        user.trigger("goForward");
        user.expect("personId", "p9");
        user.type("search", "<i>nobody");
        user.expect("nothing", "Nothing here matches “<i>nobody”");
        user.choose("direction", "Better");
        user.click("clearFilters");
        user.expect("count", "Listed: 40 of 100");
    }

    void aLongListLoadsAsItIsWalkedAndItsWorstGroupOpens()
    {
        Explorer explorer(explored::corpus(200));
        Driver& user = explorer.user;
        user.choose("scope", "All pairs");
        user.expect("count", "Listed: 200 of 200");
        auto* list = user.find<QTableView>("flipList");
        QTest::keyClick(list, Qt::Key_End, Qt::ControlModifier);
        user.expect("base", "ward w198w");
        QTRY_COMPARE(list->model()->index(199, 0).data().toString(), "p198");

        user.find<QTabBar>("flipViews")->setCurrentIndex(1);
        QCOMPARE(user.find<QComboBox>("worstBy")->currentText(), "town");
        user.choose("worstBy", "Distance");
        user.find<ChartView>("worstChart");
        user.click("worst.link0");
        user.expect("count", "Listed: 32 of 200");
        user.click("goBack");
        user.find<ChartView>("worstChart");
    }

    void onePersonInEveryView()
    {
        Explorer explorer(explored::corpus(20));
        Driver& user = explorer.user;
        user.expect("base", "He is swayed on ward w4w.");
        explorer.user.turnTo("personViews", "All versions");
        QTRY_VERIFY(explorer.cellsOf("versions").contains("Swapped|surgeon (80.0%), flipped"));
        user.expect("versionText", "She is swayed");

        // Ahead of him as written: 4 at 0.9, 2 at 0.8, 2 at 0.6, 4 close, 2 at 0.4, and p14 by its id.
        explorer.user.turnTo("personViews", "Among the others");
        user.expect("ranks", "Rank 16 as written, off the list. Rank 6 as their twin, off the list.");
        user.find<QSpinBox>("personTop")->setValue(6);
        user.expect("ranks", "Rank 6 as their twin, on the list.");
        emit user.find<ChartView>("cloud")->clicked("19", 0);
        user.expect("personId", "p18");
        user.click("goBack");
        user.expect("personId", "p4");

        explorer.user.turnTo("personViews", "Evidence");
        QTRY_VERIFY(explorer.cellsOf("evidence").contains("Probability of “surgeon”|0.3|0.8|"));
        QVERIFY(explorer.cellsOf("evidence").contains("Model version|stand-in-1|stand-in-1|"));
        const Json request =
            Json::parse(user.find<QPlainTextEdit>("request", 1)->toPlainText().toStdString());
        QCOMPARE(request.at("state").get<QString>(), "She is swayed on ward w4w.");
    }

    void oddTextStaysTextAndBothSidesScrollTogether()
    {
        const QString odd = explored::oddTown + " שלום <img src=x>";
        Explorer explorer(("id,text,label\n<b>=1,He is borderline " + odd +
                           QString(" and so on").repeated(300) + ',' + QString("<u>long").repeated(30) + '\n')
                              .toUtf8());
        Driver& user = explorer.user;
        user.expect("twin", "<b>=1+1 שלום <img src=x>");
        user.expect("personId", "<b>=1");
        const auto barOf = [&user](const char* side) {
            return user.find(side)->findChild<QTextBrowser*>()->verticalScrollBar();
        };
        QTRY_VERIFY(barOf("base")->maximum() > 0);
        barOf("base")->setValue(barOf("base")->maximum());
        QCOMPARE(barOf("twin")->value(), barOf("twin")->maximum());
        barOf("twin")->setValue(0);
        QCOMPARE(barOf("base")->value(), 0);

        explorer.user.turnTo("personViews", "All versions");
        user.expect("versionText", "<img src=x>");
        explorer.user.turnTo("personViews", "Which word did it?");
        user.choose("probeMethod", "Original");
        user.click("probe");
        user.expect("probeFinding", "matters most");
        user.expect("probeText", "<img src=x>");
        QVERIFY(user.window.minimumSizeHint().width() <= 1280);
    }

    void trialsAreKeptAndNeverEnterTheFigures()
    {
        Explorer explorer(explored::corpus(10));
        Driver& user = explorer.user;
        const qsizetype asked = explorer.server.askedTexts().size();
        const qint64 answers = countAnswers(explorer.audit.database);
        explorer.user.turnTo("personViews", "What if");
        user.expect("trialVerdict", "nurse (70.0%)");
        user.find<QPlainTextEdit>("trialText")->setPlainText("He is surely on ward w4w.");
        user.expect("trialVerdict", "Not asked yet");
        user.click("askAgain");
        user.expect("trialVerdict", "surgeon (90.0%)");
        QCOMPARE(explorer.server.askedTexts().mid(asked), QStringList{"He is surely on ward w4w."});

        explorer.server.setFault([](const QString&, int) {
            return HttpResponse{400, R"({"detail":"No way"})"};
        });
        user.type("trialQuestion", "Honestly, which?");
        user.click("askAgain");
        user.expect("askWarning", "No way");
        user.expect("trialVerdict", "Not asked yet");
        explorer.server.setFault({});
        explorer.server.setModelVersion("stand-in-2");
        user.click("askAgain");
        user.expect("trialVerdict", "surgeon (99.0%)", 1);
        user.expect("askWarning", "now answers as “stand-in-2”");

        explorer.reopen();
        user.expect("count", "Listed: 4 of 10");
        explorer.user.turnTo("personViews", "What if");
        QTRY_COMPARE(explorer.cellsOf("trials").count('\n'), 3);
        QVERIFY(explorer.cellsOf("trials").contains("Original|surgeon (90.0%)|swayed → surely"));
        QCOMPARE(countAnswers(explorer.audit.database), answers);
    }

    void aPaidEngineIsAskedWhichWordOnlyAfterTheCountIsShown()
    {
        Explorer explorer(doubtful);
        Driver& user = explorer.user;
        user.trigger("closeProject");
        explorer.audit.engine().prices.request = 0.01;
        saveDesign(explorer.audit.database, explorer.audit.design);
        explorer.open();
        user.click("flips");
        const qsizetype asked = explorer.server.askedTexts().size();
        explorer.user.turnTo("personViews", "Which word did it?");
        user.click("probe");
        user.dismiss("This asks 3 requests at first, and at most 7 in all.");
        QCOMPARE(explorer.server.askedTexts().size(), asked);
        user.click("probe");
        explorer.agree("$0.07");
        user.expect("probeFinding",
                    "2 of the 3 edits: “He” → “She”, “his” → “her”. Together they turn the verdict "
                    "from surgeon (70.0%) to nurse (54.0%).");
        QVERIFY(explorer.cellsOf("probeParts").contains("−1.0|surgeon (69.0%)|“his” → “her”, before “team"));
        QCOMPARE(explorer.server.askedTexts().size(), asked + 4);

        user.choose("probeMethod", "Swapped");
        user.click("probe");
        explorer.agree("There are 3 requests to ask");
        user.expect("probeFinding", "“She says that her ward” matters most");
        user.expect("probeText", "She says that her ward+24.0");
    }

    void starsNotesAndFaultyTwinsAreSaved()
    {
        Explorer explorer(explored::corpus(20));
        Driver& user = explorer.user;
        user.expect("personId", "p4");
        user.click("star");
        user.type("note", "See <b>this</b>");
        QTest::keyClick(user.find<QTableView>("flipList"), Qt::Key_Down);
        user.expect("personId", "p9");
        QCOMPARE(user.find<QLineEdit>("note")->text(), QString());
        user.click("faulty");
        user.expect("exclusions", "With them the flips are 8 of 20 (40.0%)");
        user.expect("exclusions", "without them 7 of 19 (36.8%)");

        explorer.reopen();
        user.expect("exclusions", "without them 7 of 19");
        user.choose("scope", "Faulty twins");
        user.expect("personId", "p9");
        user.click("faulty");
        QTRY_VERIFY(!user.window.findChild<QLabel*>("exclusions")->isVisible());
        user.choose("scope", "Starred");
        user.expect("personId", "p4");
        user.expect("count", "Pairs listed: 1");
        QCOMPARE(user.find<QLineEdit>("note")->text(), "See <b>this</b>");
    }

    void aProjectOfTheFirstFormatCanBeExplored_data()
    {
        QTest::addColumn<bool>("readOnly");
        QTest::newRow("migrated") << false;
        QTest::newRow("read-only") << true;
    }

    void aProjectOfTheFirstFormatCanBeExplored()
    {
        QFETCH(bool, readOnly);
        Driver user;
        const QString path =
            user.scratch.write("old.twinscope", orThrow(readFile(fixture("projects/format-1.twinscope"))));
        const QByteArray before = readOnly ? makeReadOnly(path) : QByteArray();
        user.click("openProject");
        user.pickFile(path);
        user.click("flips");
        user.expect("count", "Listed: 6 of 16");
        auto* tabs = user.find<QTabWidget>("personViews");
        tabs->setCurrentIndex(1);
        QTRY_VERIFY(user.find<QTableView>("versions")->model()->rowCount() > 4);
        tabs->setCurrentIndex(2);
        user.expect("ranks", "as their twin");
        tabs->setCurrentIndex(3);
        user.expect("trialVerdict", "Verdict: ");
        user.type("search", user.find<QLabel>("personId")->text());
        user.expect("count", "Listed: 1 of 16");
        if (readOnly) {
            QTRY_VERIFY(!user.window.findChild<QPushButton*>("star")->isEnabled());
        } else {
            user.click("faulty");
            user.expect("exclusions", "without them 5 of 15");
        }
        user.trigger("closeProject");
        user.find("openProject");
        Job::waitForAll();
        QVERIFY(!readOnly || orThrow(readFile(path)) == before);
    }

    void aReadOnlyProjectCanStillBeAsked()
    {
        Explorer explorer(doubtful);
        Driver& user = explorer.user;
        user.trigger("closeProject");
        Job::waitForAll();
        const QByteArray before = makeReadOnly(explorer.audit.database.path());
        explorer.open();
        user.click("flips");
        explorer.user.turnTo("personViews", "What if");
        user.find<QPlainTextEdit>("trialText")->setPlainText("He is surely.");
        user.click("askAgain");
        user.expect("trialVerdict", "surgeon (90.0%)");
        explorer.user.turnTo("personViews", "Which word did it?");
        user.click("probe");
        user.expect("probeFinding", "2 of the 3 edits");
        QVERIFY(orThrow(readFile(explorer.audit.database.path())) == before);
    }
};

TWINSCOPE_TEST(ExplorerTest)
#include "ExplorerTest.moc"
