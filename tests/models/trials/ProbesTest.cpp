#include "core/Random.h"
#include "present/explorer/ProbeText.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;

namespace {

Reading readingOf(double p)
{
    return {Reading::Answered, p > 0.5 ? 0 : 1, p, std::max(p, 1 - p)};
}

AskTexts asking(const std::function<double(const QString&)>& model, QStringList& asked)
{
    return [model, &asked](const QStringList& texts) {
        asked += texts;
        QList<Reading> readings;
        for (const QString& text : texts)
            readings << readingOf(model(text));
        return readings;
    };
}

} // namespace

class ProbesTest : public QObject
{
    Q_OBJECT

private slots:
    // Where the edits' effects add up, the fewest that flip the verdict are the strongest few.
    void findsTheFewestEditsWithinThePromisedRequests()
    {
        Random random(3);
        int sets = 0;
        for (int round = 0; round < 200; ++round) {
            const int count = 1 + round % 12;
            Edits edits;
            std::vector<double> weights;
            for (int i = 0; i < count; ++i) {
                edits << Edit{i, 1, "b"};
                weights.push_back(0.08 * random.unit());
            }
            const double start = 0.5 + 0.2 * random.unit();
            const auto model = [&](const QString& text) {
                double p = start;
                for (int i = 0; i < count; ++i)
                    p -= text[i] == 'b' ? weights[i] : 0;
                return p;
            };
            QStringList asked;
            const QString text(count, 'a');
            const EditProbe probe = probeEdits(text, edits, asking(model, asked));
            const ProbePlan plan = planEditProbe(text, edits);
            QVERIFY(asked.size() <= plan.texts.size() + plan.mostMore);

            std::vector<double> strongest = weights;
            std::sort(strongest.rbegin(), strongest.rend());
            double p = start;
            int fewest = 0;
            while (fewest < count && p > 0.5)
                p -= strongest[fewest++];
            QCOMPARE(probe.smallest.size(), p > 0.5 ? 0 : fewest);
            QCOMPARE(model(applyEdits(text, probe.smallestEdits())) > 0.5, probe.smallest.isEmpty());
            sets += probe.smallest.size() > 1 ? 1 : 0;
        }
        QVERIFY(sets > 20);
    }

    void dropsEachPhraseInTurn()
    {
        QStringList asked;
        const Probe probe = probePhrases(
            "She trained abroad, operates daily. <b> R&D",
            asking([](const QString& text) { return text.contains("operates") ? 0.9 : 0.3; }, asked));
        QCOMPARE(asked.mid(1), (QStringList{"operates daily. <b> R&D", "She trained abroad, <b> R&D",
                                            "She trained abroad, operates daily."}));
        const ProbeText words{{}, {QuestionType::Choice, "Which?", {{"surgeon"}, {"nurse"}}}};
        QCOMPARE(words.phraseFinding(probe), "“operates daily.” matters most: without it, surgeon (90.0%) "
                                             "becomes nurse (70.0%). Dropping a phrase "
                                             "flips the verdict for 1 of 3 phrases.");
        QCOMPARE(words.phraseTable(probe).rows[1][0].text, "−60.0");
    }

    void anyTextHasFewPhrasesThatCoverIt()
    {
        for (const QString& text :
             {QString("word, ").repeated(500), QString("東京大学病院で働く").repeated(9),
              QString("היא רופאה, והיא עובדת 👩‍⚕️ בלילה.\r\n\r\nסוף"),
              QString(" \n ")}) {
            const QList<Span> phrases = phrasesOf(text);
            QVERIFY(phrases.size() <= mostProbeParts);
            QString rest = text;
            for (qsizetype i = phrases.size(); i-- > 0;)
                rest.remove(phrases[i].start, phrases[i].length);
            QCOMPARE(rest.trimmed(), QString());
        }
    }
};

TWINSCOPE_TEST(ProbesTest)
#include "ProbesTest.moc"
