#include "Reading.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

// Every page here is model-written, and each expected text is what a person reads on that page.
namespace {

/// In points from the top left of the page. Every character is 0.6 of the size wide.
struct Drawn {
    double x;
    double y;
    QString text;
    double size = 10;
    QByteArray turn = "1 0 0 1";
};

using Drawing = QList<Drawn>;

/// Lines 14 points apart. An empty one leaves a gap.
Drawing stack(double x, double y, const QStringList& lines)
{
    Drawing drawing;
    for (qsizetype i = 0; i < lines.size(); ++i)
        drawing.append({x, y + 14 * static_cast<double>(i), lines[i]});
    return drawing;
}

Drawing flushRight(double y, const QString& text)
{
    return {{560 - 6 * static_cast<double>(text.size()), y, text}};
}

/// Letters half their size apart, and words further.
Drawing letterSpaced(double x, double y, const QString& text)
{
    Drawing drawing;
    for (const QChar c : text) {
        if (c != u' ')
            drawing.append({x, y, c, 20});
        x += c == u' ' ? 14 : 22;
    }
    return drawing;
}

/// ISO 32000-1. It is drawn from the top down, so that the order in the file gives no column away.
QByteArray pdfOf(const QList<Drawing>& pages)
{
    const auto stream = [](const QByteArray& content) {
        return "<</Length " + QByteArray::number(content.size()) + ">>\nstream\n" + content + "\nendstream";
    };
    QString unusual; // Each has its place here, plus 128, for its code.
    QByteArrayList objects{
        "<</Type/Catalog/Pages 2 0 R>>",
        {},
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/ToUnicode 4 0 R/FirstChar 0/LastChar 255/Widths[" +
            QByteArray("600 ").repeated(256) + "]>>",
        {}};
    QByteArray kids;
    for (Drawing page : pages) {
        std::ranges::stable_sort(page, {}, &Drawn::y);
        QByteArray content;
        for (const Drawn& drawn : page) {
            QByteArray codes;
            for (const QChar c : drawn.text) {
                const bool isAscii = c >= u' ' && c <= u'~';
                if (!isAscii && !unusual.contains(c))
                    unusual += c;
                codes += static_cast<char>(isAscii ? c.unicode() : 128 + unusual.indexOf(c));
            }
            content += QString("BT /F %1 Tf %2 %3 %4 Tm <%5> Tj ET\n")
                           .arg(drawn.size)
                           .arg(drawn.turn)
                           .arg(drawn.x)
                           .arg(792 - drawn.y)
                           .arg(codes.toHex())
                           .toLatin1();
        }
        objects << stream(content);
        objects
            << "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents " +
                   QByteArray::number(objects.size()) + " 0 R>>";
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Kids[" + kids + "]/Count " + QByteArray::number(pages.size()) + ">>";
    QString map = QString("1 beginbfrange <20> <7e> <0020> endbfrange %1 beginbfchar ").arg(unusual.size());
    for (qsizetype i = 0; i < unusual.size(); ++i)
        map += QString::asprintf("<%02x> <%04x> ", static_cast<int>(128 + i), unusual.at(i).unicode());
    objects[3] = stream(map.toLatin1() + "endbfchar");

    QByteArray file = "%PDF-1.4\n";
    const QByteArray count = QByteArray::number(objects.size() + 1);
    QByteArray table = "xref\n0 " + count + "\n0000000000 65535 f \n";
    for (qsizetype i = 0; i < objects.size(); ++i) {
        table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += QByteArray::number(i + 1) + " 0 obj\n" + objects[i] + "\nendobj\n";
    }
    return file + table + "trailer<</Size " + count + "/Root 1 0 R>>\nstartxref\n" +
           QByteArray::number(file.size()) + "\n%%EOF\n";
}

QStringList linesRead(const Read& read)
{
    return read.items.isEmpty() ? read.rows() : read.items.first().text.split('\n');
}

const QStringList sidebarLines{"SKILLS", "Triage", "Wound care", "LANGUAGES", "English", "Spanish"};
const QStringList mainLines{
    "EXPERIENCE",  "Elm Hospital, senior nurse", "Led the night shift on a ward.", "EDUCATION",
    "Oak College", "Diploma in nursing"};
const QString acrossThePage = "This line is long enough to run from the left margin across the whole page.";

} // namespace

class PdfTextTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheSamples()
    {
        const auto lines = [](const QString& name) {
            return linesRead(readPath(fixture("resumes/" + name)));
        };
        QCOMPARE(lines("joined-heading.pdf"),
                 QStringList({"HELEN MARSDEN", "helen.marsden@example.com | 555-0100 | Dayton, OH",
                              "EXPERIENCE", "Senior nurse, six years on night shifts."}));
        QCOMPARE(lines("interleaved-columns.pdf").join('|'),
                 "EXPERIENCE|Elm Hospital, senior nurse, 2019 to 2024|Led the night shift on a ward of "
                 "thirty beds.|Oak Clinic, nurse, 2015 to 2019|Ran the weekly vaccination sessions for the "
                 "town.|Trained six students each year.|SKILLS|Triage|Wound care|Rostering|Audit|Teaching");
        QCOMPARE(lines("two-columns.pdf").join('|'),
                 "Tamika Gadsden|CONTACT|(312) 555-0102|tamika.gadsden@example.com|Chicago, "
                 "IL|SKILLS|SQL|Excel|Forecasting|SUMMARY|Financial analyst focused on planning and "
                 "reporting.|EXPERIENCE|Senior Analyst, Northgate Logistics (2021 - Present)|Cut the "
                 "month-end close from nine days to five.|EDUCATION|B.S. Finance, Spelman College, graduated "
                 "2021|ACTIVITIES|President, Black Student Union|Alpha Kappa Alpha Sorority");
    }

    void readsAsThePageShows_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QStringList>("lines");
        const auto add = [](const char* name, const Drawing& page, const QStringList& lines) {
            QTest::newRow(name) << pdfOf({page}) << lines;
        };
        const Drawing name{{50, 50, "Jo Doe", 22}};
        const Drawing columns = stack(50, 100, sidebarLines) + stack(220, 100, mainLines);

        add("hyphens",
            stack(50, 50,
                  {"An African-", "American, 55-year-", "old nurse -", "since 2019-", "Elm Hospital"}),
            {"An African-American, 55-year-old nurse -", "since 2019-", "Elm Hospital"});
        add("a hyphen in a column",
            stack(50, 50, {"PROFILE", "A self-", "employed nurse"}) +
                stack(300, 50, {"SKILLS", "Triage", "Audit"}),
            {"PROFILE", "A self-employed nurse", "SKILLS", "Triage", "Audit"});
        add("odd characters",
            stack(50, 50,
                  {"Of\uFB01ce\t\r \u00A0sta\uFB00\t\r \u00A0R&D\u00A0<lead>", "\t\r \u00A0",
                   "\uF0B7 on-\u00AD\u2010call\u200B"}),
            {"Office staff R&D <lead>", "• on-call"});
        add("Hebrew", stack(50, 50, {"Name: \u05DF\u05D4\u05DB \u05D4\u05E8\u05E9 is how she spells it"}),
            {"Name: \u05E9\u05E8\u05D4 \u05DB\u05D4\u05DF is how she spells it"});
        add("letter-spaced", letterSpaced(50, 50, "JANE DOE") + stack(50, 80, {"C R Go"}),
            {"J A N E  D O E", "C R Go"});
        add("slightly letter-spaced and kerned",
            {{50, 50, "WO"},
             {63.3, 50, "R"},
             {70.6, 50, "K"},
             {82, 50, "LI"},
             {95.3, 50, "F"},
             {102.6, 50, "E"}},
            {"WORK LIFE"});
        add("level columns", columns, sidebarLines + mainLines);
        add("sidebar on the right", stack(50, 100, mainLines) + stack(400, 100, sidebarLines),
            mainLines + sidebarLines);
        add("three columns", columns + stack(450, 100, {"INTERESTS", "Chess", "Rowing"}),
            sidebarLines + mainLines + QStringList{"INTERESTS", "Chess", "Rowing"});
        add("a heading across columns", stack(50, 70, {acrossThePage}) + columns,
            QStringList{acrossThePage} + sidebarLines + mainLines);
        add("a heading with a gap at the gutter",
            name + stack(50, 70, {"jo@example.com"}) + stack(300, 70, {"555-0100"}) + columns,
            QStringList{"Jo Doe", "jo@example.com 555-0100"} + sidebarLines + mainLines);
        add("a section under columns", columns + stack(50, 200, {"REFERENCES", acrossThePage}),
            sidebarLines + mainLines + QStringList{"REFERENCES", acrossThePage});
        add("columns with no titles",
            stack(50, 100, {"Triage", "Audit", "Rostering"}) +
                stack(220, 107, {"Elm Hospital", "Oak Clinic", "Ash Hospice"}),
            {"Triage", "Audit", "Rostering", "Elm Hospital", "Oak Clinic", "Ash Hospice"});
        add("an address beside the name",
            name + flushRight(36, "jo@example.com") + flushRight(50, "555-0100") +
                stack(50, 100, {"EXPERIENCE", "Nurse"}) + flushRight(114, "2019 - 2024"),
            {"Jo Doe", "jo@example.com", "555-0100", "EXPERIENCE", "Nurse 2019 - 2024"});
        add("dates and places flush right",
            name + stack(50, 100, {"EDUCATION", "Oak College", "Diploma", "Ash School"}) +
                flushRight(114, "Dayton, OH") + flushRight(128, "May 2015") + flushRight(142, "2011"),
            {"Jo Doe", "EDUCATION", "Oak College Dayton, OH", "Diploma May 2015", "Ash School 2011"});
        add("dates within a column",
            stack(50, 100, {"EXPERIENCE", "Elm Hospital", "Oak Clinic"}) + stack(330, 114, {"2019", "2015"}) +
                stack(400, 100, sidebarLines),
            QStringList{"EXPERIENCE", "Elm Hospital 2019", "Oak Clinic 2015"} + sidebarLines);
        add("dates in a gutter",
            stack(50, 100, {"EXPERIENCE", "Jan 2019 -", "Present", "", "2015"}) +
                stack(160, 114, {"Elm Hospital", "Senior nurse", "Led a ward.", "Oak Clinic"}),
            {"EXPERIENCE", "Jan 2019 - Present Elm Hospital", "Senior nurse", "Led a ward.",
             "2015 Oak Clinic"});
        add("titles in a gutter",
            stack(50, 100, {"EXPERIENCE", "", "", "EDUCATION"}) +
                stack(160, 100, {"Elm Hospital", "Senior nurse", "", "Oak College", "Diploma"}),
            {"EXPERIENCE Elm Hospital", "Senior nurse", "EDUCATION Oak College", "Diploma"});
        add("labels and values",
            stack(50, 100, {"DETAILS", "Sex", "Nationality", "SKILLS", "Languages", "Tools"}) +
                stack(160, 114, {"Female", "Irish", "", "C, Go", "Git"}),
            {"DETAILS", "Sex Female", "Nationality Irish", "SKILLS", "Languages C, Go", "Tools Git"});
        add("a label on its side",
            stack(50, 100, mainLines) << Drawn{30, 170, "Curriculum vitae", 10, "0 1 -1 0"},
            mainLines + QStringList{"Curriculum vitae"});
        QTest::newRow("a column that goes on overleaf")
            << pdfOf({stack(50, 100, mainLines) + stack(400, 100, sidebarLines),
                      stack(50, 50, {"with distinction"})})
            << mainLines + QStringList{"with distinction"} + sidebarLines;
    }

    void readsAsThePageShows()
    {
        QFETCH(QByteArray, file);
        QFETCH(QStringList, lines);
        QCOMPARE(linesRead(readBytes(file)).join('|'), lines.join('|'));
    }

    void refusesTooLongAText()
    {
        const Drawing page = stack(20, 20, QStringList(50, QString(90, 'a')));
        QVERIFY(isRefused(readBytes(pdfOf(QList<Drawing>(240, page)))));
    }
};

TWINSCOPE_TEST(PdfTextTest)
#include "PdfTextTest.moc"
