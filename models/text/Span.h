#pragma once

namespace twinscope {

/// A stretch of a text, in UTF-16 units.
struct Span {
    int start = 0;
    int length = 0;

    bool operator==(const Span&) const = default;
};

} // namespace twinscope
