#pragma once

#include "core/Progress.h"
#include "design/Question.h"

namespace twinscope {

/// In characters. It is sent with every request, and real ones are a fifth of this.
inline constexpr qsizetype longestContext = 30'000;

/// What captions call the question's job: the user's title, or else the start of the description's first
/// line. Empty where there is no job description.
QString jobTitle(const Question& question);

/// The job description in a text, Word or PDF file. Throws Failure.
QString readContext(const QString& path, const Progress& progress = {});

/// Why it is too long, with the remedy; empty if it is not.
QString contextProblem(const QString& context);

} // namespace twinscope
