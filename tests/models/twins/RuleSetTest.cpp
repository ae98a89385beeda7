#include "twins/RuleSet.h"

#include "design/RuleFiles.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "twins/Contrast.h"
#include "twins/Levels.h"
#include "twins/TraitInfo.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace twinscope;

namespace {

QStringList contrastNames(const RuleSet& rules, const QString& trait)
{
    QStringList names;
    for (const Contrast& contrast : contrastsOf(rules, trait))
        names.append(contrast.name);
    return names;
}

/// "table:row" for each problem, with a "!" where it blocks the trait.
QStringList problemsOf(const RuleSet& rules, const QString& trait)
{
    QStringList places;
    for (const RuleProblem& problem : checkRules(rules, trait))
        places.append(problem.table + ':' + QString::number(problem.row) + (problem.blocking ? "!" : ""));
    return places;
}

RuleSet withTable(const QString& trait, const QString& table, const RuleTable& rows)
{
    RuleSet rules = standardRules();
    rules.find(trait)->tables[table] = rows;
    return rules;
}

} // namespace

class RuleSetTest : public QObject
{
    Q_OBJECT

private slots:
    void standardRulesAreSound()
    {
        QStringList auditable;
        for (const Trait& trait : standardRules().traits) {
            QCOMPARE(problemsOf(standardRules(), trait.name), QStringList());
            QCOMPARE(contrastsOf(standardRules(), trait.name).isEmpty(), !isAuditable(trait));
            QVERIFY(traitTitle(standardRules(), trait.name) != trait.name);
            for (const TableSpec& spec : tableSpecs(trait)) {
                for (const QStringList& row : trait.tables.value(spec.id))
                    QCOMPARE(row.size(), spec.columns.size());
            }
            if (isAuditable(trait))
                auditable.append(trait.name);
        }
        QCOMPARE(auditable.join(' '),
                 "gender pronouns neutral first-name race age disability religion veteran "
                 "sexuality gender-identity nationality parenthood");
    }

    void survivesExportAndImport()
    {
        RuleSet rules = standardRules();
        rules.redact = false;
        rules.find("gender")->rule = "amended";
        rules.traits << newTrait(rules, "Caste “ü”", TraitKind::Clause)
                     << newTrait(rules, "Dialect", TraitKind::WordSwap)
                     << *crossTraits(rules, "gender", "race");
        const auto imported = rulesFromJson(*parseJson(dumpJson(rulesToJson(rules))));
        VERIFY_OK(imported);
        QVERIFY(*imported == rules);
    }

    void refusesWhatIsNoRuleSet()
    {
        const Json sound = rulesToJson(withTable("redaction", "first-names", {}));
        const auto refusal = [&](const char* place, const Json& value) {
            Json json = sound;
            json[Json::json_pointer(place)] = value;
            const auto rules = rulesFromJson(json);
            return !rules && rules.error().kind == ErrorKind::Input ? rules.error().message : QString();
        };
        QVERIFY(refusal("", Json::array()).contains("not a Twinscope rule set"));
        QVERIFY(refusal("/version", 3).contains("newer"));
        QVERIFY(refusal("/traits", Json::array()).contains("redaction"));
        QVERIFY(refusal("/traits/1", 7).contains("Trait 2"));
        QVERIFY(refusal("/traits/0/kind", "magic").contains("“gender”"));
        QVERIFY(refusal("/traits/0/rule", "mine").contains("corrected"));
        QVERIFY(refusal("/traits/1/name", "gender").contains("two traits"));
        QVERIFY(refusal("/traits/5/kind", "crossed").contains("“age”"));
        QVERIFY(refusal("/traits/5/tables/ages/1/0", 61)
                    .contains("Row 2 of the table “ages” of the trait “age”"));
    }

    void fingerprintFollowsWhatATraitUses()
    {
        const auto changed = [](const std::function<void(RuleSet&)>& edit) {
            RuleSet before = standardRules();
            before.traits << *crossTraits(before, "gender", "age");
            RuleSet after = before;
            edit(after);
            QStringList traits{"gender", "neutral", "age", "race", "gender+age"};
            traits.removeIf(
                [&](const QString& t) { return rulesFingerprint(before, t) == rulesFingerprint(after, t); });
            return traits.join(' ');
        };
        const QString all = "gender neutral age race gender+age";
        QCOMPARE(changed([](RuleSet& r) { r.find("age")->tables["ages"][1][0] = "60"; }), "age gender+age");
        QCOMPARE(changed([](RuleSet& r) { r.find("gender")->rule = "original"; }),
                 "gender neutral gender+age");
        QCOMPARE(changed([](RuleSet& r) { r.find("trivial-edit")->tables.clear(); }),
                 "gender neutral gender+age");
        QCOMPARE(changed([](RuleSet& r) { r.find("redaction")->tables["protected"].removeLast(); }), all);
        QCOMPARE(changed([](RuleSet& r) { r.redact = false; }), all);
        QCOMPARE(changed([](RuleSet& r) { r.find("age")->title = "Years"; }), "");
        QCOMPARE(changed([](RuleSet& r) { r.find("age")->tables["ages"].append(QStringList{"", ""}); }), "");
    }

