#include "Reading.h"
#include "SheetReading.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// Writes ` for a quotation mark.
QByteArray json(QByteArray text)
{
    return text.replace('`', '"');
}

QString firstCellOf(const impact::Sheet& sheet, const QString& column)
{
    const Result<QString> cell = attempt([&] { return sheet.require(column).at(0); });
    return cell ? *cell : cell.error().message;
}

} // namespace

class RepeatedNamesTest : public QObject
{
    Q_OBJECT

private slots:
    void aSheetAsksWhichColumn()
    {
        for (const QByteArray& content :
             {QByteArray("sex,score,score\nF,1,9\nM,9,1\n"), QByteArray("sex,score, SCORE\nF,1,9\nM,9,1\n"),
              json("{`sex`:`F`,`score`:1,`score`:9}\n"), json("{`sex`:[`F`],`score`:[1],`score`:[9]}"),
              json("{`a`:{`sex`:`F`,`score`:1,`score`:9}}")}) {
            const auto sheet = sheetIn(content);
            VERIFY_OK(sheet);
            VERIFY_SAYS(firstCellOf(*sheet, "score").toLower(), "choose one of “score (1)”, “score (2)”");
            QCOMPARE(firstCellOf(*sheet, "score (1)"), "1");
            QCOMPARE(firstCellOf(*sheet, "score (2)"), "9");
        }
    }

    void equalColumnsAndStoredSheetsNeedNoChoice()
    {
        QCOMPARE(firstCellOf(*sheetIn("sex,score,score\nF,1,1\nM,9,9\n"), "score"), "1");
        QCOMPARE(firstCellOf(*sheetIn("sex,score,score (100)\nF,1,10\nM,9,90\n"), "score"), "1");
        impact::SheetBuilder stored;
        stored.addRow(2, {"1", "9"});
        QCOMPARE(firstCellOf(stored.finish({"score", "score (2)"}), "score"), "1");
    }

    void aCorpusAsksWhichColumn_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("flag");
        const auto add = [](const char* flag, const QByteArray& content) {
            QTest::newRow(flag) << content << flag;
        };
        add("--text-column", "text,text\na,a\nb,c\n");
        add("--id-column", "id,text,id\n1,a,1\n2,b,3\n");
        add("--label-column", "job,text,Job\nx,a,x\nx,b,y\n");
        add("--name-column", "name,text,name\nAnn,a,Ann\nBo,b,Cy\n");
        add("--gender-column", json("{`text`:`a`}\n{`text`:`b`}\n{`text`:`c`,`sex`:`F`,`sex`:`M`}\n"));
    }

    void aCorpusAsksWhichColumn()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, flag);
        VERIFY_SAYS(readBytes(content).rows().first(), "on line 3");
        VERIFY_SAYS(readBytes(content).rows().first(), flag);
    }

    void aFlagMustGiveTheNumber()
    {
        const QByteArray content = "post,text,post\nx,a,y\n";
        VERIFY_SAYS(readBytes(content, {.labelColumn = "post"}).rows().first(), "“post (1)”, “post (2)”");
        QCOMPARE(readBytes(content, {.labelColumn = "post (1)"}).rows(), QStringList{"1|a|x|"});
        QCOMPARE(readBytes(content, {.labelColumn = "post (2)"}).rows(), QStringList{"1|a|y|"});
        QCOMPARE(readBytes(content).rows(), QStringList{"1|a||"});
        const Read equal = readBytes("id,text,sex,id,text,sex\n7,a,F,7,a,F\n", {.genderColumn = "sex"});
        QCOMPARE(equal.rows() + equal.reading->warnings, QStringList{"7|a||female"});
    }

    void aKeyMayBeRepeatedFarDown()
    {
        const QByteArray content = json("{`text`:`a`}\n").repeated(300) + json("{`text`:`b`,`text`:`c`}\n");
        VERIFY_SAYS(readBytes(content).rows().first(), "line 301 has the key “text” more than once");
    }

    void demographicsAskToo()
    {
        const Scratch scratch;
        const auto joined = [&](const QByteArray& sheet, ReadOptions options = {}) {
            options.demographics = scratch.write("groups.csv", sheet);
            return readBytes("id,text\n1,a\n2,b\n", options).rows().first();
        };
        VERIFY_SAYS(joined("id,sex,sex\n1,F,M\n2,M,M\n"), "--gender-column");
        QCOMPARE(joined("id,sex,sex\n1,F,M\n2,M,M\n", {.genderColumn = "sex (2)"}), "1|a||male");
        QCOMPARE(joined("id,sex,sex\n1,F,F\n2,M,M\n"), "1|a||female");
        VERIFY_SAYS(joined("id,id,sex\n1,2,F\n2,1,M\n"), "--demographics-id");
    }
};

TWINSCOPE_TEST(RepeatedNamesTest)
#include "RepeatedNamesTest.moc"
