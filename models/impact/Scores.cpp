#include "impact/Scores.h"

#include <QRegularExpression>

#include <cmath>

namespace twinscope::impact {
namespace {

struct Numeral {
    QString digits; ///< With its sign, points and commas.
    int exponent = 0;
    bool isPercentage = false;
    QChar mark;          ///< The decimal mark that it shows, or that its separators of thousands imply.
    bool unclear = false; ///< Like "1,234".
};

std::optional<Numeral> numeralOf(const QString& cell)
{
    static const QRegularExpression thousands(QStringLiteral("(?<=\\d)[ '’\u00A0\u202F](?=\\d{3}(?!\\d))"));
    static const QRegularExpression shape(
        QStringLiteral("\\A'?([+-]?[\\d.,]*\\d[.,]?)(?:[eE]([+-]?\\d{1,3}))?[ \u00A0\u202F]?(%)?\\z"));
    static const QRegularExpression grouped(
        QStringLiteral("\\A[+-]?[1-9]\\d{0,2}([.,])\\d{3}(\\1\\d{3})*((?!\\1)[.,]\\d*)?\\z"));
    const auto match = shape.match(QString(cell).replace(u'\u2212', u'-').remove(thousands));
    if (!match.hasMatch())
        return std::nullopt;
    Numeral numeral{match.captured(1), match.captured(2).toInt(), match.capturedLength(3) > 0};
    const qsizetype points = numeral.digits.count(u'.');
    const qsizetype marks = points + numeral.digits.count(u',');
    if (const auto groups = grouped.match(numeral.digits); groups.hasMatch() && match.capturedLength(2) == 0) {
        numeral.unclear = marks == 1 && !numeral.isPercentage;
        if (marks > 1)
            numeral.mark = groups.captured(1) == u"," ? u'.' : u',';
    } else if (marks > 1) {
        return std::nullopt;
    }
    if (marks == 1 && !numeral.unclear)
        numeral.mark = points == 1 ? u'.' : u',';
    return numeral;
}

std::optional<double> valueOf(Numeral numeral, QChar decimalMark)
{
    const QChar mark = numeral.mark.isNull() ? decimalMark : numeral.mark;
    numeral.digits.remove(mark == u'.' ? u',' : u'.').replace(u',', u'.');
    // Scaled as text, so that "7%" is the very same number as "0.07".
    const int exponent = numeral.exponent - (numeral.isPercentage ? 2 : 0);
    bool isNumber = false;
    const double value = (numeral.digits + u'e' + QString::number(exponent)).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<double> parseNumber(const QString& cell, QChar decimalMark)
{
    const auto numeral = numeralOf(cell.trimmed());
    return numeral ? valueOf(*numeral, decimalMark) : std::nullopt;
}

Scores readScores(const SheetColumn& column, std::optional<QChar> decimalMark, bool onlyOrderMatters)
{
    std::vector<std::optional<Numeral>> numerals;
    QString shown;   // The decimal marks that some value shows.
    QString unclear; // The marks in the values that are in doubt.
    bool allUnclear = true;
    bool anyPercentage = false;
    Scores scores;
    for (const QString& value : column.values) {
        const auto& numeral = numerals.emplace_back(numeralOf(value));
        if (!numeral)
            continue;
        const QChar mark = !numeral->unclear ? numeral->mark : QChar(value.contains(u'.') ? u'.' : u',');
        if (QString& marks = numeral->unclear ? unclear : shown; !mark.isNull() && !marks.contains(mark))
            marks += mark;
        if (numeral->unclear && scores.unclearMark.isEmpty())
            scores.unclearMark = value;
        allUnclear = allUnclear && numeral->unclear;
        anyPercentage = anyPercentage || numeral->isPercentage;
    }
    if (!decimalMark && shown.size() == 1)
        decimalMark = shown[0];
    if (!decimalMark && allUnclear && unclear.size() == 1 && onlyOrderMatters)
        decimalMark = unclear[0];
    if (decimalMark)
        scores.unclearMark.clear();

    for (std::size_t value = 0; value < numerals.size(); ++value) {
        const auto& numeral = numerals[value];
        const auto& score =
            scores.ofValue.emplace_back(numeral ? valueOf(*numeral, decimalMark.value_or(u'.')) : std::nullopt);
        if (anyPercentage && score && !numeral->isPercentage && *score > 1 && scores.unclearUnit.isEmpty())
            scores.unclearUnit = column.values[static_cast<qsizetype>(value)];
    }
    return scores;
}

} // namespace twinscope::impact
