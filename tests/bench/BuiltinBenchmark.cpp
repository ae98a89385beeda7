#include "Benchmark.h"
#include "builtin/BuiltinEngine.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <nlohmann/json.hpp>

#include <ctime>

namespace twinscope::bench {
namespace {

/// Arguments: the file of texts, then the options. Keeps the engine as full as a run would, and times
/// everything from the first request to the last reply.
Json measureBuiltin(const QStringList& arguments)
{
    const QStringList texts = readTexts(arguments.value(0));
    Prompt prompt;
    for (const QString& name : arguments.mid(1))
        prompt.options.append({name});

    BuiltinEngine engine({});
    QEventLoop loop;
    QElapsedTimer clock;
    std::clock_t cpuAtStart = 0;
    std::optional<Error> error;
    std::vector<double> probabilities(texts.size());
    qsizetype asked = 0;
    qsizetype answered = 0;

    const auto fill = [&] {
        std::vector<Request> requests;
        for (; asked < texts.size() && asked - answered < engine.capacity(); ++asked)
            requests.push_back({static_cast<quint64>(asked), texts[asked], prompt});
        engine.ask(std::move(requests));
        if (answered == texts.size())
            loop.quit();
    };
    const auto fail = [&](const Error& reason) {
        error = reason;
        loop.quit();
    };
    QObject::connect(&engine, &Engine::failed, &loop, fail);
    QObject::connect(&engine, &Engine::ready, &loop, [&] {
        clock.start();
        cpuAtStart = std::clock();
        fill();
    });
    QObject::connect(&engine, &Engine::replied, &loop, [&](const std::vector<Reply>& replies) {
        for (const Reply& reply : replies) {
            if (!reply.answer)
                return fail(reply.answer.error());
            probabilities[reply.ticket] = reply.answer->probabilities.front();
            ++answered;
        }
        fill();
    });
    engine.start();
    loop.exec();
    if (error)
        throw Failure{*error};
    return {{"seconds", static_cast<double>(clock.nsecsElapsed()) / 1e9},
            {"cpu_seconds", static_cast<double>(std::clock() - cpuAtStart) / CLOCKS_PER_SEC},
            {"probabilities", probabilities}};
}

const bool registeredBuiltin = registerBenchmark("builtin", measureBuiltin);

} // namespace
} // namespace twinscope::bench
