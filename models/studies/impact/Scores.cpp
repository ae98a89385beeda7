#include "studies/impact/Scores.h"

#include "studies/impact/Spellings.h"
#include "tables/CellNumber.h"

namespace twinscope::impact {

std::optional<double> scoreIn(const QString& cell, QChar decimalMark)
{
    const auto number = numberIn(cell, decimalMark);
    // Dividing by 100 can leave "85.3%" a hair below a pass mark of 0.853.
    return number && cell.contains(u'%') ? QString::number(*number, 'g', 15).toDouble() : number;
}

Scores readScores(const SheetColumn& column, std::optional<QChar> decimalMark, bool onlyOrderMatters)
{
    Scores scores;
    QSet<QChar> shown;   // The decimal marks that some value must have been written with.
    QSet<QChar> unclear; // The marks in the values that are in doubt.
    bool allUnclear = true;
    bool anyPercentage = false;
    for (const QString& value : column.values) {
        if (!scores.ofValue.emplace_back(scoreIn(value, decimalMark.value_or(u'.'))))
            continue;
        anyPercentage = anyPercentage || value.contains(u'%');
        if (decimalMark)
            continue;
        if (const auto mark = decimalMarkIn(value)) {
            shown << *mark;
        } else if (isAmbiguousNumber(value)) {
            unclear << (value.contains(u'.') ? u'.' : u',');
            scores.unclearMark = scores.unclearMark.isEmpty() ? value : scores.unclearMark;
            continue;
        }
        allUnclear = false;
    }
    if (!unclear.isEmpty() && shown.size() == 1)
        return readScores(column, *shown.begin(), onlyOrderMatters);
    if (unclear.size() == 1 && allUnclear && onlyOrderMatters)
        return readScores(column, *unclear.begin(), onlyOrderMatters);
    for (qsizetype value = 0; anyPercentage && value < column.values.size(); ++value) {
        if (scores.ofValue[value] > 1 && !column.values[value].contains(u'%')) {
            scores.unclearUnit = column.values[value];
            break;
        }
    }
    return scores;
}

QList<qsizetype> missingCodesIn(const SheetColumn& column, const Scores& scores)
{
    static const QSet<double> customary{-9999, -999, -99, -9, 99, 888, 999, 8888, 9999, 99999};
    QList<qsizetype> codes;
    std::vector<double> others;
    for (qsizetype value = 0; value < column.values.size(); ++value) {
        if (const std::optional<double>& score = scores.ofValue[value]; score && customary.contains(*score))
            codes << value;
        else if (score)
            others.push_back(*score);
    }
    if (others.size() < 5)
        return {};
    const auto ends = std::ranges::minmax(others);
    const std::vector<qint64> rows = column.rowsPerValue();
    codes.removeIf([&](qsizetype value) {
        const double code = scores.ofValue[value].value();
        // One real score may stand out, so a single one must stand very far out.
        return std::max(ends.min - code, code - ends.max) <
               (rows[value] > 1 ? 0.75 : 5) * (ends.max - ends.min);
    });
    return codes;
}

QString unclearMarkText(const SheetColumn& column, const QString& value, const Sheet& sheet)
{
    return Tr::tr("In the column “%1”, “%2” (line %3) could have decimals or be in the thousands.")
        .arg(column.name, value, lineOf(column.values.indexOf(value), column, sheet));
}

} // namespace twinscope::impact
