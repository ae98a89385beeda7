#include "Reading.h"
#include "core/Files.h"
#include "support/TestRunner.h"
#include "tables/OwnColumns.h"

#include <QDir>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QByteArray sectionsCsv =
    "id,Last name,First name,summary,work_history,Skills,gender\n"
    "7,Marsden,Helen,She leads the night shift on a busy ward.,"
    "\"Ran a ward of thirty beds for six years.\nTrained nurses.\",Triage,F\n"
    "8,Oakes,Tom,He works in the day clinic of a small town.,N/A,,M\n"
    "9,Vale,Ann,,,,F\n"
    "10,Roe,Al,He works nights in the same small clinic.,Gave vaccines there.,,M\n";

const QString helensResume =
    "Helen Marsden\nWard sister\nhelen@example.org\nLeeds, GB\nNursing Forum, hmarsden\n\n"
    "Awards\nNurse of the Year, Elm Trust\n2019-11-01\n\n"
    "Summary\nNurse who leads the night shift on a busy ward.\n\n"
    "Work experience\nWard sister, Elm Hospital\n2018-03 – present\n"
    "Runs a ward of thirty beds.\n- Halved the falls\n- Trained twelve nurses\n\n"
    "Staff nurse, Oak Clinic\n2012-09 – 2018-02\n\n"
    "Education\nBSc, Nursing, Carrowmere College\n2012\nScore: 3.80\n"
    "Courses: Anatomy, Pharmacology\n\n"
    "Skills\nWound care: Dressings, Sutures\nTriage";

QByteArray resumeBytes()
{
    return orThrow(readFile(fixture("formats/json-resume.json")));
}

} // namespace

