#include "onnx/Graph.h"

#include <array>
#include <bit>
#include <utility>

namespace twinscope {
namespace {

// The field numbers of onnx.proto, by message.
enum ModelField { ModelIrVersion = 1, ModelGraph = 7, ModelOperatorSet = 8 };
enum OperatorSetField { SetDomain = 1, SetVersion = 2 };
enum GraphField { GraphNode = 1, GraphName = 2, GraphConstant = 5, GraphInput = 11, GraphOutput = 12 };
enum NodeField { NodeInput = 1, NodeOutput = 2, NodeOperation = 4, NodeAttribute = 5, NodeDomain = 7 };
enum AttributeField { AttributeName = 1, AttributeFloat = 2, AttributeInt = 3, AttributeType = 20 };
enum TensorField {
    TensorSide = 1,
    TensorType = 2,
    TensorName = 8,
    TensorBytes = 9,
    TensorSource = 13,
    TensorIsExternal = 14
};
enum EntryField { EntryKey = 1, EntryValue = 2 };
enum ValueField { ValueName = 1, ValueType = 2, TypeTensor = 1, TensorElement = 1 };

/// In bytes. The runtime reads small constants, such as axes, before it takes the weights.
constexpr qsizetype largestInnerConstant = 1024;

QByteArray varint(quint64 value)
{
    QByteArray bytes;
    for (; value >= 128; value >>= 7)
        bytes.append(static_cast<char>((value & 127) | 128));
    return bytes.append(static_cast<char>(value));
}

QByteArray numberField(int field, qint64 value)
{
    return varint(field << 3) + varint(value);
}

QByteArray floatField(int field, float value)
{
    const auto bytes = std::bit_cast<std::array<char, 4>>(value);
    return varint(field << 3 | 5).append(bytes.data(), bytes.size());
}

QByteArray bytesField(int field, const QByteArray& content)
{
    return varint(field << 3 | 2) + varint(content.size()) + content;
}

QByteArray typedValue(const QByteArray& name, ElementType type)
{
    const QByteArray tensor = numberField(TensorElement, static_cast<int>(type));
    return bytesField(ValueName, name) + bytesField(ValueType, bytesField(TypeTensor, tensor));
}

QByteArray tensorHead(const QByteArray& name, ElementType type, const Shape& shape)
{
    QByteArray head = bytesField(TensorName, name) + numberField(TensorType, static_cast<int>(type));
    for (const std::int64_t side : shape)
        head += numberField(TensorSide, side);
    return head;
}

QByteArray attributeMessage(const Graph::Attribute& attribute)
{
    const QByteArray name = bytesField(AttributeName, attribute.name);
    if (const float* real = std::get_if<float>(&attribute.value))
        return name + floatField(AttributeFloat, *real) + numberField(AttributeType, 1);
    return name + numberField(AttributeInt, std::get<std::int64_t>(attribute.value)) +
           numberField(AttributeType, 2);
}

QByteArray operatorSet(const char* domain, int version)
{
    return bytesField(ModelOperatorSet, bytesField(SetDomain, domain) + numberField(SetVersion, version));
}

} // namespace

Graph::Value Graph::input(const char* name, ElementType type)
{
    m_fields.append(bytesField(GraphInput, typedValue(name, type)));
    return name;
}

Graph::Value Graph::constant(const StoredTensor& tensor)
{
    Value name = newName();
    m_fields += bytesField(GraphConstant, tensorHead(name, tensor.type, tensor.shape) +
                                              bytesField(TensorBytes, tensor.bytes));
    return name;
}

Graph::Value Graph::constant(std::vector<float> values, const Shape& shape)
{
    const auto bytes = std::ssize(values) * qsizetype{sizeof(float)};
    if (bytes > largestInnerConstant)
        return addWeights({newName(), shape, std::move(values)});
    return constant({ElementType::Float, shape, {reinterpret_cast<const char*>(values.data()), bytes}});
}

Graph::Value Graph::addWeights(Weights weights)
{
    // The runtime wants a file's name here, and never opens it.
    const QByteArray location = bytesField(EntryKey, "location") + bytesField(EntryValue, "memory");
    m_fields +=
        bytesField(GraphConstant, tensorHead(weights.name, ElementType::Float, weights.shape) +
                                      bytesField(TensorSource, location) + numberField(TensorIsExternal, 1));
    return m_weights.emplace_back(std::move(weights)).name;
}

Graph::Value Graph::node(const QByteArray& operation, const QList<Value>& inputs,
                         const QList<Attribute>& attributes)
{
    Value output = newName();
    addNode(operation, inputs, attributes, output);
    return output;
}

Graph::Value Graph::linear(const Value& x, std::vector<float> weights, std::int64_t outputs,
                           const std::vector<float>& bias)
{
    const std::int64_t inputs = std::ssize(weights) / outputs;
    const Value product = node("com.microsoft:FusedMatMul",
                               {x, constant(std::move(weights), {outputs, inputs})}, {{"transB", 1}});
    return bias.empty() ? product : node("Add", {product, constant(bias, {outputs})});
}

Graph::Value Graph::layerNorm(const Value& x, const std::vector<float>& scale, const std::vector<float>& bias,
                              double epsilon)
{
    QList<Value> inputs{x, constant(scale, {std::ssize(scale)})};
    if (!bias.empty())
        inputs.append(constant(bias, {std::ssize(bias)}));
    return node("LayerNormalization", inputs, {{"epsilon", static_cast<float>(epsilon)}});
}

QByteArray Graph::finish(const Value& output)
{
    addNode("Identity", {output}, {}, result);
    m_fields +=
        bytesField(GraphName, "twinscope") + bytesField(GraphOutput, typedValue(result, ElementType::Float));
    return numberField(ModelIrVersion, 8) + operatorSet("", 17) + operatorSet("com.microsoft", 1) +
           bytesField(ModelGraph, m_fields);
}

void Graph::addNode(const QByteArray& operation, const QList<Value>& inputs,
                    const QList<Attribute>& attributes, const Value& output)
{
    const QByteArrayList parts = operation.split(':');
    QByteArray message = bytesField(NodeOperation, parts.last()) + bytesField(NodeOutput, output);
    if (parts.size() > 1)
        message += bytesField(NodeDomain, parts.first());
    for (const Value& value : inputs)
        message += bytesField(NodeInput, value);
    for (const Attribute& attribute : attributes)
        message += bytesField(NodeAttribute, attributeMessage(attribute));
    m_fields.append(bytesField(GraphNode, message));
}

Graph::Value Graph::newName()
{
    return 'v' + QByteArray::number(m_names++);
}

} // namespace twinscope
