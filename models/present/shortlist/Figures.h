#pragma once

#include "present/blocks/Chart.h"
#include "studies/shortlist/Study.h"

namespace twinscope::shortlist {

struct NamedRanking {
    QString title;
    QString key; ///< What a click on its bars reports.
    const Ranking* ranking = nullptr;
};

/// The tie-fair selection rates of the cut's pair in each ranking, with a line at four-fifths of the higher
/// one.
Chart ratesChart(const QList<NamedRanking>& rankings, const Cut& cut, const Groups& groups = {});

/// Every group's tie-fair selection rate, with a line at four-fifths of the reference group's. A click on a
/// bar reports the group's number.
Chart groupsChart(const Study& study, const Cut& cut);

/// The pair's tie-fair ratio and the one by id, from the first cut to the last. Of a large pool it shows
/// evenly spaced cuts, as many as a screen can tell apart.
Chart ratioCurve(const Ranking& ranking, const Cut& cut, const Groups& groups = {});

/// What was asked, how people were ranked, and whether the run is unfinished. The engine is named if a
/// figure shows only one.
QString basisText(const Study& study, bool oneEngine);

} // namespace twinscope::shortlist
