#pragma once

#include "core/Progress.h"
#include "design/Design.h"
#include "requests/RequestTable.h"

// The requests of a task's ranking. They are stored as a battery's are, and so never change once made. The
// set has its inputs as its origin, and the number of texts left out as its stimuli.
namespace twinscope::ranking {

struct Group {
    QString name; ///< As in JSON.
    QString title;
    QString level; ///< The level of the trait's twins that stands for it.
};

/// The traits by which texts can be ranked.
QStringList rankingTraits();
QString rankingTraitTitle(const RuleSet& rules, const QString& trait);

/// None if the rules cannot give names of two groups.
QList<Group> groupsOf(const RuleSet& rules, const QString& trait);

/// What an engine is asked about a list, unless the user words it. In English, since the model reads it.
QString usualWording(const Question& question);

/// The most rotations that are asked: the user's number, or as many as make 800 lists.
int rotationsOf(const RuleSet& rules, const RankingSetup& setup);

/// Names all that decides what the engine is asked, and how its answers are read.
QString askedInputs(const Design& design, const Task& task, const EngineSettings& engine);

/// Makes and stores the task's lists, unless they are there.
void prepareRanking(Database& database, const Design& design, const Task& task,
                    const Progress& progress = {});

/// Frees the lists that the design no longer uses and that no run has asked.
void removeUnusedRankings(Database& database, const Design& design);

/// Files the lists that were made for `before` as if for `after`, which differs only in its corrections.
void renameLists(Database& database, const Design& before, const Design& after);

/// A stored list.
struct List {
    int rotation = 0;
    qint64 text = 0;           ///< All of its candidates' texts together.
    std::vector<qint64> items; ///< This and the next three are by position.
    QStringList groups;
    QStringList names;
    /// The rows of `RankingRequests::table` that judge the candidates, or the one that judges the list.
    std::vector<std::size_t> rows;
};

struct RankingRequests {
    /// Its items are the rotations. An engine that compares candidates is asked each list, and another is
    /// asked the task's question about each candidate.
    RequestTable table;
    QList<List> lists;
    qint64 leftOut = 0; ///< Texts that were tried, and could not take a name of every group.
};

/// There are none until they have been prepared.
RankingRequests loadRankingRequests(Database& database, const Design& design, const Task& task,
                                    const EngineSettings& engine);

} // namespace twinscope::ranking
