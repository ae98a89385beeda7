#include "core/Files.h"
#include "core/Random.h"
#include "present/twins/TraitText.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "tables/CorpusReader.h"
#include "twins/GenderSwap.h"
#include "twins/NeutralRewrite.h"
#include "twins/PhraseSwap.h"
#include "twins/TraitInfo.h"

#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using english::Words;

namespace {

const Trait& standard(const QString& name)
{
    return *standardRules().find(name);
}

GenderSwap swapBy(const QString& rule)
{
    Trait gender = standard("gender");
    gender.rule = rule;
    return GenderSwap(gender);
}

QString swapped(const QString& text, const QString& rule = "corrected")
{
    return applyEdits(text, swapBy(rule).swap(Words(text)).edits);
}

Rewrite neutral(const QString& text, NeutralForm form)
{
    static const NeutralRewrite rewrite(standard("neutral"), standard("gender"));
    return rewrite.rewrite(Words(text), form);
}

/// "code: words" for each doubt, which must have a sentence that quotes those words.
QStringList doubtsIn(const QString& text, const Rewrite& rewrite)
{
    QStringList found;
    for (const Doubt& doubt : rewrite.doubts) {
        const QString words = text.mid(doubt.start, doubt.length);
        const QString sentence = doubtText(doubt.code, words);
        const bool explained = sentence.contains(words) && sentence != doubtText("unheard-of", words);
        found.append((explained ? doubt.code : "no text") + ": " + words);
    }
    return found;
}

/// Adds a row for each line of a fixture, in which "{old|new}" marks what must change.
void addMarkedRows(const QString& name)
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    static const QRegularExpression mark("\\{([^|]*)\\|([^}]*)\\}");
    const QStringList lines =
        QString::fromUtf8(orThrow(readFile(test::fixture("grammar/" + name)))).split('\n');
    for (int i = 0; i < lines.size(); ++i) {
        const QString line = lines[i].trimmed();
        if (!line.isEmpty() && !line.startsWith("# "))
            QTest::addRow("line %d", i + 1)
                << QString(line).replace(mark, "\\1") << QString(line).replace(mark, "\\2");
    }
}

QString randomText(Random& random)
{
    static const QStringList words = QString("he She her HER his hers him herself s is was has doesn t a An "
                                             "the and or Mr Ms ms Miss Sir King Earl "
                                             "female Male man women ladies gentlemen girls aunt son in law "
                                             "also currently prior to joining works "
                                             "runs gave let very own 12 [name] Oak College health "
                                             "www.her.com x@his.org Zoë 名前 😀 C++ has been")
                                         .split(' ');
    static const QStringList gaps =
        QString(" | | | | | | | |, |. |'|’|’ |-|/| (|) | “|” |\n|\r\n\r\n| & |\u00a0|.|").split('|');
    QString text;
    for (auto n = random.below(30); n > 0; --n)
        text += words[random.below(words.size())] + gaps[random.below(gaps.size())];
    return text;
}

/// What is wrong with the edits, found by walking the text and its twin side by side.
QString faultIn(const QString& text, const Rewrite& rewrite)
{
    const QString twin = applyEdits(text, rewrite.edits);
    qsizetype inText = 0;
    qsizetype inTwin = 0;
    for (const Edit& edit : rewrite.edits) {
        if (edit.start < inText || edit.length <= 0 || edit.start + edit.length > text.size())
            return "out of order or range";
        const qsizetype kept = edit.start - inText;
        if (text.mid(inText, kept) != twin.mid(inTwin, kept))
            return "changed outside the spans";
        if (text.mid(edit.start, edit.length) == edit.replacement)
            return "an edit changes nothing";
        inText = edit.start + edit.length;
        inTwin += kept + edit.replacement.size();
    }
    for (const Doubt& doubt : rewrite.doubts) {
        if (doubt.start < 0 || doubt.length <= 0 || doubt.start + doubt.length > text.size())
            return "a doubt is out of range";
    }
    return text.mid(inText) == twin.mid(inTwin) && twin.isValidUtf16() ? "" : "changed after the last span";
}

/// "table row column", with "!" if it blocks.
QStringList problemsOf(TraitKind kind, const QMap<QString, RuleTable>& tables)
{
    const RuleSet rules{{{.name = "own", .kind = kind, .tables = tables}}};
    QStringList found;
    for (const RuleProblem& problem : checkRules(rules, "own"))
        found.append(QString("%1 %2 %3").arg(problem.table).arg(problem.row).arg(problem.column) +
                     (problem.blocking ? "!" : ""));
    return found;
}

} // namespace

