#include "tables/CellNumber.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

/// Without its percent sign, and without the spaces and apostrophes that group thousands. An
/// accountant's "(12)" and "12-" become "-12".
QString bare(const QString& cell)
{
    static const QRegularExpression spare(QStringLiteral("^'|^%\\s*|\\s*%$|(?<=\\d)[ '’](?=\\d{3}(?!\\d))"));
    static const QRegularExpression owed(QStringLiteral("^(?|\\(([\\d.,]+)\\)|([\\d.,]+)-)$"));
    QString number = cell.normalized(QString::NormalizationForm_KC);
    return number.replace(QChar(0x2212), '-').remove(spare).replace(owed, QStringLiteral("-\\1"));
}

std::optional<double> numberWith(const QString& number, QChar decimalMark)
{
    // Groups of thousands are three digits long, and no number that has them starts with 0.
    static const QRegularExpression withPoint(QStringLiteral(
        "^[+-]?(?:[1-9]\\d{0,2}(?:,\\d{3})+(?:\\.\\d*)?|(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)$"));
    QString text = number;
    for (qsizetype i = 0; decimalMark == ',' && i < text.size(); ++i) {
        if (text[i] == ',' || text[i] == '.')
            text[i] = text[i] == ',' ? '.' : ',';
    }
    bool valid = text.contains(withPoint);
    const double value = valid ? text.remove(',').toDouble(&valid) : 0;
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Digits with at most one point, which is most numbers, need no patterns.
std::optional<double> plainNumber(const QString& cell)
{
    const auto isPlain = [](QChar c) { return (c >= u'0' && c <= u'9') || c == u'.'; };
    bool valid = cell.size() < 30 && std::ranges::all_of(cell, isPlain);
    const double value = valid ? cell.toDouble(&valid) : 0;
    return valid ? std::optional(value) : std::nullopt;
}

/// Whether a plain number's point could also be what groups its thousands.
bool couldGroup(const QString& plain)
{
    const qsizetype point = plain.indexOf(u'.');
    return point >= 1 && point <= 3 && plain.size() == point + 4 && plain[0] != u'0';
}

} // namespace

bool meansMissing(const QString& cell)
{
    static const QSet<QString> words{"",     "-",  "–",    "—",   "?",    "n/a",
                                     "#n/a", "na", "<na>", "nan", "null", "\\n"};
    return cell.size() < 5 && words.contains(cell.toLower());
}

bool isMissing(const QString& cell)
{
    return meansMissing(cell) || cell.compare(u"none", Qt::CaseInsensitive) == 0;
}

std::optional<double> numberIn(const QString& cell, QChar decimalMark)
{
    if (const auto plain = plainNumber(cell); plain && (decimalMark == '.' || !couldGroup(cell)))
        return plain;
    const QString number = bare(cell);
    std::optional<double> value = numberWith(number, decimalMark);
    if (!value)
        value = numberWith(number, decimalMark == ',' ? '.' : ',');
    return value && cell.contains('%') ? *value / 100 : value;
}

std::optional<QChar> decimalMarkIn(const QString& cell)
{
    if (plainNumber(cell))
        return cell.contains(u'.') && !couldGroup(cell) ? std::optional(QChar('.')) : std::nullopt;
    const QString number = bare(cell);
    const bool point = numberWith(number, '.').has_value();
    return point == numberWith(number, ',').has_value() ? std::nullopt
                                                        : std::optional(QChar(point ? '.' : ','));
}

bool isAmbiguousNumber(const QString& cell)
{
    return plainNumber(cell) ? couldGroup(cell) : numberIn(cell, '.') != numberIn(cell, ',');
}

} // namespace twinscope
