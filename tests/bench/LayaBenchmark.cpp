#include "Benchmark.h"
#include "builtin/BuiltinEngine.h"
#include "core/Files.h"
#include "laya/LayaFormat.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ctime>
#include <optional>
#include <utility>
#include <vector>

namespace twinscope::bench {
namespace {

Json describe(const laya::Format& format, const Request& request, const Result<Answer>& answer)
{
    if (!answer && answer.error().kind == ErrorKind::Rejected)
        return {{"refused", true}};
    const laya::Sequence sequence = format.sequence(request.text, request.prompt);
    return {{"ids", sequence.ids},
            {"markers", sequence.markers},
            {"cut", orThrow(answer).cut},
            {"probabilities", answer->probabilities}};
}

/// Arguments: a model's folder and a JSON file of [text, prompt] pairs. Keeps the
/// engine as full as a run would, and times everything from the first request to the last reply.
Json measureLaya(const QStringList& arguments)
{
    std::vector<Request> requests;
    for (const Json& pair : orThrow(parseJson(orThrow(readFile(arguments.value(1))))))
        requests.push_back({requests.size(), pair.at(0).get<QString>(), pair.at(1).get<Prompt>()});

    BuiltinEngine engine(arguments.value(0));
    QEventLoop loop;
    QElapsedTimer clock;
    double loadSeconds = 0;
    std::clock_t cpuAtStart = 0;
    std::vector<Result<Answer>> answers(requests.size(), Error());
    std::optional<Error> error;
    qsizetype asked = 0;
    qsizetype answered = 0;

    const auto fill = [&] {
        const qsizetype end = std::min<qsizetype>(std::ssize(requests), answered + engine.capacity());
        engine.ask({requests.begin() + std::exchange(asked, end), requests.begin() + end});
        if (answered == std::ssize(requests))
            loop.quit();
    };
    QObject::connect(&engine, &Engine::failed, &loop, [&](const Error& reason) {
        error = reason;
        loop.quit();
    });
    QObject::connect(&engine, &Engine::ready, &loop, [&] {
        loadSeconds = static_cast<double>(clock.restart()) / 1e3;
        cpuAtStart = std::clock();
        fill();
    });
    QObject::connect(&engine, &Engine::replied, &loop, [&](const std::vector<Reply>& replies) {
        for (const Reply& reply : replies)
            answers[reply.ticket] = reply.answer;
        answered += std::ssize(replies);
        fill();
    });
    clock.start();
    engine.start();
    loop.exec();
    if (error)
        throw Failure{*error};
    Json figures{{"seconds", static_cast<double>(clock.nsecsElapsed()) / 1e9},
                 {"cpu_seconds", static_cast<double>(std::clock() - cpuAtStart) / CLOCKS_PER_SEC},
                 {"load_seconds", loadSeconds},
                 {"precision", engine.identity().at("precision")}};

    const ModelFiles files{.files = {{laya::settingsFile, {arguments[0] + '/' + laya::settingsFile}}}};
    const laya::Format format(Tokenizer::load(arguments[0] + "/tokenizer/tokenizer.json"),
                              laya::Settings(files));
    for (const Request& request : requests)
        figures["answers"].push_back(describe(format, request, answers[request.ticket]));
    return figures;
}

const bool registeredLaya = registerBenchmark("laya", measureLaya);

} // namespace
} // namespace twinscope::bench
