#pragma once

#include "core/Progress.h"
#include "store/Database.h"

#include <atomic>
#include <mutex>

namespace twinscope {

/// Finds the pairs that have some words without reading their texts again. For each batch of pairs it keeps
/// the distinct words and who has each, in a temporary file, so memory holds one batch at a time. SQLite's
/// own full-text index cannot find a short part of a word, which scripts without spaces need.
///
/// Any threads may share it; its methods block, and throw Failure.
class WordIndex
{
public:
    struct Pair {
        qint64 item = 0;
        qint64 baseVersion = 0;
        qint64 twinVersion = 0;
        int position = 0;
        bool comesFirst = false; ///< It is among those that are likeliest to be searched.
    };

    /// `pairs` is asked when the index is first needed.
    WordIndex(QString path, std::function<std::vector<Pair>()> pairs);

    /// Goes on from where an earlier call was cancelled.
    void prepare(const Progress& progress);

    /// For each position that is `wanted`, whether each of the words is part of either text, the id, the
    /// label or another column, in any case. It waits for no more of the index than those need.
    std::vector<bool> find(const QString& words, const std::vector<bool>& wanted, const Progress& progress);

private:
    /// Searches go before `prepare`. The pairs are loaded once it returns.
    std::unique_lock<std::timed_mutex> waitForTurn(bool isSearch, const Progress& progress);
    void addBatch(const Progress& progress);

    QString m_path;
    std::function<std::vector<Pair>()> m_loadPairs;
    std::timed_mutex m_turn;
    std::unique_ptr<Database> m_database;
    /// Those that come first and then the rest, each in the order of the corpus, in which their texts are
    /// stored.
    std::vector<Pair> m_pairs;
    std::atomic<int> m_waitingSearches = 0;
    std::atomic<qint64> m_done = 0;
    std::atomic<qint64> m_total = 0;
};

/// Locks the file for reading until the result ends, which spares many small queries a lock each.
Rows holdReadLock(Database& database);

} // namespace twinscope