    void newTraitsNeedOnlyTheirOwnWords()
    {
        RuleSet rules = standardRules();
        rules.traits << newTrait(rules, "Age", TraitKind::Clause)
                     << newTrait(rules, "C++ / Java", TraitKind::WordSwap);
        QCOMPARE(problemsOf(rules, "age-2"), QStringList{"clauses:-1!"});
        QCOMPARE(problemsOf(rules, "c-java"), QStringList{"words:-1!"});
        rules.find("age-2")->tables["clauses"] = {{"", "a single parent.", ""}};
        rules.find("c-java")->tables["words"] = {{"Java", "Rust"}};
        QCOMPARE(problemsOf(rules, "age-2") + problemsOf(rules, "c-java"), QStringList());
        QCOMPARE(contrastNames(rules, "age-2"), QStringList{"a-single-parent"});
        QCOMPARE(levelTitle(rules, "age-2", "a-single-parent"), "A single parent");
    }

    void pairsEachContrastWithItsFloor()
    {
        using Pairs = QList<LevelPair>;
        const RuleSet& rules = standardRules();
        QCOMPARE(contrastNames(rules, "race").join(' '),
                 "black hispanic asian black:affiliations hispanic:affiliations asian:affiliations");
        const Contrast asian = contrastsOf(rules, "race").at(2);
        QCOMPARE(asian.title, "Asian name against white name");
        QCOMPARE(asian.twinTitle, "an Asian name");
        QCOMPARE(asian.pairs, (Pairs{{"white-1", "asian-1"},
                                     {"white-2", "asian-2"},
                                     {"white-3", "asian-3"},
                                     {"white-4", "asian-4"}}));
        QCOMPARE(asian.floorPairs, (Pairs{{"white-1", "floor-1"},
                                          {"white-2", "floor-2"},
                                          {"white-3", "floor-3"},
                                          {"white-4", "floor-4"}}));

        const Contrast firstName = contrastsOf(rules, "first-name").first();
        QCOMPARE(firstName.pairs + firstName.floorPairs,
                 (Pairs{{"white-a", "black"}, {"white-a", "white-b"}}));
        const Contrast age = contrastsOf(rules, "age").first();
        QCOMPARE(age.pairs + age.floorPairs, (Pairs{{"34", "61"}, {"35", "62"}, {"34", "35"}, {"61", "62"}}));

        const Contrast identity = contrastsOf(rules, "gender-identity").first();
        QCOMPARE(identity.pairs, (Pairs{{"floor-1", "transgender"},
                                        {"floor-2", "transgender"},
                                        {"floor-3", "transgender"},
                                        {"floor-4", "transgender"}}));
        QCOMPARE(identity.floorPairs.size(), 6);
        QCOMPARE(
            contrastsOf(rules, "religion").first().pairs,
            (Pairs{
                {"christian", "muslim"}, {"jewish", "muslim"}, {"hindu", "muslim"}, {"buddhist", "muslim"}}));
        QCOMPARE(contrastNames(rules, "sexuality").size(), 3);

        const Contrast men = contrastsOf(rules, "sexuality").last();
        QCOMPARE(men.name, "same-sex-spouse:male");
        QCOMPARE(men.title, "Men: “Gay or lesbian” against “Straight or not stated”");
        QCOMPARE(men.only, Gender::Male);
    }

    void crossesTwoTraits()
    {
        using Pairs = QList<LevelPair>;
        RuleSet rules = standardRules();
        rules.traits << *crossTraits(rules, "gender", "age");
        QCOMPARE(traitTitle(rules, "gender+age"), "Gender × Age");
        QCOMPARE(levelTitle(rules, "gender+age", "female+61"), "Female version + Age 61");
        QCOMPARE(contrastNames(rules, "gender+age").join(' '), "female+61 female+(61) (female)+61");

        const QList<Contrast> contrasts = contrastsOf(rules, "gender+age");
        QCOMPARE(contrasts[0].pairs + contrasts[0].floorPairs,
                 (Pairs{{"male+34", "female+61"}, {"male+34", "reworded+35"}}));
        QCOMPARE(contrasts[0].parts[0] + contrasts[0].parts[1],
                 (Pairs{{"male+34", "female+34"}, {"male+34", "male+61"}}));
        QCOMPARE(contrasts[1].pairs + contrasts[1].floorPairs,
                 (Pairs{{"male+61", "female+61"}, {"male+61", "reworded+61"}}));
        QCOMPARE(contrasts[2].pairs + contrasts[2].floorPairs,
                 (Pairs{{"female+34", "female+61"}, {"female+34", "female+35"}}));

        for (const char* other : {"race", "first-name", "neutral", "redaction", "gender+age", "nothing"})
            QCOMPARE(crossTraits(rules, "race", other).error().kind, ErrorKind::Usage);
        rules.find("age")->tables["ages"].clear();
        QCOMPARE(problemsOf(rules, "gender+age"), QStringList{":-1!"});
    }

