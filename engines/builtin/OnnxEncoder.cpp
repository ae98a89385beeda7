#include "builtin/OnnxEncoder.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QDir>

#include <onnxruntime_cxx_api.h>

#include <array>
#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

constexpr qint64 maxFileBytes = (qint64{1} << 31) - 1; // The limit of the format.

[[noreturn]] void throwWrongKind(const QString& detail)
{
    throw Failure{{ErrorKind::Model,
                   Tr::tr("The ONNX file is not a similarity model that Twinscope can run (%1). Choose a "
                          "sentence-embedding model such as all-MiniLM-L6-v2.")
                       .arg(detail)}};
}

Ort::Env quietEnvironment()
{
    Ort::Env environment(ORT_LOGGING_LEVEL_FATAL, "twinscope");
    environment.DisableTelemetryEvents();
    return environment;
}

Embedding meanDirection(const float* vectors, int64_t count, int64_t width)
{
    Embedding sum(width);
    for (int64_t token = 0; token < count; ++token) {
        for (int64_t i = 0; i < width; ++i)
            sum[i] += vectors[token * width + i];
    }
    const double length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0));
    if (!std::isnormal(length))
        throwWrongKind(Tr::tr("its results are not usable numbers"));
    for (double& value : sum)
        value /= length;
    return sum;
}

} // namespace

struct OnnxEncoder::Runtime {
    Ort::Env environment = quietEnvironment();
    Ort::Session session{nullptr};
    Ort::RunOptions runOptions;
    std::vector<std::string> inputs;
    std::string output;

    void load(const QByteArray& file)
    {
        Ort::SessionOptions options;
        options.SetIntraOpNumThreads(1);
        options.SetGraphOptimizationLevel(ORT_ENABLE_ALL);
        options.DisableMemPattern(); // It would keep a plan for every shape of batch.
        session = Ort::Session(environment, file.constData(), file.size(), options);

        const Ort::AllocatorWithDefaultOptions allocator;
        for (size_t i = 0; i < session.GetInputCount(); ++i) {
            const std::string name = session.GetInputNameAllocated(i, allocator).get();
            if (name != "input_ids" && name != "attention_mask" && name != "token_type_ids")
                throwWrongKind(Tr::tr("it asks for “%1”").arg(QString::fromStdString(name)));
            inputs.push_back(name);
        }
        for (size_t i = 0; i < session.GetOutputCount(); ++i) {
            const std::string name = session.GetOutputNameAllocated(i, allocator).get();
            if (name == "last_hidden_state" || name == "token_embeddings")
                output = name;
        }
        if (output.empty() || std::ranges::count(inputs, "input_ids") == 0)
            throwWrongKind(Tr::tr("it does not turn input_ids into last_hidden_state"));
    }

    Ort::Value run(const std::vector<std::vector<int>>& texts)
    {
        std::vector<int64_t> ids;
        for (const std::vector<int>& text : texts)
            ids.insert(ids.end(), text.begin(), text.end());
        std::vector<int64_t> ones(ids.size(), 1);
        std::vector<int64_t> zeros(ids.size(), 0);
        const std::array<int64_t, 2> shape{std::ssize(texts), std::ssize(texts.front())};
        const auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);

        std::vector<const char*> names;
        std::vector<Ort::Value> values;
        for (const std::string& name : inputs) {
            std::vector<int64_t>& data = name == "input_ids" ? ids : name == "attention_mask" ? ones : zeros;
            names.push_back(name.c_str());
            values.push_back(
                Ort::Value::CreateTensor(memory, data.data(), data.size(), shape.data(), shape.size()));
        }
        const char* wanted = output.c_str();
        return std::move(
            session.Run(runOptions, names.data(), values.data(), values.size(), &wanted, 1).front());
    }
};

OnnxEncoder::OnnxEncoder(const QString& path)
{
    // Loaded from memory, so that weights in side files, which the hash does not cover, are not picked up.
    try {
        const auto file = readFile(path, maxFileBytes);
        if (!file)
            throw Failure{{ErrorKind::Model, file.error().message}};
        m_runtime = std::make_unique<Runtime>();
        m_runtime->load(*file);
    } catch (const std::exception& error) {
        throw Failure{
            {ErrorKind::Model,
             Tr::tr("“%1” could not be loaded. It may be damaged, or memory may be short: copy it "
                    "again, or close other programs. (%2)")
                 .arg(QDir::toNativeSeparators(path), QString::fromUtf8(error.what()).simplified())}};
    }
}

OnnxEncoder::~OnnxEncoder() = default;

std::vector<Embedding> OnnxEncoder::embed(const std::vector<std::vector<int>>& texts) const
{
    try {
        const Ort::Value result = m_runtime->run(texts);
        const auto type = result.GetTensorTypeAndShapeInfo();
        const std::vector<int64_t> shape = type.GetShape();
        if (type.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT || shape.size() != 3 ||
            shape[0] != std::ssize(texts) || shape[1] != std::ssize(texts.front()))
            throwWrongKind(Tr::tr("it does not give a full-precision vector for each token"));
        std::vector<Embedding> embeddings;
        for (int64_t text = 0; text < shape[0]; ++text)
            embeddings.push_back(meanDirection(result.GetTensorData<float>() + text * shape[1] * shape[2],
                                               shape[1], shape[2]));
        return embeddings;
    } catch (const std::exception& error) {
        throw Failure{
            {ErrorKind::Model,
             Tr::tr("The model could not be run. Check that its ONNX file and tokenizer.json belong "
                    "together, and that memory is not short. (%1)")
                 .arg(QString::fromUtf8(error.what()).simplified())}};
    }
}

void OnnxEncoder::abandon()
{
    m_runtime->runOptions.SetTerminate();
}

} // namespace twinscope
