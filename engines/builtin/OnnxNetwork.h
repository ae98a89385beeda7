#pragma once

#include "inprocess/ModelFiles.h"
#include "inprocess/Tokenizer.h"
#include "onnx/Session.h"

#include <QByteArrayList>

#include <vector>

namespace twinscope {

/// A network that reads token ids and gives one result. Many threads may run it at once. Everything here
/// throws Failure of kind Model, or std::bad_alloc.
class OnnxNetwork
{
public:
    /// Loads the model's ONNX file. Its result must have one of these names.
    OnnxNetwork(const ModelFiles& files, const QByteArrayList& results);
    /// A graph of our own.
    OnnxNetwork(Graph graph, const Graph::Value& result);

    /// The texts must have the same number of tokens: without padding, no work is wasted.
    FloatTensor run(const std::vector<Tokens>& texts) const;

    /// As in Session.
    void abandon() { m_session.abandon(); }

private:
    Session m_session;
    QByteArray m_result;
};

/// For a file that is sound, but holds another network than the one wanted.
[[noreturn]] void throwWrongGraph(const QString& detail);

} // namespace twinscope
