#pragma once

#include <QByteArrayView>
#include <QStringList>

#include <optional>

namespace twinscope {

/// What a quotation mark at the start of a cell means.
enum class Quoting {
    Strict,  ///< RFC 4180: the cell may span lines, and quotes inside it are doubled.
    Loose,   ///< Quotes inside the cell may also be bare or follow a backslash. One line only.
    Literal, ///< Nothing: it is part of the text. One line only.
};

struct DelimitedRow {
    QStringList cells;
    qsizetype bytes = 0;    ///< With the line end.
    bool wellFormed = true; ///< False if a quote is left open; `cells` and `bytes` then mean nothing.
    bool hasQuotes = false;
    bool spaced = false; ///< A space follows a delimiter, as it does a comma in a sentence.

    /// The number of cells up to the last that is not empty.
    qsizetype usedWidth() const;
};

/// Splits off the first row of `text`. An empty delimiter gives one cell. Nothing if the row may go on
/// beyond `text`, which cannot happen when `atEnd`. Stops one cell beyond the limit on columns.
std::optional<DelimitedRow> splitRow(QByteArrayView text, bool atEnd, QByteArrayView delimiter,
                                     Quoting quoting);

/// The length of the first row with its line end, if it plainly holds nothing: only delimiters, spaces and
/// empty quotations. Otherwise 0, and `splitRow` has to tell. It makes no cells, since a file may have
/// millions of such rows.
qsizetype emptyRowLength(QByteArrayView text, QByteArrayView delimiter);

} // namespace twinscope
