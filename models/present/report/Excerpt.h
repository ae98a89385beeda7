#pragma once

#include "present/blocks/Section.h"

namespace twinscope {

/// Of a long pair, only the words around the first changes, with "[…]" for what is left out.
TextPair excerptOf(const TextPair& pair);

} // namespace twinscope
