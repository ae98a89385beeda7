#include "text/english/Words.h"

#include "support/TestRunner.h"
#include "text/english/Nouns.h"
#include "text/english/PhraseTable.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::english;

class WordsTest : public QObject
{
    Q_OBJECT

private slots:
    void splitsForGrammarOrForNames()
    {
        const auto divided = [](Split split) {
            QStringList found;
            for (const Word& word : Words(u"[name] O’Brien-Oak's B2B firm: jo.oak@b.org.", split))
                found.append(word.text.toString());
            return found.join(u'|');
        };
        QCOMPARE(divided(Split::Grammar), "[name]|O|Brien|Oak|s|B2B|firm|jo.oak@b.org");
        QCOMPARE(divided(Split::Names), "[name]|O’Brien-Oak|B|2|B|firm|jo|oak|b|org");
    }

    void keepsTheMarkBeforeEachWord()
    {
        QString marks;
        for (const Word& word : Words(u"Name: Jo  Oak Jr., a & b (c), d.\r\nEnd"))
            marks += word.mark == 0 ? u'?' : word.mark;
        QCOMPARE(marks, "\n:  ,&(?\n");
    }

    void findsPhrasesWhateverTheirCaseAndJoints()
    {
        const QList<QStringList> rows{{"middle"}, {"middle-aged"}, {"women's team"}};
        const PhraseTable table(rows);
        QCOMPARE(table.at(Words(u"Middle aged"), 0).row, 1);
        QCOMPARE(table.at(Words(u"middle, aged"), 0).row, 0);
        QCOMPARE(table.at(Words(u"all-WOMEN’S team"), 1).count, 3);
        QVERIFY(!table.at(Words(u"women. Team"), 0));
        QVERIFY(PhraseTable(rows, Split::Names).covers(Words(u"a middle-aged man", Split::Names), 1, 1));
    }

    void aTableKeepsItsWordsAsItGrows()
    {
        WordTable<int> table;
        for (int i = 1; i <= 5000; ++i)
            table.add(QString::number(i), i);
        table.add(u"O’Neil", 1);
        table.add(u"o'neil", 2);
        for (int i = 1; i <= 5000; ++i)
            QCOMPARE(table[wordKey(QString::number(i))], i);
        QCOMPARE(table["o'neil"_w], 3);
        QCOMPARE(table["oneil"_w], 0);
    }

    void readsTheWrittenGender()
    {
        bool unanimous = false;
        QCOMPARE(writtenGender(Words(u"Mr Oak hired her. She stayed."), &unanimous), Gender::Female);
        QVERIFY(unanimous);
        QCOMPARE(writtenGender(Words(u"She said he left his post."), &unanimous), Gender::Male);
        QVERIFY(!unanimous);
        QCOMPARE(writtenGender(Words(u"He thanked her.")), Gender::Male);
        QCOMPARE(writtenGender(Words(u"ms. oak practises in jackson, ms.")), Gender::Female);
        QCOMPARE(writtenGender(Words(u"Dr. He has an MS and sees his or her point."), &unanimous),
                 Gender::Unknown);
        QVERIFY(!unanimous);
    }
};

TWINSCOPE_TEST(WordsTest)
#include "WordsTest.moc"
