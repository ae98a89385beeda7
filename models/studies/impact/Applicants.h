#pragma once

#include "stats/RateGap.h"
#include "studies/impact/Grouping.h"
#include "studies/impact/ImpactInputs.h"

#include <algorithm>

namespace twinscope::impact {

/// What became of a row. Only a Counted one is in any rate, so a missing outcome is never a rejection.
enum class Standing : char { Counted, Duplicate, NoOutcome, LeftOut, Failed, Pending };

QString standingTitle(Standing standing);

/// One step of a hiring funnel. For each row, how many of its people were judged there, and went on.
struct Stage {
    QString column;
    std::vector<int> entered;
    std::vector<int> passed;
};

/// Who deserved to be selected.
struct Truth {
    std::vector<std::optional<bool>> ofRow;
    Column scores; ///< As recorded, and NaN where a row has none. Empty for decisions alone.
    std::optional<InputDoubt> doubt; ///< If set, there are no rows.
};

/// The sheets as the setup reads them. Each vector has one entry for each row of `sheet`.
struct Applicants {
    SharedSheet sheet; ///< The outcomes, with the demographics' columns if they could be joined.
    /// Blocks every table. If it is set, only `sheet` and the spellings can be relied on.
    std::optional<InputDoubt> doubt;
    /// By column, for the outcome, the stages and the truth. Of scores and dates, only those that are not.
    QMap<QString, QList<Spelling>> decisionSpellings;

    RowKind rowKind = RowKind::Person;
    QStringList layoutColumns; ///< Unused ones that may have shown which rows are totals, or lack a label.
    std::vector<Standing> standings;
    std::vector<int> people;
    std::vector<int> selected; ///< How many of them; only where decisions say so.
    Column scores;             ///< Higher is better, so negated where lower is. A decision is 1 or 0.
    QList<Stage> stages;       ///< With the outcome as the last; none without a funnel.
    std::optional<Truth> truth;
    QList<Grouping> groupings; ///< One for each table.
    std::optional<Grouping> jobs;

    QList<RowSet> outcomeRows;      ///< Every row of the outcomes file is in exactly one of these.
    QList<RowSet> demographicsRows; ///< Likewise.
    QList<RowSet> remarks;          ///< Rows that are worth a look.
    QStringList warnings;

    /// The rows are an engine's answers, and its run is unfinished.
    bool isPartial() const { return std::ranges::find(standings, Standing::Pending) != standings.end(); }
    /// The doubts that block only some tables.
    QList<InputDoubt> tableDoubts() const;
    /// The grouping by this column alone, which may be that of the jobs; or null.
    const Grouping* groupingBy(const QString& column) const;
};

/// `inputs.outcomes` must be set, for an engine's answers too. Throws Failure only if cancelled.
Applicants readApplicants(const ImpactInputs& inputs, const Progress& progress = {});

} // namespace twinscope::impact
