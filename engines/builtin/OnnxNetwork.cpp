#include "builtin/OnnxNetwork.h"

#include "engine/Failures.h"

#include <QFileInfo>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace twinscope {
namespace {

Session sessionOf(const ModelFiles& files)
{
    const QStringList names = onnxFilesAmong(files.files.keys());
    const QString path = files.file(names.value(0, "model.onnx")).path;
    qint64 bytes = QFileInfo(path).size();
    QStringList weights;
    if (names.size() > 1) {
        bytes += QFileInfo(files.file(names.last()).path).size();
        weights.append(names.last().section('/', -1));
    }
    requireMemory(2 * bytes); // The runtime reads the weights, and then lays them out afresh.
    return {path, weights};
}

} // namespace

OnnxNetwork::OnnxNetwork(const ModelFiles& files, const QByteArrayList& results) : m_session(sessionOf(files))
{
    for (const QByteArray& name : m_session.inputs().keys()) {
        if (name != "input_ids" && name != "attention_mask" && name != "token_type_ids")
            throwWrongGraph(Tr::tr("it asks for “%1”").arg(QString::fromUtf8(name)));
    }
    const auto result =
        std::ranges::find_if(results, [this](const QByteArray& name) { return m_session.hasOutput(name); });
    if (result == results.end() || !m_session.inputs().contains("input_ids"))
        throwWrongGraph(Tr::tr("it does not turn input_ids into %1").arg(QString::fromUtf8(results.first())));
    m_result = *result;
}

OnnxNetwork::OnnxNetwork(Graph graph, const Graph::Value& result)
    : m_session(std::move(graph), result), m_result(Graph::result)
{
}

FloatTensor OnnxNetwork::run(const std::vector<Tokens>& texts) const
{
    std::vector<std::int64_t> ids;
    std::vector<std::int64_t> types;
    for (const Tokens& text : texts) {
        ids.insert(ids.end(), text.ids.begin(), text.ids.end());
        types.insert(types.end(), text.types.begin(), text.types.end());
        types.resize(ids.size());
    }
    std::vector<std::int64_t> ones(ids.size(), 1);
    const Shape shape{std::ssize(texts), std::ssize(texts.front().ids)};
    return m_session.run({{"input_ids", ElementType::Int64, shape, ids.data()},
                          {"attention_mask", ElementType::Int64, shape, ones.data()},
                          {"token_type_ids", ElementType::Int64, shape, types.data()}},
                         m_result.constData());
}

void throwWrongGraph(const QString& detail)
{
    failModel(Tr::tr("The model is not a network that Twinscope can run (%1). Export it again, for text "
                     "classification or for sentence embeddings.")
                  .arg(detail));
}

} // namespace twinscope