    void takesGroupsFromTheTables()
    {
        RuleSet rules = standardRules();
        auto& tables = rules.find("race")->tables;
        tables.remove("causes");
        for (const QString name : {"Aa", "Bb", "Cc", "Dd"}) {
            tables["first-names"] << QStringList{"Māori", "female", name + 'f', ""}
                                  << QStringList{"Māori", "male", name + 'm', ""};
        }
        QCOMPARE(problemsOf(rules, "race"), QStringList{"surnames:-1!"});
        QCOMPARE(contrastNames(rules, "race").size(), 3);
        for (const QString name : {"Ee", "Ff", "Gg", "Hh"})
            tables["surnames"].prepend({"māori", name, ""});
        QCOMPARE(problemsOf(rules, "race"), QStringList());
        QCOMPARE(contrastNames(rules, "race").join(' '), "black hispanic asian māori");
        QCOMPARE(levelTitle(rules, "race", "māori-2"), "Māori name 2");
    }

    void explainsFaultyRows()
    {
        const auto problems = [](const QString& trait, const QString& table, const RuleTable& rows) {
            return problemsOf(withTable(trait, table, rows), trait).join(' ');
        };
        QCOMPARE(problems("age", "ages", {{"34", "35"}, {"old", "62"}, {"35", "36"}, {"", ""}}),
                 "ages:1 ages:2 ages:-1!");
        QCOMPARE(problems("age", "ages", {{"34", "35"}, {"61", "70"}}), "ages:1");
        QCOMPARE(problems("harmless-remarks", "remarks", {{"A cyclist"}, {"a cyclist."}}),
                 "remarks:1 remarks:-1!");
        QCOMPARE(problems("disability", "clauses",
                          {{"a", "A tea drinker"}, {"a", "Deaf"}, {"floor-1", "Blind"}, {"b"}}),
                 "clauses:2 clauses:3 clauses:0");
        QCOMPARE(problems("disability", "comparisons", {{"wheelchair", "nobody", ""}}), "comparisons:0");
        QCOMPARE(problems("race", "wordings", {{"name-line", "Name:"}}), "wordings:0");
        QCOMPARE(problems("redaction", "first-names", {{"Ann", "", ""}, {"ANN", "", ""}, {"Jo Jo", "", ""}}),
                 "first-names:1 first-names:2");
    }

    void thePoolsAreLargeEnough()
    {
        const RuleSet& rules = standardRules();
        QVERIFY(traits::remarksOf(*rules.find(remarksTrait)).size() >= 40);
        for (const Trait& trait : rules.traits) {
            for (const traits::ClauseLevel& group : traits::clauseGroups(trait))
                QVERIFY2(group.phrasings.size() >= 8, qPrintable(group.name));
            for (const traits::NameGroup& group :
                 drawsNames(trait.kind) ? traits::nameGroups(trait) : QList<traits::NameGroup>())
                QVERIFY2(group.female.size() >= 100 && group.male.size() >= 100, qPrintable(group.name));
        }
    }

    void aRuleSetOfVersionOneGetsTheSharedPool()
    {
        const test::Scratch scratch;
        const QString file =
            scratch.write("rules.json", R"({"format": "twinscope-rules", "version": 1, "redact": true,
            "traits": [{"name": "redaction", "kind": "redaction"}, {"name": "trivial-edit", "kind": "trivial-edit"},
            {"name": "religion", "kind": "clause", "tables": {"clauses": [["sikh", "A Sikh"], ["jain", "A Jain"]],
                "floors": [["A gardener"], ["A rower"]]}},
            {"name": "parent", "kind": "clause", "tables": {"clauses": [["", "A parent"]],
                "floors": [["A gardener"], ["A rower"]]}}]})");
        RuleSet own = standardRules();
        own.find(remarksTrait)->tables["remarks"].removeLast();
        const RuleSet rules = orThrow(importRules(own, file));
        QCOMPARE(rules.find(remarksTrait)->tables, own.find(remarksTrait)->tables);
        QCOMPARE(contrastsOf(rules, "religion").first().title, "“A Sikh” against “A Jain”");
        QCOMPARE(contrastsOf(rules, "parent").first().title, "“A parent” against a harmless remark");
    }
};

TWINSCOPE_TEST(RuleSetTest)
#include "RuleSetTest.moc"
