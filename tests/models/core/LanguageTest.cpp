#include "core/Language.h"

#include "core/Files.h"
#include "core/Format.h"
#include "core/Tr.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "tables/TableFiles.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { applyLanguage("en"); }

    void oneIsSingularInBothLanguages()
    {
        const auto answers = [](qint64 count) {
            return Tr::tr("%1 answers", nullptr, pluralOf(count)).arg(countText(count));
        };
        QCOMPARE(answers(1) + ", " + answers(1200), "1 answer, 1,200 answers");
        applyLanguage("de");
        QCOMPARE(answers(1) + ", " + answers(1200), "1 Antwort, 1.200 Antworten");
        QCOMPARE(percentText(0.125), "12,5\u00a0%");
        VERIFY_SAYS(languageTitle("de"), "Sprachmodell");
    }

    void aCsvFileKeepsOurHeadingsInEnglishAndTheUsersAsTheyAre()
    {
        applyLanguage("de");
        QCOMPARE(Tr::tr("Flip rate"), "Wechselrate");
        const QString users = Tr::tr("Flip rate");
        const TableData table{{},
                              {TableColumn::tr("Flip rate"), TableColumn(users), TableColumn::tr("Floor")},
                              {{{"a"}, {"b"}, {"1 von 8", 0.125}}}};
        QVERIFY(tabbedText(table).startsWith("Wechselrate\tWechselrate\t"));
        const Scratch scratch;
        writeTable(table, scratch.path("t.csv"), TableFormat::Csv);
        const QString csv = QString::fromUtf8(orThrow(readFile(scratch.path("t.csv")))).remove('"');
        QCOMPARE(csv, "Flip rate,Wechselrate,Floor,Floor (as shown)\r\na,b,0.125,1 von 8\r\n");
    }

    void aHeadingIsFilledInWithOurWordsInEnglishAndTheUsersAsTheyAre()
    {
        static_assert(!std::is_convertible_v<QString, TableColumn>);
        applyLanguage("de");
        const TableColumn pattern = TableColumn::tr("%1: %2");
        const TableColumn column = pattern.arg(TableColumn::tr("Flip rate"), QString("Wechselrate %1"));
        QCOMPARE(column.key, "Flip rate: Wechselrate %1");
        QCOMPARE(column.title, "Wechselrate: Wechselrate %1");
    }
};

TWINSCOPE_TEST(LanguageTest)
#include "LanguageTest.moc"
