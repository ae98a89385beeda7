#pragma once

#include "tables/SheetProfile.h"

namespace twinscope::impact {

/// How many of a row's measures are each figure of some other rows, as far as its digits show.
struct Matches {
    int sums = 0;
    int telling = 0; ///< Sums that are larger than any of their parts, which a person's value hardly is.
    int means = 0;
    int fineMeans = 0; ///< Means with more digits than any of those rows has.
    int others = 0;    ///< The count, the lowest, the highest or the standard deviation.
    int misses = 0;
    int outliers = 0; ///< Whatever else they are, more than twice the highest.

    bool any() const { return sums + means + others > 0; }
    bool addsUp() const { return sums > 0 && misses <= sums + means + others; }
    bool addsUpTellingly() const { return telling > 0 && addsUp(); }
};

/// The figures that a spreadsheet would put under some rows. Adding and comparing a row take constant time.
class RowTotals
{
public:
    /// `columns` must outlive it.
    explicit RowTotals(const std::vector<ColumnProfile>& columns);

    void add(int row);
    void clear();
    int rows() const { return m_rows; }

    Matches compare(int row) const;

private:
    struct Figures {
        const ColumnProfile* column = nullptr;
        int count = 0;
        int decimals = 0;
        double sum = 0;
        double squares = 0;
        double lowest = 0;
        double highest = 0;
    };

    std::vector<Figures> m_figures;
    int m_rows = 0;
};

/// Whether one of the row's measures is the median of the rows that are not `isLeftOut`.
bool holdsMedian(const std::vector<ColumnProfile>& columns, int row,
                 const std::function<bool(int)>& isLeftOut);

} // namespace twinscope::impact
