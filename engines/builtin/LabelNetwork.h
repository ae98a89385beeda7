#pragma once

#include "builtin/OnnxNetwork.h"
#include "inprocess/InProcessModel.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace twinscope {

/// What entailment models, classifiers and rerankers share: a tokenizer, and a network that gives a logit for
/// each of its labels. Safe to share between threads. Everything here throws Failure of kind Model.
class LabelNetwork : public InProcessModel
{
public:
    /// As in ModelKind. The weights come last.
    static QStringList filesAmong(const QStringList& names);

    /// Refuses what cannot be run, as far as the small files tell, so that no weights are fetched in vain.
    /// `weights` is the name of the file that holds those.
    static void requireSupported(const ModelFiles& smallFiles, const QString& weights);

    QString version() const final;

    /// The files, the precision and the token limit.
    Json identity() const override;

    /// So a batch is one text, with all the questions that wait about it.
    int tokensInABatch() const final { return 1; }
    void abandon() final { m_network->abandon(); }

protected:
    /// `kind` names the version of a model that is not in the catalogue.
    LabelNetwork(const ModelFiles& files, QString kind);

    const Tokenizer& tokenizer() const { return *m_tokenizer; }
    const QStringList& labels() const { return m_labels; }
    int tokenLimit() const { return m_tokenLimit; }

    /// Each text runs alone, so that even a quantised network's result owes nothing to other texts.
    std::vector<double> logits(const Tokens& text) const;

    /// Finds out before a run, and not in the middle of one, whether the network takes `longest`.
    void tryOut(const Tokens& shortest, const Tokens& longest) const;

private:
    const QString m_kind;
    const ModelFiles m_files;
    const QStringList m_labels;
    const std::shared_ptr<const Tokenizer> m_tokenizer;
    const int m_tokenLimit;
    const bool m_isExported; ///< The graph is the model's own.
    const std::unique_ptr<OnnxNetwork> m_network;
};

} // namespace twinscope
