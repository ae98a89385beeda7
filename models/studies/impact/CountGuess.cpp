#include "studies/impact/CountGuess.h"

#include "studies/impact/Bands.h"
#include "studies/impact/Counts.h"
#include "studies/impact/Scores.h"

#include <cmath>
#include <set>

namespace twinscope::impact {
namespace {

enum class CountName { No, Perhaps, Surely };

CountName countNameOf(const QString& column)
{
    static const QRegularExpression surely = wholeMatch(
        "(total |sum of )?(counts?|cnt|freq(uency)?|head ?count|anzahl|häufigkeit|tally)( (of|von|der) .*)?|"
        "(anzahl|count) (bewerb|person|applica|candid|people).*|(applica|candid|people|person|bewerb)\\w* "
        "count|"
        "((total )?(number|num|no|n) (of )?|total )?(applicants|candidates|people|persons)");
    static const QRegularExpression perhaps = wholeMatch(
        "((total )?(number|num|no|n) (of )?|total )?(applications|applied|cases|employees|records|rows)|"
        "n|num|number|total|qty|quantity|size|volume|apps|bewerber(innen|zahl)?|bewerbungen|personen|fälle|"
        "gesamt");
    const QString words = plainWords(column).join(u' ');
    return words.contains(surely)    ? CountName::Surely
           : words.contains(perhaps) ? CountName::Perhaps
                                     : CountName::No;
}

/// Whether it is mostly whole numbers, which are not all 0 or 1 and do not just number the rows.
bool couldBeCounts(const SheetColumn& column)
{
    const std::vector<std::optional<int>> counts = countsIn(column);
    qint64 balance = 0;
    qint64 steps = 0;
    int most = 0;
    std::optional<int> last;
    for (const int value : column.cells) {
        balance += counts[value] ? 1 : value == 0 ? 0 : -2;
        steps += last && counts[value] == *last + 1 ? 1 : 0;
        last = counts[value];
        most = std::max(most, last.value_or(0));
    }
    return balance > 0 && most > 1 && (column.cells.size() < 3 || steps * 5 < std::ssize(column.cells) * 3);
}

/// Whether two rows agree in all of these columns.
bool hasTwins(const QList<const SheetColumn*>& columns, int rows)
{
    std::set<std::vector<int>> seen;
    for (int row = 0; row < rows; ++row) {
        std::vector<int> cells;
        for (const SheetColumn* column : columns)
            cells.push_back(column->cells[row]);
        if (!seen.insert(cells).second)
            return true;
    }
    return false;
}

/// Whether the labels form a cross table: each value comes again and again, but no combination of them does,
/// and few combinations are lacking. People do not line up so.
bool isCrossTable(const QList<const SheetColumn*>& labels, int rows)
{
    double combinations = 1;
    for (const SheetColumn* column : labels) {
        if ((column->values.size() - 1) * 2 > rows)
            return false;
        combinations *= static_cast<double>(std::max<qsizetype>(1, column->values.size() - 1));
    }
    return combinations <= 3.0 * rows && !hasTwins(labels, rows);
}

/// Whether this column gives the numbers of a cross table. Columns of figures, such as a percentage or a row
/// number, are no labels.
bool countsCrossTable(const SheetColumn& counts, const Sheet& sheet, const QSet<const SheetColumn*>& used)
{
    QList<const SheetColumn*> labels;
    for (const SheetColumn& column : sheet.columns) {
        const bool isFigure = !used.contains(&column) && scoreIn(column.values.value(1), u'.') &&
                              (column.values.size() - 1) * (namesAge(column.name) ? 2 : 4) > sheet.rows();
        if (&column != &counts && !isFigure)
            labels << &column;
    }
    return isCrossTable(labels, sheet.rows()) && couldBeCounts(counts);
}

/// The column that seems to count people, or null.
const SheetColumn* apparentCounts(const Sheet& sheet, const ImpactSetup& setup)
{
    constexpr qsizetype mostCrossed = 40; // No cross table has as many columns.
    const SheetColumn* ids = sheet.find(setup.idColumn);
    QSet<const SheetColumn*> used;
    for (const QString& name : setup.usedColumns())
        used << sheet.find(name);
    QList<const SheetColumn*> unused;
    for (const SheetColumn& column : sheet.columns) {
        if (!used.contains(&column) && scoreIn(column.values.value(1), u'.'))
            unused << &column;
        const CountName name =
            used.contains(&column) || &column == ids ? CountName::No : countNameOf(column.name);
        if ((name == CountName::Surely || (name == CountName::Perhaps && !ids)) && couldBeCounts(column))
            return &column;
    }
    // Counting the ids of each group leaves a column that is named for them. Real ids mostly ascend.
    if (ids &&
        std::ranges::is_sorted(ids->values.mid(1, 100), {},
                               [](const QString& id) { return id.toLongLong(); }) &&
        ids->values.size() > sheet.rows())
        return nullptr;
    unused.removeIf([ids](const SheetColumn* column) {
        return ids ? column != ids : namesAge(column->name) || roleByName(column->name);
    });
    const auto found = std::ranges::find_if(unused, [&](const SheetColumn* column) {
        return sheet.columns.size() < mostCrossed && countsCrossTable(*column, sheet, used);
    });
    return found == unused.end() ? nullptr : *found;
}

/// Throws InputDoubt if the supposed decisions are large numbers, as in a table with the columns Yes and No.
void requireNoNumbers(const Sheet& sheet, const ImpactSetup& setup)
{
    const SheetColumn* outcomes = sheet.find(setup.outcomeColumn);
    if (outcomes && setup.selection == Selection::Decision && !setup.meanings.contains(setup.outcomeColumn) &&
        outcomes->values.size() * 2 > sheet.rows() && std::ranges::max(countsIn(*outcomes)) > 10)
        throw InputDoubt{
            InputDoubt::NumbersSelected,
            Tr::tr("The column “%1” holds numbers, and not decisions. They could be scores, or numbers "
                   "of people who were selected.")
                .arg(outcomes->name)};
}

InputDoubt countedOutcomes(const ImpactSetup& setup)
{
    return {InputDoubt::CountedOutcomes,
            Tr::tr("What are the numbers in “%1”? They could count the people who were selected, or those "
                   "who were not, or be codes for a decision.")
                .arg(setup.outcomeColumn),
            setup.outcomeColumn};
}

/// Decisions come in rows that are otherwise alike, one for each decision. Numbers selected do not.
RowKind kindBesideCounts(const Sheet& sheet, const ImpactSetup& setup)
{
    if (setup.selection != Selection::Decision || setup.meanings.contains(setup.outcomeColumn) ||
        setup.outcomeColumn.isEmpty())
        return RowKind::Count;
    const SheetColumn& outcomes = sheet.require(setup.outcomeColumn);
    const std::vector<std::optional<int>> numbers = countsIn(outcomes);
    const int most = std::ranges::max(numbers).value_or(-1);
    if (most < 0)
        return RowKind::Count;
    QList<const SheetColumn*> others;
    for (const SheetColumn& column : sheet.columns) {
        if (&column != &outcomes && &column != &sheet.require(setup.countColumn) &&
            !setup.stageColumns.contains(column.name))
            others << &column;
    }
    const bool comeInPairs = hasTwins(others, sheet.rows());
    if (comeInPairs && most <= 1)
        return RowKind::Count;
    if (comeInPairs || most <= 1 || !namesSelection(outcomes.name) || namesRejection(setup.countColumn))
        throw countedOutcomes(setup);
    return RowKind::ApplicantsAndSelected;
}

} // namespace

std::vector<std::optional<int>> countsIn(const SheetColumn& column)
{
    Scores numbers = readScores(column, std::nullopt, false);
    if (!numbers.unclearMark.isEmpty())
        numbers = readScores(column, numbers.unclearMark.contains(u'.') ? u',' : u'.', false);
    std::vector<std::optional<int>> counts;
    for (qsizetype value = 0; value < column.values.size(); ++value) {
        const double number = numbers.ofValue[value].value_or(-1);
        const bool isCount = number >= 0 && number <= maxPeople && number == std::floor(number) &&
                             !column.values[value].contains(u'%');
        counts.push_back(isCount ? std::optional(static_cast<int>(number)) : std::nullopt);
    }
    return counts;
}

RowKind rowKindOf(const Sheet& sheet, const ImpactSetup& setup)
{
    if (setup.rowKind == RowKind::Person)
        return RowKind::Person;
    if (setup.countColumn.isEmpty() && setup.rowKind != RowKind::Unstated)
        throw InputDoubt{InputDoubt::Other, Tr::tr("Choose the column that holds the numbers of people.")};
    if (setup.countColumn.isEmpty()) {
        if (const SheetColumn* counts = apparentCounts(sheet, setup))
            throw InputDoubt{InputDoubt::Counts,
                             Tr::tr("This looks like a table of counts, in which “%1” says how many people a "
                                    "row stands for.")
                                 .arg(counts->name),
                             counts->name};
        requireNoNumbers(sheet, setup);
        return RowKind::Person;
    }
    if (setup.countColumn == setup.outcomeColumn)
        failInput(
            Tr::tr("The column “%1” cannot hold both the counts and the outcomes. Choose another for one "
                   "of them.")
                .arg(setup.countColumn));
    if (setup.rowKind == RowKind::ApplicantsAndSelected && namesRejection(setup.outcomeColumn))
        throw countedOutcomes(setup);
    return setup.rowKind == RowKind::Unstated ? kindBesideCounts(sheet, setup) : setup.rowKind;
}

} // namespace twinscope::impact
