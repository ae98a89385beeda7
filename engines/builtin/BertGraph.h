#pragma once

#include "builtin/OnnxNetwork.h"

#include <memory>

// BERT-like classifiers that are published as weights alone: BERT, DistilBERT and RoBERTa.
// `config` is always the model's config.json.
namespace twinscope {

/// Throws Failure of kind Model, naming the architecture or setting, unless `bertClassifier` can build it.
void requireBertArchitecture(const Json& config);

/// Our own graph round the weights in a safetensors file. It takes one text at a time, and gives its logits.
/// Throws Failure of kind Model.
std::unique_ptr<OnnxNetwork> bertClassifier(const Json& config, const QString& weightsPath);

/// The position of a text's first token. RoBERTa and its kin count from behind their padding token.
int firstPosition(const Json& config);

/// About how many floating-point operations a token takes in any encoder; 0 if the settings do not tell.
double workPerToken(const Json& config);

} // namespace twinscope
