#pragma once

// FORWARD: only tests use this file. `openPairs` in tests/models/explorer/ExplorerFixtures.h replaces it.

#include "studies/explorer/PairList.h"

namespace twinscope {

using FlipScope = PairQuery::Scope;

struct AnsweredText : PairSide {
    int verdict = reading.verdict;
};

struct FlipDetail {
    AnsweredText base;
    AnsweredText twin;
};

struct FlipRow : PairRow {
    FlipDetail detail;
};

inline QList<FlipRow> listFlips(Database& database, const Findings& findings, const Effect& effect,
                                FlipScope scope, const QString& search)
{
    const auto list =
        std::make_shared<const PairList>(database.path(), std::make_shared<const Findings>(findings), effect);
    QList<FlipRow> rows;
    for (const int position : list->select({.scope = scope, .search = search})) {
        const OpenPair pair = openPair(database, list, position);
        rows << FlipRow{pair.row, {{pair.base}, {pair.twin}}};
    }
    return rows;
}

inline FlipDetail loadFlip(Database& /*database*/, const Source& /*source*/, const FlipRow& row)
{
    return row.detail;
}

} // namespace twinscope
