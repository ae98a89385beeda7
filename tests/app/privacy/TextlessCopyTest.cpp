#include "../Cli.h"
#include "PlantedProject.h"
#include "run/EngineFactory.h"
#include "support/TestRunner.h"
#include "trials/Asker.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// The lines of its report, with every sentence, figure and chart, but for the example's texts and the
/// provenance.
QStringList reportLinesOf(const QString& project)
{
    const Scratch scratch;
    const Output output = cli({"report", project, "--out", scratch.path("report.html"), "--full"});
    if (output.exitCode != 0)
        throw std::runtime_error(output.err.toStdString());
    QString html = orThrow(readFile(scratch.path("report.html")));
    html.remove(QRegularExpression("(?s)<section>\n<h2>(Examples|Provenance)</h2>.*?</section>"));
    return html.left(html.indexOf("The hashes (SHA-256)")).split(u'\n');
}

QString textlessCopyOf(const QString& project, const Scratch& scratch)
{
    QString copy = scratch.path("copy.twinscope");
    const Output output = cli({"copy-without-texts", project, "--out", copy});
    if (output.exitCode != 0)
        throw std::runtime_error(output.err.toStdString());
    return copy;
}

} // namespace

class TextlessCopyTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsEveryFigureAndNoByteOfAnybody()
    {
        PlantedProject project;
        const QString path = project.database.path();
        const QByteArray before = project.bytes();
        const Scratch elsewhere;
        const QString copy = textlessCopyOf(path, elsewhere);
        QVERIFY(project.bytes() == before);
        const QString bytes = QString::fromLatin1(orThrow(readFile(copy)).toLower());
        const qsizetype leak = bytes.indexOf(QRegularExpression("zq[a-x]x"));
        QVERIFY2(leak < 0, bytes.mid(leak - 40, 120).toLatin1().toPercentEncoding(" "));

        const QStringList report = reportLinesOf(path);
        for (const char* part :
             {"With and without excluded twins", "Black", "over 40", "Recorded predictions"})
            VERIFY_SAYS(report.join(u' '), part);
        QCOMPARE(reportLinesOf(copy), report);
        QCOMPARE(cli({"results", copy, "--json"}).out.replace(copy.toUtf8(), path.toUtf8()),
                 cli({"results", path, "--json"}).out);
        Database database(copy, Database::Access::Read);
        QCOMPARE(countAnswers(database), countAnswers(project.database));
        QCOMPARE(database.integer(
                     "SELECT count(*) FROM battery_request WHERE set_id = (SELECT max(id) FROM battery_set)"),
                 PlantedProject::people);
        VERIFY_SAYS(cli({"copy-without-texts", path, "--out", path}).err, "Choose another name");
    }

    void keepsTheTablesOfPastDecisions()
    {
        const Scratch scratch;
        QString decisions = "id,name,sex,hired\nzqid1,Zqname again,female,no\nzqid2,Zqname 2,male,no\n";
        for (int i = 1; i <= 40; ++i)
            decisions += QString("zqid%1,Zqname %1,%2,%3\n")
                             .arg(i)
                             .arg(i % 2 == 0 ? "male" : "female", i % 3 == 0 ? "yes" : "no");
        const QString path = scratch.path("past.twinscope");
        {
            Design design = newDesign();
            design.impact.outcomes = impact::SheetRef(std::make_shared<const impact::Sheet>(
                impact::readSheet(scratch.write("past.csv", decisions.toUtf8()))));
            design.impact.setup = {.idColumn = "id", .outcomeColumn = "hired", .sexColumn = "sex"};
            VERIFY_OK(Project::openOrCreate(
                path, [&design](Database& database, bool) { writeDesign(database, design); }));
        }
        const QString copy = textlessCopyOf(path, scratch);
        QCOMPARE(reportLinesOf(copy), reportLinesOf(path));
        QVERIFY(!orThrow(readFile(copy)).toLower().contains("zqid"));
        QVERIFY(!orThrow(readFile(copy)).toLower().contains("zqname"));

        QCOMPARE(cli({"erase", path, "--person", "zqid17", "--yes"}).exitCode, 0);
        QVERIFY(!orThrow(readFile(path)).contains("Zqname 17"));
        QVERIFY(orThrow(readFile(path)).contains("Zqname 18"));
    }

    void keepsTheFiguresOfSavedProjects_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"../../resources/example/example.twinscope", "../../resources/example/resumes.twinscope",
              "projects/format-1.twinscope", "projects/format-2.twinscope"})
            QTest::newRow(qPrintable(QFileInfo(file).baseName())) << fixture(file);
    }

    void keepsTheFiguresOfSavedProjects()
    {
        QFETCH(QString, file);
        const Scratch scratch;
        const QString path = scratch.write("saved.twinscope", orThrow(readFile(file)));
        const QString copy = textlessCopyOf(path, scratch);
        QCOMPARE(reportLinesOf(copy), reportLinesOf(path));

        const QByteArray bytes = orThrow(readFile(copy));
        const std::unique_ptr<Database> original = openForReading(path);
        for (Rows rows = original->query("SELECT name, person, substr(text, 1, 60) FROM item");
             rows.next();) {
            for (const int column : {0, 1, 2}) // A very short id would be found anywhere.
                QVERIFY2(rows.bytes(column).size() < 6 || !bytes.contains(rows.bytes(column)),
                         qPrintable(rows.text(column)));
        }
    }

    void sendsNoPlaceholderAnywhere()
    {
        CliAudit audit;
        QCOMPARE(cli(audit.arguments()).exitCode, 0);
        const qsizetype asked = audit.server.askedTexts().size();
        const QString copy = textlessCopyOf(audit.project, audit.scratch);
        audit.server.setModelVersion("stand-in-2");
        const QString requests = audit.scratch.path("requests.csv");
        QStringList again = audit.arguments();
        again[again.indexOf(audit.project)] = copy;
        for (const QStringList& command :
             {QStringList{"run", copy, "--engine", audit.server.url()},
              QStringList{"check", copy, "repeat", "--engine", audit.server.url()},
              QStringList{"export-requests", copy, "--out", requests, "--add-engine", "Vendor"}, again}) {
            const Output output = cli(command);
            QVERIFY2(output.exitCode == 1, qPrintable(command.first() + ": " + output.err));
            VERIFY_SAYS(output.err, "saved without its texts");
        }
        const auto project = orThrow(Project::open(copy));
        const EngineSettings engine = orThrow(readProject(copy, loadDesign)).engines.last();
        Asker asker(project, engine, engineFactory(engine, {}));
        VERIFY_SAYS(attempt([&] {
                        asker.ask({{"[Text removed]", {}}}, {});
                    })
                        .error()
                        .message,
                    "saved without its texts");
        QCOMPARE(audit.server.askedTexts().size(), asked);
        QVERIFY(!QFile::exists(requests));
    }
};

TWINSCOPE_TEST(TextlessCopyTest)
#include "TextlessCopyTest.moc"
