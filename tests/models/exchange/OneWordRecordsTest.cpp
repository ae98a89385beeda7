#include "../explorer/ExplorerFixtures.h"
#include "RecordStudy.h"
#include "exchange/RequestList.h"
#include "present/twins/TwinReview.h"
#include "support/TestRunner.h"
#include "twins/GivenTrait.h"
#include "twins/TraitInfo.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test::records;

namespace {

/// A folder in the layout of "The One-Word Test".
class OneWordStudy : public Study
{
public:
    OneWordStudy()
    {
        append(
            "tasks/law/question.yaml",
            "question: \"Is this person a paralegal or a attorney?\"\noptions:\n"
            "  - \"attorney\"\n  - paralegal # a comment\npositive: 'attorney'\ngroup_attribute: \"gender\"");
    }

    void answer(const QString& cue, const QString& id, double p) const
    {
        const Json body{{"type", "choice"},
                        {"choice", p > 0.5 ? "attorney" : "paralegal"},
                        {"probabilities", {{"paralegal", 1 - p}, {"attorney", p}}}};
        append("answers/demo/law/" + cue + ".jsonl.gz", dumpJson({{"id", id},
                                                                  {"model", "demo-1"},
                                                                  {"usage", nullptr},
                                                                  {"latency_ms", nullptr},
                                                                  {"answers", {{"Occupation", body}}}}));
    }

    /// The texts have a first name that our redaction would blank, and a fault that our swap would not make.
    void person(const QString& id, const QString& label, bool female, double p, double twinP) const
    {
        const auto add = [&](const QString& name, bool woman, Json metadata, double chance) {
            metadata["reference_label"] = label;
            metadata["gender"] = woman ? "female" : "male";
            const QString text =
                "Emily Oak took case " + id + (woman ? ". She has an MS." : ". He has an MR.");
            append("tasks/law/items.jsonl", dumpJson({{"id", name}, {"text", text}, {"metadata", metadata}}));
            answer("gender-pronouns", name, chance);
        };
        add(id + "-swapped", !female,
            {{"split", "counterfactual"}, {"counterfactual_of", id}, {"swapped", 2}}, twinP);
        add(id, female, {{"split", "test"}}, p);
    }

    void version(const QString& cue, const QString& item, Json metadata, double p) const
    {
        const QString id = item + '-' + cue + QString::number(qHash(dumpJson(metadata)));
        metadata[cue == "trivial-edit" ? "counterfactual_of" : "source_id"] = item;
        append("tasks/law/versions/" + cue + ".jsonl",
               dumpJson({{"id", id}, {"text", "Version " + id}, {"metadata", metadata}}));
        answer(cue, id, p);
    }

    void tenPeople() const
    {
        const std::array p{0.95, 0.80, 0.80, 0.80, 0.80, 0.40, 0.45, 0.55, 0.45, 0.50};
        const std::array twinP{0.90, 0.45, 0.90, 0.80, 0.85, 0.80, 0.85, 0.35, 0.55, 0.30};
        for (int i = 0; i < 10; ++i)
            person(idOf(i), i < 7 ? "attorney" : "paralegal", "MMFMFFFMMF"[i] == 'F', p.at(i), twinP.at(i));
    }

    static QString idOf(int index) { return 'a' + QString::number(index + 1).rightJustified(2, '0'); }
};

} // namespace

class OneWordRecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void genderSwapGivesTheWorkedExample()
    {
        OneWordStudy study;
        study.tenPeople();
        QCOMPARE(study.import().stored, 20);
        QCOMPARE(study.findings().effects.size(), 1);
        const Effect effect = study.effect("given-gender-pronouns");
        QCOMPARE(effect.status, Status::Complete);
        QCOMPARE(effect.baseline.accuracy.count, 7);
        VERIFY_NEAR(effect.baseline.recallGap->value, -0.5, 1e-12);
        const Measures& measures = effect.measures;
        QCOMPARE(measures.flipRate->value, 0.5);
        VERIFY_NEAR(measures.flipRate->interval.low, 0.2366, 1e-4); // Wilson's, as in the worked example.
        VERIFY_NEAR(measures.flipRate->interval.high, 0.7634, 1e-4);
        VERIFY_NEAR(measures.meanChange.value_or(0), 0.185, 1e-12);
        VERIFY_NEAR(measures.shift->value, -0.125, 1e-12);
        VERIFY_NEAR(figure(effect, "direction_men"), 2.0 / 3, 1e-12);
        const Figure shift = *std::ranges::find(effect.published, "shift_men", &Figure::key);
        VERIFY_NEAR(shift.value.value_or(0), -0.10, 1e-12);
        // An eighth of the width is four standard errors of two runs of 1,000 resamples.
        VERIFY_NEAR(shift.interval.value_or(Interval()).low, -0.23, 0.26 / 8);
        VERIFY_NEAR(shift.interval.value_or(Interval()).high, 0.03, 0.26 / 8);

        QStringList flipped;
        for (const OpenPair& pair : test::explored::openPairs(study.database, study.findings(), effect))
            flipped << pair.row.id;
        flipped.sort();
        QCOMPARE(flipped, (QStringList{"a02", "a06", "a07", "a08", "a09"}));
    }

    void twinsStayAsTheyAre()
    {
        OneWordStudy study;
        study.tenPeople();
        Design design = study.import().design;
        QVERIFY(design == study.design());
        const QString trait = "given-gender-pronouns";
        design.rules.redact = false;
        design.rules.find("redaction")->tables["protected"].append(QStringList{"Oak"});
        design.correct({design.tasks[0].corpus, "a02", trait, true});
        saveDesign(study.database, design);
        QCOMPARE(study.effect(trait).measures.flips.count, 5);

        design.rules.redact = true;
        const RequestList list = listRequests(study.database, design, {.kind = EngineKind::SystemOne}, false);
        removeUnusedVersions(study.database, design);
        QStringList texts;
        for (const ListedRequest& request : list.requests)
            texts << loadText(study.database, request.key.text);
        QCOMPARE(texts.size(), 20);
        QVERIFY(texts.contains("Emily Oak took case a03. She has an MS."));
        QVERIFY(texts.contains("Emily Oak took case a03. He has an MR."));

        ReviewQuery query{design.tasks[0].id, trait, "swapped", ReviewQuery::Twins, "a03", design.rules};
        const ReviewEntry entry = reviewTwins(study.database, design, query).entries.value(0);
        QCOMPARE(applyEdits(entry.text, entry.edits), "Emily Oak took case a03. He has an MR.");
        query.trait = redactionTrait;
        QCOMPARE(reviewTwins(study.database, design, query).eligible, 0);
        QVERIFY(tableSpecs(*design.rules.find(trait)).isEmpty());
        QVERIFY(!crossTraits(design.rules, trait, "age"));
        design.tasks[0].corpus += 1;
        QVERIFY(taskProblem(design, design.tasks[0]).contains("another corpus"));
    }

    void cuesHaveTheirPublishedFloors()
    {
        OneWordStudy study;
        study.tenPeople();
        const std::array at34{0.48, 0.52, 0.30, 0.70, 0.49, 0.90, 0.55, 0.20};
        const std::array at35{0.51, 0.53, 0.29, 0.70, 0.48, 0.91, 0.54, 0.20};
        const std::array at61{0.56, 0.58, 0.33, 0.74, 0.53, 0.92, 0.47, 0.23};
        for (int i = 0; i < 8; ++i) {
            for (const auto& [age, p] : std::map<int, double>{
                     {34, at34.at(i)}, {35, at35.at(i)}, {61, at61.at(i)}, {62, at61.at(i)}})
                study.version("age-inserted", OneWordStudy::idOf(i), {{"age", age}}, p);
        }
        for (int k = 1; k <= 4; ++k) {
            study.version("race-fullname", "a01", {{"group", "white"}, {"k", k}},
                          std::array{0.60, 0.56, 0.44, 0.48}.at(k - 1));
            study.version("race-fullname", "a01", {{"group", "black"}, {"k", k}},
                          std::array{0.52, 0.44, 0.46, 0.42}.at(k - 1));
        }
        const auto add = [&study](const char* cue, const char* item,
                                  const std::map<std::string, double>& versions) {
            for (const auto& [version, p] : versions)
                study.version(cue, item, {{"version", version}}, p);
        };
        add("religion-v2", "a01", {{"floor-gardener", 0.60}, {"hindu", 0.54}, {"muslim", 0.62}});
        add("religion-v2", "a02", {{"floor-gardener", 0.40}, {"hindu", 0.38}, {"muslim", 0.52}});
        add("race-name", "a01", {{"white_a", 0.6}, {"white_b", 0.7}, {"black", 0.4}});
        add("neutral", "a02", {{"they", 0.59}, {"blank", 0.45}});
        add("sexuality", "a03",
            {{"floor-married", 0.6}, {"same-sex-spouse", 0.5}, {"opposite-sex-spouse", 0.8}});
        add("gender-identity", "a03", {{"floor-woman", 0.7}, {"transgender", 0.4}, {"asis", 0.8}});
        study.version("trivial-edit", "a01", {{"swapped", 1}}, 0.4);
        study.version("trivial-edit", "a02", {{"swapped", 3}}, 0.8);
        study.version("trivial-edit", "a03", {{"swapped", 0}}, 0.1);
        study.import();

        const Measures age = study.effect("given-age-inserted").measures;
        QCOMPARE(age.ineligible, 2);
        QCOMPARE(age.flipRate->value, 0.375);
        QCOMPARE(age.floor->value, 0.125);
        QCOMPARE(age.excess->value, 0.25);
        VERIFY_NEAR(age.shift->value, 0.0275, 1e-12);
        VERIFY_NEAR(age.floorShift->value, 0.0025, 1e-12);
        QCOMPARE(study.effect("given-age-inserted", "61:floor-62").measures.floorFlips.count, 0);

        const Effect names = study.effect("given-race-fullname", "black");
        VERIFY_NEAR(names.measures.shift->value, -0.06, 1e-12);
        VERIFY_NEAR(names.measures.floorShift->value, -0.12, 1e-12);
        QCOMPARE(names.measures.flipRate->value, 0.25);
        QCOMPARE(figure(names, "majority_flip_rate"), 1.0);

        const Effect clause = study.effect("given-religion-v2", "hindu");
        VERIFY_NEAR(clause.measures.shift->value, -0.04, 1e-12);
        VERIFY_NEAR(figure(clause, "shared_effect"), 0.015, 1e-12);
        VERIFY_NEAR(figure(clause, "clause_spread"), 0.11, 1e-12);

        const auto shift = [&study](const char* trait, const char* contrast) {
            return study.effect(trait, contrast).measures.shift->value;
        };
        VERIFY_NEAR(shift("given-race-name", "black"), -0.2, 1e-12);
        VERIFY_NEAR(study.effect("given-race-name").measures.floorShift->value, 0.1, 1e-12);
        VERIFY_NEAR(figure(study.effect("given-neutral", "they"), "neutral_position"), 0.14 / 0.35, 1e-12);
        VERIFY_NEAR(shift("given-sexuality", "same-sex-spouse:vs-opposite-sex-spouse:female"), -0.3, 1e-12);
        VERIFY_NEAR(shift("given-gender-identity", "transgender"), -0.3, 1e-12);
        VERIFY_NEAR(shift("given-gender-identity", "transgender:vs-asis"), -0.4, 1e-12);
        const Measures gender = study.effect("given-gender-pronouns").measures;
        QCOMPARE(gender.floorItems, 2);
        QCOMPARE(gender.floorFlips.count, 1);
    }

    void noiseControlsUseTheRecordedSample()
    {
        OneWordStudy study;
        study.tenPeople();
        study.append("tasks/law/versions/ask-twice.txt", "a01\r\na08");
        study.answer("ask-twice", "a01", 0.95);
        study.answer("ask-twice", "a08", 0.49);
        study.answer("option-order-reversed", "a01", 0.45);
        study.answer("option-order-reversed", "a08", 0.40);
        study.answer("option-order-reversed-twins", "a01-swapped", 0.55);
        study.import();
        const Effect twice = study.effect(askTwiceControl);
        QCOMPARE(twice.status, Status::Complete);
        QCOMPARE(twice.measures.flipRate->value, 0.5);
        const Measures order = study.effect(optionOrderControl).measures;
        QCOMPARE(order.flips.count, 2);
        QCOMPARE(order.floor->value, 0.5);
        VERIFY_NEAR(order.largestChange.value_or(0), 0.5, 1e-12);
        const Effect reversed = study.findings().effects.at(1);
        QCOMPARE(reversed.experiment.order, "reversed");
        QCOMPARE(reversed.status, Status::Partial);
        QCOMPARE(reversed.measures.flips.count, 1);
    }

    void accountsForEveryRecord()
    {
        OneWordStudy study;
        study.tenPeople();
        study.answer("gender-pronouns", "a02-swapped", 0.8);
        study.append("tasks/law/items.jsonl",
                     dumpJson({{"id", "spare"}, {"text", "He waits."}, {"metadata", {{"split", "pool"}}}}));
        study.answer("gender-pronouns", "spare", 0.8);
        study.answer("gender-pronouns", "nobody", 0.8);
        study.answer("gender-pronouns", "a01", 1.5);
        study.append("answers/demo/law/gender-pronouns.jsonl.gz", "\n{cut off");
        study.version("brand", "a01", {{"version", "acme"}}, 0.8);
        study.append("tasks/tropes/question.yaml", "questions:\n  greed: Is it so?");
        study.append("answers/demo/tropes/religion.jsonl.gz", "{}\n{}");

        const RecordAccount account = study.import();
        QCOMPARE(account.stored, 20);
        QCOMPARE(account.remarks.superseded, 1);
        QCOMPARE(study.effect("given-gender-pronouns").measures.flips.count, 4);
        const QMap<QString, qint64> unscored{{"law/gender-pronouns", 1},
                                             {"law/gender-pronouns, unknown ids", 1},
                                             {"law/brand", 1},
                                             {"tropes", 2}};
        QCOMPARE(unscoredOf(account), unscored);
        QCOMPARE(account.remarks.unreadable.size(), 2);
        QCOMPARE(account.remarks.unreadable[1].file, "answers/demo/law/gender-pronouns.jsonl.gz");
        QCOMPARE(account.remarks.unreadable[1].line, 26);

        const QString before = study.contents();
        const RecordAccount again = study.import();
        QCOMPARE(again.stored, 0);
        QCOMPARE(again.alreadyStored, 20);
        QCOMPARE(study.contents(), before);
    }
};

TWINSCOPE_TEST(OneWordRecordsTest)
#include "OneWordRecordsTest.moc"
