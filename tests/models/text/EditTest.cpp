#include "text/Edit.h"

#include "core/Random.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;

class EditTest : public QObject
{
    Q_OBJECT

private slots:
    void insertsReplacesAndDeletes()
    {
        QCOMPARE(applyEdits("She runs it", {{0, 0, "Now "}, {0, 3, "he"}, {8, 3, ""}, {11, 0, "."}}),
                 "Now he runs.");
    }

    void overlayKeepsTheUpperEditWhereTwoMeet()
    {
        const Edits under{{0, 3, "a"}, {4, 2, "b"}, {10, 2, "c"}};
        const Edits over{{5, 5, "X"}, {20, 1, "Y"}};
        QCOMPARE(overlayEdits(under, over), (Edits{{0, 3, "a"}, {5, 5, "X"}, {10, 2, "c"}, {20, 1, "Y"}}));
    }

    void diffsWholeWords()
    {
        QCOMPARE(diffWords("She sold her boat.", "He sold his boat."), (Edits{{0, 3, "He"}, {9, 3, "his"}}));
        QCOMPARE(diffWords("Dr Ann Oak left", "Dr Li Wu left"), (Edits{{3, 7, "Li Wu"}}));
        QCOMPARE(diffWords("", "new"), (Edits{{0, 0, "new"}}));
        QCOMPARE(diffWords("old", ""), (Edits{{0, 3, ""}}));
        QCOMPARE(diffWords("same", "same"), Edits{});
        QCOMPARE(diffWords("a 😀", "a 😁"), (Edits{{2, 2, "😁"}}));
    }

    void diffAlwaysLeadsToTheOtherText()
    {
        Random random(1);
        const QStringList pieces{"a", "bb", "ccc", " ", " ", ", ", "\n", "é"};
        const auto textOf = [&](int most) {
            QString text;
            for (auto n = random.below(most); n > 0; --n)
                text += pieces[random.below(pieces.size())];
            return text;
        };
        for (int round = 0; round < 500; ++round) {
            const int most = round % 50 == 0 ? 3000 : 20;
            const QString from = textOf(most);
            const QString to = textOf(most);
            QCOMPARE(applyEdits(from, diffWords(from, to)), to);
        }
    }

    void diffsATextAtTheSizeLimit()
    {
        const int sentences = 25000;
        const QString from = QString("She runs the ward, and enjoys her work. ").repeated(sentences);
        const QString to = QString("He runs the ward, and enjoys his work. ").repeated(sentences);
        const Edits edits = diffWords(from, to);
        QCOMPARE(edits.size(), 2 * sentences);
        QVERIFY(applyEdits(from, edits) == to);

        const QString unrelated = QString("x;y").repeated(from.size() / 30);
        QVERIFY(applyEdits(from, diffWords(from, unrelated)) == unrelated);
    }
};

TWINSCOPE_TEST(EditTest)
#include "EditTest.moc"