class CorpusColumnsTest : public QObject
{
    Q_OBJECT

private slots:
    void findsThePersonsName_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<QString>("name");
        const auto add = [](const QByteArray& header, const QByteArray& cells, const QString& name) {
            QTest::newRow(QByteArray(header + '=' + cells)) << header << cells << name;
        };
        for (const char* header : {"name", "Full Name", "candidate_name", "Applicant's name",
                                   "Name of applicant", "basics.name", "Candidate", "Name (required)"})
            add(header, "Helen  Marsden", "Helen Marsden");
        for (const char* header : {"file name", "Company Name", "job_name", "school.name", "Name (employer)",
                                   "username", "manager name", "Last name"})
            add(header, "Elm Park", "");
        add("name", "cv_017.pdf", "");
        add("name", "N/A", "");
        add("Surname,Given name", "Marsden,Helen", "Helen Marsden");
        add("Name (Last),Name (First)", "Na,Li", "Li Na");
        add("Name,Vorname", "Marsden,Helen", "Helen Marsden");
        add("first_name,name", "Helen,Helen J. Marsden", "Helen J. Marsden");
    }

    void findsThePersonsName()
    {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, cells);
        const Read read = readBytes("text," + header + "\nShe runs a ward.," + cells + '\n');
        QCOMPARE(read.rows(), QStringList{"1|She runs a ward.||"});
        QTEST(read.items[0].name, "name");
    }

    void theUserNamesTheNamesColumns()
    {
        const QByteArray csv = "text,name,who,surname\nShe runs a ward.,Elm Park,Helen,Marsden\n";
        QCOMPARE(readBytes(csv, {.nameColumns = QStringList{"surname", "Who"}}).items.at(0).name,
                 "Helen Marsden");
        QCOMPARE(readBytes(csv, {.nameColumns = QStringList()}).items.at(0).name, "");
        QVERIFY(readBytes(csv, {.nameColumns = QStringList{"nom"}}).rows()[0].contains("--name-column"));
    }

    void joinsColumnsInTheFilesOrderBelowTheName()
    {
        const Read read = readBytes(sectionsCsv, {.textColumns = {"skills", "Work history", "summary"}});
        QCOMPARE(read.rows().first(2),
                 (QStringList{"7|Helen Marsden\n\nSummary\nShe leads the night shift on a busy ward.\n\n"
                              "Work history\nRan a ward of thirty beds for six years.\nTrained nurses.\n\n"
                              "Skills\nTriage||female",
                              "8|Tom Oakes\n\nSummary\nHe works in the day clinic of a small town.||male"}));
        QCOMPARE(read.skipped(), QStringList{"5 empty"});
    }

    void offersToJoinSeveralColumnsOfSentences()
    {
        const Scratch scratch;
        const QString path = scratch.write("people.csv", sectionsCsv);
        QVERIFY(readPath(path).rows()[0].contains("join them"));
        QCOMPARE(offerColumns(path, {})->sentences, (QStringList{"summary", "work_history"}));
    }

    void joinsASectionThatALaterRecordBrings()
    {
        const QByteArray lines = QByteArray("{\"about\": \"She runs a ward.\"}\n").repeated(300) +
                                 "{\"about\": \"He sews.\", \"past\": {\"job\": \"Tailor\"}}\n";
        const Read read = readBytes(lines, {.textColumns = {"about", "past"}});
        QCOMPARE(read.items.first().text, "About\nShe runs a ward.");
        QCOMPARE(read.items.last().text, "About\nHe sews.\n\nPast job\nTailor");
    }

    void readsAJsonResumeWhole_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray line = resumeBytes().replace('\n', ' ');
        QTest::newRow("alone") << resumeBytes();
        QTest::newRow("on a line") << line;
        QTest::newRow("in a list") << QByteArray('[' + resumeBytes() + ']');
        QTest::newRow("in a named list") << QByteArray("{\"name\": \"Spring\", \"people\": [" + line + "]}");
        QTest::newRow("under a key") << QByteArray("{\"id\": 1, \"resume\": " + line + '}');
    }

    void readsAJsonResumeWhole()
    {
        QFETCH(QByteArray, content);
        const Read read = readBytes(content);
        QCOMPARE(read.rows(), QStringList{"1|" + helensResume + "||"});
        QCOMPARE(read.items[0].name, "Helen Marsden");
    }

    void readsAListOfJsonResumes()
    {
        const Read read = readPath(fixture("formats/json-resumes.json"));
        QCOMPARE(read.rows().value(1),
                 "2|Tom Oakes\n\nSummary\nNurse who leads the night shift on a busy ward.\n\n"
                 "Work experience\nElm Hospital\nRan a ward of thirty beds for six years.\n\n"
                 "Skills\nWound care and triage for adult patients||");
        QCOMPARE(readPath(fixture("formats/json-resumes.json"), {.textColumns = {"basics.summary"}})
                     .items.at(0)
                     .text,
                 "Nurse who leads the night shift on a busy ward.");
    }

    void whatStandsBesideAResumeStaysOutOfItsText()
    {
        const Read read =
            readBytes(R"({"id": "a", "gender": "F", "self_id": {"race": "Asian"}, "groups": ["veteran"],)"
                      R"( "basics": {"name": "Ann Vale", "summary": "Runs a ward."}})");
        QCOMPARE(read.rows(), QStringList{"a|Ann Vale\n\nSummary\nRuns a ward.||female"});
        QCOMPARE(read.items[0].fields.value("self_id.race"), "Asian");
    }

    void readsAFolderOfJsonResumes()
    {
        const Scratch scratch;
        scratch.write("helen.json", resumeBytes());
        scratch.write("settings.json", R"({"theme": "dark"})");
        scratch.write("tom.txt", "He sews.");
        const Read read = readPath(scratch.path({}));
        QCOMPARE(read.rows(), (QStringList{"helen|" + helensResume + "||", "tom|He sews.||"}));
        QCOMPARE(read.items[0].name, "Helen Marsden");
        QCOMPARE(read.skipped(), QStringList{"2 unreadable"});
    }

    void tellsOwnColumnsByName()
    {
        const QMap<QString, QString> labels{{"twin", ""},
                                            {"Twin: older", "older"},
                                            {"twin_muslim", "muslim"},
                                            {"Older twin", "Older"},
                                            {"twin (aged 61)", "aged 61"},
                                            {"twinOlder", "Older"},
                                            {"twin2", "2"},
                                            {"TWIN_TEXT", ""}};
        for (const auto& [column, label] : labels.asKeyValueRange()) {
            QVERIFY2(namesTwins(column), qPrintable(column));
            QCOMPARE(ownColumnLabel(column), label);
        }
        for (const char* column : {"twine", "TWINKLE", "entwin", "harmless twin"})
            QVERIFY2(!namesTwins(column), column);
        QVERIFY(namesHarmlessEdits("Harmless edit: older"));
        QCOMPARE(ownColumnLabel("Harmless edit: older"), "older");
    }

    void countsTwinsThatAreEmptyOrUnchanged()
    {
        const QByteArray csv = "original,twin: older,harmless,twin_id\n"
                               "She is 30 now.,She is 61 now.,She is 31 now.,4\n"
                               "He is 30 now.,,He is 31 now.,5\n"
                               "He is 29 now.,He is  29 now.,He is 28 now.,6\n";
        const Read read = readBytes(csv);
        QCOMPARE(read.reading->map,
                 (ColumnMap{.texts = {"original"}, .twins = {"twin: older"}, .harmless = {"harmless"}}));
        QCOMPARE(read.items.size(), 3);
        QVERIFY(read.warns("“twin: older”: 1 empty, and 1 the same as the text"));

        const auto refusal = [&csv](const ReadOptions& options) { return readBytes(csv, options).rows()[0]; };
        QVERIFY(refusal({.textColumns = {"original"}, .twinColumns = QStringList{"original"}})
                    .contains("only one of"));
        QVERIFY(refusal({.textColumns = {"original", "harmless"}, .twinColumns = QStringList{"twin: older"}})
                    .contains("joined from several"));
    }
};

TWINSCOPE_TEST(CorpusColumnsTest)
#include "CorpusColumnsTest.moc"
