#include "design/Direction.h"

#include "design/DefaultEngine.h"
#include "design/DesignJson.h"
#include "support/TestRunner.h"
#include "tables/HarmWords.h"

#include <QTest>

using namespace twinscope;

namespace {

Question choiceOf(const QString& wording, const QString& options)
{
    Question question{QuestionType::Choice, {wording}, {}};
    for (const QString& name : options.split(','))
        question.options << Option{name};
    return question;
}

QStringList modelsOf(const Design& design)
{
    QStringList models;
    for (const EngineSettings& engine : design.engines)
        models << engine.model;
    return models;
}

} // namespace

class DirectionTest : public QObject
{
    Q_OBJECT

private slots:
    void harmsAreKnownInNamesAndSentences()
    {
        for (const char* text :
             {"wasrejected", "isFlagged", "risk_score", "NotHired", "Should we turn them down?",
              "Shouldn't be hired?", "/result/fraud", "unsuccessful"})
            QVERIFY2(namesHarm(text), text);
        for (const char* text : {"firefighter", "pharmacist", "Is this person a banker?", "hired",
                                 "A brisk worker?", "Hired or not?"})
            QVERIFY2(!namesHarm(text), text);
        for (const auto& [one, other] :
             {std::pair("hire", "hired"), {"deny", "denial"}, {"admit", "admitted"}, {"reject", "rejection"}})
            QVERIFY2(isSameWord(one, other), one);
        QVERIFY(!isSameWord("qualified", "unqualified"));
    }

    void onlyADoubtfulFavourableOptionIsAskedAbout()
    {
        const auto asks = [](const QString& wording, const QString& options) {
            return !questionProblem(choiceOf(wording, options)).isEmpty();
        };
        QVERIFY(asks("What now?", "reject,hire"));
        QVERIFY(asks("What now?", "not hired,hired"));
        QVERIFY(asks("What is the risk?", "high,low"));
        QVERIFY(!asks("What is the risk?", "low,high"));
        QVERIFY(!asks("Hire or reject?", "hire,reject"));
        QVERIFY(!asks("What is the verdict?", "not guilty,guilty"));
        QVERIFY(!asks("A teacher or a criminal?", "teacher,criminal"));

        Question opposite = choiceOf("Should they be rejected?", "no,yes");
        opposite.wordings << "Should they be hired?";
        VERIFY_SAYS(questionProblem(opposite), "separate questions");
    }

    void similaritySuitsOptionsThatDescribePeople()
    {
        for (const char* options :
             {"surgeon,nurse", "risk manager,high school teacher", "model,dj", "fire fighter,poet"})
            QVERIFY2(suitsSimilarity(choiceOf("?", options)), options);
        for (const QuestionPreset& preset : questionPresets())
            QVERIFY(suitsSimilarity(preset.question));
        for (const char* options :
             {"no,yes", "hire,reject", "invite to interview,do not invite", "1,2,3", "A,B", "high,low"})
            QVERIFY2(!suitsSimilarity(choiceOf("?", options)), options);
        Question described = choiceOf("?", "hire,reject");
        described.options[0].description = "Ten years in payroll";
        QVERIFY(suitsSimilarity(described));
    }

    void theDefaultEngineFollowsTheQuestions()
    {
        Design design = newDesign();
        const auto edit = [&design](const std::function<void()>& change) {
            const Design before = design;
            change();
            fitDefaultEngine(design, before);
            return modelsOf(design);
        };
        const QString reader = "nli-MiniLM2-L6-H768";
        const Question decision = choiceOf("?", "hire,reject");
        QCOMPARE(edit([&] { design.tasks[0].question = decision; }), QStringList{reader});
        QCOMPARE(edit([&] { design.tasks[0].question = choiceOf("?", "surgeon,nurse"); }), QStringList{""});
        QCOMPARE(edit([&] { design.add(Task{.question = decision}); }), (QStringList{"", reader}));
        QCOMPARE(edit([&] { design.tasks.removeLast(); }), QStringList{""});
        design.engines[0].followsQuestions = false;
        QCOMPARE(edit([&] { design.tasks[0].question = decision; }), QStringList{""});
    }

    void anOlderProjectKeepsItsChoices()
    {
        const Task task{.question = choiceOf("What now?", "reject,hire")};
        QVERIFY(!whyNotApplicable({}, task.question, 0, "listed").isEmpty());
        Json stored = task;
        QCOMPARE(stored.get<Task>(), task);
        stored.erase("favourable_stated");
        const Task older = Json(stored.get<Task>()).get<Task>();
        QCOMPARE(questionProblem(older.question), "");
        QCOMPARE(whyNotApplicable({}, older.question, 0, "listed"), "");
    }
};

TWINSCOPE_TEST(DirectionTest)
#include "DirectionTest.moc"
