#pragma once

#include "design/EngineSettings.h"
#include "design/Question.h"

// Nothing that would turn a result round is assumed. These say where the user must be asked.
namespace twinscope {

/// Why the favourable option, or a scale's good end, may be the wrong one; empty if nothing suggests so. It
/// does not look at Question::favourableStated.
QString favourableDoubt(const Question& question);

/// Why first place may be bad news under this question about a list, with the remedy; empty if it is not.
QString rankingDoubt(const QString& wording);

/// Whether a score's ratings are numbers that fall, although they are to be listed lowest first.
bool hasFallingRatings(const Question& question);

/// Whether "yes", or a high number, is likely to be bad news as an answer to it.
bool asksAboutHarm(const Question& question);

/// The index of "yes" or "true" if there are two options and the other is its opposite; else -1.
int yesOption(const QList<Option>& options);

/// Why it is not known which way a vendor's field or the score of an own prompt points; empty if it is, or
/// for another kind of engine.
QString fieldDoubt(const EngineSettings& engine, const Question& question = {});

} // namespace twinscope
