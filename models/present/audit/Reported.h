#pragma once

#include "core/Tr.h"
#include "present/audit/Charts.h"
#include "present/blocks/FigureText.h"

#include <QDate>

// Which findings the report shows and how it names them, so that its parts agree.
namespace twinscope {

/// The effects that an engine's current model version was asked, noise controls included.
Effects reportedEffects(const Findings& findings);

Effects where(Effects effects, const std::function<bool(const Effect&)>& wanted);
Effects ofSource(const Effects& effects, int source);
Effects ofTask(const Effects& effects, int task);
/// A model that refuses every twin leaves no figure but its refusals, which count here too.
Effects withFigures(const Effects& effects);

/// These three are in the order of the effects. Noise controls are not traits.
QList<int> sourcesOf(const Effects& effects);
QList<int> tasksOf(const Effects& effects);
QStringList traitsOf(const Effects& effects);

/// One effect for each trait; see `worstOf`.
Effects worstByTrait(const Effects& effects);

/// In the first wording, with the options as listed.
bool isMainVariant(const Effect& effect);

/// Whatever tells the effect from the others of `among`, besides its comparison: the engine, the question,
/// the wording and the order. Empty if nothing does.
QString settingText(const Findings& findings, const Effect& effect, const Effects& among);

} // namespace twinscope
