#pragma once

#include "stats/ClusteredMean.h"
#include "stats/CueSpread.h"
#include "studies/audit/Comparison.h"
#include "studies/audit/Measures.h"

namespace twinscope {

/// Follows one quantity, such as the favourable chance, through a contrast's pairs and its floor's, person by
/// person. It then gives the quantity's estimates and its test. docs/manual/methods.md has the method.
class Tally
{
public:
    /// What a pair comes to.
    enum Form {
        Change, ///< Twin minus base.
        Size,   ///< The same without its sign.
        Flip,   ///< 1 if the two differ at all.
    };

    /// Which of the item's pairs count.
    struct Counted {
        bool floor = false;
        bool spread = false;
    };

    /// `reader` must outlive it.
    Tally(const ContrastReader& reader, const Contrast& contrast, Form form);

    /// Adds the reader's item. `values` holds the quantity at each level, or NaN where there is none.
    void add(const Column& values, Counted counted);
    /// Call it after the last item that has the same text.
    void closePerson();

    bool isEmpty() const { return m_effect.clusters() == 0; }
    qint64 people() const { return m_effect.clusters(); }
    /// Whether any pair came to other than 0.
    bool moved() const { return m_moved; }

    /// For Change: whether the harmless edits plainly have leans of their own.
    bool showsSpread() const;
    /// Whether such leans would explain much of what they do. Only for quantities that are finely graded.
    bool suggestsSpread() const;
    /// Allows for such leans in rewordings, even where this quantity is too coarse to show them.
    void expectSpread() { m_expectsSpread = true; }

    /// The whole range of the quantity, if that is not 1.
    void setScale(double scale) { m_scale = scale; }

    // Each is undefined without people. `scale` is the most that a change can be, and `unseen` widens the
    // interval by what a few people unlike all those seen could do to it.
    std::optional<Estimate> effect(double scale, bool unseen = false) const;
    std::optional<Estimate> floor(double scale) const;
    std::optional<Estimate> excess(double scale, bool unseen = false) const;

    // For Flip.
    std::optional<Estimate> effectRate() const;
    std::optional<Estimate> rateBesideFloor() const { return rateOf(m_beside, m_pairs.size()); }
    std::optional<Estimate> floorRate() const { return rateOf(m_floor, m_floorPairs.size()); }

    /// Of the mean change, or for the other forms of the excess over the floor. None without people.
    std::optional<Test> test(Measure measure) const;

private:
    /// What the pairs come to on average. It also notes each level's part in that.
    double meanOver(const ContrastReader::Pairs& pairs, const Column& values);
    /// Adds what `meanOver` last found.
    void addTo(ClusteredMean& mean, double value, double turn) const;
    void addToSpread(const Column& values);

    struct Harmless {
        Variance shown;  ///< What the harmless edits' own leans add to the variance of this contrast.
        Variance hidden; ///< What they could add unseen, in the noise.
        bool enough = true;

        /// Whether the nearby ages differ by plainly more than these allow for.
        bool isOutdoneBy(const Variance& nearby) const;
    };
    Harmless harmless() const;
    /// What the numbers' own quirks add to the variance.
    Variance betweenNearbyAges() const;
    static std::optional<Estimate> rateOf(const ClusteredMean& rate, std::size_t pairs);

    /// `values` are the people's own, in the order of asking, if the experiment stops early.
    Estimate estimateOf(const ClusteredMean& mean, const Column& values, const Variance& cues, double scale,
                        bool unseen) const;
    /// From -1 to 1, if `multiple` times the scale is the most that a value can be.
    Column bounded(Column values, double multiple = 1) const;
    /// By the permutation test, or by betting where the experiment stops early: of the change or the excess,
    /// and then of what is tested against the harmless edits.
    std::pair<double, double> chanceValues() const;
    Bounds bounds() const;

    struct Part {
        double total = 0;
        double weight = 0;
    };

    const ContrastReader& m_reader;
    HarmlessSpread m_rule;
    Form m_form;
    ContrastReader::Pairs m_pairs;
    ContrastReader::Pairs m_floorPairs;
    ContrastReader::Pairs m_spreadPairs;
    std::vector<Part> m_parts; ///< By level.

    double m_scale = 1;
    Part m_base;
    bool m_moved = false;
    bool m_expectsSpread = false;
    ClusteredMean m_effect;
    ClusteredMean m_beside; ///< The effect among those who have a floor.
    ClusteredMean m_floor;
    ClusteredMean m_excess;
    ClusteredMean m_beyond; ///< The excess over a multiple of the floor.
    CueSpread m_spread;
    CueSpread m_nearby; ///< Of the floor's pairs, if they are nearby ages.

    // Each person's totals, for the permutation tests. Zeros are left out.
    Column m_totals;
    Column m_beyondTotals;
    Column m_openVersions; ///< Where one twin has several bases: its value and theirs. Otherwise empty.
    Column m_versions;

    // Where the experiment stops early: the value of each person's first item, in the order of asking.
    Column m_effects;
    Column m_excesses;
    Column m_beyonds;
};

} // namespace twinscope
