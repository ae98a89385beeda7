#pragma once

#include "studies/impact/Applicants.h"

// The regulators' adverse-impact tables. They count all applicants by their recorded group, and share nothing
// with the research shortlist.
namespace twinscope::impact {

/// What a ratio and Fisher's test, before adjustment, say together. They say nothing of an unfinished run.
enum class Finding { BelowSignificant, BelowInconclusive, AboveSignificant, NoGapShown, Unfinished };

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
};

struct ImpactTable {
    int grouping = 0; ///< An index into Applicants::groupings.
    QList<GroupRow> groups;
    qint64 unknown = 0;
    NotDefined notDefined; ///< Why no group has a ratio.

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

/// The pool's rows that are in these categories of the table (-1 for unknown), a category at a time and the
/// best outcome first. Those with no outcome come last, unless `selectedOnly`.
std::vector<int> rowsBehind(const ImpactReport& report, const Pool& pool, const ImpactTable& table,
                            const QList<int>& categories, bool selectedOnly);

/// How much of a place a counted row has: 1, 0, or its share in a tie.
double placeOf(const Cut& cut, double score);

} // namespace twinscope::impact
