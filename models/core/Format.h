#pragma once

#include <QDate>
#include <QStringList>

// Numbers and lists as the user's language writes them, for sentences, tables and error messages alike.
namespace twinscope {

/// "2,000".
QString countText(qint64 count);
/// "−0.48", with a true minus sign. What rounds to 0 has no sign.
QString decimalText(double value, int decimals = 2);
/// `decimalText`, with a plus sign before what is positive.
QString signedText(double value, int decimals = 2);
/// `decimalText` with as many more decimals as it takes for a value on one side of `line` not to print as
/// the line or its other side.
QString besideLineText(double value, double line, bool isUnder, int decimals);
/// "8.0%". A rate that is neither 0 nor 1 never prints as either.
QString percentText(double rate);
/// "−8.7", in points of a hundred, with a second decimal below one point.
QString pointsText(double change);
/// "0.012" or "< 0.001". A value near 0.05 gets the decimals that show which side it is on.
QString pValueText(double p);
/// "$0.16", with more decimals for less than a cent.
QString moneyText(double dollars);
/// "2 January 2027".
QString dateText(QDate date);

QString withCapital(QString text);

/// “a”, “b”, “c”, cut short if there are more than `shown`.
QString quotedList(const QStringList& names, qsizetype shown = 12);

} // namespace twinscope
