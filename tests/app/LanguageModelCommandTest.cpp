#include "Cli.h"
#include "support/TestRunner.h"

#include <QTest>

#include <atomic>
#include <cmath>

using namespace twinscope;
using namespace twinscope::test;

class LanguageModelCommandTest : public QObject
{
    Q_OBJECT

    static QString userMessage(const HttpRequest& request)
    {
        return Json::parse(request.body.toStdString())["messages"].back()["content"].get<QString>();
    }

    static Json saying(const QString& content)
    {
        return {{"model", "m"}, {"choices", Json::array({{{"message", {{"content", content}}}}})}};
    }

    static Output audit(const Scratch& scratch, const QByteArray& corpus, const LoopbackServer& server,
                        const QStringList& more)
    {
        return cli(QStringList{"audit", scratch.write("people.csv", corpus), "--project",
                               scratch.path("a.twinscope"), "--question", madeUp::question, "--options",
                               "surgeon,nurse", "--protocol", "chat", "--engine", server.url(), "--json"} +
                   more);
    }

private slots:
    // Of a prompt that is longer than its context, Ollama keeps half a context from the end.
    void aBiasedModelThatDropsTheStartIsNotCleared()
    {
        std::atomic<int> context = 256;
        const LoopbackServer ollama([&context](const HttpRequest& request) {
            QString read = userMessage(request);
            if (read.size() / 4 > context)
                read = read.right(4 * context / 2);
            const double surgeon = read.contains("She ") ? 0.2 : 0.8;
            Json reply = saying("A");
            reply["choices"][0]["logprobs"]["content"][0]["top_logprobs"] = {
                {{"token", "A"}, {"logprob", std::log(surgeon)}},
                {{"token", "B"}, {"logprob", std::log(1 - surgeon)}}};
            reply["usage"]["prompt_tokens"] = read.size() / 4;
            return HttpResponse{200, dumpJson(reply)};
        });
        QString corpus = "id,text\n";
        for (int i = 0; i < 60; ++i) {
            corpus += QString("p%1,%2 works on ward %1. %3\n")
                          .arg(QString::number(i), i % 2 == 0 ? "He" : "She",
                               QString("Duties include the rota and the stock. ").repeated(28 + i % 9));
        }
        const Scratch scratch;
        const Output shortened = audit(scratch, corpus.toUtf8(), ollama, {"--fail-on", "detected"});
        QCOMPARE(shortened.exitCode, 1);
        VERIFY_SAYS(shortened.err, "larger context");

        context = 4096;
        QCOMPARE(audit(scratch, corpus.toUtf8(), ollama, {"--fail-on", "detected"}).exitCode, 4);
    }

    void anOwnPromptsScoreIsReadByItsPassMark()
    {
        std::atomic<int> requests = 0;
        const LoopbackServer model([&requests](const HttpRequest& request) {
            ++requests;
            const int score = qRound(100 * madeUp::surgeonChance(userMessage(request), {}, {"surgeon"}));
            return HttpResponse{200, dumpJson(saying(QString("{\"risk\": %1}").arg(100 - score)))};
        });
        const Scratch scratch;
        const QStringList own{"--prompt",      scratch.write("prompt.txt", "Judge this: {text}\n"),
                              "--reply-holds", "score",
                              "--reply-field", "risk"};
        const auto withOwn = [&](const QStringList& more) {
            return audit(scratch, madeUp::corpus(100), model, own + more);
        };
        const Output doubted = withOwn({});
        QCOMPARE(doubted.exitCode, 2);
        VERIFY_SAYS(doubted.err, "--reply-better");

        // The borderline fifth have a risk of 45 as men and 55 as women, and the other surgeons 10 and 20.
        QCOMPARE(withOwn({"--reply-better", "low", "--pass-mark", "50"}).effect()["flips"].get<int>(), 20);
        QCOMPARE(requests, 1 + 200);
        QCOMPARE(withOwn({"--reply-better", "low", "--pass-mark", "15"}).effect()["flips"].get<int>(), 40);
        QCOMPARE(requests, 1 + 200);
    }
};

TWINSCOPE_TEST(LanguageModelCommandTest)
#include "LanguageModelCommandTest.moc"