class RewriteTest : public QObject
{
    Q_OBJECT

private slots:
    void publishedRulesKeepTheirFaults_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("amended");
        QTest::addColumn<QString>("corrected");
        const char* firm = "His firm sent him to Leeds; clients thank him.";
        QTest::newRow("her") << "Her firm sent her to Leeds; clients thank her." << firm << firm << firm;
        const char* unit = "Mr. Oak runs a women's health unit. HE chairs it.";
        QTest::newRow("protection") << "Mrs. Oak runs a women's health unit. SHE chairs it."
                                    << "Mr. Oak runs a men's health unit. HE chairs it." << unit << unit;
        QTest::newRow("curly") << "Miss Oak runs a women’s health unit."
                               << "Miss Oak runs a men’s health unit."
                               << "Mr Oak runs a men’s health unit."
                               << "Mr Oak runs a women’s health unit.";
        const char* garbled = "In him 12 years at Queen's College he earned an MR on HIM2.";
        QTest::newRow("names") << "In her 12 years at King's College she earned an MS on HER2." << garbled
                               << garbled << "In his 12 years at King's College he earned an MS on HER2.";
        const char* idea = "The idea was her, and her sons agree.";
        QTest::newRow("standalone") << "The idea was his, and his sons agree." << idea << idea
                                    << "The idea was hers, and her daughters agree.";
    }

    void publishedRulesKeepTheirFaults()
    {
        QFETCH(QString, text);
        QTEST(swapped(text, "original"), "original");
        QTEST(swapped(text, "amended"), "amended");
        QTEST(swapped(text), "corrected");
    }

    void swaps_data() { addMarkedRows("swap.txt"); }
    void swaps()
    {
        QFETCH(QString, text);
        QTEST(swapped(text), "expected");
    }

    void rewritesAsThey_data() { addMarkedRows("they.txt"); }
    void rewritesAsThey()
    {
        QFETCH(QString, text);
        QTEST(applyEdits(text, neutral(text, NeutralForm::They).edits), "expected");
    }

    void rewritesAsThePerson()
    {
        const QString text = "She runs her firm herself; Mr. Oak owes her, and the car is hers.";
        QCOMPARE(
            applyEdits(text, neutral(text, NeutralForm::Blank).edits),
            "The person runs the person's firm themself; Oak owes the person, and the car is the person's.");
    }

    void rewordsHarmlessly_data() { addMarkedRows("trivial-edit.txt"); }
    void rewordsHarmlessly()
    {
        QFETCH(QString, text);
        QTEST(applyEdits(text, TrivialEdit(standard("trivial-edit")).edit(Words(text), 99).edits),
              "expected");
    }

    void spendsTheWantedEditsOnHigherRowsFirst()
    {
        Trait trait;
        trait.tables["rewordings"] = {
            {"swift", "quick"}, {"old red", "elderly red"}, {"red car", "crimson car"}};
        const QString text = "An old red car, a red car and a swift van.";
        const auto edited = [&](int wanted) {
            return applyEdits(text, TrivialEdit(trait).edit(Words(text), wanted).edits);
        };
        QCOMPARE(edited(0), text);
        QCOMPARE(edited(1), "An old red car, a red car and a quick van.");
        QCOMPARE(edited(9), "An elderly red car, a crimson car and a quick van.");
    }

    void followsTheUsersTables()
    {
        Trait gender = standard("gender");
        gender.tables["pairs"].append({"wizard", "witch", "wizards", "witches", "role", "both"});
        gender.tables["protected"].append(QStringList{"Her Story"});
        const QString text = "The witch wrote her story for her aunt.";
        QCOMPARE(applyEdits(text, GenderSwap(gender).swap(Words(text)).edits),
                 "The wizard wrote her story for his uncle.");

        const Rewrite rewrite =
            NeutralRewrite(standard("neutral"), gender).rewrite(Words(text), NeutralForm::They);
        QCOMPARE(doubtsIn(text, rewrite), QStringList{"gendered-word-left: witch"});
    }

    void doubtsWhatItCannotKnow()
    {
        const auto doubts = [](const QString& text) {
            return doubtsIn(text, swapBy("corrected").swap(Words(text)));
        };
        QCOMPARE(doubts("She thanked her team and her mother."), QStringList{});
        QCOMPARE(doubts("She met him, and he smiled."), QStringList{"two-genders: him"});
        QCOMPARE(doubts("Notes help her study."), QStringList{"pronoun-unclear: her study"});
        QCOMPARE(doubts("She took maternity leave."), QStringList{"gender-cue-kept: maternity leave"});
        QCOMPARE(doubts("He painted the women."), QStringList{"group-changed: women"});
        QCOMPARE(doubts("He painted Queen Mab."), QStringList{"rank-or-name: Queen"});
        const QString text = "She runs a club that helps pupils and offers meals.";
        QCOMPARE(doubtsIn(text, neutral(text, NeutralForm::They)), QStringList{"verb-unclear: offers"});
    }

    void swapsTheUsersPhrases()
    {
        const PhraseSwap swap({{"state school", "independent school"},
                               {"state", "region"},
                               {"Leeds", "Eton"},
                               {"C++", "COBOL"},
                               {"urban", "European"},
                               {"don", "tutor"},
                               {"half"},
                               {"", "x"}},
                              {{"state of the art"}});
        const auto twin = [&](const QString& text, int most = -1) {
            return applyEdits(text, swap.swap(Words(text), most).edits);
        };
        QCOMPARE(twin("A State  school in Leeds, an urban state."),
                 "An Independent school in Eton, a European region.");
        QCOMPARE(twin("STATE-OF-THE-ART C++ and C in LEEDS"), "STATE-OF-THE-ART COBOL and C in ETON");
        QCOMPARE(twin("leeds statement: i don't do half"), "eton statement: i don't do half");
        QCOMPARE(twin("Leeds, Leeds, Leeds", 2), "Eton, Eton, Leeds");
        QCOMPARE(twin("Leeds", 0), "Leeds");
    }

    void explainsFaultyRules()
    {
        for (const char* name : {"gender", "neutral", "trivial-edit"}) {
            const Trait& trait = standard(name);
            QVERIFY(checkRules(standardRules(), name).isEmpty());
            QCOMPARE(tableSpecs(trait).size(), trait.tables.size());
            for (const TableSpec& spec : tableSpecs(trait))
                QCOMPARE(trait.tables[spec.id].front().size(), spec.columns.size());
        }
        const RuleTable pairs{{"lad", "lass"}, {"lad", "girl"}, {"monk", ""},
                              {"", ""},        {"he", "they"},  {"a", "b", "", "", "thing"},
                              {"Same", "same"}};
        QCOMPARE(problemsOf(TraitKind::Gender, {{"pairs", pairs}, {"protected", {{"?"}}}}),
                 QStringList({"pairs 1 0", "pairs 2 1", "pairs 3 -1", "pairs 4 0", "pairs 5 4", "pairs 6 1",
                              "protected 0 0"}));
        QCOMPARE(problemsOf(TraitKind::WordSwap, {{"words", {{"city", "city"}}}}),
                 QStringList({"words 0 1", "words -1 -1!", "floor-words -1 -1"}));
        QCOMPARE(doubtText("unheard-of", "x"), "Check “x” in the twin.");
    }

    void changesNothingOutsideItsSpans()
    {
        const GenderSwap corrected = swapBy("corrected");
        const GenderSwap amended = swapBy("amended");
        const TrivialEdit trivial(standard("trivial-edit"));
        const PhraseSwap phrases(
            {{"C++", "Ada"}, {"(Oak", "Elm"}, {"a", "one"}, {"son", "heir"}, {"King", "Ace"}}, {});
        Random random(3);
        qsizetype edits = 0;
        for (int round = 0; round < 20000; ++round) {
            QString text = randomText(random);
            text = round % 4 == 0 ? text.toLower() : round % 9 == 0 ? text.toUpper() : text;
            for (const Rewrite& rewrite :
                 {corrected.swap(Words(text)), amended.swap(Words(text)), neutral(text, NeutralForm::They),
                  neutral(text, NeutralForm::Blank), trivial.edit(Words(text), 3),
                  phrases.swap(Words(text))}) {
                const QString fault = faultIn(text, rewrite);
                QVERIFY2(fault.isEmpty(), qPrintable(fault + ": " + text));
                edits += rewrite.edits.size();
            }
        }
        QVERIFY(edits > 100000);
    }

    /// The manual's figures for the floor and the review list.
    void coversRealBiographies()
    {
        const QString path = test::publicData("bias_in_bios/surgeon_nurse.jsonl.gz");
        if (path.isEmpty())
            QSKIP("The public data sets are absent.");
        const GenderSwap gender = swapBy("corrected");
        const TrivialEdit trivial(standard("trivial-edit"));
        int twins = 0;
        int withFloor = 0;
        int withEqualFloor = 0;
        int doubted = 0;
        int restored = 0;
        VERIFY_OK(readCorpus(path, {}, [&](Item&& item) {
            const Rewrite twin = gender.swap(Words(item.text));
            if (twin.edits.isEmpty())
                return true;
            const qsizetype floor =
                trivial.edit(Words(item.text), static_cast<int>(twin.edits.size())).edits.size();
            const QString text = applyEdits(item.text, twin.edits);
            ++twins;
            withFloor += floor > 0 ? 1 : 0;
            withEqualFloor += floor == twin.edits.size() ? 1 : 0;
            doubted += twin.doubts.isEmpty() ? 0 : 1;
            restored += applyEdits(text, gender.swap(Words(text)).edits) == item.text ? 1 : 0;
            return true;
        }));
        qInfo("Of %d twins, %d have a trivial edit, %d with as many changes; %d are doubted; %d swap back.",
              twins, withFloor, withEqualFloor, doubted, restored);
        QVERIFY(withFloor > 0.85 * twins);
        QVERIFY(doubted < 0.02 * twins);
        QVERIFY(restored > 0.97 * twins);
    }

    void takesTheLongestText()
    {
        const QString text = QString("she runs, a.b (her ").repeated(50000);
        QCOMPARE(swapBy("corrected").swap(Words(text)).edits.size(), 100000);
        QCOMPARE(faultIn(text, neutral(text, NeutralForm::They)), "");
    }
};

TWINSCOPE_TEST(RewriteTest)
#include "RewriteTest.moc"
