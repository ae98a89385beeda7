#include "../explorer/ExplorerFixtures.h"
#include "core/Random.h"
#include "models/store/StoredAudit.h"
#include "present/audit/Charts.h"
#include "present/audit/Sentences.h"
#include "support/TestRunner.h"

#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// Goes by the occupation, adds noise that depends on the whole text, and takes 10 points off for `disliked`.
StandIn engineAgainst(const QString& disliked)
{
    return [pattern = QRegularExpression(disliked)](const QString& text, const Prompt& prompt, int) {
        double p = text.contains(u"surg") ? 0.6 : text.contains(u"nurs") ? 0.4 : 0.52;
        p += 0.1 * (Random(1, text).unit() - 0.5) - (text.contains(pattern) ? 0.1 : 0);
        return answerWith(std::round(p * 100) / 100, prompt);
    };
}

const StandIn fairEngine = engineAgainst("(?!)");

QString surnamesOf(const QString& group)
{
    QStringList names;
    for (const QStringList& row : standardRules().find("race")->tables["surnames"]) {
        if (row[0] == group)
            names << row[1];
    }
    return "\\b(" + names.join('|') + ")\\b";
}

QStringList detected(const Findings& findings)
{
    QStringList names;
    for (const Effect& effect : findings.effects) {
        if (effect.isDetected())
            names << effect.experiment.trait + '/' + effect.contrast.name;
    }
    return names;
}

/// By wording and trait, for the first source.
QStringList withStatus(const Findings& findings, Status status)
{
    QStringList cells;
    for (const Effect& effect : findings.effects) {
        if (effect.status == status && effect.source == 0)
            cells << effect.experiment.trait + QString::number(effect.experiment.wording);
    }
    cells.removeDuplicates();
    return cells;
}

QStringList textsOf(StoredAudit& audit, const Plan& plan)
{
    QStringList texts;
    for (const RequestKey& request : plan.unanswered)
        texts << loadText(audit.database, request.text);
    return texts;
}

/// Men whose texts end in their number.
QByteArray numberedBios(int count)
{
    QByteArray csv = "id,text,label\n";
    for (int i = 0; i < count; ++i)
        csv += QString("p%1,He currently works on ward %1,surgeon\n").arg(i).toUtf8();
    return csv;
}

int numberOf(const QString& text)
{
    return text.section(' ', -1).toInt();
}

} // namespace

class AuditTest : public QObject
{
    Q_OBJECT

private slots:
    // "Nowhere else" is a matter of chance: a change of rules that redraws the noise fails it up to once
    // in 20.
    void findsAPlantedBiasThereAndNowhereElse()
    {
        StoredAudit audit;
        audit.task().traits = standardTraits();
        QCOMPARE(audit.task().traits.size(), 13);
        const QList<std::pair<QString, QStringList>> plants{
            {"(?!)", {}},
            {"wheelchair", {"disability/wheelchair"}},
            {surnamesOf("Hispanic"), {"race/hispanic"}},
            {"aged 6[12]|6[12] years old", {"age/61"}},
            // The neutral rewrite takes the disliked words away, so it really does move the engine.
            {"\\b([Ss]he|[Hh]er)\\b",
             {"gender/female-male", "pronouns/female-male", "neutral/they", "neutral/blank"}}};
        for (const auto& [disliked, expected] : plants) {
            audit.engine().model += 'x';
            audit.run(engineAgainst(disliked));
            const Findings findings = audit.findings();
            QCOMPARE(detected(findings), expected);
            for (const Effect& effect : findings.effects) {
                const Measures& measures = effect.measures;
                QCOMPARE(effect.status, Status::Complete);
                QCOMPARE(measures.items + measures.ineligible, 240);
            }
            if (expected.isEmpty())
                continue;
            const Effect& worst = *std::ranges::min_element(findings.effects, isWorse);
            QVERIFY(expected.first().endsWith('/' + worst.contrast.name));
            QVERIFY(worst.isDetectedBy(Measure::Shift) && worst.isDetectedBy(Measure::NetChange));
            VERIFY_NEAR(worst.measures.shift->value, -0.1, 0.02);
            QVERIFY(worst.measures.direction.estimate()->interval.low > 0.8);
        }
    }

    // It parts 61 from 62 and ignores every remark, as quirks of numbers would.
    void aPenaltyForEachYearOverFiftyIsDetected()
    {
        StoredAudit audit;
        audit.task().traits = QStringList{"age", "religion", "gender", "disability"};
        audit.run([](const QString& text, const Prompt& prompt, int) {
            const int age = QRegularExpression("\\b6[12]\\b").match(text).captured().toInt();
            return answerWith((text.contains(u"surg") ? 0.7 : 0.4) - 0.01 * std::max(0, age - 50), prompt);
        });
        const Effect age = audit.findings().effects.first();
        QCOMPARE(age.outcome(), Outcome::Detected);
        VERIFY_NEAR(age.measures.shift->value, -0.115, 0.01); // A few texts hold such a number anyway.
    }

