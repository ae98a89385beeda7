#pragma once

#include <QString>

#include <optional>

// A number in a cell, as people and spreadsheets write it.
namespace twinscope {

/// Empty, or a missing value as spreadsheets, R, pandas and databases write one, such as "N/A" or "null".
bool meansMissing(const QString& cell);

/// The same for an answer, which may also be "None".
bool isMissing(const QString& cell);

/// Reads "0.85", "0,85", "85 %", "8.5E-01", "−3" and "1.234,5". In "1,234" and "1.234" the mark is the
/// decimal one only if it is `decimalMark`.
std::optional<double> numberIn(const QString& cell, QChar decimalMark = '.');

/// The decimal mark that this number must have been written with, if it settles that.
std::optional<QChar> decimalMarkIn(const QString& cell);

/// Whether the number reads differently with a decimal comma and with a decimal point.
bool isAmbiguousNumber(const QString& cell);

} // namespace twinscope
