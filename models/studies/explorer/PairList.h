#pragma once

#include "studies/audit/FlipList.h"
#include "studies/explorer/PairTable.h"
#include "studies/explorer/WordIndex.h"

#include <mutex>

namespace twinscope {

class Project;

/// Which of an effect's pairs to list, and in what order.
struct PairQuery {
    enum Scope { Flips, FlipsAndNearMisses, NearMisses, FloorFlips, AllPairs, LeftOut, Everything };
    /// For the trait's version: for gender, the female wording. In the floor, for the harmless edit.
    enum Direction { Either, Worse, Better };
    enum Sort { BySize, ById, ByVerdict, ByChange, ByLabel, ByWording };

    Scope scope = Flips;
    Direction direction = Either;
    double leastChange = 0;        ///< In the favourable option's chance, either way.
    QMap<QString, QString> groups; ///< A group for each of some groupings, by their keys.
    QString search;                ///< See WordIndex::find.
    std::optional<QList<qint64>> items;
    Sort sort = BySize; ///< The largest change first, which also settles ties.
    bool descending = false;

    bool operator==(const PairQuery&) const = default;
};

/// Names a pair in every list of its effect.
struct PairKey {
    qint64 item = 0;
    int number = 0; ///< See pairTable::Row.

    bool operator==(const PairKey&) const = default;
};

/// One line of the list.
struct PairRow {
    int position = 0;
    PairKey key;
    QString id;
    QString label;
    Gender wording = Gender::Unknown;
    QString opening; ///< The first words of the base text.
    Reading base;    ///< These two have only the verdict and the chance.
    Reading twin;
    qint64 baseVersion = 0;
    qint64 twinVersion = 0;

    std::optional<double> change() const;
};

/// Where a list may be kept for next time. Small ones are made again faster than they are noticed.
struct PairKeeping {
    Project* project = nullptr;
    int leastPairs = 5000;
};

/// The pairs behind one effect as they stood when it was made, in a table that SQL filters and pages. A pair
/// is named by its position in that table. Any threads may share it; its methods block, and throw Failure.
class PairList
{
public:
    /// Uses the project's table for these inputs if there is one. Otherwise it makes one: in the project if
    /// that is allowed and possible and the effect is complete, and else in temporary storage.
    PairList(const QString& path, std::shared_ptr<const Findings> findings, const Effect& effect,
             const PairKeeping& keeping = {}, const Progress& progress = {});

    const std::shared_ptr<const Findings>& findings() const { return m_findings; }
    const Effect& effect() const { return m_effect; }
    const Source& source() const { return m_findings->sources.at(m_effect.source); }
    const Question& question() const { return m_findings->taskOf(m_effect).question; }
    const QList<Grouping>& groupings() const { return m_summary.groupings; }
    /// The pairs that the effect's figures count.
    int counted() const { return m_summary.counted; }

    /// Whether it lists this comparison, though answers may have come since. It does not block.
    bool isAbout(const Findings& findings, const Effect& effect) const;
    /// Whether it also has every answer that this effect has.
    bool isCurrent(const Findings& findings, const Effect& effect) const;

    /// Does ahead of time what the first search would have to.
    void prepareSearch(const Progress& progress) const { m_words.prepare(progress); }

    /// It reads in short steps, so that no commit waits for it.
    std::vector<int> select(const PairQuery& query, const Progress& progress = {}) const;
    QList<PairRow> rows(const std::vector<int>& positions) const;

    /// The pair's position, or -1. `guess` is tried first.
    int find(const PairKey& key, int guess) const;

    /// The base text's chance against the twin's, evenly thinned to 3,000 pairs. A dot's link is its
    /// position. The last series is left empty, for the pair that is to stand out.
    Chart cloud() const;

    /// What is needed to fetch the row's texts and answers. It reads from the caller's connection.
    FlipRow open(Database& database, const PairRow& row) const;

private:
    bool keep(Project& project, const pairTable::Table& table, const QString& inputs,
              const Progress& progress);
    std::vector<WordIndex::Pair> searchedPairs() const;
    void use(const std::function<void()>& work) const;

    std::shared_ptr<const Findings> m_findings;
    const Effect& m_effect;
    pairTable::Summary m_summary;
    QByteArray m_table = "pair";
    qint64 m_list = 0;
    mutable std::mutex m_mutex;
    mutable Database m_database;
    mutable WordIndex m_words;
};

} // namespace twinscope
