#pragma once

#include "stats/Intervals.h"
#include "studies/audit/ItemReadings.h"
#include "twins/Contrast.h"

namespace twinscope {

/// One item's part in some pairs.
struct Comparison {
    Reading::State state = Reading::Absent;
    bool cut = false;    ///< A text was cut to fit the model.
    bool unread = false; ///< A pair differs only beyond the cut, and so would look perfectly fair.
    int flips = 0;
    int worse = 0; ///< Flips in which the twin gets the worse option.
    int better = 0;
    std::optional<double> flipShare; ///< None for scores with no pass mark, which have no verdicts.
    std::optional<double> change;    ///< The mean of twin minus base, in the favourable chance.

    bool counts() const { return state == Reading::Answered && !unread; }
};

Comparison compare(const ItemReadings& readings, const QList<LevelPair>& pairs, std::size_t item);

/// `compare` as the contrast sees it: absent for an item that it leaves aside, and for gender turned to read
/// from the male version to the female one. An item of unknown written gender then has flips but no change or
/// direction.
Comparison compare(const ItemReadings& readings, const Contrast& contrast, const QList<LevelPair>& pairs,
                   std::size_t item);

/// That `change` of every item that counts in the contrast and has one.
Column changesOf(const ItemReadings& readings, const Contrast& contrast,
                 std::optional<double> Comparison::*change);

/// Holds one item's readings at all of a contrast's levels. The levels go by number, which makes going
/// through every item quick.
class ContrastReader
{
public:
    struct Pair {
        int base = 0;
        int twin = 0;
    };
    using Pairs = std::vector<Pair>;

    /// Both must outlive it.
    ContrastReader(const ItemReadings& readings, const Contrast& contrast);

    /// The pairs must be among the contrast's.
    Pairs numbered(const QList<LevelPair>& pairs) const;

    /// Moves to an item. False if the contrast leaves it aside, and its readings must then not be used.
    bool load(std::size_t item);

    bool stopsEarly() const { return m_all.rows.stopsEarly; }
    const std::vector<Reading>& readings() const { return m_readings; }
    const CueNumbers& cuesAt(int level) const { return m_cues[level]; }

    /// 1, or -1 where the contrast turns this item's changes round, or 0 where they have no direction.
    int turn() const { return m_turn; }
    Comparison compare(const Pairs& pairs) const;

private:
    const ItemReadings& m_all;
    const Contrast& m_contrast;
    QStringList m_levels;
    std::vector<std::optional<std::size_t>> m_firstRows;
    std::vector<QList<VersionRef>> m_versions;
    std::vector<Reading> m_readings;
    std::vector<CueNumbers> m_cues;
    int m_turn = 1;
};

} // namespace twinscope
