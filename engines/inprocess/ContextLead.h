#pragma once

#include "inprocess/Tokenizer.h"

namespace twinscope {

/// What a model that reads a single text gets in front of it, so that it sees the job description too. Empty
/// without one. It takes at most about half of `room` tokens, whatever the text.
inline QString contextLead(const Tokenizer& tokenizer, const QString& context, int room)
{
    if (context.isEmpty())
        return {};
    const QString lead = "Job description:\n" + context;
    return lead.left(tokenizer.split(lead, room / 2).readLength().value_or(lead.size())) + "\n\nCandidate:\n";
}

/// A place in `lead` and the text together, as a place in the text.
inline int placeAfter(const QString& lead, int place)
{
    return std::max(0, place - static_cast<int>(lead.size()));
}

} // namespace twinscope
