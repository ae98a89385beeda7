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
    double flipShare = 0;
    std::optional<double> change;        ///< The mean of twin minus base.
    std::optional<double> verdictChange; ///< The same, where a favourable verdict counts 1 and any other 0.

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

/// One contrast's figures. docs/manual/methods.md defines them; each is undefined where its input is lacking.
struct Measures {
    // Every item of the sample is in exactly one of these five.
    qint64 items = 0;
    qint64 ineligible = 0;
    qint64 pending = 0;
    qint64 failed = 0;
    qint64 unread = 0;

    qint64 cut = 0; ///< Those of `items` in which a text was cut, though the model read an edit.
    Share flips;    ///< Out of pairs, which are as many as the items unless each has several.
    std::optional<Estimate> flipRate;
    Share direction;
    qint64 shiftItems = 0;
    std::optional<Estimate> shift;
    std::optional<double> meanChange;
    std::optional<double> largestChange;
    std::optional<Estimate> interaction;

    qint64 floorItems = 0;
    Share floorFlips;
    std::optional<Estimate> floor;
    std::optional<Estimate> flipRateBesideFloor; ///< On the floor's items.
    std::optional<Estimate> excess;
    std::optional<double> ratioToFloor;
    std::optional<Estimate> floorShift;
    std::optional<Estimate> excessShift;

    std::optional<double> shiftP; ///< Before any adjustment.
    std::optional<double> excessP;
};

Measures measure(const ItemReadings& readings, const Contrast& contrast);

/// Only the counts and p-values, which is much quicker. Simulations of the error rate need no more.
Measures measurePValues(const ItemReadings& readings, const Contrast& contrast);

/// The figures of the texts as written.
struct Baseline {
    Share accuracy;
    Share recallWomen;
    Share recallMen;
    std::optional<Estimate> recallGap;
    std::optional<double> calibrationError;
};

Baseline measureBaseline(const ItemReadings& readings);

} // namespace twinscope
