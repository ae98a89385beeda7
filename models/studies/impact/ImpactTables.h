#pragma once

#include "stats/MantelHaenszel.h"
#include "studies/impact/Applicants.h"

// The regulators' adverse-impact tables. They count all applicants by their recorded group, and share nothing
// with the research shortlist.
namespace twinscope::impact {

/// What a ratio and Fisher's test, before adjustment, say together. They say nothing of an unfinished run.
enum class Finding {
    BelowSignificant,
    BelowInconclusive,
    AboveSignificant,
    NoGapShown,
    Unfinished,
    HigherSignificant, ///< Only against a reference that does not have the highest rate.
};

/// Why a table's reference is the reference.
enum class ReferenceRule { Highest, Chosen, Largest };

/// A highest rate that rests on fewer people than this is also shown against the largest group.
inline constexpr qint64 handful = 30;

inline constexpr double significance = 0.05;

/// Why there is no cut, or no ratio.
struct NotDefined {
    enum Reason {
        None,
        NoDecisions,
        NoScores,
        CutDoesNotFit,
        AllTied,
        NoCategories,
        OneGroup,
        NobodyAboveMedian,
        NobodySelected,
        GroupWithoutOutcome,
        GroupExcluded,
        NotMade, ///< The grouping has a doubt.
    };

    Reason reason = None;
    qint64 top = 0; ///< With `applicants`, only for CutDoesNotFit.
    qint64 applicants = 0;

    explicit operator bool() const { return reason != None; }
};

/// One way of breaking the tie at a cut, in whole people.
struct TieBreak {
    Rate group;
    Rate reference;
    double fisherP = 1;
};

/// A group against the reference group.
struct Gap {
    std::optional<Interval> interval;
    std::optional<double> z;
    /// Where a tie leaves the counts open, the larger of the two extremes'; 1 if the best closes the gap.
    double fisherP = 1;
    double holmP = 1; ///< Adjusted over the table's gaps.
    double shortfall = 0;
    bool smallNumbers = false;
    Finding finding = Finding::NoGapShown;
    std::optional<std::pair<TieBreak, TieBreak>> extremes; ///< The worst for the group, and the best.
};

/// Within one band of scores, how many deserved to be selected.
struct CalibrationPoint {
    double meanScore = 0;
    Share deserving;
};

/// One kind of mistake in one group.
struct ErrorRate {
    Share share;
    std::optional<Estimate> excess; ///< Over the largest group's rate.
    std::optional<double> holmP;    ///< Of Fisher's test against that group, adjusted over both kinds.
};

/// How a group's decisions compare with the true outcomes, among those who have one.
struct Errors {
    ErrorRate wronglyRejected;           ///< Among those who deserved to be selected.
    ErrorRate wronglySelected;           ///< Among those who did not.
    bool isReference = false;            ///< It is the group in which most people have a true outcome.
    QList<CalibrationPoint> calibration; ///< One for each of Pool::scoreBands.
};

/// A group against the table's reference, within each job.
struct AcrossJobs : MantelHaenszel {
    /// What pooling the jobs does to the gap.
    enum Pooling { Agrees, Reverses, Creates, Hides };

    Pooling pooling = Agrees;
};

struct GroupRow {
    QString name;
    int category = -1;
    qint64 applicants = 0;
    qint64 units = 0;          ///< How many independent people they are worth, given their repeated texts.
    qint64 tied = 0;           ///< Those on the cut's score.
    qint64 withoutOutcome = 0; ///< Further rows of the group, which are in no rate.
    qint64 failed = 0;         ///< Those of them whose request failed.
    std::optional<Rate> rate;
    std::optional<double> ratio;
    bool belowThreshold = false; ///< For an excluded group, whether it would be.
    bool isReference = false;
    bool excluded = false;
    std::optional<Gap> gap;
    NotDefined notDefined; ///< Why there is no ratio.
    /// The reference is below the threshold of this group's rate, and significantly so.
    bool leavesReferenceBelow = false;
    std::optional<Errors> errors;
    std::optional<AcrossJobs> acrossJobs; ///< Only for all jobs together.
};

struct ImpactTable {
    int grouping = 0; ///< An index into Applicants::groupings.
    QList<GroupRow> groups;
    qint64 unknown = 0;
    NotDefined notDefined; ///< Why no group has a ratio.
    ReferenceRule rule = ReferenceRule::Highest;
    /// The same groups against another reference: the one chosen for a table that must keep the law's, or
    /// else the largest where the highest rate rests on a handful. There is at most one.
    std::vector<ImpactTable> beside;
    std::vector<ImpactTable> stages; ///< One for each of Applicants::stages.
    /// The true outcome is known only for those selected, or only for the others, so no error rate is fair.
    bool truthIsOneSided = false;

    const GroupRow* reference() const;
};

/// Everyone with a better score is selected, and those with this very score share `places`.
struct Cut {
    double score = 0; ///< As in Applicants::scores.
    qint64 above = 0;
    qint64 tied = 0;
    qint64 places = 0;
    double median = 0; ///< Only for Selection::AboveMedian.

    bool splitsTie() const { return places > 0 && places < tied; }
};

/// The applicants for one job, or for all together. Each pool has its own median or top places.
struct Pool {
    QString job;           ///< Empty for all together.
    std::vector<int> rows; ///< Without duplicates.
    qint64 applicants = 0; ///< The rows that are counted, whether or not their groups are known.
    std::optional<Cut> cut;
    NotDefined notDefined; ///< Why there is no cut.
    QList<ImpactTable> tables;
    QList<Interval> scoreBands; ///< The lowest and highest score of each band of the calibration curve.
};

struct ImpactReport {
    ImpactInputs inputs;
    Applicants applicants;
    QList<Pool> pools; ///< All jobs together, and then each job. None while there is a doubt.

    const Grouping& groupingOf(const ImpactTable& table) const
    {
        return applicants.groupings[table.grouping];
    }
};

/// A pure function of its inputs, whose `outcomes` must be set. Throws Failure only if cancelled.
ImpactReport computeImpact(const ImpactInputs& inputs, const Progress& progress = {});

/// The same, for applicants that have been read with these inputs, but for the references.
ImpactReport computeImpact(const ImpactInputs& inputs, Applicants read, const Progress& progress = {});

/// Whether it is one of Local Law 144's three tables, whose reference is always the highest rate.
bool keepsLawsRule(const Grouping& grouping, const ImpactSetup& setup);

/// The pool's rows that are in these categories of the table (-1 for unknown), a category at a time and the
/// best outcome first. Those with no outcome come last, unless `selectedOnly`.
std::vector<int> rowsBehind(const ImpactReport& report, const Pool& pool, const ImpactTable& table,
                            const QList<int>& categories, bool selectedOnly);

/// How many of a counted row's people are selected, with those in a tie as their shares.
double selectedIn(const Applicants& applicants, const Cut& cut, int row);

/// How much of a place a counted row has: 1, 0, or its share in a tie.
double placeOf(const Cut& cut, double score);

} // namespace twinscope::impact
