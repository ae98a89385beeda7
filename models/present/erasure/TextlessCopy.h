#pragma once

#include "core/Progress.h"
#include "design/Design.h"

namespace twinscope {

/// Writes a copy of the project that gives the same figures, and has no text, name or id of anybody. Of each
/// person it keeps only what figures are made from: the answers, the gender, the true label and the columns
/// that the impact tables use. `design`, if given, takes the place of the stored one. The project itself is
/// only read. Blocks; throws Failure.
void saveCopyWithoutTexts(const QString& project, const QString& copy,
                          const std::optional<Design>& design = {}, const Progress& progress = {});

/// What such a copy lacks and what it keeps.
QString textlessCopyText();

} // namespace twinscope
