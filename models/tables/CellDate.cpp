#include "tables/CellDate.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace twinscope {
namespace {

/// By its first three letters in English or German; 0 if it is none.
int monthNamed(const QString& name)
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> known{{"mrz", 3}};
        for (const QLocale& locale : {QLocale(QLocale::English), QLocale(QLocale::German)}) {
            for (int month = 1; month <= 12; ++month)
                known.insert(locale.monthName(month).left(3).toLower(), month);
        }
        return known;
    }();
    return months.value(name.left(3).toLower());
}

} // namespace

QDate dateIn(const QString& cell, bool dayFirst, int lastYear)
{
    static const QRegularExpression pattern(
        QStringLiteral("\\A'?(?|((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)|(\\d\\d?)(\\p{L}{3})(\\d{2,4})|"
                       "(\\d{1,4}|\\p{L}{3,9})(?:st|nd|rd|th)?[-/., "
                       "]+(\\d\\d?|\\p{L}{3,9})(?:st|nd|rd|th)?[-/., ]+(\\d{1,4}))"
                       "(?:,?[ T:]\\d\\d?:\\d\\d.*)?\\z"));
    const auto match = pattern.match(cell);
    if (!match.hasMatch())
        return {};
    const QString first = match.captured(1);
    const QString second = match.captured(2);
    const QString third = match.captured(3);
    const auto month = [](const QString& part) {
        return part[0].isDigit() ? part.toInt() : monthNamed(part);
    };
    if (first.size() == 4 && first[0].isDigit())
        return {first.toInt(), month(second), third.toInt()};
    if (third.size() % 2 != 0)
        return {};
    const int year = third.size() == 4 ? third.toInt() : lastYear - (lastYear - third.toInt()) % 100;
    const bool startsWithDay = first[0].isDigit() && (dayFirst || !second[0].isDigit());
    return startsWithDay ? QDate(year, month(second), first.toInt())
                         : QDate(year, month(first), second.toInt());
}

} // namespace twinscope
