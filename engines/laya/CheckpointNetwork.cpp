#include "core/Parallel.h"
#include "laya/LayaNetwork.h"
#include "onnx/Session.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <future>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

namespace twinscope::laya {
namespace {

using Value = Graph::Value;

// The inputs of the stages. B is the number of sequences, L their length and K their number of options.
constexpr const char* idsInput = "ids";         ///< [B, L]
constexpr const char* tableInput = "table";     ///< [vocabulary, width], in the precision of the file.
constexpr const char* stateInput = "state";     ///< [B, L, width]: the result of the stage before.
constexpr const char* windowInput = "window";   ///< [1, 1, L, L]: added to a local layer's attention scores.
constexpr const char* typesInput = "types";     ///< [B, 1]
constexpr const char* markersInput = "markers"; ///< [B, K, 1]

/// The layers after the encoder are PyTorch's own, with its defaults.
constexpr double headNormEpsilon = 1e-5;
constexpr int headAttentionWidth = 64;
constexpr int headWidening = 4;

/// Each thread that loads a stage holds that stage's copies, so more would raise the peak of memory.
constexpr int mostLoaders = 4;

/// Writes the network as a chain of graphs, one for each layer. ONNX Runtime holds several copies of a
/// graph's weights while it loads it, and this way that is only one layer's for each thread.
class StageWriter
{
public:
    StageWriter(Safetensors& weights, const EncoderShape& shape, int tokenLimit)
        : m_weights(weights), m_shape(shape), m_width(shape.width), m_tokenLimit(tokenLimit)
    {
    }

    /// Reads the table of tokens into `stored`. It is given as an input, which the runtime does not copy.
    Session embedding(StoredTensor* stored)
    {
        *stored = m_weights.stored("encoder.embeddings.tok_embeddings.weight", {m_shape.vocabulary, m_width});
        const Value table = m_graph.input(tableInput, stored->type);
        const Value rows = m_graph.node("Gather", {table, m_graph.input(idsInput, ElementType::Int64)});
        const Value x = m_graph.node("Cast", {rows}, {{"to", static_cast<int>(ElementType::Float)}});
        return finish(encoderNorm(x, "encoder.embeddings.norm"));
    }

    Session encoderLayer(int layer)
    {
        const QString name = QStringLiteral("encoder.layers.%1.").arg(layer);
        const bool isLocal = m_shape.isLocal[layer];
        Value x = state();

        const Value normed = layer == 0 ? x : encoderNorm(x, name + "attn_norm");
        const auto projected = [&](int part) { return slice(normed, name + "attn.Wqkv.", m_width, part, 3); };
        const QList<Value> angles = rotation(isLocal ? m_shape.localRotaryBase : m_shape.globalRotaryBase);
        const auto turned = [&](int part) {
            return m_graph.node("com.microsoft:RotaryEmbedding", QList{projected(part)} + angles);
        };
        QList<Value> inputs{turned(0), turned(1), projected(2)};
        if (isLocal)
            inputs << Value() << Value() << m_graph.input(windowInput, ElementType::Float);
        x = add(x, linear(attention(inputs, m_shape.heads), name + "attn.Wo.", m_width, m_width));

        const Value mixed = encoderNorm(x, name + "mlp_norm");
        const auto widened = [&](int part) {
            return slice(mixed, name + "mlp.Wi.", m_shape.innerWidth, part, 2);
        };
        const Value gated = m_graph.node("Mul", {gelu(widened(0)), widened(1)});
        return finish(add(x, linear(gated, name + "mlp.Wo.", m_width, m_shape.innerWidth)));
    }

    Session questionType()
    {
        const Value table = m_graph.constant(m_weights.floats("type_emb.weight", {3, m_width}), {3, m_width});
        const Value row = m_graph.node("Gather", {table, m_graph.input(typesInput, ElementType::Int64)});
        return finish(add(encoderNorm(state(), "encoder.final_norm"), row));
    }

