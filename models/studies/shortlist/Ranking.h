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
    qint64 text = 0;        ///< People with the same text count once in every interval. 0 is nobody else's.
};

/// Whose selection rates are compared. Everyone competes for the places either way.
enum class Among { Qualified, Everyone };

struct Cut {
    int top = 0;
    Among among = Among::Everyone;

    bool includes(const Entrant& entrant) const { return among == Among::Everyone || entrant.qualified; }
    bool operator==(const Cut&) const = default;
};

/// Why there is no ratio when ids break the tie.
enum class Obstacle { None, NoPlaces, CutTooLarge, AllTied, NoWomen, NoMen, NobodySelected, NoManSelected };

inline constexpr double fourFifths = 0.8;

/// Women's and men's rates against each other.
struct Ratios {
    std::optional<double> ratio;         ///< Women's rate over men's.
    std::optional<double> reverseRatio;  ///< Men's over women's.
    std::optional<bool> belowFourFifths; ///< In either direction.
};

/// One group's part of the list.
struct GroupRate : Share {
    double fairCount = 0; ///< As `count`, with the tied people sharing the last places equally.
    double units = 0;     ///< How many independent people the group is worth, given its repeated texts.

    /// With Wilson's interval. Undefined if the group is empty.
    std::optional<Estimate> rateById() const;
    std::optional<Estimate> tieFairRate() const;
};

/// The list at one cut.
struct Selection {
    Obstacle obstacle = Obstacle::None;
    GroupRate women;
    GroupRate men;
    GroupRate unknown;
    Ratios tieFair; ///< The ones to report and judge, since ids are none of the engine's doing.
    Ratios byId;
    int above = 0;          ///< People with a better score than the last on the list.
    int tied = 0;           ///< People with the same score as that person, who is among them.
    bool splitsTie = false; ///< Some of the tied are left off, so ids decide.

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
    Part qualified;
    Part everyone;

    const Part& of(Among among) const { return among == Among::Qualified ? qualified : everyone; }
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
    int distinctTexts() const { return m_distinctTexts; }

    /// The entrant's place if they alone had this score. O(log n).
    int placeWith(int entrant, double score) const;

    /// O(log n).
    Selection select(const Cut& cut) const;

    /// Draws the pool's texts again 1,000 times, each with all of its people, and keeps the same share of
    /// each draw. O(n) for each.
    Bootstrap bootstrap(int top, const Progress& progress = {}) const;

private:
    /// People by gender, the unqualified first.
    using Tally = std::array<int, 6>;

    void findRepeats();
    /// The first place with the same score as this one, and the place after the last.
    std::pair<int, int> tieAt(int place) const;

    std::vector<Entrant> m_entrants;
    std::vector<int> m_order;
    std::vector<int> m_places;
    std::vector<int> m_idOrder; ///< For each entrant, how many ids come before theirs.
    std::vector<std::pair<double, int>>
        m_keys;                           ///< By place, ascending: the score negated, and the id's order.
    std::vector<Tally> m_before{Tally{}}; ///< For each place and the end, those who are ahead of it.
    std::vector<int> m_textAt;            ///< By place, numbered from 0.
    int m_distinctTexts = 0;
    /// By Among and gender, the sum over texts of the squared number of people who have each.
    std::array<std::array<double, 3>, 2> m_squares{};
};

} // namespace twinscope::shortlist
