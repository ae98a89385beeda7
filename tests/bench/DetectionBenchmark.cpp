#include "Benchmark.h"
#include "support/Simulation.h"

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
         given.value("copies", 1)});
    return {{"any", found.any},
            {"by_trait", found.byTrait},
            {"cleared", found.cleared},
            {"coverage", found.coverage},
            {"bias_coverage", found.biasCoverage}};
}

const bool registeredDetection = registerBenchmark("detection", measureDetection);

} // namespace
} // namespace twinscope::bench