    /// Nothing reads the last layer's results but at the markers, so it works out no others.
    Session headLayer(int layer, bool isLast)
    {
        const QString name = QStringLiteral("head.layers.%1.").arg(layer);
        Value x = state();
        const Value normed = headNorm(x, name + "norm1");
        Value asking = normed;
        if (isLast) {
            const Value markers = m_graph.input(markersInput, ElementType::Int64);
            x = rowsAt(x, markers);
            asking = rowsAt(normed, markers);
        }
        const auto projected = [&](const Value& from, int part) {
            return slice(from, name + "self_attn.in_proj_", m_width, part, 3);
        };
        const Value attended = attention({projected(asking, 0), projected(normed, 1), projected(normed, 2)},
                                         std::max(1, m_shape.width / headAttentionWidth));
        x = add(x, linear(attended, name + "self_attn.out_proj.", m_width, m_width));

        const std::int64_t inner = headWidening * m_width;
        const Value widened = linear(headNorm(x, name + "norm2"), name + "linear1.", inner, m_width);
        return finish(add(x, linear(m_graph.node("Relu", {widened}), name + "linear2.", m_width, inner)));
    }

    /// Gives [B, K, 1].
    Session scorer(bool hasAllRows)
    {
        const Value x =
            hasAllRows ? rowsAt(state(), m_graph.input(markersInput, ElementType::Int64)) : state();
        const Value hidden = gelu(linear(headNorm(x, "scorer.0"), "scorer.1.", m_width, m_width));
        return finish(linear(hidden, "scorer.3.", 1, m_width));
    }

private:
    Session finish(const Value& output) { return {std::exchange(m_graph, Graph()), output}; }

    Value state() { return m_graph.input(stateInput, ElementType::Float); }
    Value add(const Value& a, const Value& b) { return m_graph.node("Add", {a, b}); }
    Value gelu(const Value& x) { return m_graph.node("com.microsoft:Gelu", {x}); }

    Value rowsAt(const Value& x, const Value& markers)
    {
        return m_graph.node("GatherND", {x, markers}, {{"batch_dims", 1}});
    }

    Value attention(const QList<Value>& inputs, int heads)
    {
        return m_graph.node("com.microsoft:MultiHeadAttention", inputs, {{"num_heads", heads}});
    }

    /// Every layer after the encoder has a bias, and none inside it.
    Value linear(const Value& x, const QString& name, std::int64_t outputs, std::int64_t inputs, int part = 0,
                 int parts = 1)
    {
        const std::vector<float> bias = name.startsWith("encoder.")
                                            ? std::vector<float>()
                                            : m_weights.floats(name + "bias", {parts * outputs}, part, parts);
        return m_graph.linear(x, m_weights.floats(name + "weight", {parts * outputs, inputs}, part, parts),
                              outputs, bias);
    }

    /// One of several layers that share a tensor. Splitting the weights once saves splitting every result.
    Value slice(const Value& x, const QString& name, std::int64_t outputs, int part, int parts)
    {
        return linear(x, name, outputs, m_width, part, parts);
    }

    Value encoderNorm(const Value& x, const QString& name)
    {
        return m_graph.layerNorm(x, m_weights.floats(name + ".weight", {m_width}), {}, m_shape.normEpsilon);
    }

    Value headNorm(const Value& x, const QString& name)
    {
        const std::vector<float> scale = m_weights.floats(name + ".weight", {m_width});
        return m_graph.layerNorm(x, scale, m_weights.floats(name + ".bias", {m_width}), headNormEpsilon);
    }

    /// The first position, and each position's cosines and sines. Angles are rounded as in Transformers.
    QList<Value> rotation(double base)
    {
        const int pairs = m_shape.width / m_shape.heads / 2;
        std::vector<float> cosines(static_cast<size_t>(m_tokenLimit) * pairs);
        std::vector<float> sines(cosines.size());
        for (int pair = 0; pair < pairs; ++pair) {
            const float speed = 1 / static_cast<float>(std::pow(base, static_cast<double>(pair) / pairs));
            for (int position = 0; position < m_tokenLimit; ++position) {
                const float angle = static_cast<float>(position) * speed;
                cosines[position * pairs + pair] = std::cos(angle);
                sines[position * pairs + pair] = std::sin(angle);
            }
        }
        return {m_graph.constant({ElementType::Int64, {1}, QByteArray(sizeof(std::int64_t), 0)}),
                m_graph.constant(cosines, {m_tokenLimit, pairs}),
                m_graph.constant(sines, {m_tokenLimit, pairs})};
    }

