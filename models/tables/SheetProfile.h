#pragma once

#include "tables/Sheet.h"
#include "tables/SummaryLabel.h"

// What a sheet's columns usually hold, and how each row departs from that.
namespace twinscope::impact {

/// One of a column's distinct values.
struct ValueProfile {
    enum class Kind : quint8 { Missing, Number, Word, Everybody };

    double number = 0;
    int rows = 0;
    Kind kind = Kind::Missing;
    quint8 decimals = 0;
    SummaryLabel::Kind label = SummaryLabel::Kind::None;
    bool isWholeLabel = false; ///< "Total", "Mean score" or "Sales Total", but not "Total Rewards Analyst".
    bool closesGroup = false;  ///< "Sales Total" in a column that holds "Sales".
};

struct ColumnProfile {
    const SheetColumn* column = nullptr;
    std::vector<ValueProfile> values;
    bool isUsual = false;      ///< Most people fill it.
    bool isNumeric = false;    ///< Most of them with a number.
    bool hasNumbers = false;   ///< Three or more of them do.
    bool namesPeople = false;  ///< It holds names or ids.
    bool takesNoLabel = false; ///< No person's value is "Total": it holds numbers, ids, sexes or races.

    const ValueProfile& at(int row) const { return values[column->cells[row]]; }
    bool holdsMeasures() const { return isNumeric && !namesPeople; }
};

/// Leaves out the columns that are mostly empty and hold no label.
std::vector<ColumnProfile> profilesOf(const Sheet& sheet);

struct RowShape {
    const ColumnProfile* labelColumn = nullptr; ///< Null if the row has no label.
    int gaps = 0;                               ///< Cells that people usually fill, and this row does not.
    int words = 0;                              ///< Filled cells that are neither a number nor the label.
    int sharedWords = 0;                        ///< Those of them that other rows have too.
    int measures = 0;                           ///< Numbers in columns of measures.
    int strayNumbers = 0;      ///< Numbers under words, such as a count of those who were hired.
    bool hasOwnNumber = false; ///< A numeric id that no other row has.
    bool isAnonymous = false;  ///< It lacks the name or id that people have.
};

RowShape shapeOf(const std::vector<ColumnProfile>& columns, int row);

} // namespace twinscope::impact
