#pragma once

#include "studies/audit/Findings.h"
#include "studies/explorer/Groupings.h"

// The rebuildable table behind a PairList. docs/project-file.md describes its columns.
namespace twinscope::pairTable {

/// The bits of a row's `kind`.
enum Kind {
    Counted = 1, ///< One of the pairs that the effect's figures count.
    Flip = 2,
    NearMiss = 4,
    FloorFlip = 8,
    LeftOut = 16,
    Worse = 32,
    Better = 64,
    RawScore = 128,
};

/// `size` is in these parts of 1.
inline constexpr double sizeUnit = 1e6;
/// `by_verdict` has each side's verdict plus 1, as two digits of this base.
inline constexpr int verdictBase = 256;

struct Row {
    int kind = 0;
    QByteArray groups; ///< A byte for each grouping.
    qint64 item = 0;
    int byId = 0;
    int byVerdict = 0;
    int byChange = 0;
    int byLabel = 0;
    Gender wording = Gender::Unknown;
    int number = 0; ///< Among the contrast's pairs, followed by its floor's.
    qint64 baseVersion = 0;
    qint64 twinVersion = 0;
    std::optional<double> baseP;
    std::optional<double> twinP;
    double change = 0; ///< In the chance, or else in the raw score. It is not stored.
};

struct Summary {
    int rows = 0;
    int counted = 0; ///< These come first, the largest change first.
    QList<Grouping> groupings;
};

struct Table {
    Summary summary;
    std::vector<Row> rows;
};

/// It only reads.
Table build(Database& database, const Findings& findings, const Effect& effect, const Progress& progress);

/// Changes whenever more of the effect's requests have been answered or have failed.
QString tallyOf(const Effect& effect);

/// Names everything that the table depends on.
QString inputsOf(Database& database, const Findings& findings, const Effect& effect);

/// A list's rows have the ids from here on.
inline qint64 firstId(qint64 list)
{
    return list << 32;
}

/// Inserts some of the rows into `name`, which has the columns of `pair`.
void insert(Database& database, const QByteArray& name, qint64 list, const Table& table, std::size_t from,
            std::size_t count);

Json toJson(const Summary& summary);
Summary summaryFrom(const Json& json);

} // namespace twinscope::pairTable
