#include "tables/Sheet.h"

#include "tables/CellNumber.h"
#include "tables/Limits.h"
#include "tables/RepeatedNames.h"
#include "tables/SheetWords.h"
#include "tables/SummaryRows.h"
#include "tables/Table.h"

#include <QFileInfo>
#include <QSet>

#include <numeric>

namespace twinscope::impact {
namespace {

SkippedRow asSkipped(const TableRow& row)
{
    if (row.kind == TableRow::Kind::Blank)
        return {row.line, SkipReason::Empty, Tr::tr("The row is empty.")};
    const bool isHeader = row.kind == TableRow::Kind::RepeatedHeader;
    return {row.line, isHeader ? SkipReason::Duplicate : SkipReason::Unreadable, row.problem};
}

/// A well mixed number that no other cell has, if the cell is up to eight characters of Latin-1.
std::optional<quint64> packedCell(const QString& cell)
{
    if (cell.size() > 8)
        return std::nullopt;
    quint64 packed = 0;
    for (const QChar c : cell) {
        if (c.isNull() || c.unicode() > 0xFF)
            return std::nullopt;
        packed = packed << 8 | c.unicode();
    }
    // Each of these steps can be undone, so different cells stay different.
    for (int round = 0; round < 2; ++round) {
        packed *= 0x9E3779B97F4A7C15;
        packed ^= packed >> 32;
    }
    return packed;
}

bool contradicts(const SheetColumn& column, const SheetColumn& first)
{
    for (int row = 0; row < std::ssize(column.cells); ++row) {
        if (column.cells[row] != 0 && column.at(row) != first.at(row))
            return true;
    }
    return false;
}

/// Leaves a name to the first column that has it only if the others add nothing to that one.
void numberRivalColumns(Sheet& sheet)
{
    QList<QList<qsizetype>> groups = repeatedNames(sheet.columnNames());
    groups.removeIf([&sheet](const QList<qsizetype>& group) {
        return std::ranges::none_of(group, [&](qsizetype column) {
            return contradicts(sheet.columns[column], sheet.columns[group.first()]);
        });
    });
    const QStringList names = withNumberedRepeats(sheet.columnNames(), groups);
    QStringList renamed;
    for (qsizetype column = 0; column < names.size(); ++column) {
        if (std::exchange(sheet.columns[column].name, names[column]) != names[column])
            renamed << withoutRepeatNumber(names[column]);
    }
    renamed.removeDuplicates();
    if (!renamed.isEmpty())
        sheet.warnings << Tr::tr("Names that several different columns have: %1. Those columns were numbered "
                                 "from the left, so check that the right one is used.")
                              .arg(quotedList(renamed));
}

} // namespace

std::vector<qint64> SheetColumn::rowsPerValue() const
{
    std::vector<qint64> counts(values.size());
    for (const int value : cells)
        ++counts[value];
    return counts;
}

QStringList Sheet::columnNames() const
{
    QStringList names;
    for (const SheetColumn& column : columns)
        names << column.name;
    return names;
}

const SheetColumn* Sheet::find(const QString& column) const
{
    auto found = std::ranges::find(columns, column, &SheetColumn::name);
    if (found == columns.end() && !column.isEmpty())
        found = std::ranges::find(columns, labelKey(column),
                                  [](const SheetColumn& each) { return labelKey(each.name); });
    return found == columns.end() ? nullptr : &*found;
}

const SheetColumn& Sheet::require(const QString& column) const
{
    if (const SheetColumn* found = find(column))
        return *found;
    QStringList numbered = columnNames();
    numbered.removeIf(
        [key = labelKey(column)](const QString& each) { return labelKey(withoutRepeatNumber(each)) != key; });
    if (numbered.size() > 1)
        failInput(
            Tr::tr(
                "“%1” has several columns called “%2”. Choose one of %3, which are numbered from the left.")
                .arg(name, column, quotedList(numbered)));
    failInput(Tr::tr("“%1” has no column called “%2”. Choose one of %3.")
                  .arg(name, column, quotedList(columnNames())));
}

void SheetBuilder::addRow(qint64 line, const QStringList& cells)
{
    addRow({.line = line, .cells = cells});
}

void SheetBuilder::addRow(const TableRow& row)
{
    widen(row.cells.size());
    // A column's empty cells are added with its next filled one, so a row costs only what it holds.
    row.forEachFilled([this](qsizetype index, const QString& cell) {
        SheetColumn& column = m_sheet.columns[index];
        Known& known = m_known[index];
        const std::optional<quint64> packed = packedCell(cell);
        int& value = packed ? known.packed.place(*packed).first : known.others[cell];
        if (value == 0) {
            value = static_cast<int>(column.values.size());
            column.values << cell;
        }
        column.cells.resize(m_sheet.lines.size());
        column.cells.push_back(value);
    });
    m_sheet.lines.push_back(row.line);
}

Sheet SheetBuilder::finish(const QStringList& columnNames)
{
    widen(columnNames.size());
    for (qsizetype i = 0; i < m_sheet.columns.size(); ++i) {
        SheetColumn& column = m_sheet.columns[i];
        column.name = columnNames.value(i);
        column.cells.reserve(m_sheet.lines.size()); // Growing alone would take up to twice the room.
        column.cells.resize(m_sheet.lines.size());
    }
    return std::move(m_sheet);
}

void SheetBuilder::widen(qsizetype columns)
{
    while (m_sheet.columns.size() < columns) {
        m_sheet.columns.emplace_back();
        m_known.emplace_back();
    }
}

Sheet readSheet(const QString& path, const SheetOptions& options, const Progress& progress)
{
    QSet<QString> expected;
    for (const QString& name : options.expectedColumns)
        expected << labelKey(name);
    const auto isChosenName = [&expected](const QString& name) {
        return !name.isEmpty() && name.size() <= 300 && expected.contains(labelKey(name));
    };
    // "Hired" is a value as often as it is a name.
    const auto isKnownName = [&isChosenName](const QString& name) {
        return isChosenName(name) ||
               (!name.isEmpty() && name.size() <= 100 && roleByName(name) && !decisionBySpelling(name));
    };
    const auto table = openTable(path,
                                 {.delimiter = options.delimiter,
                                  .hasHeader = options.hasHeader,
                                  .isKnownName = isKnownName,
                                  .isChosenName = isChosenName},
                                 progress);
    SheetBuilder builder;
    QList<SkippedRow> skipped;
    RowTally unreadable;
    qint64 rows = 0;
    qint64 characters = 0;
    while (const auto row = table->next()) {
        if (row->kind != TableRow::Kind::Cells) {
            skipped << asSkipped(*row);
            if (row->kind == TableRow::Kind::Unreadable)
                unreadable.add(row->line);
        } else {
            // Short values mostly repeat, and are then kept once.
            row->forEachFilled([&characters](qsizetype, const QString& cell) {
                characters += cell.size() > 40 ? cell.size() : 0;
            });
            if (2 * characters + 4 * ++rows * table->columns().size() > limits::heldBytes)
                throw limits::tooMuchToHold();
            builder.addRow(*row);
        }
        if (rows > limits::items)
            throw limits::tooManyItems();
    }
    Sheet sheet = builder.finish(table->columns());
    sheet.name = QFileInfo(path).fileName();
    sheet.skipped = skipped;
    sheet.warnings = table->warnings();
    setSummariesAside(sheet);
    if (sheet.rows() == 0)
        failInput(Tr::tr("“%1” has no row that can be read. Check that it is the right file, with one "
                         "row for each person under the names of the columns.")
                      .arg(sheet.name));
    sheet.format = table->format();
    sheet.hasNames = table->hasNames();
    numberRivalColumns(sheet);
    unreadable.report(sheet.warnings, Tr::tr("%L1 rows could not be read and were left out, the first on "
                                             "line %2. Correct them in the file to have them counted.",
                                             nullptr, pluralOf(unreadable.rows)));
    return sheet;
}

void removeRows(Sheet& sheet, const std::vector<bool>& removed)
{
    const auto keepRest = [&removed](auto& list) {
        std::size_t kept = 0;
        for (std::size_t row = 0; row < removed.size(); ++row) {
            if (!removed[row])
                list[kept++] = list[row];
        }
        list.resize(kept);
    };
    keepRest(sheet.lines);
    for (SheetColumn& column : sheet.columns) {
        keepRest(column.cells);
        QStringList values{QString()};
        std::vector<int> places(column.values.size());
        for (int& value : column.cells) {
            if (value != 0 && places[value] == 0) {
                places[value] = static_cast<int>(values.size());
                values << column.values.at(value);
            }
            value = places[value];
        }
        column.values = values;
    }
}

RowSet skippedRows(const Sheet& sheet, const QString& key, const QString& title)
{
    SheetBuilder builder;
    for (const SkippedRow& row : sheet.skipped)
        builder.addRow(row.line, {row.detail});
    std::vector<int> rows(sheet.skipped.size());
    std::iota(rows.begin(), rows.end(), 0);
    return {key, title, std::make_shared<const Sheet>(builder.finish({Tr::tr("Reason")})), rows};
}

bool isBlank(const QString& cell)
{
    return meansMissing(cell) || cell == u"--" || cell.compare(u"n.a.", Qt::CaseInsensitive) == 0;
}

} // namespace twinscope::impact
