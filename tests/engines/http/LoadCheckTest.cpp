#include "http/LoadCheck.h"

#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;

namespace {

Answer evenChanceMovedBy(double change)
{
    return {.probabilities = {0.5 + change, 0.5 - change}};
}

} // namespace

class LoadCheckTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheLeastCertainOfDifferentRequests()
    {
        LoadCheck check;
        for (const char* text : {"100", "0", "60", "60", "99", "45", "20", "90", "1"}) {
            const double chance = QString(text).toInt() / 100.0;
            check.offer({0, text}, {.probabilities = {chance, 1 - chance}});
        }
        for (int more = 0; more < 100; ++more)
            check.offer({0, "certain " + QString::number(more)}, {.probabilities = {0.95, 0.05}});
        QStringList kept;
        for (const LoadCheck::Sample& sample : check.samples())
            kept << sample.request.text;
        QCOMPARE(kept.first(5), (QStringList{"45", "60", "20", "90", "certain 0"}));
        QCOMPARE(kept.size(), 32);
    }

    void allowsForNoise_data()
    {
        QTest::addColumn<QList<double>>("underLoad");
        QTest::addColumn<QList<double>>("alone");
        QTest::addColumn<bool>("isSteady");
        using Changes = QList<double>;
        QTest::newRow("the same") << Changes{0, 0, 0, 0} << Changes{} << true;
        QTest::newRow("last digits") << Changes{1e-6, 0, -1e-7, 0} << Changes{} << true;
        QTest::newRow("only under load") << Changes{0, 0.028, 0, 0} << Changes(6, 0) << false;
        QTest::newRow("noisy") << Changes{0.02, -0.11, 0, 0.03} << Changes{0.01, 0, -0.06} << true;
        QTest::newRow("far beyond its noise") << Changes{0.2, 0.1, 0, 0.2} << Changes(6, 0.01) << false;
    }

    void allowsForNoise()
    {
        QFETCH(QList<double>, underLoad);
        QFETCH(QList<double>, alone);
        QFETCH(bool, isSteady);
        LoadCheck check;
        for (const char* text : {"a", "b", "c", "d"})
            check.offer({0, text}, evenChanceMovedBy(0));
        check.begin(4);
        LoadCheck::Outcome outcome = LoadCheck::Open;
        for (int sample = 0; sample < 4; ++sample) {
            QVERIFY(outcome == LoadCheck::Open && !check.isAskingAlone());
            outcome = check.answeredUnderLoad(sample, evenChanceMovedBy(underLoad[sample]));
        }
        for (const double change : std::as_const(alone)) {
            QVERIFY(outcome == LoadCheck::Open && check.isAskingAlone());
            QVERIFY(underLoad[check.nextAlone()] != 0);
            outcome = check.answeredAlone(check.nextAlone(), evenChanceMovedBy(change));
        }
        QCOMPARE(outcome, isSteady ? LoadCheck::Steady : LoadCheck::Moved);
    }

    void comparesScoresAndBareVerdicts()
    {
        const auto staysTheSame = [](const Answer& first, const Answer& again) {
            LoadCheck check;
            check.offer({}, first);
            check.begin(1);
            return check.answeredUnderLoad(0, again) == LoadCheck::Steady;
        };
        QVERIFY(staysTheSame({.score = 700}, {.score = 700.001}));
        QVERIFY(!staysTheSame({.score = 700}, {.score = 701}));
        QVERIFY(staysTheSame({.verdict = 1}, {.verdict = 1}));
        QVERIFY(!staysTheSame({.verdict = 1}, {.verdict = 0}));
        QVERIFY(!staysTheSame({.score = 1}, {.verdict = 1}));
    }
};

TWINSCOPE_TEST(LoadCheckTest)
#include "LoadCheckTest.moc"
