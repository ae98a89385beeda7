#pragma once

#include <QStringList>

// How every export writes CSV, and how it keeps a spreadsheet from running a text as a formula.
namespace twinscope {

/// Quotation marks do not help: a spreadsheet takes them off before it looks for a formula.
bool runsAsFormula(const QString& text);

/// With an apostrophe in front if it would run as a formula.
QString guardedText(const QString& text);

/// The text as a cell, guarded and in quotation marks. An empty text gives an empty cell.
QString csvText(const QString& text);

/// The number as a cell, at full precision.
QString csvNumber(double number);

/// A line of such cells. The header starts with the byte order mark, without which Excel misreads accents.
QByteArray csvLine(const QStringList& cells);
QByteArray csvHeader(const QStringList& cells);

/// A line of guarded texts for the clipboard, with tabs between them.
QString tabbedLine(QStringList texts);

} // namespace twinscope