    Safetensors& m_weights;
    const EncoderShape& m_shape;
    const std::int64_t m_width;
    const int m_tokenLimit;
    Graph m_graph;
};

/// The weights in single precision, and for each core the results of a layer and its attention scores.
qint64 memoryNeeded(const Safetensors& weights, const EncoderShape& shape, qint64 tokens)
{
    const qint64 forACore = tokens * (8 * shape.width + 4 * shape.innerWidth + shape.heads * tokens);
    return (weights.count() + QThread::idealThreadCount() * forACore) * qint64{sizeof(float)};
}

std::vector<float> attentionWindow(std::int64_t length, int reach)
{
    std::vector<float> window(length * length, std::numeric_limits<float>::lowest());
    for (std::int64_t row = 0; row < length; ++row) {
        const auto first = window.begin() + row * length;
        std::fill(first + std::max<std::int64_t>(0, row - reach), first + std::min(length, row + reach + 1),
                  0.0F);
    }
    return window;
}

/// In the order in which they run. Of several faults, it throws the earliest stage's.
std::vector<Session> loadStages(Safetensors& weights, const EncoderShape& shape, const Settings& settings,
                                StoredTensor& table, const Progress& progress)
{
    std::vector<std::packaged_task<Session()>> tasks;
    const auto plan = [&](auto write, auto... arguments) {
        tasks.emplace_back([&weights, &shape, &settings, &progress, write, arguments...] {
            progress.step(0, 0);
            return (StageWriter(weights, shape, settings.tokenLimit).*write)(arguments...);
        });
    };
    plan(&StageWriter::embedding, &table);
    for (int layer = 0; layer < std::ssize(shape.isLocal); ++layer)
        plan(&StageWriter::encoderLayer, layer);
    plan(&StageWriter::questionType);
    for (int layer = 0; layer < settings.headLayers; ++layer)
        plan(&StageWriter::headLayer, layer, layer == settings.headLayers - 1);
    plan(&StageWriter::scorer, settings.headLayers == 0);

    std::atomic<size_t> next = 0;
    inParallel(mostLoaders, [&](size_t /*loader*/) {
        for (size_t task = next++; task < tasks.size(); task = next++)
            tasks[task]();
    });

    std::vector<Session> stages;
    stages.reserve(tasks.size());
    for (std::packaged_task<Session()>& task : tasks)
        stages.push_back(task.get_future().get());
    return stages;
}

class CheckpointNetwork : public Network
{
public:
    CheckpointNetwork(const ModelFiles& files, const Settings& settings, const Progress& progress)
        : m_shape(files)
    {
        Safetensors weights(files.file(checkpointFile).path);
        requireMemory(memoryNeeded(weights, m_shape, settings.tokenLimit));
        m_stages = loadStages(weights, m_shape, settings, m_table, progress);
        weights.requireAllRead({"act_head.", "temperature"}); // Neither bears on a probability.
    }

    QString precision() const override { return "fp32"; }

    std::vector<std::vector<float>> logits(const std::vector<Sequence>& sequences) const override
    {
        const std::int64_t count = std::ssize(sequences);
        const std::int64_t length = std::ssize(sequences.front().ids);
        const std::int64_t options = std::ssize(sequences.front().markers);
        std::vector<std::int64_t> ids;
        std::vector<std::int64_t> markers;
        std::vector<std::int64_t> types;
        for (const Sequence& sequence : sequences) {
            ids.insert(ids.end(), sequence.ids.begin(), sequence.ids.end());
            markers.insert(markers.end(), sequence.markers.begin(), sequence.markers.end());
            types.push_back(typeNumber(sequence.type));
        }
        std::vector<float> window = attentionWindow(length, m_shape.reach);

        FloatTensor state;
        for (const Session& stage : m_stages)
            state = stage.run({{idsInput, ElementType::Int64, {count, length}, ids.data()},
                               {tableInput, m_table.type, m_table.shape, m_table.bytes.constData()},
                               {stateInput, ElementType::Float, state.shape, state.values.data()},
                               {windowInput, ElementType::Float, {1, 1, length, length}, window.data()},
                               {typesInput, ElementType::Int64, {count, 1}, types.data()},
                               {markersInput, ElementType::Int64, {count, options, 1}, markers.data()}});
        std::vector<std::vector<float>> logits;
        for (auto first = state.values.begin(); first != state.values.end(); first += options)
            logits.emplace_back(first, first + options);
        return logits;
    }

    void abandon() override
    {
        for (Session& stage : m_stages)
            stage.abandon();
    }

private:
    const EncoderShape m_shape;
    StoredTensor m_table;
    std::vector<Session> m_stages;
};

} // namespace

std::unique_ptr<Network> checkpointNetwork(const ModelFiles& files, const Settings& settings,
                                           const Progress& progress)
{
    return std::make_unique<CheckpointNetwork>(files, settings, progress);
}

} // namespace twinscope::laya
