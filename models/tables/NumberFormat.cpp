#include "tables/NumberFormat.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

QString dateText(double days, bool from1904)
{
    constexpr qint64 day = 86'400;
    const qint64 seconds = std::llround(days * day);
    QString time = QTime(0, 0).addSecs(static_cast<int>(seconds % day)).toString(Qt::ISODate);
    if (seconds < day)
        return time;
    // Spreadsheets count a 29 February 1900 that never was.
    const QDate start = from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 61 ? 31 : 30);
    const QString date = start.addDays(seconds / day).toString(Qt::ISODate);
    return seconds % day == 0 ? date : date + u' ' + time;
}

} // namespace

NumberFormat NumberFormat::from(int id, const QString& code)
{
    // ECMA-376, part 1, 18.8.30.
    if (code.isEmpty())
        return {(id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
                (id >= 50 && id <= 58)};
    static const QRegularExpression literals(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].)"));
    static const QRegularExpression dateLetter(QStringLiteral("[ymdhsYMDHS]"));
    constexpr qsizetype longestCode = 255;
    const QString pattern = code.left(longestCode).remove(literals).section(u';', 0, 0);
    return {pattern.contains(dateLetter), pattern.count(u'0') == pattern.size() ? pattern.size() : 0};
}

QString NumberFormat::apply(const QString& stored, bool datesFrom1904) const
{
    constexpr double endOfYear9999 = 2'958'466;
    bool isNumber = false;
    const double value = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        return stored;
    if (isDate && value >= 0 && value < endOfYear9999)
        return dateText(value, datesFrom1904);
    // A long id keeps every digit that was stored.
    if (std::ranges::all_of(stored, [](QChar c) { return c.isDigit(); }))
        return stored.rightJustified(digits, u'0');
    if (value >= 0 && value < 1e21 && value == std::floor(value))
        return QString::number(value, 'f', 0).rightJustified(digits, u'0');
    return QString::number(value, 'g', 15);
}

} // namespace twinscope
