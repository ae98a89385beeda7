#pragma once

#include "inprocess/InProcessModel.h"

namespace twinscope {

/// A ModelKind's `load`, for a model that is quick to load.
template <class Model>
std::shared_ptr<InProcessModel> loadAs(const ModelFiles& files, const Progress& /*progress*/)
{
    return std::make_shared<Model>(files);
}

/// A model with fixed labels. It reads the text alone, and each option stands for one of its labels.
ModelKind classifierModelKind();

/// A zero-shot entailment model. The question and an option make a statement, and the model weighs how well
/// the text supports it.
ModelKind entailmentModelKind();

/// A cross-encoder, which gives one score for how well the text matches the job description.
ModelKind rerankerModelKind();

/// A sentence-embedding model, which picks the option that is closest in meaning to the text, or scores the
/// text against the job description.
ModelKind similarityModelKind();

/// Every kind that the built-in engine can run.
const QList<ModelKind>& modelKinds();

/// Null if there is none.
const ModelKind* modelKind(const QString& name);

} // namespace twinscope
