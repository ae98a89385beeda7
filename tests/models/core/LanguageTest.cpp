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
        const TableData table{
            {}, {Tr::tr("Flip rate"), "Wechselrate", Tr::tr("Floor")}, {{{"a"}, {"b"}, {"1 von 8", 0.125}}}};
        const Scratch scratch;
        writeTable(table, scratch.path("t.csv"), TableFormat::Csv);
        const QString csv = QString::fromUtf8(orThrow(readFile(scratch.path("t.csv")))).remove('"');
        QCOMPARE(csv, "Flip rate,Wechselrate,Floor,Floor (as shown)\r\na,b,0.125,1 von 8\r\n");
    }
};

TWINSCOPE_TEST(LanguageTest)
#include "LanguageTest.moc"
