#pragma once

namespace twinscope {

/// Whether the model reads the part of the texts that a trait edits.
enum class Passage {
    Read,      ///< Or nothing suggests otherwise.
    Unread,    ///< For most people.
    Unchecked, ///< No edit moved any answer, and the probes that would tell why have not been answered.
};

} // namespace twinscope
