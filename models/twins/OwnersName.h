#pragma once

#include "twins/NameDraws.h"

namespace twinscope::traits {

/// The name of the text's owner, as the standard rules find it there. A part that the text lacks is empty.
PersonName ownersName(const QString& text);

} // namespace twinscope::traits
