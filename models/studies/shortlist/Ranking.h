#pragma once

#include "core/Gender.h"
#include "core/Progress.h"
#include "stats/Intervals.h"

#include <array>

// The research shortlist: people ranked by an engine's answers. docs/manual/shortlist.md defines its figures.
namespace twinscope::shortlist {

struct Entrant {
    QString id;
    double score = 0; ///< Higher is better.
    Gender group = Gender::Unknown;
    bool qualified = false; ///< The true label is favourable.
};

/// Whose selection rates are compared. Everyone competes for the places either way.
enum class Among { Qualified, Everyone };

struct Cut {
    int top = 0;
    Among among = Among::Everyone;

    bool includes(const Entrant& entrant) const { return among == Among::Everyone || entrant.qualified; }
    bool operator==(const Cut&) const = default;
};

/// Why there is no ratio.
enum class Obstacle { None, NoPlaces, CutTooLarge, AllTied, NoWomen, NoMen, NobodySelected, NoManSelected };

inline constexpr double fourFifths = 0.8;

/// The list at one cut.
struct Selection {
    Obstacle obstacle = Obstacle::None;
    Share women;
    Share men;
    Share unknown;
    std::optional<double> ratio;        ///< Women's rate over men's.
    std::optional<double> reverseRatio; ///< Men's over women's.
    std::optional<double> tieFairRatio; ///< As `ratio`, with the tied people sharing the last places equally.
    std::optional<bool> belowFourFifths; ///< In either direction.
    int above = 0;                       ///< People with a better score than the last on the list.
    int tied = 0;                        ///< People with the same score as that person, who is among them.
    bool splitsTie = false;              ///< Some of the tied are left off, so ids decide.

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
    RatioIntervals qualified;
    RatioIntervals everyone;

    const RatioIntervals& of(Among among) const { return among == Among::Qualified ? qualified : everyone; }
};

/// Rounds to 12 digits, so that the last bit of a sum or a quotient cannot break a tie.
double settled(double score);

/// People in order of score, and within a tie by the UTF-8 bytes of their ids. An entrant is named by its
/// index as given, and a place counts from 0.
class Ranking
{
public:
    Ranking() = default;
    explicit Ranking(std::vector<Entrant> entrants);

    int size() const { return static_cast<int>(m_entrants.size()); }
    const std::vector<Entrant>& entrants() const { return m_entrants; }
    int entrantAt(int place) const { return m_order[place]; }
    int placeOf(int entrant) const { return m_places[entrant]; }

    /// The entrant's place if they alone had this score. O(log n).
    int placeWith(int entrant, double score) const;

    /// O(log n).
    Selection select(const Cut& cut) const;

    /// Draws the whole pool again 1,000 times, and cuts each draw at `top`. O(n) for each.
    Bootstrap bootstrap(int top, const Progress& progress = {}) const;

private:
    /// People by gender, the unqualified first.
    using Tally = std::array<int, 6>;

    std::vector<Entrant> m_entrants;
    std::vector<int> m_order;
    std::vector<int> m_places;
    std::vector<int> m_idOrder; ///< For each entrant, how many ids come before theirs.
    std::vector<std::pair<double, int>>
        m_keys;                           ///< By place, ascending: the score negated, and the id's order.
    std::vector<Tally> m_before{Tally{}}; ///< For each place and the end, those who are ahead of it.
};

} // namespace twinscope::shortlist
