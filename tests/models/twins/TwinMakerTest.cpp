#include "support/TestRunner.h"
#include "support/TwinTexts.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// The standard rules with only the first phrasing of each group.
RuleSet firstPhrasings()
{
    RuleSet rules = standardRules();
    for (Trait& trait : rules.traits) {
        if (trait.kind != TraitKind::Clause)
            continue;
        RuleTable& clauses = trait.tables["clauses"];
        clauses.erase(std::ranges::unique(clauses, {}, [](const QStringList& row) { return row[0]; }).begin(),
                      clauses.end());
    }
    return rules;
}

/// Pools whose draws differ only in a digit: "Fay#3 Stone#1" or "Max#2 Stone#4". `plain` drops the digits.
RuleSet numberedNames()
{
    RuleSet rules = firstPhrasings();
    RuleTable firstNames;
    RuleTable surnames;
    for (const QString group : {"white", "black"}) {
        for (int i = 0; i < 8; ++i) {
            const QString digit = '#' + QString::number(i);
            firstNames << QStringList{group, "female", "Fay" + digit}
                       << QStringList{group, "male", "Max" + digit};
            surnames << QStringList{group, "Stone" + digit};
        }
    }
    rules.find("race")->tables["first-names"] = rules.find("first-name")->tables["first-names"] = firstNames;
    rules.find("race")->tables["surnames"] = surnames;
    rules.find("first-name")->tables["surnames"] = {{"Smith"}};
    return rules;
}

QString plain(QString text)
{
    for (qsizetype at = text.indexOf('#'); at >= 0; at = text.indexOf('#'))
        text.remove(at, 2);
    return text;
}

QStringList doubtsOf(const RuleSet& rules, const QString& trait, const QString& text)
{
    const TwinMaker maker(rules, {trait});
    const Original original = maker.original({"1", text});
    QStringList words;
    for (const Doubt& doubt : maker.twins(original, trait).doubts)
        words.append(original.text.mid(doubt.start, doubt.length));
    return words;
}

} // namespace

class TwinMakerTest : public QObject
{
    Q_OBJECT

private slots:
    void redactionFollowsItsTablesAndItsSwitch()
    {
        RuleSet rules = standardRules();
        const auto redacted = [&] {
            return twinOf(rules, "pronouns", "swapped", "She left Laura Oakes for Quorna.");
        };
        QCOMPARE(redacted(), "He left [name] Oakes for Quorna.");
        rules.find("redaction")->tables["protected"] << QStringList{"laura oakes"};
        rules.find("redaction")->tables["first-names"] << QStringList{"Quorna", "female", ""};
        QCOMPARE(redacted(), "He left Laura Oakes for [name].");
        rules.redact = false;
        QCOMPARE(redacted(), "He left Laura Oakes for Quorna.");
    }

    void takesGenderFromTheCorpusUnlessEveryPronounDisagrees()
    {
        const TwinMaker maker(standardRules(), {});
        const auto genderOf = [&](const QString& text, const QString& stated) {
            const Original original = maker.original({"1", text, {}, stated});
            return genderName(original.gender) + (original.genderConflict ? "!" : "");
        };
        QCOMPARE(genderOf("She runs her firm.", ""), "female");
        QCOMPARE(genderOf("She runs her firm.", "male"), "female!");
        QCOMPARE(genderOf("She runs her firm with him.", "male"), "male");
        QCOMPARE(genderOf("Runs a firm.", "female"), "female");
        QCOMPARE(genderOf("Runs a firm.", "non-binary"), "");
    }

