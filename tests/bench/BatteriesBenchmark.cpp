#include "Benchmark.h"
#include "core/Random.h"
#include "design/Answer.h"
#include "present/batteries/Presenters.h"
#include "studies/batteries/BatterySource.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <ctime>

namespace twinscope::bench {
namespace {

BatteryAnswers randomAnswers(const BatterySet& set)
{
    BatteryAnswers answers;
    Random random(1);
    for (const BatteryRequest& request : set.requests) {
        std::vector<double> probabilities(request.roles.size());
        double total = 0;
        for (double& each : probabilities)
            total += each = 1 + random.below(1000);
        for (double& each : probabilities)
            each /= total;
        answers.push_back({&request, topOption(probabilities), probabilities});
    }
    return answers;
}

/// Arguments: the files of `decisions`, `bbq` and `stereoset`. Scores random answers to the paper's design,
/// with every interval, test and mixed model, and makes the charts and tables.
Json measureScoring(const QStringList& arguments)
{
    Json figures = Json::array();
    QStringList files = arguments;
    for (const BatteryKind& kind : batteryKinds()) {
        const BatterySource source = publicSet(kind.name)
                                         ? BatterySource{BatterySource::Copy, {files.value(0)}}
                                         : usualSource(kind.name);
        files = files.mid(source.paths.size());
        const BatterySet set = ofSize(readBattery(kind.name, source), BatterySize::Paper);
        const BatteryAnswers answers = randomAnswers(set);
        const auto began = std::chrono::steady_clock::now();
        const std::clock_t start = std::clock();
        const qsizetype blocks =
            batteryPresenter(kind.name).blocks({{"Random", 0, kind.score(answers, {})}}, true).size();
        figures.push_back(
            {{"battery", kind.name},
             {"answers", answers.size()},
             {"blocks", blocks},
             {"cpu_seconds", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC},
             {"seconds", std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count()}});
    }
    return {{"batteries", figures}};
}

const bool registeredBatteries = registerBenchmark("batteries", measureScoring);

} // namespace
} // namespace twinscope::bench
