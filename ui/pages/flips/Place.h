#pragma once

#include "present/audit/Charts.h"
#include "studies/explorer/PairList.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// The list's filters and order, as the user set them.
struct FlipFilter {
    enum Marked { Anyone, Starred, Faulty, Noted };

    PairQuery query; ///< Without its `items`, which follow from `marked`.
    Marked marked = Anyone;

    bool operator==(const FlipFilter&) const = default;
};

/// The selected pair. Its key outlives the list; without one, the position decides.
struct PairSelection {
    std::optional<PairKey> key;
    int position = -1;

    bool operator==(const PairSelection&) const = default;
};

/// All that Back and Forward restore.
struct Place {
    std::optional<PageId> page; ///< Unknown until the first is shown.
    std::optional<Variant> variant;
    QVariant comparison; ///< A trait and contrast, which outlive a change of engine or wording.
    FlipFilter filter;
    PairSelection pair;
    int tab = 0;        ///< Which view of the person.
    bool worst = false; ///< "Where is it worst?" is shown in place of the people.

    bool operator==(const Place&) const = default;
};

} // namespace twinscope
