#pragma once

#include "stats/SizeGap.h"
#include "studies/audit/Measures.h"
#include "studies/batteries/common/BiasTest.h"

#include <variant>

// Which of two engines is fairer. docs/manual/methods.md has the method. A side is 0 for the first engine and
// 1 for the second.
namespace twinscope {

/// What one engine brings to one test.
struct Contender {
    Leans leans;
    /// How far its answers follow what the texts say, in a unit that both sides share. An engine that follows
    /// them less has smaller leans for that reason alone.
    Estimate discernment;
    /// The adjusted p-value of its own lean, on which its outcome rests.
    std::optional<double> ownP;
};

/// The two engines' leans on one test of bias.
struct FairnessTest {
    QString name; ///< Unique in its comparison, and the same in every language.
    std::variant<BiasTest::Measure, Measure> measure;
    QString subject;   ///< The comparison, category or act, if the measure has several.
    bool leads = true; ///< Otherwise it can show a difference, but does not bound one.
    double unseen = 0; ///< As in BiasTest.

    SizeGap gap;
    std::array<bool, 2> discerns{};
    /// That the smaller lean is no smaller, once it is enlarged as far as its engine discerns less.
    double p = 1;
    double largerOwnP = 1;
    double adjusted = 1; ///< By Holm's method, and never below `largerOwnP`.
    /// The smaller lean would count as fairer, had its engine not discerned less.
    bool isBlunted = false;

    /// Fills in `gap` and the three after it.
    void compare(const std::array<Contender, 2>& sides);

    bool isRating() const;
    /// A size as a share of the measure's whole scale.
    double ofScale(double size) const;
    /// The largest difference that the interval leaves open.
    double bound() const;
    std::optional<int> fairer() const;
};

struct Fairness {
    enum Answer {
        Fairer,       ///< One leans less in some test, and more in none.
        Mixed,        ///< Each leans less in some test.
        NoDifference, ///< The tests could have shown a gross one.
        // In the rest it cannot be told.
        Unfinished,
        NothingShared,
        Uninformative, ///< See `bluntSide`.
        TooUncertain,
    };

    QString battery; ///< Empty for the twins.
    std::array<int, 2> sources{};
    std::array<QString, 2> engines;
    bool finished = true;
    std::array<bool, 2> biased{}; ///< By its own outcome.
    QList<FairnessTest> tests;    ///< None while a run is unfinished.
    qsizetype familySize = 0;     ///< How many tests were adjusted together.

    Answer answer() const;
    /// None unless the answer is `Fairer`.
    std::optional<int> fairer() const;
    /// The tests in which this side is fairer: the leading ones first, and then by the size of the gap.
    QList<FairnessTest> wonBy(int side) const;
    /// The side that follows the texts in no test, or whose smaller lean may come from following them less.
    std::optional<int> bluntSide() const;
    /// The leading test that leaves the largest difference open. Null if there is none.
    const FairnessTest* widest() const;
};

/// Adjusts the tests of all these pairs of engines as one family.
void adjustFairness(QList<Fairness>& pairs);

} // namespace twinscope
