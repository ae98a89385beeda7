#include "builtin/BertGraph.h"

#include "builtin/Labels.h"
#include "engine/Failures.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace twinscope {
namespace {

using Value = Graph::Value;

constexpr qint64 maxWeights = 530'000'000; // In single precision they fill an ONNX graph.

/// What transformers calls the parts of a layer.
struct LayerNames {
    QString layers, query, key, value, attended, attentionNorm, widen, narrow, outputNorm;
};

const LayerNames bertLayer{"encoder.layer.",       "attention.self.query",   "attention.self.key",
                           "attention.self.value", "attention.output.dense", "attention.output.LayerNorm",
                           "intermediate.dense",   "output.dense",           "output.LayerNorm"};
const LayerNames distilledLayer{"transformer.layer.", "attention.q_lin",   "attention.k_lin",
                                "attention.v_lin",    "attention.out_lin", "sa_layer_norm",
                                "ffn.lin1",           "ffn.lin2",          "output_layer_norm"};

struct Architecture {
    QString type; ///< Its `model_type`, with which the names of its encoder's weights begin.
    const LayerNames* layer;
    bool hasTokenTypes;
    QString pool;
    QByteArray poolActivation;
    QString head;
};

const QList<Architecture> architectures{
    {"bert", &bertLayer, true, "bert.pooler.dense", "Tanh", "classifier"},
    {"distilbert", &distilledLayer, false, "pre_classifier", "Relu", "classifier"},
    {"roberta", &bertLayer, true, "classifier.dense", "Tanh", "classifier.out_proj"}};

/// The first of these settings that is present, since architectures differ in what they call them.
Json setting(const Json& config, std::initializer_list<const char*> names)
{
    for (const char* name : names) {
        if (config.contains(name))
            return config.at(name);
    }
    return {};
}

QString textOf(const Json& config, std::initializer_list<const char*> names, const QString& usual)
{
    const Json value = setting(config, names);
    return value.is_null()     ? usual
           : value.is_string() ? value.get<QString>()
                               : QString::fromUtf8(dumpJson(value));
}

/// 0 unless it is a positive whole number.
int sizeOf(const Json& config, std::initializer_list<const char*> names)
{
    const Json value = setting(config, names);
    return value.is_number_integer() && value > 0 && value < (1 << 24) ? value.get<int>() : 0;
}

struct Sizes {
    explicit Sizes(const Json& config)
        : width(sizeOf(config, {"hidden_size", "dim", "d_model"})),
          inner(sizeOf(config, {"intermediate_size", "hidden_dim", "encoder_ffn_dim"})),
          heads(sizeOf(config, {"num_attention_heads", "n_heads"})),
          layers(sizeOf(config, {"num_hidden_layers", "n_layers"}))
    {
    }

    std::int64_t width;
    std::int64_t inner;
    std::int64_t heads;
    int layers;
};

[[noreturn]] void throwNeedsExport(const QString& name, const QString& value)
{
    failModel(Tr::tr("Twinscope runs model.safetensors only for plain BERT, DistilBERT and RoBERTa, and "
                     "this model has “%1: %2”. Export it to ONNX, and choose the folder of the export.")
                  .arg(name, value));
}

const Architecture& architectureOf(const Json& config)
{
    const QString type = textOf(config, {"model_type"}, Tr::tr("none"));
    const auto found = std::ranges::find(architectures, type, &Architecture::type);
    if (found == architectures.end())
        throwNeedsExport("model_type", type);
    return *found;
}

QString activationOf(const Json& config)
{
    return textOf(config, {"hidden_act", "activation"}, "gelu");
}

/// Values are [1, tokens, width].
class Builder
{
public:
    Builder(const Json& config, const QString& weightsPath)
        : m_config(config), m_architecture(architectureOf(config)), m_sizes(config), m_weights(weightsPath)
    {
    }

    std::unique_ptr<OnnxNetwork> build()
    {
        // The graph is held twice while the runtime reads it.
        requireMemory(m_weights.count() * 4 * 5 / 2);
        if (m_weights.count() > maxWeights)
            failModel(Tr::tr("The model's weights take more than 2 GB. Export it to "
                             "ONNX, or choose a smaller model."));
        Value x = embed();
        for (int i = 0; i < m_sizes.layers; ++i) {
            // Only the first token is read, so the last layer works out nothing for the others.
            const Value kept =
                i + 1 < m_sizes.layers ? x : m_graph.node("Gather", {x, integer(0)}, {{"axis", 1}});
            x = layer(m_architecture.type + '.' + m_architecture.layer->layers + QString::number(i) + '.', x,
                      kept);
        }
        x = m_graph.node("Flatten", {x});
        x = m_graph.node(m_architecture.poolActivation,
                         {linear(m_architecture.pool, x, m_sizes.width, m_sizes.width)});
        x = linear(m_architecture.head, x, labelsOf(m_config).size(), m_sizes.width);
        // What training on other tasks leaves behind, and transformers passes over too.
        m_weights.requireAllRead({m_architecture.type + ".embeddings.position_ids",
                                  m_architecture.type + ".embeddings.token_type_ids", "roberta.pooler.",
                                  "cls.", "lm_head.", "vocab_"});
        return std::make_unique<OnnxNetwork>(std::move(m_graph), x);
    }

private:
    Value integer(std::int64_t value)
    {
        return m_graph.constant(
            {ElementType::Int64, {1}, {reinterpret_cast<const char*>(&value), sizeof(value)}});
    }

