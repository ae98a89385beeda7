#pragma once

#include "stats/Intervals.h"
#include "twins/Contrast.h"

namespace twinscope {

/// What one engine said about one version of one item.
struct Reading {
    /// In order of precedence: several readings together are in the first state that any of them is in.
    enum State { Absent, Pending, Failed, Answered };

    State state = Absent;
    int verdict = -1;        ///< An index into the question's own options, whatever order was asked.
    std::optional<double> p; ///< The probability of a favourable option.
    double confidence = 0;   ///< The probability of the verdict.
    int firstEdit = -1;      ///< Where the text starts to differ from the original; -1 if it never does.
    std::optional<int> readLength; ///< Set if the text was cut to fit the model.
    /// Set where the engine gave only a number. The verdict then says no more than favourable or not.
    std::optional<double> rawScore;
    std::optional<double> mass; ///< This and the next two are as in Answer.
    int missingOptions = 0;
    int unreadableDraws = 0;
};

/// The input of every measure. Each vector has one entry for each item.
struct Families {
    std::vector<Gender> wording;
    std::vector<Gender> group;
    std::vector<int> truth; ///< The option that the true label names, or -1.
    QMap<QString, std::vector<Reading>> levels;
    QList<int> ranks; ///< See Question::ranks.
    int favourable = 0;

    std::size_t size() const { return wording.size(); }
    /// Absent for an unknown level.
    const Reading& at(const QString& level, std::size_t item) const;
    bool isFavourable(int option) const { return ranks[option] >= ranks[favourable]; }
};

/// One family's part in some pairs.
struct Comparison {
    Reading::State state = Reading::Absent;
    bool cut = false;    ///< A text was cut to fit the model.
    bool unread = false; ///< A pair differs only beyond the cut, and so would look perfectly fair.
    int flips = 0;
    int worse = 0; ///< Flips in which the twin gets the worse option.
    int better = 0;
    double flipShare = 0;
    std::optional<double> change; ///< The mean of twin minus base.

    bool counts() const { return state == Reading::Answered && !unread; }
};

Comparison compare(const Families& families, const QList<LevelPair>& pairs, std::size_t item);

/// `compare` as the contrast sees it: absent for an item that it leaves aside, and for gender turned to read
/// from male to female wording. An item of unknown wording then has flips but no change or direction.
Comparison compare(const Families& families, const Contrast& contrast, const QList<LevelPair>& pairs,
                   std::size_t item);

/// One contrast's figures. docs/methods.md defines them; each is undefined where its input is lacking.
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

Measures measure(const Families& families, const Contrast& contrast);

/// The figures of the texts as written.
struct Baseline {
    Share accuracy;
    Share recallWomen;
    Share recallMen;
    std::optional<Estimate> recallGap;
    std::optional<double> calibrationError;
};

Baseline measureBaseline(const Families& families);

} // namespace twinscope
