#pragma once

#include <QString>

namespace twinscope::impact {

/// What the user must settle before there can be tables, or one of them.
struct InputDoubt {
    enum Kind {
        Ids,
        Columns,
        Counts,          ///< The table looks like counts.
        CountedOutcomes, ///< The outcomes could be numbers of people, or decisions.
        Total,           ///< A value of a table of counts could be the total of the others.
        NumbersSelected, ///< The outcomes are numbers of people, and no column counts the rest.
        EmptyCounts,
        Decisions,
        EmptyDecisions,
        Truth,
        Words,
        MissingCodes, ///< Scores such as 999.
        DecimalMark,
        Direction,
        Groups, ///< Some values may be no group.
        DateOrder,
        AgeDay,
        TooManyGroups, ///< The only kind that asks nothing: that table cannot be made.
        PassMark,
        Unasked,
        Other,
    };

    Kind kind = Other;
    QString text;   ///< Names the cause. The window and the command line each add their own remedy.
    QString column; ///< The one that it is about, as the setup names it; or none.
    QString value;  ///< Only for Total.
};

} // namespace twinscope::impact
