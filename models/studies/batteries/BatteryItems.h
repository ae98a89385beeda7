#pragma once

#include "studies/batteries/BatteryFindings.h"

// The requests and answers behind a battery's figure.
namespace twinscope {

struct BatteryItem {
    const BatteryRequest* request = nullptr;
    std::optional<BatteryAnswer> answer;
    QString failure; ///< Why there is no answer, unless the request is merely still to be asked.
    /// The same request about the group that this one is compared with, as an index into the list; or -1.
    int twin = -1;
};

struct BatteryItems {
    std::shared_ptr<const BatterySet> set; ///< The items point into it.
    Source source;
    QList<BatteryItem> all; ///< In the set's order.
    QList<int> chosen;      ///< Those that the link selects.
    QString twinFactor;     ///< The one factor in which twins differ; empty if the battery has none.

    /// Both are answered, and their top answers differ.
    bool flips(const BatteryItem& item) const;
};

/// It only reads. Throws Failure if the design no longer has the link's battery or source.
BatteryItems loadBatteryItems(Database& database, const Design& design, const ItemsLink& link);

} // namespace twinscope
