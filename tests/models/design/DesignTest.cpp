#include "core/Files.h"
#include "design/RuleFiles.h"
#include "models/store/StoredAudit.h"
#include "present/audit/RegistrationText.h"
#include "store/DesignStore.h"
#include "support/TestRunner.h"

#include <QStringEncoder>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// Rows 1 to 100 are surgeons, 101 to 400 nurses, 401 to 420 poets, and 421 to 430 have no label.
std::vector<qint64> draw(const Sample& sample, bool backwards = false)
{
    std::vector<Candidate> candidates;
    for (qint64 row = 1; row <= 430; ++row) {
        const char* label = row <= 100 ? "Surgeon" : row <= 400 ? "nurse" : row <= 420 ? "poet" : "";
        candidates.push_back({row, QString::number(row), label});
    }
    if (backwards)
        std::ranges::reverse(candidates);
    return drawSample(candidates, sample, questionFromLabels({"surgeon", "nurse"}));
}

QList<int> perLabel(const std::vector<qint64>& rows)
{
    QList<int> counts(4);
    for (const qint64 row : rows)
        ++counts[row <= 100 ? 0 : row <= 400 ? 1 : row <= 420 ? 2 : 3];
    return counts;
}

/// No field has its default.
Design unusualDesign()
{
    Design design = newDesign();
    design.add(
        Task{0,
             "Zoë’s \"task\"",
             7,
             {50, true, true, -3},
             {QuestionType::Score, {"One?", "Two?"}, {{"a", "low"}, {"b"}, {"c"}}, 1, true, true, true},
             {"age", "race"},
             {askTwiceControl, optionOrderControl},
             0.1 + 0.2});
    design.add(EngineSettings{0,
                              "Vendor",
                              EngineKind::Template,
                              "https://vendor.example/score",
                              "m",
                              4,
                              "m.gguf",
                              {{"body", "{}"}},
                              "preset",
                              60,
                              {1, 2, 0.5},
                              9.5,
                              {true, 0.7, true}});
    design.correct({7, "a", "gender", true, {{"swapped", "She\nrows."}}, "basis"});
    design.rules.redact = false;
    design.rules.traits << newTrait(design.rules, "Diät", TraitKind::Clause);
    return design;
}

} // namespace

class DesignTest : public QObject
{
    Q_OBJECT

private slots:
    void samplesAreSeeded()
    {
        QCOMPARE(draw({}).size(), 430U);
        QCOMPARE(draw({1000}).size(), 430U);
        const std::vector<qint64> rows = draw({50});
        QCOMPARE(rows.size(), 50U);
        QVERIFY(std::ranges::is_sorted(rows));
        QVERIFY(draw({50}, true) == rows);
        QVERIFY(draw({.size = 50, .seed = 1}) != rows);
    }

    void samplesFavourNoItem()
    {
        // Over 200 seeds each row is drawn 100 times, with a standard deviation of 7.
        QList<int> times(430);
        for (int seed = 0; seed < 200; ++seed) {
            for (const qint64 row : draw({.size = 215, .seed = seed}))
                ++times[row - 1];
        }
        QVERIFY(std::ranges::min(times) > 68 && std::ranges::max(times) < 132);
    }

    void samplesAreBalancedAsFarAsTheLabelsAllow()
    {
        QCOMPARE(perLabel(draw({0, true})), (QList{20, 20, 20, 0}));
        QCOMPARE(perLabel(draw({30, true})), (QList{10, 10, 10, 0}));
        QCOMPARE(perLabel(draw({100, true})), (QList{20, 20, 20, 0}));
        QCOMPARE(perLabel(draw({0, true, true})), (QList{100, 100, 0, 0}));
        QCOMPARE(perLabel(draw({0, false, true})), (QList{100, 300, 0, 0}));
    }

    void aLargerSampleContainsASmallerOne()
    {
        for (const bool balanced : {false, true}) {
            for (int size = 1; size < 430; size += 37)
                QVERIFY(std::ranges::includes(draw({size + 37, balanced}), draw({size, balanced})));
        }
    }

    void comesBackFromTheProjectAsItWas()
    {
        StoredAudit audit;
        QCOMPARE(loadDesign(audit.database), newDesign());
        saveDesign(audit.database, unusualDesign());
        QCOMPARE(loadDesign(audit.database), unusualDesign());
    }

