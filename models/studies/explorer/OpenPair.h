#pragma once

#include "studies/explorer/PairList.h"
#include "studies/explorer/Probes.h"

namespace twinscope {

/// One pair of a list, with its texts and answers.
struct OpenPair {
    std::shared_ptr<const PairList> list;
    PairRow row;
    FlipRow sides;
    FlipDetail detail;

    const Findings& findings() const { return *list->findings(); }
    const Effect& effect() const { return list->effect(); }
    bool isFloor() const { return row.key.number >= effect().contrast.pairs.size(); }

    QString titleOf(const FlipSide& side) const;
    Prompt promptOf(const FlipSide& side) const;

    /// How to read answers to the base side's prompt.
    Scoring scoring() const;

    /// What turns the base text into the twin.
    Edits edits() const;

    /// Names the pair whatever the engine, wording or list, so that its trials stay with it.
    QString subject() const;
};

OpenPair openPair(Database& database, const std::shared_ptr<const PairList>& list, int position);

} // namespace twinscope
