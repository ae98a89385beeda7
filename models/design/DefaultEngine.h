#pragma once

#include "design/Design.h"

// Which built-in model answers when the user has not chosen one.
namespace twinscope {

/// Whether a model that only compares the text with each option can answer it. The options must describe
/// people, as "surgeon" does, or have a description. "Yes", "hire" and "4" mean nothing without the question.
/// Given a job description, it compares the text with that instead.
bool suitsSimilarity(const Question& question);

/// For EngineSettings::model: empty, which is the similarity model, or the entailment model's name.
QString defaultModelFor(const Question& question);

/// Says why the default is not the similarity model.
QString defaultModelNote();

/// Once the questions need other models than they did `before`, gives those to the engines that follow the
/// questions. Questions of both kinds get an engine each, so that neither loses its findings.
void fitDefaultEngine(Design& design, const Design& before);

} // namespace twinscope
