#pragma once

#include "onnx/Graph.h"

#include <memory>

namespace twinscope {

struct FloatTensor {
    Shape shape;
    std::vector<float> values;
};

/// A tensor that the caller keeps alive during a run.
struct SessionInput {
    const char* name;
    ElementType type;
    Shape shape;
    const void* data;
};

/// One graph on ONNX Runtime. A run stays on the thread that asks for it, and many threads may ask at once:
/// they share the weights and never wait for each other. Everything here throws Failure of kind Model, or
/// std::bad_alloc.
class Session
{
public:
    /// Finishes the graph, with `output` as its result.
    Session(Graph graph, const Graph::Value& output);
    /// An ONNX file. `weightFiles` are the names of the files beside it from which it may take weights; one
    /// that draws on any other is refused, since no hash would cover that.
    Session(const QString& path, const QStringList& weightFiles);
    Session(Session&& other) noexcept;
    ~Session();

    /// The tensors that the graph asks for.
    const QMap<QByteArray, ElementType>& inputs() const;
    bool hasOutput(const QByteArray& name) const;

    /// Inputs that the graph does not ask for are passed over.
    FloatTensor run(const std::vector<SessionInput>& inputs, const char* output = Graph::result) const;

    /// Makes the runs under way, and all later ones, fail at once. Any thread may call it.
    void abandon();

private:
    struct Runtime;
    std::unique_ptr<Runtime> m_runtime;
};

} // namespace twinscope
