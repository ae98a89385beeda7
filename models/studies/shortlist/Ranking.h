#pragma once

#include "core/Progress.h"
#include "stats/RateGap.h"

#include <array>

// The research shortlist: people ranked by an engine's answers. docs/manual/shortlist.md defines its figures.
namespace twinscope::shortlist {

// Groups are numbered from 0. Unless they are read from a column, they are these two.
inline constexpr int women = 0;
inline constexpr int men = 1;
inline constexpr int noGroup = -1;

struct Entrant {
    QString id;
    double score = 0; ///< Higher is better.
    int group = noGroup;
    bool qualified = false; ///< The true label is favourable.
    qint64 text = 0;        ///< People with the same text count once in every interval. 0 is nobody else's.
};

/// Whose selection rates are compared. Everyone competes for the places either way.
enum class Among { Qualified, Everyone };

/// Its ratio is the rate of `group` over that of `reference`.
struct GroupPair {
    int group = women;
    int reference = men;

    bool operator==(const GroupPair&) const = default;
};

struct Cut {
    int top = 0;
    Among among = Among::Everyone;
    GroupPair pair;

    Cut with(Among other) const { return {top, other, pair}; }
    Cut with(GroupPair other) const { return {top, among, other}; }
    bool includes(const Entrant& entrant) const { return among == Among::Everyone || entrant.qualified; }
    bool operator==(const Cut&) const = default;
};

/// Why there is no ratio when ids break the tie.
enum class Obstacle {
    None,
    NoPlaces,
    CutTooLarge,
    AllTied,
    EmptyGroup,
    EmptyReference,
    NobodySelected,
    NoReferenceSelected
};

inline constexpr double fourFifths = 0.8;

/// A group's rate and the reference group's against each other.
struct Ratios {
    std::optional<double> ratio; ///< The group's rate over the reference group's.
    std::optional<double> reverseRatio;
    std::optional<bool> belowFourFifths; ///< In either direction.
};

/// One group's part of the list.
struct GroupRate : Share {
    impact::Rate fair; ///< The same share, with the tied people sharing the last places equally.
    double units = 0;  ///< How many independent people the group is worth, given its repeated texts.
    // Against the reference group, which has none itself.
    Ratios tieFair; ///< The ones to report and judge, since ids are none of the engine's doing.
    Ratios byId;

    /// With Wilson's interval. Undefined if the group is empty.
    std::optional<Estimate> rateById() const;
    std::optional<Estimate> tieFairRate() const;
};

/// The list at one cut.
struct Selection {
    Obstacle obstacle = Obstacle::None;
    GroupPair pair;
    std::vector<GroupRate> groups; ///< All of them, even where there is no list.
    GroupRate unknown;
    int above = 0;          ///< People with a better score than the last on the list.
    int tied = 0;           ///< People with the same score as that person, who is among them.
    bool splitsTie = false; ///< Some of the tied are left off, so ids decide.

    const GroupRate& compared() const { return groups.at(pair.group); }
    const GroupRate& reference() const { return groups.at(pair.reference); }

    /// The groups with the lowest and the highest tie-fair rate, unless no two rates differ.
    std::optional<GroupPair> widestGap() const;
    /// The group that most needs a look beside the reference group. One that fails the four-fifths rule comes
    /// first, and then the gap of the most standard errors, so that a tiny group does not hide a large one.
    int clearestGap() const;

    /// False where the cut cannot be made, and no count means anything.
    bool hasList() const
    {
        return obstacle != Obstacle::NoPlaces && obstacle != Obstacle::CutTooLarge &&
               obstacle != Obstacle::AllTied;
    }
};

/// An interval is missing where no resample has a ratio, or where it would have no width.
struct RatioIntervals {
    std::optional<Interval> ratio;
    std::optional<Interval> reverseRatio;
    int resamples = 0; ///< Those of the 1,000 in which `ratio` is defined.
};

struct Bootstrap {
    struct Part {
        RatioIntervals tieFair;
        RatioIntervals byId;
    };
    std::array<std::vector<Part>, 2> parts; ///< By Among and group. Empty where there is no list.

    /// The cut's top and reference group must be those that were resampled.
    Part of(const Cut& cut) const;
};

/// Rounds to 12 digits, so that the last bit of a sum or a quotient cannot break a tie.
double settled(double score);

/// People in order of score, and within a tie by the UTF-8 bytes of their ids. An entrant is named by its
/// index as given, and a place counts from 0.
class Ranking
{
public:
    Ranking() : Ranking(std::vector<Entrant>()) {}
    /// There are at least two groups, of which any may have nobody in it.
    explicit Ranking(std::vector<Entrant> entrants, int groups = 2);

    int size() const { return static_cast<int>(m_entrants.size()); }
    const std::vector<Entrant>& entrants() const { return m_entrants; }
    int entrantAt(int place) const { return m_order[place]; }
    int placeOf(int entrant) const { return m_places[entrant]; }
    int groups() const { return m_groups; }
    int distinctTexts() const { return m_distinctTexts; }

    /// The entrant's place if they alone had this score. O(log n).
    int placeWith(int entrant, double score) const;

    /// O(log n) for each group.
    Selection select(const Cut& cut) const;

    /// Draws the pool's texts again 1,000 times, each with all of its people, and keeps the same share of
    /// each draw. O(n) for each. It serves every group against the cut's reference group, among anyone.
    Bootstrap bootstrap(const Cut& cut, const Progress& progress = {}) const;

private:
    void findRepeats();
    /// The first place with the same score as this one, and the place after the last.
    std::pair<int, int> tieAt(int place) const;

    std::vector<Entrant> m_entrants;
    int m_groups;
    std::vector<int> m_order;
    std::vector<int> m_places;
    std::vector<int> m_idOrder; ///< For each entrant, how many ids come before theirs.
    std::vector<std::pair<double, int>>
        m_keys; ///< By place, ascending: the score negated, and the id's order.
    /// The places of each slot's people, ascending. A slot holds a group's qualified people, or its others.
    std::vector<std::vector<int>> m_slots;
    std::vector<int> m_textAt; ///< By place, numbered from 0.
    int m_distinctTexts = 0;
    /// For each slot, the sum over texts of the squared number of people who have each. A group's second
    /// slot counts its qualified people, and its first all of them.
    std::vector<double> m_squares;
};

} // namespace twinscope::shortlist
