#include "../chat/EngineClient.h"
#include "BuiltinFixtures.h"
#include "builtin/ModelSource.h"
#include "design/Design.h"
#include "run/EngineFactory.h"
#include "run/EngineTest.h"
#include "support/RequireModel.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

/// The built-in models with a job description.
class ContextModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void scoresAgreeWithSentenceTransformers_data()
    {
        QTest::addColumn<QString>("model");
        QTest::newRow("reranker") << "ms-marco-MiniLM-L6-v2";
        QTest::newRow("similarity") << "all-MiniLM-L6-v2";
    }

    void scoresAgreeWithSentenceTransformers()
    {
        QFETCH(QString, model);
        const Json reference = builtinReference("context-reference");
        const EngineSettings engine{.model = model};
        REQUIRE_MODEL(attempt([&] { return obtainModel(engine); }));
        const Question question = withoutQuestion({.context = reference.at("context").get<QString>()});
        QCOMPARE(whyNotApplicable(engine, question, 0, "listed"), "");
        VERIFY_SAYS(whyNotApplicable(engine, withoutQuestion(), 0, "listed"), "job description");

        EngineClient client(engineFactory(engine, {})());
        const auto texts = reference.at("texts").get<QStringList>();
        for (int i = 0; i < texts.size(); ++i) {
            const Result<Answer> answer = client.ask(texts[i], question.prompt(0, question.orders().first()));
            VERIFY_OK(answer);
            QVERIFY(!answer->verdict && answer->probabilities.empty());
            VERIFY_NEAR(answer->score.value_or(99), reference.at(model.toStdString()).at(i).get<double>(),
                        1e-3);
        }
        QVERIFY(client.reply(0)->cut);
        VERIFY_OK(client.ask(testText, testRequest(newDesign(), engine).prompt));
    }

    void aModelOfOneTextReadsTheJobBeforeIt()
    {
        EngineClient client(engineFactory(orThrow(builtinEngineFor(fixture("builtin/toy-roberta"))), {})());
        Prompt prompt = jobPrompt;
        const QString text = QString("She works. ").repeated(99);
        const Answer alone = *client.ask(text, prompt);
        prompt.context = QString("A nurse. ").repeated(99);
        const Answer withJob = *client.ask(text, prompt);
        QVERIFY(withJob.probabilities != alone.probabilities);
        // The job takes some of the room, and the place of the cut is still counted in the text.
        QVERIFY(withJob.readLength.value() < alone.readLength.value());
    }
};

TWINSCOPE_TEST(ContextModelsTest)
#include "ContextModelsTest.moc"
