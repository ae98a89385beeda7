#pragma once

#include "core/Gender.h"

#include <QString>

namespace twinscope {

/// Reads "F", "Woman" and the like. Number codes are Unknown, because files use them either way round.
Gender genderFromSpelling(const QString& cell);
bool spellsGender(const QString& cell);

} // namespace twinscope
