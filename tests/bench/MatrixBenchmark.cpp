#include "Benchmark.h"
#include "onnx/Session.h"

#include <QElapsedTimer>
#include <QThread>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <future>

namespace twinscope::bench {
namespace {

/// The best rate at which ONNX Runtime multiplies two single-precision matrices on every core at once, in
/// floating-point operations a second.
Json measureMatrices(const QStringList& /*arguments*/)
{
    constexpr std::int64_t side = 1024;
    constexpr int productsInATurn = 8;
    std::vector<float> matrix(side * side, 1.0F / side);
    Graph graph;
    const Graph::Value product = graph.linear(graph.input("x", ElementType::Float), matrix, side);
    const Session session(std::move(graph), product);
    const auto multiply = [&] {
        for (int i = 0; i < productsInATurn; ++i)
            session.run({{"x", ElementType::Float, {side, side}, matrix.data()}});
    };
    double best = 0;
    for (int turn = 0; turn < 10; ++turn) {
        QElapsedTimer clock;
        clock.start();
        std::vector<std::future<void>> cores(QThread::idealThreadCount());
        for (std::future<void>& core : cores)
            core = std::async(std::launch::async, multiply);
        for (std::future<void>& core : cores)
            core.get();
        const auto work = static_cast<double>(2 * side * side * side * productsInATurn * std::ssize(cores));
        best = std::max(best, work / static_cast<double>(clock.nsecsElapsed()) * 1e9);
    }
    return {{"flops", best}};
}

const bool registeredMatrices = registerBenchmark("matrices", measureMatrices);

} // namespace
} // namespace twinscope::bench