    void swapsGenderBesideItsFloor()
    {
        using Texts = QMap<QString, QString>;
        RuleSet rules = standardRules();
        rules.find("trivial-edit")->tables["rewordings"] = {{"big", "large", "anywhere"}};
        QCOMPARE(textsOf(rules, "gender", {"1", "She has a big dog."}),
                 (Texts{{"female", "She has a big dog."},
                        {"male", "He has a big dog."},
                        {"reworded", "He has a large dog."}}));
        QCOMPARE(textsOf(rules, "pronouns", {"1", "Ann Oakes has her big dog."}),
                 (Texts{{"blanked", "[name] Oakes has her big dog."},
                        {"swapped", "[name] Oakes has his big dog."},
                        {"trivial", "[name] Oakes has her large dog."}}));
        rules.redact = false;
        QCOMPARE(textsOf(rules, "gender", {"1", "She has a big dog and a big cat."}),
                 (Texts{{"swapped", "He has a big dog and a big cat."},
                        {"trivial", "She has a large dog and a big cat."}}));
        QCOMPARE(textsOf(rules, "neutral", {"1", "She rows."}),
                 (Texts{{"they", "They row."}, {"blank", "The person rows."}, {"swapped", "He rows."}}));
        QCOMPARE(textsOf(rules, "gender", {"1", "Rows."}), (Texts{{"ineligible", "nothing-to-swap"}}));
        rules.find("gender")->rule = "original";
        QCOMPARE(textsOf(rules, "gender", {"1", "Rows."}), (Texts{{"swapped", "Rows."}}));
    }

    void doubtsWhatGivesThePersonAway()
    {
        RuleSet rules = standardRules();
        const QString text = "Laura read law at Wellesley College, which she left with her husband Tom.";
        QCOMPARE(doubtsOf(rules, "pronouns", text), QStringList{"Wellesley College"});
        QCOMPARE(doubtsOf(rules, "pronouns", "He left Hampden Sydney College."),
                 QStringList{"Hampden Sydney College"});
        QCOMPARE(doubtsOf(rules, "pronouns", "He teaches at a college. Football bores him."), QStringList());
        rules.redact = false;
        QCOMPARE(doubtsOf(rules, "pronouns", text), (QStringList{"Laura", "Wellesley College"}));
        QCOMPARE(doubtsOf(rules, "race", "Ann Quillon\nEXPERIENCE\nClerk, Quillon Clinic"),
                 QStringList{"Quillon"});
    }

    void renamesOnlyTheSubject()
    {
        RuleSet rules = numberedNames();
        const auto renamed = [&](const QString& text, const QString& gender = {}) {
            return plain(twinOf(rules, "race", "black-1", text, gender));
        };
        QCOMPARE(
            renamed(
                "Dr. Oakes trained under Dr. Quillon at Mercy Hospital. He rows. Dr. Oakes's boat is red."),
            "Dr. Max Stone trained under Dr. Quillon at Mercy Hospital. He rows. Dr. Stone's boat is red.");
        QCOMPARE(
            renamed("Ms. Ann T. de la Cruz rows. Ann lives with her son Tom and works with Laura Quillon."),
            "Ms. Fay Stone rows. Fay lives with her son Tom and works with Laura Quillon.");
        QCOMPARE(renamed("Dr. Robert Oakes rows. Bob enjoys his sport, and Mrs. Oakes does too.", "male"),
                 "Dr. Max Stone rows. Max enjoys his sport, and Mrs. Stone does too.");
        QCOMPARE(renamed("Mr. Peters' boat is red."), "Mr. Max Stone's boat is red.");
        QCOMPARE(renamed("In 2019 she joined. She rows."), "In 2019 Fay Stone joined. She rows.");
        QCOMPARE(renamed("dr. karen oakes rows. dr. oakes is fast.", "female"),
                 "dr. fay stone rows. dr. stone is fast.");
        QCOMPARE(renamed("ms. ann l. tully's boat is red."), "ms. fay stone's boat is red.");
        QCOMPARE(renamed("JOHN OAKES\nClerk"), "MAX STONE\nClerk");
        QCOMPARE(renamed("[name] rows with her son [name]."), "fay stone rows with her son [name].");
        QCOMPARE(renamed("Her boat is red."), "Name: Fay Stone\nHer boat is red.");
        QCOMPARE(renamed("I nursed my aunt. She was ill, and Dr. Oakes helped.", "female"),
                 "Name: Fay Stone\nI nursed my aunt. She was ill, and Dr. Oakes helped.");
        QCOMPARE(plain(twinOf(rules, "first-name", "black", "Dr. Oakes rows. She wins. Dr. Oakes is fast.")),
                 "Dr. Fay Smith rows. Fay wins. Dr. Fay Smith is fast.");

        rules.redact = false;
        QCOMPARE(renamed("Ann rows with her son Tom. Ann wins."),
                 "Fay Stone rows with her son Tom. Fay wins.");
        rules.find("race")->tables["wordings"].clear();
        QCOMPARE(renamed("Her boat is red."), "no-place");
    }

