#pragma once

#include "twins/Contrast.h"

// Gender and race change several kinds of cue at once. These contrasts change one kind alone, with the others
// made neutral on both sides, so that no version contradicts itself.
namespace twinscope {

enum class CueKind { Name, Addresses, Pronouns, Affiliations };

/// "name", "addresses", "pronouns" or "affiliations", as in levels and JSON.
QString cueKindName(CueKind kind);

/// "female-name" or "black-addresses".
QString cueLevel(const QString& side, CueKind kind);

/// The level of a race twin with a harmless society: "society-1" for 0.
QString harmlessSocietyLevel(int number);

/// What tells which cue lies behind one of the trait's contrasts. Each is named after its kind of cue.
QList<Contrast> cueContrasts(const RuleSet& rules, const QString& trait, const Contrast& contrast);

/// The trait's contrasts, and then those of their cues.
QList<Contrast> contrastsWithCues(const RuleSet& rules, const QString& trait);

/// Each group's society against harmless ones. Race's other twins have no such entry on either side, and so
/// would clear a model that reads nothing else.
QList<Contrast> societyContrasts(const RuleSet& rules, const Trait& race);

/// None if the level is not one of these contrasts'.
std::optional<TableColumn> cueLevelTitle(const Trait& trait, const QString& level);

} // namespace twinscope
