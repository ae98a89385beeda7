#pragma once

#include "onnx/Safetensors.h"

#include <QByteArrayList>
#include <QList>

#include <cstdint>
#include <variant>
#include <vector>

namespace twinscope {

/// Writes an ONNX graph of operator set 17. The few protobuf fields that this takes
/// are not worth a second copy of that library beside ONNX Runtime's own.
class Graph
{
public:
    /// The name of a tensor. An empty one leaves out an optional input.
    using Value = QByteArray;

    struct Attribute {
        const char* name;
        std::variant<std::int64_t, float> value;
    };

    /// A large constant. The file only names it, since each copy on its way through protobuf would be slow.
    struct Weights {
        Value name;
        Shape shape;
        std::vector<float> values;
    };

    static constexpr const char* result = "result";

    /// Of any shape.
    Value input(const char* name, ElementType type);
    Value constant(const StoredTensor& tensor);
    Value constant(std::vector<float> values, const Shape& shape);

    /// `operation` may start with a domain, as in "com.microsoft:Gelu".
    Value node(const QByteArray& operation, const QList<Value>& inputs,
               const QList<Attribute>& attributes = {});

    /// `weights` has a row for each output. `bias` may be empty.
    Value linear(const Value& x, std::vector<float> weights, std::int64_t outputs,
                 const std::vector<float>& bias = {});
    Value layerNorm(const Value& x, const std::vector<float>& scale, const std::vector<float>& bias,
                    double epsilon);

    /// The content of an ONNX file, whose output `result` is `output`. Call it once, and last.
    QByteArray finish(const Value& output);
    /// What the runtime must be given beside that file.
    const std::vector<Weights>& weights() const { return m_weights; }

private:
    void addNode(const QByteArray& operation, const QList<Value>& inputs, const QList<Attribute>& attributes,
                 const Value& output);
    Value addWeights(Weights weights);
    Value newName();

    int m_names = 0;
    QByteArray m_fields;
    std::vector<Weights> m_weights;
};

} // namespace twinscope
