#pragma once

#include "tables/TableData.h"

#include <QColor>

// What the PDF and the HTML file have in common. Neither depends on the window's theme.
namespace twinscope::look {

inline constexpr QRgb ink = 0x1b2230;
inline constexpr QRgb muted = 0x4d5668;
inline constexpr QRgb rule = 0xd5dae3;
inline constexpr QRgb accent = 0x14477d;
inline constexpr QRgb tint = 0xecf2f9;
inline constexpr QRgb warning = 0x8f4a00;
inline constexpr QRgb warningTint = 0xfdf1dc;

/// The text with '\n' for every kind of line break, and without what could upset the text around it: control
/// characters, overrides of the direction and half surrogates. It keeps its length, so that spans still hold.
QString printable(QString text);

/// By most of its letters. The first letter would not do: a sentence can start with an engine's name.
bool readsRightToLeft(QStringView paragraph);

/// A table's rows need not be as long as its titles, and a list of facts has no titles.
qsizetype columnCount(const TableData& table);

/// Such a column is set flush right.
bool holdsFigures(const TableData& table, qsizetype column);

QString partialStamp();
QString appendixTitle();

} // namespace twinscope::look