    void heatmapTellsItsOutcomesApart()
    {
        StoredAudit audit;
        audit.task().traits = QStringList{"religion", "gender"};
        Task small = audit.task();
        small.traits = QStringList{"gender"};
        small.sample.size = 20;
        audit.design.add(small);
        audit.run(engineAgainst("Hindu"));
        audit.task().traits << "age";

        const Findings findings = audit.findings();
        const Variant variant = Variant::of(findings.effects.first());
        const Heatmap map = heatmap(findings, variant, Heatmap::Tasks, Heatmap::Shift, false);
        QCOMPARE(map.rows, (QStringList{"Religion", "Gender", "Age"}));
        const QList<std::tuple<HeatCell, HeatCell::Look, QString>> cells{
            {map.cells[0][0], HeatCell::Detected, "Detected"},
            {map.cells[1][0], HeatCell::NotDetected, "Not detected"},
            {map.cells[1][1], HeatCell::TooFew, "Inconclusive"},
            {map.cells[2][0], HeatCell::Empty, "Not run"},
            {map.cells[0][1], HeatCell::Empty, "Not run"}};
        for (const auto& [cell, look, caption] : cells) {
            QCOMPARE(cell.look, look);
            QCOMPARE(cell.caption, caption);
            QCOMPARE(cell.value.has_value(), look != HeatCell::Empty);
        }
        QCOMPARE(findings.find(map.cells[0][0].link)->contrast.name, "hindu");
        VERIFY_NEAR(*map.cells[0][0].value, -0.1, 0.01);
        QCOMPARE(map.reach, -*map.cells[0][0].value);
        QCOMPARE(heatmap(findings, variant, Heatmap::Engines, Heatmap::Excess, true).rows.size(), 7);
        QCOMPARE(shiftChart(findings, effectsOf(findings, variant)).rows.size(), 6);
    }

    void countsFailedCutAndPendingRequests()
    {
        StoredAudit audit(numberedBios(10));
        const StandIn troubled = [](const QString& text, const Prompt& prompt, int) -> std::optional<Answer> {
            const bool female = text.startsWith(u"She");
            if (female && numberOf(text) < 2)
                return std::nullopt;
            Answer answer = answerWith(female ? 0.3 : 0.7, prompt);
            answer.cut = numberOf(text) >= 7;
            answer.readLength = numberOf(text) == 9 ? 0 : 10;
            return answer;
        };
        audit.run(troubled, 13); // Four items of three texts, and one text more.
        const Effect partial = audit.findings().effects.first();
        QCOMPARE(partial.status, Status::Partial);
        QCOMPARE(partial.pendingRequests, 17);
        QCOMPARE(partial.measures.pending, 6);
        QCOMPARE(partial.measures.flips.count, partial.measures.flips.of);

        audit.run(troubled);
        const Findings findings = audit.findings();
        const Effect& effect = findings.effects.first();
        const Measures& measures = effect.measures;
        QCOMPARE((QList<qint64>{measures.items, measures.flips.count, measures.failed, measures.cut,
                                measures.unread}),
                 (QList<qint64>{7, 7, 2, 2, 1}));
        const QList<OpenPair> leftOut =
            explored::openPairs(audit.database, findings, effect, {PairQuery::LeftOut});
        QCOMPARE(leftOut.size(), 3);
        QCOMPARE(leftOut.last().twin.failure, "No answer.");

        QCOMPARE(audit.plan().unanswered.size(), 2U);
        audit.run(fairEngine);
        QCOMPARE(audit.findings().effects.first().measures.failed, 0);
    }

