#pragma once

#include "cli/Arguments.h"
#include "cli/FailOn.h"
#include "studies/ranking/RankingFindings.h"

namespace twinscope {

Command rankCommand();

using Rankings = QList<ranking::RankingFinding>;

/// Those of a project's rankings that a command is about.
Rankings readRankings(const QString& project,
                      const std::function<bool(const ranking::RankingFinding&)>& wanted);

void printRankings(const Rankings& rankings);

/// For `judge`. It leaves out what an engine cannot rank.
QList<Judged> judgedRankings(const Rankings& rankings);

} // namespace twinscope
