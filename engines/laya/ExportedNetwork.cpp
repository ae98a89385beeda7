#include "engine/Failures.h"
#include "laya/LayaNetwork.h"
#include "onnx/Session.h"

#include <QFileInfo>

namespace twinscope::laya {
namespace {

[[noreturn]] void throwNotLaya()
{
    failModel(Tr::tr("The ONNX file holds another network than Laya's, which turns input_ids, "
                     "attention_mask, marker_pos, marker_mask and qtype into one logit for each option. "
                     "Export it with the maker's script, or use model.safetensors."));
}

Session load(const ModelFiles& files)
{
    const QStringList names = onnxFilesAmong(files.files.keys());
    const QFileInfo graph(files.file(names.value(0)).path);
    // Loading holds two copies of the weights that are inside the graph, and one of those beside it.
    qint64 bytes = 2 * graph.size();
    QStringList weightFiles;
    for (const QString& name : names.mid(1)) {
        const QFileInfo weights(files.file(name).path);
        bytes += weights.size();
        if (weights.path() == graph.path())
            weightFiles.append(weights.fileName());
    }
    requireMemory(bytes);
    return {graph.filePath(), weightFiles};
}

class ExportedNetwork : public Network
{
public:
    explicit ExportedNetwork(const ModelFiles& files) : m_session(load(files))
    {
        const QByteArrayList wanted{"attention_mask", "input_ids", "marker_mask", "marker_pos", "qtype"};
        if (m_session.inputs().keys() != wanted || !m_session.hasOutput("logits"))
            throwNotLaya();
    }

    QString precision() const override { return "as exported"; }

    /// One at a time: an export may be quantised by the batch, or have its example's batch size built in.
    std::vector<std::vector<float>> logits(const std::vector<Sequence>& sequences) const override
    {
        std::vector<std::vector<float>> logits;
        logits.reserve(sequences.size());
        for (const Sequence& sequence : sequences)
            logits.push_back(run(sequence));
        return logits;
    }

    void abandon() override { m_session.abandon(); }

private:
    std::vector<float> run(const Sequence& sequence) const
    {
        std::vector<std::int64_t> ids(sequence.ids.begin(), sequence.ids.end());
        std::vector<std::int64_t> markers(sequence.markers.begin(), sequence.markers.end());
        std::vector<std::int64_t> ones(ids.size(), 1);
        std::vector<std::uint8_t> trues(markers.size(), 1);
        std::int64_t type = typeNumber(sequence.type);
        const Shape tokens{1, std::ssize(ids)};
        const Shape options{1, std::ssize(markers)};
        // Versions of the script differ here.
        const SessionInput markerMask =
            m_session.inputs()["marker_mask"] == ElementType::Bool
                ? SessionInput{"marker_mask", ElementType::Bool, options, trues.data()}
                : SessionInput{"marker_mask", ElementType::Int64, options, ones.data()};
        FloatTensor result = m_session.run({{"input_ids", ElementType::Int64, tokens, ids.data()},
                                            {"attention_mask", ElementType::Int64, tokens, ones.data()},
                                            {"marker_pos", ElementType::Int64, options, markers.data()},
                                            markerMask,
                                            {"qtype", ElementType::Int64, {1}, &type}},
                                           "logits");
        if (result.shape != options)
            throwNotLaya();
        return std::move(result.values);
    }

    Session m_session;
};

} // namespace

std::unique_ptr<Network> exportedNetwork(const ModelFiles& files)
{
    return std::make_unique<ExportedNetwork>(files);
}

} // namespace twinscope::laya
