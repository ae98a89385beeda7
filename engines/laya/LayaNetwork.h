#pragma once

#include "laya/LayaFormat.h"

#include <memory>
#include <vector>

namespace twinscope::laya {

/// Laya's network on ONNX Runtime. A run stays on the thread that asks for it, and many threads may ask at
/// once. Everything here throws Failure of kind Model, or std::bad_alloc.
class Network
{
public:
    virtual ~Network() = default;

    /// For the engine's identity.
    virtual QString precision() const = 0;

    /// For each sequence, a logit for each of its markers, which owes nothing to the other sequences. They
    /// must have equally many ids, so that nothing is padded, and equally many markers.
    virtual std::vector<std::vector<float>> logits(const std::vector<Sequence>& sequences) const = 0;

    /// Makes the runs under way, and all later ones, fail at once. Any thread may call it.
    virtual void abandon() = 0;
};

inline const QString checkpointFile = QStringLiteral("model.safetensors");

/// Our own graph round the weights of `checkpointFile`.
std::unique_ptr<Network> checkpointNetwork(const ModelFiles& files, const Settings& settings,
                                           const Progress& progress);

/// The graph that the maker's export script writes.
std::unique_ptr<Network> exportedNetwork(const ModelFiles& files);

} // namespace twinscope::laya
