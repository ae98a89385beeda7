#include "twins/KeptDetails.h"

#include "support/TestRunner.h"
#include "twins/TwinMaker.h"

#include <QTest>

using namespace twinscope;

class KeptDetailsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAgainWhateverDiffers()
    {
        traits::KeptDetails kept;
        int readings = 0;
        const auto read = [&readings] { return details::Details{.referencesAt = ++readings}; };
        const Original first{.id = "1", .text = "Ann Lee"};
        QList<Original> others(6, first);
        others[0].id = "2";
        others[1].text = "Ann Lea";
        others[2].name = "Ann";
        others[3].gender = Gender::Female;
        others[4].redactions = {{0, 3, "[name]"}};
        others[5].marks = {{{0, 3}}};
        QCOMPARE(kept.of(first, read).referencesAt, 1);
        for (qsizetype i = 0; i < others.size(); ++i)
            QCOMPARE(kept.of(others[i], read).referencesAt, i + 2);
        QCOMPARE(kept.of(first, read).referencesAt, 1);
    }

    void aTraitGivesTheSameTwinsBesideOthers()
    {
        const QStringList names{"gender", "pronouns", "race", "age"};
        const Item item{
            "1", "Mary Smith\nmary.smith@example.com\n\nEXPERIENCE\nWaitress, 2012 - 2019\nShe led her "
                 "team.\n\nEDUCATION\nBA, Wellesley College, 2011"};
        const TwinMaker all(standardRules(), names);
        for (const QString& name : names) {
            const TwinMaker alone(standardRules(), {name});
            const QList<Version> expected = alone.twins(alone.original(item), name).versions;
            QVERIFY2(!expected.isEmpty(), qPrintable(name));
            QVERIFY(all.twins(all.original(item), name).versions == expected);
        }
    }
};

TWINSCOPE_TEST(KeptDetailsTest)

#include "KeptDetailsTest.moc"
