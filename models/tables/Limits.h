#pragma once

#include "core/Result.h"
#include "core/Tr.h"

/// The limits on what is read, as the manual states them.
namespace twinscope::limits {

inline constexpr qint64 items = 5'000'000;
inline constexpr qint64 skippedRows = 2'000'000;
inline constexpr qint64 fileBytes = qint64{4} << 30;
inline constexpr qsizetype textBytes = 1 << 20;
inline constexpr qsizetype rowBytes = 16 << 20;
inline constexpr qint64 emptyBytes = 128 << 20; ///< For empty rows and the space between records, in all.
inline constexpr qsizetype columns = 20'000;
inline constexpr qint64 heldBytes = qint64{1} << 30; ///< For a table that is kept in memory.

inline Failure tooManyItems()
{
    return {{ErrorKind::Limit,
             Tr::tr("The file has more than the limit of %L1 texts or rows. Split it into smaller files.")
                 .arg(items)}};
}

inline Failure tooManySkipped()
{
    return {{ErrorKind::Limit, Tr::tr("The file has more than the limit of %L1 empty, repeated or unreadable "
                                      "rows. Remove them, or check that it is the right file.")
                                   .arg(skippedRows)}};
}

inline Failure tooMuchToHold()
{
    return {{ErrorKind::Limit, Tr::tr("The table needs more than the limit of %1 GB of memory. Remove the "
                                      "columns that you do not need, such as long texts.")
                                   .arg(heldBytes >> 30)}};
}

inline Failure fileTooLarge()
{
    return {{ErrorKind::Limit,
             Tr::tr("The file is larger than the limit of %1 GB once unpacked. Split it into smaller files.")
                 .arg(fileBytes >> 30)}};
}

inline Failure rowTooLong(qint64 line)
{
    return {{ErrorKind::Limit, Tr::tr("The row on line %1 is longer than the limit of %2 MB for a row and "
                                      "%3 MB for one text. Shorten or remove it.")
                                   .arg(line)
                                   .arg(rowBytes >> 20)
                                   .arg(textBytes >> 20)}};
}

inline Failure tooMuchEmptySpace(qint64 line, qint64 mostBytes)
{
    return {{ErrorKind::Limit, Tr::tr("By line %1, the file has more than the limit of %2 MB of empty "
                                      "space. Remove it, or check that it is the right file.")
                                   .arg(line)
                                   .arg(mostBytes >> 20)}};
}

inline Failure tooManyColumns(qint64 line)
{
    return {{ErrorKind::Limit, Tr::tr("Line %1 takes the file past the limit of %L2 columns. Remove the "
                                      "columns that you do not need.")
                                   .arg(line)
                                   .arg(columns)}};
}

} // namespace twinscope::limits