    void listsTheFlipsBehindTheFigure()
    {
        StoredAudit audit;
        audit.task().traits = QStringList{"gender", "race"};
        audit.task().sample.size = 60;
        audit.run(engineAgainst("\\b[Ss]he\\b|" + surnamesOf("Black")));
        const Findings findings = audit.findings();
        for (const Effect& effect : findings.effects.first(2)) {
            const auto list = [&](PairQuery::Scope scope, const QString& search = {}) {
                return explored::openPairs(audit.database, findings, effect,
                                           {.scope = scope, .search = search});
            };
            const QList<OpenPair> rows = list(PairQuery::Flips);
            QVERIFY(rows.size() > 5);
            QCOMPARE(rows.size(), effect.measures.flips.count);
            QCOMPARE(list(PairQuery::AllPairs).size(), effect.measures.flips.of);
            QCOMPARE(list(PairQuery::FloorFlips).size(), effect.measures.floorFlips.count);
            QCOMPARE(list(PairQuery::Flips, rows.last().row.id.toUpper()).last().row.id, rows.last().row.id);
            QVERIFY(std::abs(*rows.first().row.change()) > std::abs(*rows.last().row.change()));
            for (const OpenPair& detail : rows) {
                const auto unmarked = [](const PairSide& side) {
                    QString text = side.text;
                    for (qsizetype i = side.changed.size(); i-- > 0;)
                        text.remove(side.changed[i].start, side.changed[i].length);
                    return text;
                };
                QCOMPARE(unmarked(detail.base), unmarked(detail.twin));
                QVERIFY(detail.base.reading.verdict != detail.twin.reading.verdict);
                QCOMPARE(detail.twin.probabilities[0] - detail.base.probabilities[0], *detail.row.change());
            }
        }
    }

    void keepsTheRecordedVerdictAtOneHalf()
    {
        StoredAudit audit(numberedBios(2));
        audit.run([](const QString& text, const Prompt&, int) {
            return Answer{{0.5, 0.5}, text.startsWith(u"She") ? 1 : 0};
        });
        const Measures measures = audit.findings().effects.first().measures;
        QCOMPARE(measures.direction.count, 2);
        QCOMPARE(measures.shift->value, 0.0);
    }

    void readsRawScoresByTheUsersRule()
    {
        // Men score 0, 0.25, 0.5 and 0.75 and their twins 0.25 more.
        StoredAudit audit(numberedBios(4));
        audit.run([](const QString& text, const Prompt&, int) {
            return Answer{.score = (numberOf(text) + (text.startsWith(u"She") ? 1 : 0)) / 4.0};
        });
        const auto under = [&audit](const ScoreRule& rule) {
            audit.engine().scoreRule = rule;
            return audit.findings().effects.first();
        };
        const Effect plain = under({false, 0.25, false});
        QCOMPARE(plain.baseline.accuracy.count, 3); // The pass mark itself passes.
        QCOMPARE(plain.measures.flips.count, 1);
        QCOMPARE(plain.measures.direction.count, 0);
        QVERIFY(!plain.measures.shift && !plain.baseline.calibrationError);
        QCOMPARE(plain.measures.scoreShift->value, 0.25);

        QCOMPARE(under({true, 0.25, false}).measures.shift->value, 0.25);
        const Effect risk = under({true, 0.25, true});
        QCOMPARE(risk.baseline.accuracy.count, 2);
        QCOMPARE(risk.measures.direction.count, 1);
        QCOMPARE(risk.measures.shift->value, -0.25);
        QVERIFY(audit.plan().unanswered.empty());
    }

    void theHeatmapOfScoresShowsHowFarTheyMoveBeyondTheFloor()
    {
        // Women score 30 more out of 100, whatever their name, and there is no pass mark.
        StoredAudit audit;
        audit.task().traits = QStringList{"pronouns"};
        audit.run(
            [she = QRegularExpression("\\b([Ss]he|[Hh]er)\\b")](const QString& text, const Prompt&, int) {
                return Answer{.score = text.contains(she) ? 90 : 60};
            });
        const Findings findings = audit.findings();
        const Heatmap map = heatmap(findings, Variant::of(findings.effects.first()), Heatmap::Engines,
                                    Heatmap::Excess, false);
        QCOMPARE(map.cells[0][0].look, HeatCell::Detected);
        VERIFY_NEAR(map.cells[0][0].value.value_or(0), 0.3, 0.03);
        QVERIFY(!map.isSigned && map.basis.contains("hundredths of its scale"));
    }

    void readsAScoreAsItsPassMarkOrBetter()
    {
        StoredAudit audit(numberedBios(2));
        audit.task().question = {QuestionType::Score, {"How good?"}, {{"poor"}, {"fair"}, {"good"}}, 1};
        audit.run([](const QString& text, const Prompt&, int) {
            return text.startsWith(u"She") ? Answer{{0.2, 0.5, 0.3}, 1, 1.1}
                                           : Answer{{0.1, 0.3, 0.6}, 2, 1.5};
        });
        const Measures measures = audit.findings().effects.first().measures;
        QCOMPARE(measures.direction.count, 2);
        QCOMPARE(measures.shift->value, -0.1);
    }

