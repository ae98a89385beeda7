#include "core/Format.h"

#include "core/Tr.h"

#include <QLocale>

#include <cmath>

namespace twinscope {

QString countText(qint64 count)
{
    QLocale locale;
    locale.setNumberOptions({}); // The C locale would leave the thousands unseparated.
    return locale.toString(count);
}

QString decimalText(double value, int decimals)
{
    const QString digits = QLocale().toString(std::abs(value), 'f', decimals);
    return value < 0 && QLocale().toDouble(digits) != 0 ? QChar(0x2212) + digits : digits;
}

QString signedText(double value, int decimals)
{
    const QString digits = decimalText(value, decimals);
    return value > 0 && QLocale().toDouble(digits) != 0 ? '+' + digits : digits;
}

QString besideLineText(double value, double line, bool isUnder, int decimals)
{
    const auto rounded = [&] { return std::round(value * std::pow(10, decimals)) / std::pow(10, decimals); };
    while (decimals < 9 && value != line && (isUnder ? rounded() >= line : rounded() <= line))
        ++decimals;
    return decimalText(value, decimals);
}

QString percentText(double rate)
{
    const double nearestEnd = std::min(std::abs(rate), std::abs(1 - rate));
    int decimals = 1;
    while (nearestEnd > 1e-9 && nearestEnd * 100 * std::pow(10, decimals) < 0.5)
        ++decimals;
    return Tr::tr("%1%").arg(decimalText(rate * 100, decimals));
}

QString pointsText(double change)
{
    return signedText(change * 100, std::abs(change) < 0.00995 ? 2 : 1);
}

QString pValueText(double p)
{
    if (p < 0.001)
        return "< " + decimalText(0.001, 3);
    if (p > 0.99)
        return "> " + decimalText(0.99, 2);
    return besideLineText(p, 0.05, p < 0.05, p < 0.0995 ? 3 : 2);
}

QString moneyText(double dollars)
{
    int decimals = 2;
    while (dollars > 0 && decimals < 6 && dollars * std::pow(10, decimals) < 1)
        ++decimals;
    return Tr::tr("$%1").arg(decimalText(dollars, decimals));
}

QString dateText(QDate date)
{
    return QLocale().toString(date, Tr::tr("d MMMM yyyy"));
}

QString withCapital(QString text)
{
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

QString quotedList(const QStringList& names, qsizetype shown)
{
    QStringList quoted;
    for (const QString& name : names.mid(0, shown))
        quoted << Tr::tr("“%1”").arg(name.left(60));
    if (names.size() > shown)
        quoted << QStringLiteral("…");
    return quoted.join(QStringLiteral(", "));
}

} // namespace twinscope
