#include "stats/Bootstrap.h"

#include <QtConcurrentMap>

namespace twinscope {

std::vector<int> Resample::copiesOf(std::size_t units)
{
    std::vector<int> copies(units);
    draw(units, [&copies](std::size_t unit) { ++copies[unit]; });
    return copies;
}

double Resample::meanOf(const Column& units)
{
    double sum = 0;
    draw(units.size(), [&](std::size_t unit) { sum += units[unit]; });
    return sum / static_cast<double>(units.size());
}

std::vector<Column> bootstrap(int rounds, const std::function<RoundFigures(Resample&)>& measure,
                              bool inParallel)
{
    std::vector<RoundFigures> results(rounds);
    const auto run = [&](RoundFigures& figures) {
        Resample resample(static_cast<int>(&figures - results.data()));
        figures = measure(resample);
    };
    if (inParallel)
        QtConcurrent::blockingMap(results, run);
    else
        std::ranges::for_each(results, run);

    std::vector<Column> columns(results.front().size());
    for (const RoundFigures& figures : results) {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (figures[i])
                columns[i].push_back(*figures[i]);
        }
    }
    return columns;
}

std::optional<Interval> bootstrapInterval(int rounds,
                                          const std::function<std::optional<double>(Resample&)>& measure)
{
    const std::vector<Column> values =
        bootstrap(rounds, [&measure](Resample& resample) { return RoundFigures{measure(resample)}; });
    return values[0].empty() ? std::nullopt : std::optional(percentileInterval(values[0]));
}

} // namespace twinscope
