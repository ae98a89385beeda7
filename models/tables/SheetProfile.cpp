#include "tables/SheetProfile.h"

#include "tables/CellNumber.h"
#include "tables/GenderSpelling.h"
#include "tables/Item.h"
#include "tables/SheetWords.h"

#include <QSet>

#include <cmath>
#include <span>

namespace twinscope::impact {
namespace {

using Kind = ValueProfile::Kind;
using Label = SummaryLabel::Kind;

constexpr qsizetype longestNumber = 40;
/// Where every JSON record has keys of its own, the thousands that come later are nearly empty.
constexpr qsizetype profiledColumns = 500;

QChar decimalMarkOf(const SheetColumn& column)
{
    for (const QString& value : column.values.mid(1, 20)) {
        if (const auto mark = value.size() <= longestNumber ? decimalMarkIn(value) : std::nullopt)
            return *mark;
    }
    return u'.';
}

/// Plain numbers, names, dates and codes are told apart without a pattern, since there may be millions.
std::optional<double> quantityIn(const QString& cell, QChar decimalMark)
{
    if (cell.size() > longestNumber)
        return std::nullopt;
    bool isPlain = false;
    const double plain = (decimalMark == u'.' ? cell : QString(cell).replace(u'.', u'_').replace(u',', u'.'))
                             .toDouble(&isPlain);
    if (isPlain)
        return std::isfinite(plain) ? std::optional(plain) : std::nullopt;
    const auto isForeign = [](QChar c) { return c.isLetter() || c == u'-' || c == u'/' || c == u':'; };
    if (std::any_of(cell.begin() + 1, cell.end(), isForeign) || cell.front().isLetter())
        return std::nullopt;
    QString number = cell;
    number.removeIf([](QChar c) { return c.category() == QChar::Symbol_Currency; });
    return numberIn(number.trimmed(), decimalMark);
}

quint8 decimalsIn(const QString& number)
{
    const qsizetype mark = std::max(number.lastIndexOf(u'.'), number.lastIndexOf(u','));
    const auto digits =
        mark < 0 ? 0
                 : std::count_if(number.begin() + mark, number.end(), [](QChar c) { return c.isDigit(); });
    return static_cast<quint8>(digits + (number.contains(u'%') ? 2 : 0));
}

/// A numbering that counts up by one, as a spreadsheet's or a data frame's does.
bool countsUp(const ColumnProfile& profile)
{
    const int rows = static_cast<int>(profile.column->cells.size());
    int steps = 0;
    for (int row = 1; row < rows; ++row)
        steps +=
            profile.at(row).kind == Kind::Number && profile.at(row).number == profile.at(row - 1).number + 1
                ? 1
                : 0;
    return steps > 1 && steps * 3 >= rows * 2 - 4;
}

bool isCalledLikeNames(const QString& column)
{
    static const QRegularExpression names = wholeMatch(
        "(full|first|last|sur|vor|nach|applicant|candidate)?name|applicant|candidate|person|nom|nr|no");
    return columnKey(column).contains(names) || roleByName(column) == Role::Id;
}

/// There "Average" is one of the grades.
bool isCalledLikeRatings(const QString& column)
{
    static const QRegularExpression names(QStringLiteral("rating|grade|performance|bewertung|leistung"));
    return columnKey(column).contains(names);
}

void readValues(ColumnProfile& profile, const QSet<QString>& columnKeys)
{
    const QStringList& values = profile.column->values;
    const QChar decimalMark = decimalMarkOf(*profile.column);
    const bool holdsNames = isCalledLikeNames(profile.column->name);
    const bool holdsRatings =
        isCalledLikeRatings(profile.column->name) && values.size() > 1 && !quantityIn(values[1], decimalMark);
    QMultiHash<QString, qsizetype> byRest;
    for (qsizetype index = 1; index < values.size(); ++index) {
        const QString& cell = values[index];
        ValueProfile& value = profile.values[index];
        if (const auto number = quantityIn(cell, decimalMark)) {
            value.kind = Kind::Number;
            value.number = *number;
            value.decimals = decimalsIn(cell);
        } else if (!meansMissing(cell) && !cell.startsWith(u"#DIV") && !cell.startsWith(u'=')) {
            value.kind = meansEverybody(cell) ? Kind::Everybody : Kind::Word;
            const SummaryLabel label = summaryLabelIn(cell);
            if (label.kind == Label::None || (label.kind != Label::Total && holdsRatings))
                continue;
            value.isWholeLabel = label.rest.isEmpty() || (label.isNoName && holdsNames) ||
                                 columnKeys.contains(columnKey(label.rest));
            value.label = label.kind == Label::FirstName && !label.rest.isEmpty()
                              ? (value.isWholeLabel ? Label::Statistic : Label::None)
                              : label.kind;
            if (!value.isWholeLabel && value.label != Label::None)
                byRest.insert(label.rest, index);
        }
    }
    for (qsizetype index = 1; index < values.size() && !byRest.isEmpty(); ++index) {
        for (const qsizetype label : byRest.values(values[index]))
            profile.values[label].isWholeLabel = profile.values[label].closesGroup = true;
    }
}

/// `isLabelled` keeps a small table's summaries from outvoting its people.
void readHabits(ColumnProfile& profile, const std::vector<bool>& isLabelled)
{
    qint64 rows = 0;
    qint64 filled = 0;
    qint64 numbers = 0;
    qint64 unique = 0;
    for (int row = 0; row < std::ssize(isLabelled); ++row) {
        if (isLabelled[row])
            continue;
        const ValueProfile& value = profile.at(row);
        ++rows;
        filled += value.kind != Kind::Missing ? 1 : 0;
        numbers += value.kind == Kind::Number ? 1 : 0;
        unique += value.kind != Kind::Missing && value.rows == 1 ? 1 : 0;
    }
    const SheetColumn& column = *profile.column;
    const std::optional<Role> role = roleByName(column.name);
    profile.isUsual = filled > 0 && filled * 5 >= rows * 2;
    profile.isNumeric = numbers * 2 > filled;
    profile.hasNumbers = numbers > 2;
    profile.namesPeople = isCalledLikeNames(column.name) ||
                          (profile.isNumeric && !role && unique * 2 > filled && countsUp(profile));
    profile.takesNoLabel = profile.isNumeric || role == Role::Id || role == Role::Sex || role == Role::Race ||
                           std::ranges::count_if(column.values.mid(1, 4), spellsGender) > 1;
}

} // namespace

std::vector<ColumnProfile> profilesOf(const Sheet& sheet)
{
    QSet<QString> columnKeys;
    for (const SheetColumn& column : sheet.columns)
        columnKeys << columnKey(column.name);
    std::vector<ColumnProfile> profiles;
    std::vector<bool> isLabelled(sheet.rows());
    for (const SheetColumn& column :
         std::span(sheet.columns.constData(), std::min(sheet.columns.size(), profiledColumns))) {
        ColumnProfile profile{&column, std::vector<ValueProfile>(column.values.size())};
        readValues(profile, columnKeys);
        for (const int value : column.cells)
            ++profile.values[value].rows;
        const bool hasLabel = std::ranges::any_of(profile.values, &ValueProfile::isWholeLabel);
        // A rating of "Average" is on too many rows to be a label.
        for (int row = 0; hasLabel && row < sheet.rows(); ++row)
            isLabelled[row] =
                isLabelled[row] || (profile.at(row).isWholeLabel && profile.at(row).rows * 2 <= sheet.rows());
        if (hasLabel || sheet.rows() < 100 || profile.values[0].rows * 4 < sheet.rows() * 3)
            profiles.push_back(std::move(profile));
    }
    for (ColumnProfile& profile : profiles)
        readHabits(profile, isLabelled);
    return profiles;
}

RowShape shapeOf(const std::vector<ColumnProfile>& columns, int row)
{
    RowShape shape;
    if (columns.empty())
        return shape;
    const auto rank = [row](const ColumnProfile* column) {
        return column ? std::pair(column->at(row).isWholeLabel, column->at(row).label)
                      : std::pair(false, Label::None);
    };
    for (const ColumnProfile& column : columns) {
        if (rank(&column) > rank(shape.labelColumn))
            shape.labelColumn = &column;
    }
    const ColumnProfile& first = columns.front();
    const bool hasOwnName = first.namesPeople && first.at(row).kind == Kind::Word && first.at(row).rows == 1;
    for (const ColumnProfile& column : columns) {
        const ValueProfile& value = column.at(row);
        if (&column == shape.labelColumn || !column.isUsual)
            continue;
        const bool repeatsLabel = column.takesNoLabel && !column.holdsMeasures() && value.isWholeLabel &&
                                  value.label >= Label::Statistic;
        // "All", or the row's first cell again, stands where a summary spans a column's values.
        const bool spans = (value.kind == Kind::Everybody && (shape.labelColumn || hasOwnName)) ||
                           (hasOwnName && column.takesNoLabel && !column.namesPeople &&
                            column.column->at(row) == first.column->at(row));
        const bool isLabelForId = value.kind == Kind::Word && column.isNumeric && column.namesPeople;
        if (value.kind == Kind::Missing || repeatsLabel || spans || isLabelForId) {
            ++shape.gaps;
            shape.isAnonymous = shape.isAnonymous || column.namesPeople;
        } else if (value.kind != Kind::Number) {
            ++shape.words;
            shape.sharedWords += value.rows > 1 ? 1 : 0;
        } else if (column.holdsMeasures()) {
            ++shape.measures;
        } else if (column.isNumeric || column.hasNumbers) {
            shape.hasOwnNumber = shape.hasOwnNumber || value.rows == 1;
        } else if (value.number != 0 && value.number != 1) {
            ++shape.strayNumbers;
        }
    }
    // With no name and little else, the number under the ids is their count.
    shape.hasOwnNumber = shape.hasOwnNumber && !(shape.isAnonymous && shape.gaps > 2);
    return shape;
}

} // namespace twinscope::impact