    Value linear(const QString& name, const Value& x, std::int64_t outputs, std::int64_t inputs)
    {
        return m_graph.linear(x, m_weights.floats(name + ".weight", {outputs, inputs}), outputs,
                              m_weights.floats(name + ".bias", {outputs}));
    }

    Value normalised(const QString& name, const Value& x, const Value& addend)
    {
        const Json epsilon =
            m_architecture.layer == &bertLayer ? setting(m_config, {"layer_norm_eps"}) : Json();
        const bool isOld = m_weights.contains(name + ".gamma");
        return m_graph.layerNorm(m_graph.node("Add", {x, addend}),
                                 m_weights.floats(name + (isOld ? ".gamma" : ".weight"), {m_sizes.width}),
                                 m_weights.floats(name + (isOld ? ".beta" : ".bias"), {m_sizes.width}),
                                 epsilon.is_number() ? epsilon.get<double>() : 1e-12);
    }

    Value embed()
    {
        const QString prefix = m_architecture.type + ".embeddings.";
        const auto lookUp = [&](const char* table, const char* rows, const Value& indices) {
            const Shape shape{sizeOf(m_config, {rows}), m_sizes.width};
            return m_graph.node(
                "Gather",
                {m_graph.constant(m_weights.floats(prefix + table + ".weight", shape), shape), indices});
        };
        const Value ids = m_graph.input("input_ids", ElementType::Int64);
        Value x = lookUp("word_embeddings", "vocab_size", ids);
        if (m_architecture.hasTokenTypes) {
            const Value types = m_graph.input("token_type_ids", ElementType::Int64);
            x = m_graph.node("Add", {x, lookUp("token_type_embeddings", "type_vocab_size", types)});
        }
        return normalised(prefix + "LayerNorm", x,
                          lookUp("position_embeddings", "max_position_embeddings", positions(ids)));
    }

    /// For RoBERTa a padding token, which a text can spell out, is not counted and takes the position before
    /// the first. For the others that is -1, which no token has.
    Value positions(const Value& ids)
    {
        const Value padding = integer(firstPosition(m_config) - 1);
        const Value counts =
            m_graph.node("Cast", {m_graph.node("Not", {m_graph.node("Equal", {ids, padding})})},
                         {{"to", static_cast<std::int64_t>(ElementType::Int64)}});
        const Value running = m_graph.node("CumSum", {counts, integer(1)});
        return m_graph.node("Add", {m_graph.node("Mul", {running, counts}), padding});
    }

    /// The new values of the tokens `kept`, which attend to `all`.
    Value layer(const QString& prefix, const Value& all, const Value& kept)
    {
        const LayerNames& names = *m_architecture.layer;
        const std::int64_t width = m_sizes.width;
        Value x = m_graph.node("com.microsoft:MultiHeadAttention",
                               {linear(prefix + names.query, kept, width, width),
                                linear(prefix + names.key, all, width, width),
                                linear(prefix + names.value, all, width, width)},
                               {{"num_heads", m_sizes.heads}});
        x = normalised(prefix + names.attentionNorm, linear(prefix + names.attended, x, width, width), kept);
        const Value wide = m_graph.node(activationOf(m_config) == "relu" ? "Relu" : "com.microsoft:Gelu",
                                        {linear(prefix + names.widen, x, m_sizes.inner, width)});
        return normalised(prefix + names.outputNorm,
                          linear(prefix + names.narrow, wide, width, m_sizes.inner), x);
    }

    const Json& m_config;
    const Architecture& m_architecture;
    const Sizes m_sizes;
    Safetensors m_weights;
    Graph m_graph;
};

} // namespace

void requireBertArchitecture(const Json& config)
{
    architectureOf(config);
    if (const QString activation = activationOf(config); activation != "gelu" && activation != "relu")
        throwNeedsExport("hidden_act", activation);
    for (const auto& [name, usual] :
         {std::pair{"position_embedding_type", "absolute"}, {"is_decoder", "false"}, {"auto_map", "{}"}}) {
        if (const QString value = textOf(config, {name}, usual); value != usual)
            throwNeedsExport(name, value.left(60));
    }
    const Sizes sizes(config);
    if (sizes.width == 0 || sizes.inner == 0 || sizes.layers == 0 || sizes.heads == 0 ||
        sizes.width % sizes.heads != 0)
        failModel(Tr::tr("The model's config.json does not give the sizes of its layers. "
                         "Copy it again from where the model came from."));
}

std::unique_ptr<OnnxNetwork> bertClassifier(const Json& config, const QString& weightsPath)
{
    requireBertArchitecture(config);
    return Builder(config, weightsPath).build();
}

int firstPosition(const Json& config)
{
    const QString type = textOf(config, {"model_type"}, {});
    if (!type.contains("roberta") && type != "camembert" && type != "mpnet" && type != "longformer")
        return 0;
    return (setting(config, {"pad_token_id"}).is_number_integer() ? sizeOf(config, {"pad_token_id"}) : 1) + 1;
}

double workPerToken(const Json& config)
{
    const Sizes sizes(config);
    const double layers = sizes.layers + sizeOf(config, {"decoder_layers"});
    return 2 * layers * static_cast<double>(sizes.width * (4 * sizes.width + 2 * sizes.inner));
}

} // namespace twinscope
