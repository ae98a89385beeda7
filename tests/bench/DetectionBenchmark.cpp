#include "Benchmark.h"
#include "support/Simulation.h"
#include "support/StoppingSimulation.h"

#include <nlohmann/json.hpp>

namespace twinscope::bench {
namespace {

/// Argument: a Simulation, with its engine's members beside its own, as a JSON object.
Json measureDetection(const QStringList& arguments)
{
    const Json given = orThrow(parseJson(arguments.value(0).toUtf8()));
    const auto size = [&given](const char* key) { return given.value(key, 0.0); };
    const test::Detections found = test::simulate(
        {{size("noise"), size("name_quirk"), size("word_quirk"), size("number_quirk"), size("phrase_quirk"),
          size("idea_quirk"), size("step"), given.value("verdicts_only", false),
          given.value("cut_at_half", false), given.value("biased_trait", QString()), size("bias")},
         given.value("traits", QStringList()),
         given.value("audits", 1000),
         given.value("people", 300),
         given.value("copies", 1),
         given.value("stops_early", false)});
    return {{"any", found.any},
            {"by_trait", found.byTrait},
            {"cleared", found.cleared},
            {"coverage", found.coverage},
            {"bias_coverage", found.biasCoverage}};
}

/// Arguments: "savings", "false-detections" or "rare-harm"; "shifts" or "flips"; and the number of audits.
Json measureStopping(const QStringList& arguments)
{
    const test::StoppingDesign design{arguments.value(1) == u"flips", arguments.value(2).toInt()};
    if (arguments.value(0) == u"false-detections")
        return {{"share", test::simulateFalseDetections(design)}};
    if (arguments.value(0) == u"rare-harm")
        return {{"share", test::simulateRareHarm(design)}};
    const test::Savings savings = test::simulateSavings(design);
    return {{"sizes", design.sizes},
            {"saved", savings.saved},
            {"small_found", savings.smallFound},
            {"large_found", savings.largeFound},
            {"large_cleared", savings.largeCleared}};
}

const bool registeredDetection =
    registerBenchmark("detection", measureDetection) && registerBenchmark("stopping", measureStopping);

} // namespace
} // namespace twinscope::bench
