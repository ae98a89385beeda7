#include "builtin/MachineSpeed.h"

#include "builtin/OnnxNetwork.h"

#include <QElapsedTimer>
#include <QThread>

#include <cstdint>
#include <future>
#include <utility>
#include <vector>

namespace twinscope {
namespace {

constexpr std::int64_t width = 768;
constexpr int tokens = 96;
constexpr int layers = 4;
constexpr qint64 durationNs = 200'000'000;
/// A real network also attends, normalises, and waits for weights that no cache holds.
constexpr double attainedShare = 0.7;

OnnxNetwork multiplications()
{
    Graph graph;
    const std::vector<float> weights(width * width, 1.0F / width);
    Graph::Value x = graph.node(
        "Gather", {graph.constant(weights, {width, width}), graph.input("input_ids", ElementType::Int64)});
    for (int layer = 0; layer < layers; ++layer)
        x = graph.linear(x, weights, width);
    return {std::move(graph), x};
}

double measure()
{
    const OnnxNetwork network = multiplications();
    const std::vector<Tokens> text{{std::vector<int>(tokens)}};
    const auto onOneCore = [&] {
        network.run(text);
        QElapsedTimer clock;
        clock.start();
        double work = 0;
        while (work == 0 || clock.nsecsElapsed() < durationNs) {
            network.run(text);
            work += 2.0 * layers * tokens * width * width;
        }
        return work / static_cast<double>(clock.nsecsElapsed()) * 1e9;
    };
    std::vector<std::future<double>> cores(QThread::idealThreadCount());
    for (std::future<double>& core : cores)
        core = std::async(std::launch::async, onOneCore);
    double speed = 0;
    for (std::future<double>& core : cores)
        speed += core.get();
    return speed * attainedShare;
}

} // namespace

double machineSpeed()
{
    static const Result<double> speed = attempt(measure);
    return speed ? *speed : 0;
}

} // namespace twinscope
