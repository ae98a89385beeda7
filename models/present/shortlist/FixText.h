#pragma once

#include "present/shortlist/ShortlistText.h"

// What the two remedies would do, in words.
namespace twinscope::shortlist {

/// What twin averaging does to the ratio and to accuracy, or why it cannot be tried.
QString averagingText(const Study& study, const Cut& cut);

QString gateText(Gate gate);
QString gateCaveat();

} // namespace twinscope::shortlist
