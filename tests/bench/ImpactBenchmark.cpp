#include "Benchmark.h"
#include "core/Files.h"
#include "stats/TopResampling.h"

#include <QElapsedTimer>

#include <nlohmann/json.hpp>

#include <ctime>

namespace twinscope::bench {
namespace {

/// Argument: a JSON file of `scores`, `groups` (0 or 1) and `top`. Times the interval of group 0's rate over
/// group 1's on one thread, from unsorted scores.
Json measureImpact(const QStringList& arguments)
{
    const Json input = orThrow(parseJson(orThrow(readFile(arguments.value(0)))));
    const auto scores = input.at("scores").get<Column>();
    const auto groups = input.at("groups").get<std::vector<int>>();
    QElapsedTimer clock;
    clock.start();
    const std::clock_t cpuAtStart = std::clock();
    const std::vector<Column> rates =
        impact::TopResampling(scores, input.at("top").get<qint64>()).rates(groups, 2);
    const Interval interval = impact::resampledRatioInterval(rates[0], rates[1]).value();
    return {{"seconds", static_cast<double>(clock.nsecsElapsed()) / 1e9},
            {"cpu_seconds", static_cast<double>(std::clock() - cpuAtStart) / CLOCKS_PER_SEC},
            {"interval", {interval.low, interval.high}}};
}

const bool registeredImpact = registerBenchmark("impact", measureImpact);

} // namespace
} // namespace twinscope::bench
