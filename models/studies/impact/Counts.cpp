#include "studies/impact/Counts.h"

#include "core/Format.h"
#include "studies/impact/CountGuess.h"
#include "studies/impact/PivotLabels.h"
#include "tables/Limits.h"
#include "tables/SummaryLabel.h"
#include "tables/SummaryRows.h"

#include <map>
#include <numeric>

namespace twinscope::impact {
namespace {

/// For each row. An empty cell is -1.
std::vector<int> requireCounts(const Sheet& sheet, const QString& name)
{
    const SheetColumn& column = sheet.require(name);
    const std::vector<std::optional<int>> ofValue = countsIn(column);
    std::vector<int> counts;
    for (int row = 0; row < sheet.rows(); ++row) {
        if (!ofValue[column.cells[row]] && !isBlank(column.at(row)))
            failInput(Tr::tr("The column “%1” should hold numbers of people, but has “%2” (line %3). Write a "
                             "whole number there, or choose another column.")
                          .arg(column.name, column.at(row).left(60), QString::number(sheet.lines[row])));
        counts.push_back(ofValue[column.cells[row]].value_or(-1));
    }
    return counts;
}

/// A pivot table leaves a zero empty, and a publisher a number that is too small to disclose.
void allowEmpty(const Sheet& sheet, const QString& column, int row, const ImpactSetup& setup)
{
    if (!setup.emptyIsZero)
        throw InputDoubt{
            InputDoubt::EmptyCounts,
            Tr::tr("The column “%1” has no number on line %2. That could mean nobody, or a number "
                   "that was withheld.")
                .arg(column, QString::number(sheet.lines[row]))};
}

void requireAtMost(const Sheet& sheet, const QString& part, const std::vector<int>& parts,
                   const QString& whole, const std::vector<int>& wholes)
{
    for (int row = 0; row < sheet.rows(); ++row) {
        if (parts[row] > wholes[row])
            failInput(Tr::tr("On line %1, “%2” is %3, which is more than the %4 in “%5”. Check the columns "
                             "and their order.")
                          .arg(QString::number(sheet.lines[row]), part, countText(parts[row]),
                               countText(wholes[row]), whole));
    }
}

/// Where a column of applicants stands beside columns of those who went on. A row with no number is a
/// heading.
void readNumbers(Applicants& applicants, const ImpactSetup& setup)
{
    const Sheet& sheet = *applicants.sheet;
    const RowKind kind = applicants.rowKind;
    if (kind != RowKind::ApplicantsAndSelected && !setup.stageColumns.isEmpty())
        failInput(Tr::tr("Stages need a column of applicants, and columns of those who passed each stage."));
    const QStringList names =
        QStringList{setup.countColumn} + setup.stageColumns + QStringList{setup.outcomeColumn};
    QList<std::vector<int>> columns;
    for (const QString& name : names)
        columns << requireCounts(sheet, name);
    applicants.standings.assign(sheet.rows(), Standing::Counted);
    for (int row = 0; row < sheet.rows(); ++row) {
        if (std::ranges::all_of(columns, [row](const auto& column) { return column[row] < 0; }))
            applicants.standings[row] = Standing::NoOutcome;
        for (qsizetype i = 0; i < columns.size(); ++i) {
            if (columns[i][row] < 0 && (columns[0][row] != 0 || kind == RowKind::RejectedAndSelected) &&
                applicants.standings[row] == Standing::Counted)
                allowEmpty(sheet, names[i], row, setup);
        }
        for (std::vector<int>& column : columns)
            column[row] = std::max(0, column[row]);
    }
    applicants.people = columns.first();
    applicants.selected = columns.last();
    applicants.stages.clear();
    for (qsizetype i = 1; i < columns.size() && kind != RowKind::RejectedAndSelected; ++i) {
        requireAtMost(sheet, names[i], columns[i], names[i - 1], columns[i - 1]);
        if (columns.size() > 2)
            applicants.stages << Stage{names[i], columns[i - 1], columns[i]};
    }
    for (int row = 0; row < sheet.rows(); ++row) {
        if (kind == RowKind::RejectedAndSelected)
            applicants.people[row] += applicants.selected[row];
        else if (kind == RowKind::ApplicantsAndRejected)
            applicants.selected[row] = applicants.people[row] - applicants.selected[row];
    }
}

void readPeople(Applicants& applicants, const ImpactSetup& setup)
{
    if (countsOutcomes(applicants.rowKind))
        return readNumbers(applicants, setup);
    const Sheet& sheet = *applicants.sheet;
    applicants.people = requireCounts(sheet, setup.countColumn);
    for (int row = 0; row < sheet.rows(); ++row) {
        if (applicants.people[row] < 0 && !isBlank(sheet.require(setup.outcomeColumn).at(row)))
            allowEmpty(sheet, setup.countColumn, row, setup);
        applicants.people[row] = std::max(0, applicants.people[row]);
    }
}

bool namesEveryone(const QString& cell)
{
    static const QRegularExpression all =
        wholeMatch("(all|both|alle|beide) (?!other|andere)\\w+|overall|everyone|combined|insgesamt|zusammen");
    return namesSummary(cell) || meansEverybody(cell) || labelKey(cell).contains(all);
}

/// The value of the column whose rows sum up its other values' rows, or -1. Throws InputDoubt if only the
/// figures say so, of a value that is to be a group.
int totalIn(const SheetColumn& column, const Applicants& applicants, const ImpactSetup& setup)
{
    const Sheet& sheet = *applicants.sheet;
    const SheetColumn& outcomes = sheet.require(setup.outcomeColumn);
    using Tally = std::map<int, qint64>; // People by their outcome.
    std::vector<Tally> tallies(column.values.size());
    std::vector<qint64> people(column.values.size());
    Tally all;
    for (int row = 0; row < sheet.rows(); ++row) {
        people[column.cells[row]] += applicants.people[row];
        for (Tally* tally : {&tallies[column.cells[row]], &all}) {
            if (applicants.selected.empty())
                (*tally)[outcomes.cells[row]] += applicants.people[row];
            else
                (*tally)[0] += applicants.selected[row];
        }
    }
    const auto largest = static_cast<int>(std::ranges::max_element(people) - people.begin());
    const qint64 others = std::reduce(people.begin(), people.end()) - people[largest];
    const QString& value = column.values[largest];
    // A published total may leave out a few, or take in some whose group is not shown.
    if (others > 0 && namesEveryone(value) && people[largest] * 20 >= others * 19)
        return largest;
    const auto isHalf = [&](const auto& part) { return 2 * tallies[largest][part.first] == part.second; };
    if (std::ranges::count_if(people, [](qint64 each) { return each > 0; }) < 3 ||
        people[largest] != others || !std::ranges::all_of(all, isHalf))
        return -1;
    if (isBlank(value))
        return largest;
    const QString key = groupKey(value);
    const bool isKnown = standardIndex(key, Role::Sex) >= 0 || standardIndex(key, Role::Race) >= 0 ||
                         setup.categories.value(column.name).contains(key);
    if (!isKnown && setup.usedColumns().contains(column.name))
        throw InputDoubt{InputDoubt::Total,
                         Tr::tr("In the column “%1”, “%2” (line %3) has exactly the sum of all the other "
                                "values. If it is a total, remove its rows from the file.")
                             .arg(column.name, value.left(60), lineOf(largest, column, sheet)),
                         column.name, value};
    return -1;
}

SharedSheet withoutRows(const Sheet& sheet, const SheetColumn& column, int value)
{
    const auto rest = std::make_shared<Sheet>(sheet);
    std::vector<bool> removed;
    for (int row = 0; row < sheet.rows(); ++row) {
        removed.push_back(column.cells[row] == value);
        if (removed.back())
            rest->skipped.append({sheet.lines[row], SkipReason::Duplicate,
                                  Tr::tr("The row is a total or another summary of other rows.")});
    }
    removeRows(*rest, removed);
    return rest;
}

void dropTotals(Applicants& applicants, const ImpactSetup& setup)
{
    for (const QString& name : applicants.sheet->columnNames()) {
        const SheetColumn& column = applicants.sheet->require(name);
        const bool holdsFigures = name == setup.countColumn || setup.stageColumns.contains(name) ||
                                  (name == setup.outcomeColumn && countsOutcomes(applicants.rowKind));
        // Among many values, each row is as good as its own, and no figure says anything.
        if (holdsFigures || column.values.size() > maxJobs + 2)
            continue;
        if (const int total = totalIn(column, applicants, setup); total >= 0) {
            applicants.layoutColumns << name;
            applicants.sheet = withoutRows(*applicants.sheet, column, total);
            readPeople(applicants, setup);
        }
    }
}

} // namespace

void readCounts(Applicants& applicants, const ImpactSetup& setup)
{
    if (const auto [filled, names] = withLabelsFilledDown(applicants.sheet, setup);
        !names.isEmpty() && !setup.answers) {
        applicants.sheet = filled;
        applicants.layoutColumns = setup.countColumn.isEmpty() ? QStringList() : filled->columnNames();
        applicants.warnings << Tr::tr(
                                   "In %1, a label stands only on the first row of its block, as in a pivot "
                                   "table. It was applied to the rows below.")
                                   .arg(quotedList(names));
    }
    applicants.people.assign(applicants.sheet->rows(), 1);
    applicants.rowKind = setup.answers ? RowKind::Person : rowKindOf(*applicants.sheet, setup);
    if (applicants.rowKind == RowKind::Person || setup.outcomeColumn.isEmpty())
        return;
    const bool byScore = setup.selection != Selection::Decision;
    if (byScore && countsOutcomes(applicants.rowKind))
        failInput(Tr::tr("Numbers of people who were selected are no scores. Count those with a favourable "
                         "decision instead."));
    readPeople(applicants, setup);
    dropTotals(applicants, setup);
    const qint64 people = std::reduce(applicants.people.begin(), applicants.people.end(), qint64{0});
    if (const qint64 limit = byScore ? limits::items : maxPeople; people > limit)
        failInput(Tr::tr("The column “%1” adds up to %2 people, and the limit is %3. Check that it holds the "
                         "counts.")
                      .arg(setup.countColumn, countText(people), countText(limit)));
}

} // namespace twinscope::impact
