#include "onnx/Session.h"

#include "core/Tr.h"
#include "engine/Failures.h"
#include "onnx/Environment.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <onnxruntime_cxx_api.h>

#include <filesystem>
#include <functional>
#include <new>
#include <numeric>

namespace twinscope {
namespace {

std::int64_t countOf(const Shape& shape)
{
    return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
}

/// Neither copies nor owns `data`. The runtime never writes to what it is given.
Ort::Value tensorOver(const void* data, ElementType type, const Shape& shape)
{
    const size_t size = type == ElementType::Int64   ? 8
                        : type == ElementType::Float ? 4
                        : type == ElementType::Bool  ? 1
                                                     : 2;
    return Ort::Value::CreateTensor(Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault),
                                    const_cast<void*>(data), countOf(shape) * size, shape.data(),
                                    shape.size(), static_cast<ONNXTensorElementDataType>(type));
}

/// Adds the runtime's own words to `message`. A lack of memory has a plainer message further up.
[[noreturn]] void throwFor(const Ort::Exception& error, const QString& message)
{
    const QString reason = QString::fromUtf8(error.what()).simplified();
    if (reason.contains("bad_alloc") || reason.contains("bad allocation") ||
        reason.contains("Failed to allocate"))
        throw std::bad_alloc();
    failModel(message + " (" + reason.left(300) + ')');
}

/// The runtime's own words for this come last, after its source file and function.
void requireKnownFormat(const Ort::Exception& error, const QString& path)
{
    static const QRegularExpression format(R"(IR version: (\d+), max supported IR version: (\d+))");
    static const QRegularExpression operators(R"(Opset (\d+) is under development.* is till opset (\d+))");
    const QString reason = QString::fromUtf8(error.what()).simplified();
    const QString shown = QDir::toNativeSeparators(path);
    if (const auto match = format.match(reason); match.hasMatch())
        failModel(
            Tr::tr("“%1” is in a newer ONNX format (IR version %2) than this Twinscope can read. Ask its "
                   "maker to export it again with IR version %3 or lower.")
                .arg(shown, match.captured(1), match.captured(2)));
    if (const auto match = operators.match(reason); match.hasMatch())
        failModel(
            Tr::tr("“%1” uses newer ONNX operators (opset %2) than this Twinscope can run. Ask its maker "
                   "to export it again with opset %3 or lower.")
                .arg(shown, match.captured(1), match.captured(2)));
}

/// Looks for the protobuf form of the entry that names a tensor's file: the key "location", then its value.
void requireKnownWeightFiles(const QString& path, const QStringList& weightFiles)
{
    constexpr qint64 chunkBytes = 1 << 20;
    constexpr qint64 overlap = 256;
    const QByteArray key = QByteArrayLiteral("\x0a\x08location\x12");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return; // Loading says why.
    for (qint64 start = 0; start < file.size() && file.seek(start); start += chunkBytes) {
        const QByteArray chunk = file.read(chunkBytes + overlap);
        for (qsizetype at = chunk.indexOf(key); at >= 0 && at < chunkBytes; at = chunk.indexOf(key, at + 1)) {
            const QByteArray rest = chunk.mid(at + key.size(), overlap);
            const QString name = QString::fromUtf8(rest.mid(1, rest.isEmpty() ? 0 : uchar(rest.front())));
            if (!weightFiles.contains(name))
                failModel(
                    Tr::tr("“%1” takes its weights from “%2”, which is missing or has an unusual "
                           "name. Twinscope expects them beside it, in “%3”.")
                        .arg(QDir::toNativeSeparators(path), name, QFileInfo(path).fileName() + ".data"));
        }
    }
}

} // namespace

struct Session::Runtime {
    const std::shared_ptr<Ort::Env> environment = sharedEnvironment();
    Ort::SessionOptions options;
    Ort::Session session{nullptr};
    Ort::RunOptions runOptions;
    QMap<QByteArray, ElementType> inputs;
    QByteArrayList outputs;

    Runtime()
    {
        options.AddConfigEntry("session.use_env_allocators", "1");
        options.SetIntraOpNumThreads(1);
        options.DisableMemPattern();  // It would keep a plan for every shape of batch.
        options.DisableCpuMemArena(); // Each session would keep the most that it ever needed.
    }

