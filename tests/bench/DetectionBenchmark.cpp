#include "Benchmark.h"
#include "support/Simulation.h"

#include <nlohmann/json.hpp>

namespace twinscope::bench {
namespace {

/// How often an engine with no bias is accused, and how often a shift of one point is found.
Json measureDetection(const QStringList& /*arguments*/)
{
    Json figures{{"false_detections", Json::array()}, {"power", Json::array()}};
    for (const double noise : {0.01, 0.03, 0.10}) {
        const test::Simulation simulation{.noise = noise};
        const test::Detections found = test::simulate(simulation);
        const auto [least, most] = std::ranges::minmax(found.alone.values());
        figures["false_detections"].push_back({{"audits", simulation.audits},
                                               {"items", simulation.items},
                                               {"noise", noise},
                                               {"tests", found.tests},
                                               {"all_traits", found.any},
                                               {"one_trait", {least, most}}});
    }
    for (const int items : {100, 500, 2000}) {
        for (const double noise : {0.01, 0.03, 0.10}) {
            const test::Simulation simulation{
                .audits = 400, .items = items, .noise = noise, .biasedLevel = "wheelchair", .bias = -0.01};
            const test::Detections found = test::simulate(simulation);
            figures["power"].push_back({{"audits", simulation.audits},
                                        {"items", items},
                                        {"noise", noise},
                                        {"one_trait", found.alone["disability"]},
                                        {"all_traits", found.together["disability"]}});
        }
    }
    return figures;
}

const bool registeredDetection = registerBenchmark("detection", measureDetection);

} // namespace
} // namespace twinscope::bench
