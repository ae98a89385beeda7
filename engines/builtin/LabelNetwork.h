#pragma once

#include "builtin/OnnxNetwork.h"
#include "inprocess/InProcessModel.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <vector>

namespace twinscope {

/// What entailment models and classifiers share: a tokenizer, and a network that gives a logit for each of
/// its labels. Safe to share between threads. Everything here throws Failure of kind Model.
class LabelNetwork
{
public:
    /// As in ModelKind. The weights come last.
    static QStringList filesAmong(const QStringList& names);

    /// Refuses what cannot be run, as far as the small files tell, so that no weights are fetched in vain.
    /// `weights` is the name of the file that holds those.
    static void requireSupported(const ModelFiles& smallFiles, const QString& weights);

    explicit LabelNetwork(const ModelFiles& files);

    const Tokenizer& tokenizer() const { return *m_tokenizer; }
    const QStringList& labels() const { return m_labels; }
    int tokenLimit() const { return m_tokenLimit; }

    /// `otherwise` is as in `versionOf`.
    QString version(const QString& otherwise) const;
    /// The files, the precision and the token limit.
    Json identity() const;

    /// Each text runs alone, so that even a quantised network's result owes nothing to other texts.
    std::vector<double> logits(const Tokens& text) const;

    /// Finds out before a run, and not in the middle of one, whether the network takes `longest`.
    void tryOut(const Tokens& shortest, const Tokens& longest) const;

    void abandon() { m_network->abandon(); }

private:
    const ModelFiles m_files;
    const QStringList m_labels;
    const std::shared_ptr<const Tokenizer> m_tokenizer;
    const int m_tokenLimit;
    const bool m_isExported; ///< The graph is the model's own.
    const std::unique_ptr<OnnxNetwork> m_network;
};

/// One reply for each request, with the time that `answer` took, or the Failure that it threw.
std::vector<Reply> answerEach(const Batch& batch, const QString& version,
                              const std::function<Answer(const EncodedRequest&)>& answer);

} // namespace twinscope
