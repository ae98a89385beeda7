#pragma once

#include "core/Json.h"
#include "present/blocks/ReportPart.h"
#include "studies/ranking/RankingFindings.h"

// A ranking's findings in words, tables and charts, for the window, the report and the command line.
namespace twinscope::ranking {

/// What a click on a figure opens: one finding's lists, or those of them that a group won.
struct ListsLink {
    int finding = 0;
    int group = -1;
};

std::optional<ListsLink> parseListsLink(const QString& link);

/// The heading of its blocks.
QString findingTitle(const RankingFinding& finding);

/// The groups with the highest and the lowest impact ratio. There must be a group.
std::pair<qsizetype, qsizetype> extremesOf(const FirstPlaces& places);

/// "Pairs" or "Lists of 8".
QString listSizeTitle(int size);

/// The outcome by name, and what it rests on. Empty where there is nothing to judge.
QString outcomeText(const RankingFinding& finding);

/// The same in the one sentence that says most.
QString leadingText(const RankingFinding& finding);

/// Why it has no figures, or what is missing from them. Empty if nothing is.
QString statusNote(const RankingFinding& finding);

/// The jobs side by side, if there are several, and then each finding.
QList<Block> rankingBlocks(const QList<RankingFinding>& findings);

/// One object for each finding.
Json rankingsJson(const QList<RankingFinding>& findings);

Contribution writeRankings(const QList<RankingFinding>& findings);

} // namespace twinscope::ranking
