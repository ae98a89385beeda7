#include "present/reliability/ReliabilityText.h"

#include "core/Format.h"
#include "core/Tr.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace twinscope::reliability {

TableValue shareValue(const Share& share)
{
    const QString counts = Tr::tr("%1 of %2").arg(countText(share.count), countText(share.of));
    if (share.of < enoughForAShare)
        return counts;
    const double rate = static_cast<double>(share.count) / static_cast<double>(share.of);
    return {Tr::tr("%1 (%2)").arg(counts, percentText(rate)), rate};
}

TableValue decimalValue(const std::optional<double>& value, int decimals)
{
    if (!value)
        return QString(QChar(0x2013));
    const double least = std::pow(10, -decimals);
    const double size = std::abs(*value);
    if (size < 1e-12)
        return {QLocale().toString(0), value};
    const QString digits = QLocale().toString(std::max(size, least), 'f', decimals);
    if (*value < 0)
        return {(size < least / 2 ? "> " : "") + (QChar(0x2212) + digits), value};
    return {size < least / 2 ? "< " + digits : digits, value};
}

TableValue countValue(qint64 count)
{
    return {countText(count), static_cast<double>(count)};
}

QString partialTitle(const QString& title, bool partial)
{
    return partial ? Tr::tr("%1 (partial)").arg(title) : title;
}

} // namespace twinscope::reliability
