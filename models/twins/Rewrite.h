#pragma once

#include "twins/Version.h"

namespace twinscope {

/// The outcome of rewriting the words of a text in place.
struct Rewrite {
    Edits edits; ///< None where there was nothing to change.
    QList<Doubt> doubts;
};

} // namespace twinscope
