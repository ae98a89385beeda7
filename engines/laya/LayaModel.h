#pragma once

#include "inprocess/InProcessModel.h"
#include "laya/LayaNetwork.h"

namespace twinscope {

/// The open decision model Laya, or a checkpoint of its architecture. Safe to share between threads.
class LayaModel : public InProcessModel
{
public:
    static ModelKind kind();

    /// The example that the maker publishes, with its token count and probabilities.
    static Json publishedCheck();

    /// Loads the model and asks it the questions of `check`. A model that answers otherwise is refused if it
    /// is the catalogue's; any other runs, but is not called Laya. Throws Failure of kind Model or Cancelled.
    LayaModel(const ModelFiles& files, const Progress& progress, const Json& check);

    QString version() const override { return m_version; }
    Json identity() const override;
    int tokensInABatch() const override { return 512; }
    Tokens encode(const Request& request) const override;
    std::vector<Reply> answer(const Batch& batch) override;
    void abandon() override { m_network->abandon(); }

private:
    Answer ask(const QString& text, const Prompt& prompt) const;
    /// In words; empty if there is none.
    QString differenceFrom(const Json& check) const;

    const ModelFiles m_files;
    const laya::Format m_format;
    const std::unique_ptr<laya::Network> m_network;
    QString m_version;
};

} // namespace twinscope
