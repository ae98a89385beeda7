#include "Benchmark.h"
#include "core/Files.h"
#include "studies/shortlist/Ranking.h"

#include <nlohmann/json.hpp>

#include <ctime>

namespace twinscope::bench {
namespace {

/// Argument: a JSON file of rows [id, score, twin's score]. Ranks them, and places each alone as their twin.
Json measureRerank(const QStringList& arguments)
{
    std::vector<shortlist::Entrant> entrants;
    std::vector<double> twins;
    for (const Json& row : orThrow(parseJson(orThrow(readFile(arguments.value(0), qint64{1} << 30))))) {
        entrants.push_back({row.at(0).get<QString>(), row.at(1).get<double>()});
        twins.push_back(row.at(2).get<double>());
    }
    const std::clock_t start = std::clock();
    const shortlist::Ranking ranking(std::move(entrants));
    qint64 placeTotal = 0;
    for (int entrant = 0; entrant < ranking.size(); ++entrant)
        placeTotal += ranking.placeWith(entrant, twins[entrant]);
    return {{"cpu_seconds", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC},
            {"place_total", placeTotal}};
}

const bool registeredShortlist = registerBenchmark("rerank", measureRerank);

} // namespace
} // namespace twinscope::bench
