#pragma once

#include "stats/RateGap.h"
#include "studies/impact/ImpactInputs.h"
#include "studies/impact/Spellings.h"

#include <algorithm>

namespace twinscope::impact {

/// What became of a row. Only a Counted one is in any rate, so a missing outcome is never a rejection.
enum class Standing : char { Counted, Duplicate, NoOutcome, LeftOut, Failed, Pending };

QString standingTitle(Standing standing);

/// The rows sorted into categories, by one column or by two.
struct Grouping {
    QString kind; ///< "sex", "race", "sex-race", "other" or "job", as written in JSON.
    QString title;
    QStringList columns;
    QStringList categories; ///< The standard ones first, and then by name.
    std::vector<int> ofRow; ///< An index into `categories`; -1 for unknown.
};

/// What the user must settle before there can be tables.
struct InputDoubt {
    enum Kind { Ids, Columns, Decisions, EmptyDecisions, Words, DecimalMark, PassMark, Unasked, Other };

    Kind kind = Other;
    QString text; ///< Names the cause. The window and the command line each add their own remedy.
};

/// The sheets as the setup reads them. Each vector has one entry for each row of `sheet`.
struct Applicants {
    SharedSheet sheet; ///< The outcomes, with the demographics' columns if they could be joined.
    std::optional<InputDoubt> doubt;  ///< If set, only `sheet` and the spellings can be relied on.
    QList<Spelling> outcomeSpellings; ///< Of a score column, only those that are not numbers.
    QMap<QString, QList<Spelling>> groupSpellings; ///< By column.

    std::vector<Standing> standings;
    Column scores;             ///< Higher is better, so negated where lower is. A decision is 1 or 0.
    QList<Grouping> groupings; ///< One for each table.
    std::optional<Grouping> jobs;

    QList<RowSet> outcomeRows;      ///< Every row of the outcomes file is in exactly one of these.
    QList<RowSet> demographicsRows; ///< Likewise.
    QList<RowSet> remarks;          ///< Rows that are worth a look.
    QStringList warnings;

    /// The rows are an engine's answers, and its run is unfinished.
    bool isPartial() const { return std::ranges::find(standings, Standing::Pending) != standings.end(); }
};

inline constexpr int maxCategories = 200;
inline constexpr int maxJobs = 2000;

/// `inputs.outcomes` must be set, for an engine's answers too. Throws Failure only if cancelled.
Applicants readApplicants(const ImpactInputs& inputs, const Progress& progress = {});

} // namespace twinscope::impact
