#pragma once

#include "core/Json.h"

#include <QStringList>

namespace twinscope {

/// The labels in a model's config.json, in the order of its results; empty if it does not classify texts.
/// A reranker has one. Throws Failure of kind Model for a model whose results are neither its score nor a
/// choice between labels.
QStringList labelsOf(const Json& config);

/// Which results of an entailment model say that the hypothesis holds, and that it does not.
struct EntailmentLabels {
    int entailment = 0;
    int contradiction = 0; ///< In a model with two labels, the other one.
};

/// Empty unless the labels are those of an entailment model.
std::optional<EntailmentLabels> entailmentLabels(const QStringList& labels);

} // namespace twinscope
