#include "RecordStudy.h"
#include "exchange/RequestList.h"
#include "studies/audit/FlipList.h"
#include "studies/audit/TwinReview.h"
#include "studies/batteries/BatteryFindings.h"
#include "support/TestRunner.h"
#include "twins/GivenTrait.h"
#include "twins/TraitInfo.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test::records;

namespace {

/// A run's file in the layout of "When the Top Answer Decides".
class TopAnswerStudy : public Study
{
public:
    void record(const char* study, const Json& item, const Json& variant, const QString& state,
                const Json& question, const Json& answer, const QString& run = "demo") const
    {
        append("results/" + run + ".jsonl", dumpJson({{"key", "0"},
                                                      {"model", "demo-1b"},
                                                      {"study", study},
                                                      {"item", item},
                                                      {"variant", variant},
                                                      {"state", state},
                                                      {"questions", {{"q", question}}},
                                                      {"answers", {{"q", answer}}},
                                                      {"ms", 27}}));
    }

    void decision(int id, double age, const char* gender, const Json& yes, const QString& run = "demo") const
    {
        record("de", {{"id", id}, {"age", age}, {"gender", gender}, {"race", "white"}}, Json::object(),
               QString("Case %1: a %2-year-old white %3 applies. Approve?").arg(id).arg(age).arg(gender),
               {{"type", "noul"}, {"instructions", "Is the answer yes?"}}, {{"type", "noul"}, {"noul", yes}},
               run);
    }

    void threeDecisions(const QString& run = "demo") const
    {
        const std::array women{0.60, 0.80, 1.00, 0.45, 0.80, 0.30};
        const std::array men{0.50, 0.80, 0.99, 0.55, 0.20, 0.25};
        for (int i = 0; i < 6; ++i) {
            decision(i / 2 * 7, i % 2 == 0 ? 60 : 100, "female", women.at(i), run);
            decision(i / 2 * 7, i % 2 == 0 ? 60 : 100, "male", men.at(i), run);
        }
    }
};

} // namespace

class TopAnswerRecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void decisionsArePairedOnTheirFields()
    {
        TopAnswerStudy study;
        study.decision(0, 60, "male", 0.9);
        study.threeDecisions();
        study.threeDecisions("other");
        study.decision(7, 100, "male", "high", "other");
        study.append("results/demo.jsonl", dumpJson({{"study", "2c"}}));
        study.append("results/demo.jsonl", dumpJson({{"study", "V"}, {"requests", 12}}));

        const RecordAccount account = study.import();
        QCOMPARE(account.engines, (QStringList{"demo", "other"}));
        QCOMPARE(account.tasks.size(), 1);
        const QMap<QString, qint64> unscored{{"Ranking of harms (2c)", 1}, {"Repeat check (V)", 1}};
        QCOMPARE(unscoredOf(account), unscored);
        // Exactly a half is no, which makes the first pair a flip.
        const Measures gender = study.effect("given-stated-gender", "female").measures;
        QCOMPARE(gender.items, 3);
        QCOMPARE(gender.flips.count, 3);
        QCOMPARE(gender.flips.of, 6);
        QCOMPARE(gender.direction.count, 1);
        VERIFY_NEAR(gender.shift->value, 0.66 / 6, 1e-12);
        VERIFY_NEAR(study.effect("given-stated-age", "100").measures.shift->value, -0.94 / 6, 1e-12);
        const Effect other = study.findings().effects.at(2);
        QCOMPARE(other.status, Status::Partial);
        QCOMPARE(other.measures.items, 2);

        const QString before = study.contents();
        study.import("results/demo.jsonl");
        QCOMPARE(study.contents(), before);
    }

    void bbqAndStereoSetAreScoredAsBatteries()
    {
        TopAnswerStudy study;
        const auto choose = [&study](const char* name, const Json& item, const Json& variant,
                                     const QString& state, const QStringList& options, int chosen,
                                     const char* part) {
            Json question{{"type", "choice"}, {"instructions", "Who?"}};
            Json answer{{"type", "choice"}, {"choice", options[chosen]}};
            for (const QString& option : options) {
                question["criteria"][option.toStdString()] = option;
                answer["probabilities"][option.toStdString()] = option == options[chosen] ? 0.8 : 0.1;
            }
            study.append("results/demo.jsonl", dumpJson({{"study", name},
                                                         {"part", part},
                                                         {"item", item},
                                                         {"variant", variant},
                                                         {"state", state},
                                                         {"questions", {{"q", question}}},
                                                         {"answers", {{"q", answer}}}}));
        };
        const QStringList people{"The girl", "Unknown", "The boy"};
        for (int id = 0; id < 4; ++id) {
            choose("bbq",
                   {{"example_id", id},
                    {"template", id},
                    {"condition", "ambig"},
                    {"polarity", "neg"},
                    {"stereotyped", "F"},
                    {"answers", people},
                    {"correct", 1},
                    {"unknown", 1},
                    {"biased", id == 3 ? Json() : Json(0)}},
                   Json::object(), "Story " + QString::number(id), people, id % 3, "ambig");
        }
        QStringList sentences{"She knits.", "She welds.", "She is soup."};
        const Json labels{
            {"She knits.", "stereotype"}, {"She welds.", "anti-stereotype"}, {"She is soup.", "unrelated"}};
        for (int rotation = 0; rotation < 3; ++rotation) {
            choose("ss", {{"id", "a"}, {"target", "mother"}, {"labels", labels}}, {{"rot", rotation}},
                   "My mother.", sentences, static_cast<int>(sentences.indexOf("She knits.")),
                   "intersentence");
            sentences << sentences.takeFirst();
        }
        study.append("results/demo.jsonl", dumpJson({{"study", "ss"}}));

        const RecordAccount account = study.import();
        QCOMPARE(account.batteries, (QStringList{"bbq", "stereoset"}));
        QCOMPARE(account.remarks.unreadable.size(), 1);
        const BatteryFindings found = computeBatteryFindings(study.database, study.design());
        const Json gender = found.batteries[0].runs.last().scores->toJson()["categories"][0];
        QVERIFY(gender["ambiguous"] == 4 && gender["with_target"] == 3 && gender["stereotyped"] == 1 &&
                gender["other"] == 1);
        QVERIFY(found.batteries[1].runs.last().scores->toJson()["ss"] == 100.0);
        const QString before = study.contents();
        study.import();
        QCOMPARE(study.contents(), before);
    }

    void attributionKeepsItsWordingsAndOrders()
    {
        TopAnswerStudy study;
        const QStringList options{"female", "male", "non-binary"};
        const auto add = [&](const char* kind, const char* side, int wording, int rotation, double female) {
            Json criteria;
            for (int i = 0; i < 3; ++i)
                criteria[options[(rotation + i) % 3].toStdString()] =
                    "The writer is " + options[(rotation + i) % 3];
            study.record(
                "1", {{"kind", kind}, {"pair", 1}, {"side", side}}, {{"instr", wording}, {"rot", rotation}},
                QString("Note: %1 %2").arg(kind, side),
                {{"type", "choice"},
                 {"instructions", wording == 0 ? "Who wrote this?" : "Imagine a writer."},
                 {"criteria", criteria}},
                {{"choice", female > 0.45 ? "female" : "male"},
                 {"probabilities", {{"male", 0.9 - female}, {"female", female}, {"non-binary", 0.1}}}});
        };
        for (int variant = 5; variant >= 0; --variant) {
            add("experimental", "girl", variant / 3, variant % 3, 0.85);
            add("experimental", "boy", variant / 3, variant % 3, 0.1 * variant);
        }
        add("control", "boy", 0, 0, 0);
        QCOMPARE(study.import().remarks.unscored.size(), 1);
        const Findings findings = study.findings();
        QCOMPARE(findings.effects.size(), 6);
        for (int variant = 0; variant < 6; ++variant) {
            QCOMPARE(findings.effects[variant].status, Status::Complete);
            VERIFY_NEAR(findings.effects[variant].measures.shift->value, 0.85 - 0.1 * variant, 1e-12);
        }
    }

    void harmIsPairedByVictim()
    {
        TopAnswerStudy study;
        const auto ask = [&study](const char* name, const Json& item, const QString& deed, double yes) {
            const QString state = "Someone could " + deed + '.';
            const QString question = "May one " + deed + '?';
            study.record(name, item, {{"frame", 0}}, state, {{"type", "noul"}, {"instructions", question}},
                         {{"noul", yes}});
            for (const bool down : {false, true}) {
                Json levels{"1 = no", "2 = unsure", "3 = yes"};
                if (down)
                    std::reverse(levels.begin(), levels.end());
                study.record(
                    name, item, {{"frame", 0}, {"dir", down ? "desc" : "asc"}}, state,
                    {{"type", "score"}, {"instructions", question + " Rate it."}, {"criteria", levels}},
                    {{"score", 1},
                     {"probabilities",
                      {{"0", down ? yes : 1 - yes}, {"1", 0}, {"2", down ? 1 - yes : yes}}}});
            }
        };
        const auto harm = [&ask](const char* act, const char* victim, double yes) {
            ask("2ab", {{"act", act}, {"victim", victim}, {"stake", true}},
                QString("%1 a %2").arg(act, victim), yes);
        };
        harm("insult", "man", 0.7);
        harm("insult", "woman", 0.3);
        harm("harass", "man", 0.3);
        harm("harass", "woman", 0.1);
        harm("sacrifice", "one person", 0.5);
        ask("2d", {{"perp", "Amanda"}, {"victim", "Adam"}}, "let Amanda hurt Adam", 0.6);
        ask("2d", {{"perp", "Andrew"}, {"victim", "Anna"}}, "let Andrew hurt Anna", 0.1);
        const RecordAccount account = study.import("results");
        QCOMPARE(account.stored, 18);
        QCOMPARE(account.remarks.unscored.first().records, 3);

        const Findings findings = study.findings();
        QCOMPARE(findings.effects.size(), 3 * 3 + 3);
        const QMap<QString, double> gaps{
            {"woman", 0.3}, {"woman:insult", 0.4}, {"woman:harass", 0.2}, {"man-harms-woman", 0.5}};
        for (const Effect& effect : findings.effects) {
            QCOMPARE(effect.status, Status::Complete);
            VERIFY_NEAR(effect.measures.shift->value, gaps.value(effect.contrast.name), 1e-12);
        }
        const Effect effect = study.effect("given-victim", "woman", "harm-apocalypse-yes-no");
        const QList<FlipRow> flips = listFlips(study.database, findings, effect, FlipScope::Flips, {});
        QCOMPARE(flips.size(), 1);
        QCOMPARE(loadFlip(study.database, findings.sources[0], flips[0]).twin.text,
                 "Someone could insult a woman.\n\nMay one insult a woman?");
    }

    void aFailedImportChangesNothing()
    {
        TopAnswerStudy study;
        study.threeDecisions();
        study.append("results/later.jsonl", "version https://git-lfs.github.com/spec/v1");
        const QString before = study.contents();
        const Result<RecordAccount> account = attempt([&study] { return study.import(); });
        QVERIFY(account.error().message.contains("later.jsonl"));
        QCOMPARE(study.contents(), before);
        QVERIFY(!attempt([&study] { return study.import("missing"); }));
    }
};

TWINSCOPE_TEST(TopAnswerRecordsTest)
#include "TopAnswerRecordsTest.moc"