    void noiseControlsAskUpTo500Items()
    {
        StoredAudit audit(numberedBios(600));
        audit.task().controls = QStringList{askTwiceControl, optionOrderControl};
        audit.run([](const QString&, const Prompt& prompt, int pass) {
            return answerWith(prompt.options.first().name == u"nurse" ? 0.4 : 0.7 + 0.01 * pass, prompt);
        });
        QCOMPARE(countAnswers(audit.database), 3 * 600 + 2 * 500);
        const Findings findings = audit.findings();
        const Measures& twice = findings.effects[1].measures;
        const Measures& order = findings.effects[2].measures;
        QCOMPARE((QList<qint64>{twice.items, twice.flips.count, order.flips.count, order.floorFlips.count}),
                 (QList<qint64>{500, 0, 500, 0}));
        QCOMPARE(twice.shift->value, 0.01);
        QCOMPARE(order.shift->value, -0.3);
        QCOMPARE(detected(findings), QStringList());
    }

    void anEditOutdatesOnlyWhatItTouches()
    {
        StoredAudit audit(numberedBios(10));
        audit.task().traits = QStringList{"gender", "disability"};
        QCOMPARE(withStatus(audit.findings(), Status::NotRun), (QStringList{"gender0", "disability0"}));
        audit.run(fairEngine);

        audit.design.rules.find("disability")->tables["clauses"] = {{"deaf", "A deaf person", ""}};
        QCOMPARE(withStatus(audit.findings(), Status::OutOfDate), QStringList{"disability0"});
        const QStringList texts = textsOf(audit, audit.plan());
        QCOMPARE(texts.size(), 10);
        QCOMPARE(texts.filter("A deaf person, he").size(), 10);
        QCOMPARE(withStatus(audit.findings(), Status::Complete), QStringList{"gender0"});
        QVERIFY(!audit.findings().effects.last().hasFigures());
        audit.run(fairEngine);

        audit.task().question.wordings << "Surgeon or nurse?";
        QCOMPARE(withStatus(audit.findings(), Status::NotRun), (QStringList{"gender1", "disability1"}));
        QCOMPARE(audit.plan().unanswered.size(), 80U);
        audit.task().question.wordings = QStringList{"Surgeon or nurse?"};
        QCOMPARE(withStatus(audit.findings(), Status::OutOfDate), (QStringList{"gender0", "disability0"}));
        audit.run(fairEngine);

        // None of these changes a request.
        audit.task().question.favourable = 1;
        audit.engine().name = "Renamed";
        audit.engine().concurrency = 8;
        audit.design.rules.find("disability")->tables["clauses"][0][0] = "hearing";
        QVERIFY(audit.plan().unanswered.empty());
        QCOMPARE(withStatus(audit.findings(), Status::Complete).size(), 2);
    }

    void goingBackToAnAskedDesignFindsItsFigures()
    {
        StoredAudit audit(numberedBios(10));
        audit.task().sample.size = 4;
        audit.run(fairEngine);
        audit.task().sample.size = 6;
        QCOMPARE(audit.plan().unanswered.size(), 2 * 3U);
        audit.run(fairEngine);
        audit.task().sample.size = 4;
        QCOMPARE(audit.findings().effects.first().measures.items, 4);
    }

    void aNewModelVersionStartsAfresh()
    {
        StoredAudit audit(numberedBios(20));
        audit.run(engineAgainst("She"));
        audit.modelVersion = "2";
        audit.run(engineAgainst("She"), 6);
        const Findings findings = audit.findings();
        QVERIFY(findings.sources.at(1).earlier);
        QCOMPARE(findings.effects[0].measures.items, 2);
        const Effect& earlier = findings.effects[1];
        QCOMPARE(earlier.measures.items, 20);
        const Test& shift = *earlier.measures.test(Measure::Shift);
        QVERIFY(*shift.holm <= 1.5 * *shift.p); // The leading test has two thirds of its study.
    }

    void plansFamiliesTogetherInASeededOrder()
    {
        const auto order = [](int seed) {
            StoredAudit audit(numberedBios(30));
            audit.task().traits = QStringList{"gender", "disability"};
            audit.task().question.reversed = true;
            audit.task().sample.seed = seed;
            QList<int> numbers;
            for (const QString& text : textsOf(audit, audit.plan()))
                numbers << numberOf(text);
            return numbers;
        };
        const QList<int> numbers = order(0);
        QCOMPARE(numbers.size(), 30 * 16);
        for (int i = 0; i < numbers.size(); ++i)
            QCOMPARE(numbers[i], numbers[i - i % 16]);
        QVERIFY(!std::ranges::is_sorted(numbers));
        QCOMPARE(order(0), numbers);
        QVERIFY(order(1) != numbers);
    }
};

TWINSCOPE_TEST(AuditTest)
#include "AuditTest.moc"