    /// The runtime copies them as it loads the graph.
    void addWeights(const std::vector<Graph::Weights>& weights)
    {
        std::vector<std::string> names;
        std::vector<Ort::Value> tensors;
        for (const Graph::Weights& each : weights) {
            names.push_back(each.name.toStdString());
            tensors.push_back(tensorOver(each.values.data(), ElementType::Float, each.shape));
        }
        if (!names.empty())
            options.AddExternalInitializers(names, tensors);
    }

    void readNames()
    {
        const Ort::AllocatorWithDefaultOptions allocator;
        for (size_t i = 0; i < session.GetInputCount(); ++i) {
            const Ort::TypeInfo type = session.GetInputTypeInfo(i);
            const int element = type.GetONNXType() == ONNX_TYPE_TENSOR
                                    ? type.GetTensorTypeAndShapeInfo().GetElementType()
                                    : 0;
            inputs.insert(session.GetInputNameAllocated(i, allocator).get(),
                          static_cast<ElementType>(element));
        }
        for (size_t i = 0; i < session.GetOutputCount(); ++i)
            outputs.append(session.GetOutputNameAllocated(i, allocator).get());
    }

    FloatTensor run(const std::vector<SessionInput>& given, const char* output)
    {
        std::vector<const char*> names;
        std::vector<Ort::Value> values;
        for (const SessionInput& input : given) {
            if (!inputs.contains(input.name))
                continue;
            names.push_back(input.name);
            values.push_back(tensorOver(input.data, input.type, input.shape));
        }
        const auto results = session.Run(runOptions, names.data(), values.data(), values.size(), &output, 1);
        const auto type = results.front().GetTensorTypeAndShapeInfo();
        if (type.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
            failModel(Tr::tr("The model's results are not in single precision. Use its "
                             "full-precision ONNX file."));
        const auto* first = results.front().GetTensorData<float>();
        return {type.GetShape(), {first, first + type.GetElementCount()}};
    }
};

Session::Session(Graph graph, const Graph::Value& output)
{
    try {
        m_runtime = std::make_unique<Runtime>();
        m_runtime->options.SetGraphOptimizationLevel(ORT_ENABLE_BASIC); // It is written as it should run.
        const QByteArray file = graph.finish(output);
        m_runtime->addWeights(graph.weights());
        m_runtime->session =
            Ort::Session(*m_runtime->environment, file.constData(), file.size(), m_runtime->options);
        m_runtime->readNames();
    } catch (const Ort::Exception& error) {
        throwFor(error,
                 Tr::tr("ONNX Runtime cannot run this model. Install Twinscope again, with ONNX Runtime "
                        "1.20 or newer."));
    }
}

Session::Session(const QString& path, const QStringList& weightFiles)
{
    requireKnownWeightFiles(path, weightFiles);
    try {
        m_runtime = std::make_unique<Runtime>();
        const std::filesystem::path native = QFileInfo(path).filesystemFilePath();
        m_runtime->session = Ort::Session(*m_runtime->environment, native.c_str(), m_runtime->options);
        m_runtime->readNames();
    } catch (const Ort::Exception& error) {
        requireKnownFormat(error, path);
        throwFor(error, Tr::tr("“%1” or its weights are cut off or damaged. Copy or export the model again.")
                            .arg(QDir::toNativeSeparators(path)));
    }
}

Session::Session(Session&& other) noexcept = default;

Session::~Session() = default;

const QMap<QByteArray, ElementType>& Session::inputs() const
{
    return m_runtime->inputs;
}

bool Session::hasOutput(const QByteArray& name) const
{
    return m_runtime->outputs.contains(name);
}

FloatTensor Session::run(const std::vector<SessionInput>& inputs, const char* output) const
{
    try {
        return m_runtime->run(inputs, output);
    } catch (const Ort::Exception& error) {
        throwFor(error, Tr::tr("The model could not be run. Check that all files in its folder come from the "
                               "same model."));
    }
}

void Session::abandon()
{
    m_runtime->runOptions.SetTerminate();
}

} // namespace twinscope