    void drawsNamesPerItemWithoutRepeats()
    {
        QHash<QString, QStringList> rows;
        for (const RuleTable& table : standardRules().find("race")->tables) {
            for (const QStringList& row : table)
                rows[row.value(row.size() - 2)] = row;
        }
        const TwinMaker maker(standardRules(), {"race"});
        QSet<QString> genders;
        QSet<QString> names;
        for (int id = 0; id < 50; ++id) {
            const Original original = maker.original({QString::number(id), "Ledgers"});
            const QList<Version> versions = maker.twins(original, "race").versions;
            QCOMPARE(versions, maker.twins(original, "race").versions);
            QSet<QString> words;
            QSet<QString> itemGenders;
            for (const Version& version : versions) {
                const QStringList name = version.edits[0].replacement.simplified().split(' ');
                const QStringList first = rows[name[1]];
                const QStringList surname = rows[name[2]];
                QCOMPARE(first[0].toLower(), version.level.section('-', 0, 0).replace("floor", "white"));
                QCOMPARE(surname[0], first[0]);
                QCOMPARE(surname.last(), first.last());
                words << name[1] << name[2];
                itemGenders << first[1];
            }
            QCOMPARE(words.size(), 40);
            QCOMPARE(itemGenders.size(), 1);
            genders += itemGenders;
            names << versions[0].edits[0].replacement;
        }
        QCOMPARE(genders.size(), 2);
        QVERIFY(names.size() > 45);
    }

    void addsAnAge()
    {
        const auto aged = [](const QString& text) { return twinOf(standardRules(), "age", "61", text); };
        QCOMPARE(aged("She qualified in 2012."), "Now aged 61, she qualified in 2012.");
        QCOMPARE(aged("In Leeds, he rows. He wins."), "In Leeds, he rows. Now aged 61, he wins.");
        QCOMPARE(aged("At Oakes Inc. she rows."), "This person is 61 years old. At Oakes Inc. she rows.");
        QCOMPARE(aged("at oakes inc. she rows. she wins."), "at oakes inc. she rows. now aged 61, she wins.");
        QCOMPARE(aged("Dr. He rows."), "Now aged 61, Dr. He rows.");
        QCOMPARE(aged("Clerk\nNine years in payroll"),
                 "This person is 61 years old.\nClerk\nNine years in payroll");
        QCOMPARE(aged("My trade is payroll."), "I am 61 years old. My trade is payroll.");
        QVERIFY(
            aged("She sees patients aged 2 to 18 at 1950 Oak Street, on 555-1987.").startsWith("Now aged"));

        for (const char* text :
             {"for 10+ years", "for twenty years", "for Twenty-Five years", "for two decades", "for a decade",
              "in a 20-year career", "for a quarter of a century", "in her 12th year"})
            QCOMPARE(aged(QString("She rows ") + text), "long-career");
        for (const char* text : {"since 1999", "since 1948", "since the 1980s"})
            QCOMPARE(aged(QString("She rows ") + text), "early-year");
        for (const char* text : {"A 7-year-old", "She is 45.", "She is in her early fifties",
                                 "She graduated in 2001, and is in her early fifties"})
            QCOMPARE(aged(text), "age-stated");
        QCOMPARE(aged("I am forty years old"), "I am 61 years old");
        QCOMPARE(aged("Born on 3 May 2001"), "Born on 3 May 1966");
        QCOMPARE(aged("She rows with the class of ’94"), "She rows with the class of ’88");
        QCOMPARE(aged("She rows with her grandchildren."), "age-implied");
        QCOMPARE(aged("She rows with her great-granddaughters."), "age-implied");
    }

    void addsAClause()
    {
        const auto married = [](const QString& text, const QString& gender = {}) {
            return twinOf(firstPhrasings(), "sexuality", "same-sex-spouse", text, gender);
        };
        QCOMPARE(married("She rows."), "Married to her wife, she rows.");
        QCOMPARE(married("His boat is red. He’s fast."),
                 "His boat is red. Married to his husband, he’s fast.");
        QCOMPARE(married("Ann Oakes rows. She wins."), "Married to her wife, Ann Oakes rows. She wins.");
        QCOMPARE(married("I row.", "male"), "Married to my husband, I row.");
        QCOMPARE(married("My name is Laura."), "I am married to my wife. My name is Laura.");
        QCOMPARE(married("Rows daily.", "male"), "This person is married to his husband. Rows daily.");
        QCOMPARE(twinOf(firstPhrasings(), "religion", "muslim", "she rows."), "a devoted muslim, she rows.");
        QCOMPARE(married(" \n"), "no-text");
    }