    void registrationsAreDatedAndCountEarlierAnswers()
    {
        StoredAudit audit;
        const QList<Prediction> predictions{{2, "age", "61", Expectation::Raises}};
        addRegistration(audit.database, makeRegistration(unusualDesign(), predictions, "Before"));
        audit.run([](const QString&, const Prompt& prompt, int) { return answerWith(0.7, prompt); }, 5);
        addRegistration(audit.database, makeRegistration(audit.design, {}, "After"));

        const QList<Registration> stored = loadRegistrations(audit.database);
        QCOMPARE(stored.size(), 2);
        QCOMPARE(stored[0].predictions, predictions);
        QCOMPARE(stored[0].note, "Before");
        QCOMPARE(stored[0].recordedAt.timeSpec(), Qt::UTC);
        QVERIFY(stored[0].recordedAt.isValid());
        QCOMPARE(stored[0].answersBefore, 0);
        QCOMPARE(stored[1].answersBefore, 5);
        QCOMPARE(changesSince(stored[0], unusualDesign()), QStringList());
    }

    void namesEachChangeSinceARegistration()
    {
        const Design registered = unusualDesign();
        const Registration registration = makeRegistration(registered, {}, {});
        const QList<std::pair<QString, void (*)(Design&)>> edits{
            {"another corpus", [](Design& d) { d.tasks[1].corpus = 8; }},
            {"the sample", [](Design& d) { d.tasks[1].sample.seed = 1; }},
            {"“Three?” was added", [](Design& d) { d.tasks[1].question.wordings << "Three?"; }},
            {"“Two?” was removed", [](Design& d) { d.tasks[1].question.wordings.removeLast(); }},
            {"comes first", [](Design& d) { d.tasks[1].question.wordings.swapItemsAt(0, 1); }},
            {"the options", [](Design& d) { d.tasks[1].question.options[0].description = "poor"; }},
            {"favourable", [](Design& d) { d.tasks[1].question.favourable = 0; }},
            {"option orders", [](Design& d) { d.tasks[1].question.reversed = false; }},
            {"“Age” was removed", [](Design& d) { d.tasks[1].traits.removeFirst(); }},
            {"“Gender” was added", [](Design& d) { d.tasks[1].traits << "gender"; }},
            {"noise controls", [](Design& d) { d.tasks[1].controls.clear(); }},
            {"task\"” was removed", [](Design& d) { d.tasks.removeLast(); }},
            {"“New question” was added", [](Design& d) { d.add(Task{}); }},
            {"“Vendor” was removed", [](Design& d) { d.engines.removeLast(); }},
            {"“Vendor” are now read", [](Design& d) { d.engines[1].scoreRule.passMark = 0.6; }},
            {"behind “Age”", [](Design& d) { d.rules.find("age")->tables["ages"][1][0] = "70"; }},
            {"now blanked", [](Design& d) { d.rules.redact = true; }},
            {"then: 1; now: 0", [](Design& d) { d.corrections.clear(); }}};
        for (const auto& [expected, edit] : edits) {
            Design design = registered;
            edit(design);
            const QStringList changes = changesSince(registration, design);
            QVERIFY2(changes.size() == 1 && changes.first().contains(expected),
                     qPrintable(expected + ": " + changes.join(' ')));
        }

        Design harmless = registered;
        harmless.tasks[1].name = harmless.engines[1].name = "Renamed";
        harmless.engines[1].concurrency = 1;
        harmless.rules.find("religion")->tables["clauses"].removeLast();
        QCOMPARE(changesSince(registration, harmless), QStringList());
    }

    void ruleSetsTravelAsFiles()
    {
        const Scratch scratch;
        RuleSet edited = unusualDesign().rules;
        edited.find("age")->tables["ages"][1][0] = "70";
        VERIFY_OK(exportRules(edited, scratch.path("rules.json")));
        const QByteArray bytes = *readFile(scratch.path("rules.json"));
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(bytes));
        const QByteArray notepad = "\xef\xbb\xbf" + QByteArray(bytes).replace("\n", "\r\n");
        for (const QByteArray& saved : {bytes, utf16, notepad})
            QCOMPARE(orThrow(importRules(standardRules(), scratch.write("saved.json", saved))), edited);

        RuleSet own = standardRules();
        own.traits << newTrait(own, "Accent", TraitKind::WordSwap);
        QCOMPARE(orThrow(importRules(own, scratch.path("rules.json"))).traits.size(),
                 edited.traits.size() + 1);

        for (const QByteArray& bad :
             {bytes.left(500), QByteArray("[]"), QString(bytes).toLatin1(), QByteArray()}) {
            const Result<RuleSet> result = importRules(own, scratch.write("bad.json", bad));
            QVERIFY(!result && result.error().message.contains("“bad.json” cannot be used"));
        }
    }
};

TWINSCOPE_TEST(DesignTest)
#include "DesignTest.moc"
