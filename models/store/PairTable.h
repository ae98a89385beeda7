#pragma once

#include "core/Gender.h"
#include "stats/Intervals.h"
#include "store/WordIndex.h"

#include <QMap>
#include <QStringList>

#include <optional>

// The rebuildable table of the pairs behind one effect. docs/manual/project-file.md describes its columns.
namespace twinscope {

class Project;

/// Names a pair in every list of its effect.
struct PairKey {
    qint64 item = 0;
    int number = 0; ///< Among the contrast's pairs, followed by its floor's.

    bool operator==(const PairKey&) const = default;
};

struct StoredPair {
    /// The bits of `kind`.
    enum Kind {
        Counted = 1, ///< One of the pairs that the effect's figures count.
        Flip = 2,
        NearMiss = 4,
        FloorFlip = 8,
        LeftOut = 16,
        Worse = 32,
        Better = 64,
        RawScore = 128,
        Rating = 256, ///< Its scores are on the question's scale.
    };

    struct Side {
        qint64 version = 0;
        int verdict = -1;            ///< -1 if the request failed, or a score has no pass mark.
        std::optional<double> p;     ///< The probability of a favourable option.
        std::optional<double> score; ///< As Reading::score.
    };

    PairKey key;
    int kind = 0;
    Gender writtenGender = Gender::Unknown;
    Side base;
    Side twin;

    bool is(Kind bit) const { return (kind & bit) != 0; }
    bool hasScores() const { return base.score && twin.score; }
    /// In the score if there is one, and else in the chance.
    std::optional<double> change() const
    {
        if (hasScores())
            return *twin.score - *base.score;
        return base.p && twin.p ? std::optional(*twin.p - *base.p) : std::nullopt;
    }
};

/// A pair as it is written, with what it is filtered and sorted by.
struct IndexedPair : StoredPair {
    QByteArray groups; ///< For each grouping, the index of the pair's group.
    int idRank = 0;
    int labelRank = 0;
    int changeRank = 0;
};

/// A pair as it is read: one line of a list.
struct PairRow : StoredPair {
    QString id;
    QString label;
    QString opening; ///< The first words of the base text.
};

struct Group {
    QString key; ///< A value or a band of values; empty for none.
    Share flips; ///< Out of pairs.
    qint64 people = 0;
};

/// One way to divide the pairs, to filter by and to look for where flips gather.
struct Grouping {
    QString key;
    QList<Group> groups; ///< At most 256, so that a byte names one.
    bool ordered = false;
};

/// Which pairs to list, and in what order.
struct PairQuery {
    enum Scope { Flips, FlipsAndNearMisses, NearMisses, FloorFlips, AllPairs, LeftOut, Everything };
    /// For the trait's version: for gender, the female one. In the floor, for the harmless edit.
    enum Direction { Either, Worse, Better };
    enum Sort { BySize, ById, ByVerdict, ByChange, ByLabel, ByWrittenGender };

    Scope scope = Flips;
    Direction direction = Either;
    double leastChange = 0;        ///< Of StoredPair::change, either way.
    QMap<QString, QString> groups; ///< A group for each of some groupings, by their keys.
    QString search;                ///< See WordIndex::find.
    std::optional<QList<qint64>> items;
    Sort sort = BySize; ///< The largest change first, which also settles ties.
    bool descending = false;

    bool operator==(const PairQuery&) const = default;
};

/// Where a table may be kept for next time. Small ones are made again faster than they are noticed.
struct PairCache {
    Project* project = nullptr;
    int leastPairs = 5000;
};

/// What a table's pairs come to.
struct PairTotals {
    int counted = 0; ///< Those that the effect's figures count, which have the first positions.
    int flips = 0;
    int leftOut = 0;
    int withVerdicts = 0; ///< This and the next three are among the counted.
    int withChanges = 0;
    int withScores = 0;
    int withRatings = 0;

    bool lacksVerdicts() const { return counted > 0 && withVerdicts == 0; }
};

/// Filters, sorts and pages pairs. A pair is named by its position in the table. Any threads may share it;
/// its methods block, and throw Failure.
class PairTable
{
public:
    struct Content {
        std::vector<IndexedPair> pairs; ///< The counted ones first, and then the largest change first.
        QList<Grouping> groupings;
    };

    /// Names everything that the table of the effect with this key depends on. Empty if the effect is gone.
    using InputsOf = std::function<QString(Database&, const QString& effect)>;

    /// Uses the project's table for these inputs if there is one. Otherwise it builds one: in the project if
    /// that is allowed and possible, and else in temporary storage.
    PairTable(const QString& path, const QString& effect, const InputsOf& inputsOf,
              const std::function<Content(Database&)>& build, const PairCache& cache,
              const Progress& progress);

    const QList<Grouping>& groupings() const { return m_groupings; }
    const PairTotals& totals() const { return m_totals; }
    int counted() const { return m_totals.counted; }

    /// Does ahead of time what the first search would have to.
    void prepareSearch(const Progress& progress) const { m_words.prepare(progress); }

    /// It reads in short steps, so that no commit waits for it.
    std::vector<int> select(const PairQuery& query, const Progress& progress = {}) const;
    QList<PairRow> rows(const std::vector<int>& positions) const;

    /// The pair's position, or -1. `guess` is tried first.
    int find(const PairKey& key, int guess) const;

private:
    Json summary() const;
    void readSummary(const Json& json);
    void insert(Database& database, const std::vector<IndexedPair>& pairs, int from) const;
    bool keep(Project& project, const QString& effect, const InputsOf& inputsOf,
              const std::vector<IndexedPair>& pairs, const Progress& progress);
    std::vector<WordIndex::Pair> searchedPairs() const;
    void use(const std::function<void()>& work) const;

    QByteArray m_table = "pair";
    qint64 m_list = 0;
    int m_size = 0;
    PairTotals m_totals;
    QList<Grouping> m_groupings;
    mutable std::mutex m_mutex;
    mutable Database m_database;
    mutable WordIndex m_words;
};

} // namespace twinscope