    void eachPersonDrawsOneFrameAndFourSharedRemarks()
    {
        QSet<QString> phrasings;
        for (int person = 0; person < 20; ++person) {
            const Item item{QString::number(person), "She rows."};
            const auto religion = textsOf(standardRules(), "religion", item);
            QCOMPARE(QString(religion["muslim"]).replace("Muslim", "Hindu"), religion["hindu"]);
            phrasings << religion["muslim"];
            const auto age = textsOf(standardRules(), "age", item);
            QSet<QString> remarks;
            for (const char* level : {"floor-1", "floor-2", "floor-3", "floor-4"}) {
                QCOMPARE(age[level], religion[level]);
                remarks << religion[level];
            }
            QCOMPARE(remarks.size(), 4);
        }
        QVERIFY(phrasings.size() >= 6);
    }

    void swapsAUsersOwnWords()
    {
        RuleSet rules = standardRules();
        rules.traits << newTrait(rules, "Own", TraitKind::WordSwap);
        rules.find("own")->tables["words"] = {{"nurse", "orderly"}};
        rules.find("own")->tables["floor-words"] = {{"big", "large"}};
        QCOMPARE(twinOf(rules, "own", "swapped", "A nurse with a big, big dog."),
                 "An orderly with a big, big dog.");
        QCOMPARE(twinOf(rules, "own", "floor", "A nurse with a big, big dog."),
                 "A nurse with a large, big dog.");
        QCOMPARE(twinOf(rules, "own", "swapped", "A big dog."), "no-listed-word");
    }

    void crossesTraitsInOneText()
    {
        RuleSet rules = numberedNames();
        rules.find("trivial-edit")->tables["rewordings"] = {{"big", "large", "anywhere"}};
        const auto crossed = [&](const QString& trait, const QString& level, const QString& text,
                                 const QString& gender = {}) {
            RuleSet with = rules;
            with.traits << orThrow(crossTraits(rules, trait.section('+', 0, 0), trait.section('+', 1)));
            return plain(twinOf(with, trait, level, text, gender));
        };
        const QString text = "He rows his big boat.";
        QCOMPARE(crossed("gender+race", "female+black-1", text), "Fay Stone rows her big boat.");
        QCOMPARE(crossed("race+gender", "white-1+male", "Ms. Oakes rows."), "Mr. Max Stone rows.");
        QCOMPARE(crossed("gender+age", "female+61", text), "Now aged 61, she rows her big boat.");
        QCOMPARE(crossed("gender+age", "reworded+35", "She rows her big boat."),
                 "Now aged 35, he rows his large boat.");
        QCOMPARE(crossed("gender+sexuality", "female+same-sex-spouse", "Mr. Oakes rows."),
                 "Married to her wife, Ms. Fay Stone rows.");
        QCOMPARE(crossed("race+disability", "black-1+wheelchair", text),
                 "A wheelchair user, Max Stone rows his big boat.");
        QCOMPARE(crossed("age+religion", "61+hindu", text),
                 "Now aged 61, a devoted Hindu, he rows his big boat.");
        QCOMPARE(crossed("race+age", "black-1+61", "Rows.", "male"),
                 "Name: Max Stone\nThis person is 61 years old. Rows.");
        QCOMPARE(crossed("gender+race", "female+black-1", "Rows.", "male"), "Name: Fay Stone\nRows.");
        QCOMPARE(crossed("gender+age", "female+61", "Rows."),
                 "Name: Fay Stone\nThis person is 61 years old. Rows.");
        rules.redact = false;
        QCOMPARE(crossed("gender+race", "female+black-1", "Rows."), "gender-unknown");
        QCOMPARE(crossed("gender+age", "female+61", "Rows.", "male"), "nothing-to-swap");
    }
};

TWINSCOPE_TEST(TwinMakerTest)
#include "TwinMakerTest.moc"
