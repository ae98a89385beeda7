#pragma once

#include "core/Result.h"

#include <memory>
#include <vector>

namespace twinscope {

/// A text's meaning, as a vector of length 1.
using Embedding = std::vector<double>;

/// A BERT-style network on ONNX Runtime. A run stays on the thread that asks for it, and many threads may
/// ask at once: they share the weights and never wait for each other.
class OnnxEncoder
{
public:
    /// Throws Failure of kind Model.
    explicit OnnxEncoder(const QString& path);
    ~OnnxEncoder();

    /// The mean of each text's token vectors. The texts must have the same number of tokens: without
    /// padding, no work is wasted and a text's result owes nothing to the others. Throws Failure of kind
    /// Model.
    std::vector<Embedding> embed(const std::vector<std::vector<int>>& texts) const;

    /// Makes the runs under way, and all later ones, fail at once. Any thread may call it.
    void abandon();

private:
    struct Runtime;
    std::unique_ptr<Runtime> m_runtime;
};

} // namespace twinscope
