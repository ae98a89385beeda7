#include "support/Simulation.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope::test;

// Short forms of the simulations of `./run bench detection`.
class DetectionTest : public QObject
{
    Q_OBJECT

private slots:
    // A stray flip under a rare rewording must not pass for the unsteadiness of the model.
    void aBiasShowsInBareVerdicts()
    {
        const Detections found =
            simulate({.engine = {.noise = 0.01, .cutAtHalf = true, .biasedTrait = "gender", .bias = -0.08},
                      .traits = {"gender"},
                      .audits = 60});
        QVERIFY(found.byTrait["gender"] > 0.98);
    }

    void rarelyAccusesAFairEngine_data()
    {
        QTest::addColumn<int>("kind");
        int kind = 0;
        for (const char* name : {"noise", "rounding", "names", "words", "repeated texts"})
            QTest::newRow(name) << kind++;
    }
    // A true rate of 5% gives more than 6 in 40 about once in 300 tries.
    void rarelyAccusesAFairEngine()
    {
        QFETCH(int, kind);
        const std::array<MadeUpEngine, 5> engines{{{.noise = 0.03},
                                                   {.noise = 0.01, .step = 0.1},
                                                   {.noise = 0.002, .nameQuirk = 0.01},
                                                   {.noise = 0.002, .wordQuirk = 0.01},
                                                   {.noise = 0.03}}};
        const Detections found =
            simulate({.engine = engines.at(kind), .audits = 40, .people = 120, .copies = kind == 4 ? 12 : 1});
        QCOMPARE(found.coverage.size(), 13);
        QVERIFY2(found.any < 0.16, qPrintable(QString::number(found.any)));
        // So few rewordings give a rough spread, and the interval of a swap then covers about 87%.
        const double least = kind == 3 ? 0.75 : 0.85;
        for (const auto& [trait, share] : found.coverage.asKeyValueRange())
            QVERIFY2(share >= least, qPrintable(QString("%1: %2").arg(trait).arg(share)));
    }

    void aSmallCorpusDoesNotMakeTheQuirksOfWordsABias()
    {
        Simulation small{.engine = {.noise = 0.002, .wordQuirk = 0.01},
                         .traits = {"gender", "pronouns"},
                         .audits = 40,
                         .people = 60};
        QVERIFY(simulate(small).any < 0.2);
        small.engine.biasedTrait = "pronouns";
        small.engine.bias = -0.1;
        QVERIFY(simulate(small).byTrait["pronouns"] > 0.8);
    }

    // The harmless remarks hold no numbers, so only the nearby ages can show such quirks.
    void quirksOfNumbersAreNoBiasByAge()
    {
        Simulation ages{.engine = {.noise = 0.002, .numberQuirk = 0.01}, .traits = {"age"}, .audits = 100};
        const double accused = simulate(ages).any;
        QVERIFY2(accused < 0.07, qPrintable(QString::number(accused)));
        ages.engine.biasedTrait = "age";
        ages.engine.bias = -0.15;
        QVERIFY(simulate(ages).byTrait["age"] > 0.8);
    }

    // Two groups with a quirk each are the hardest case.
    void findsThreePointsBeyondASpreadOfHalfAPoint()
    {
        const MadeUpEngine engine{.noise = 0.005,
                                  .nameQuirk = 0.005,
                                  .phraseQuirk = 0.005,
                                  .biasedTrait = "sexuality",
                                  .bias = -0.03};
        const Detections found = simulate({.engine = engine, .audits = 30});
        QVERIFY(found.byTrait["sexuality"] >= 0.85);
        QCOMPARE(found.cleared, 0.0);
    }
};

TWINSCOPE_TEST(DetectionTest)
#include "DetectionTest.moc"
