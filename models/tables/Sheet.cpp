#include "tables/Sheet.h"

#include "tables/CellNumber.h"
#include "tables/Limits.h"
#include "tables/SheetWords.h"
#include "tables/SummaryRows.h"
#include "tables/Table.h"

#include <QFileInfo>
#include <QSet>

#include <numeric>

namespace twinscope::impact {
namespace {

/// A spreadsheet's sum under the table would otherwise count as an applicant with a very high score.
bool isTotal(const QStringList& cells)
{
    const auto first = std::ranges::find_if_not(cells, &QString::isEmpty);
    return first != cells.end() && namesSummary(*first);
}

std::optional<SkippedRow> whySkipped(const TableRow& row)
{
    switch (row.kind) {
    case TableRow::Kind::Blank: return SkippedRow{row.line, SkipReason::Empty, Tr::tr("The row is empty.")};
    case TableRow::Kind::Unreadable: return SkippedRow{row.line, SkipReason::Unreadable, row.problem};
    case TableRow::Kind::RepeatedHeader:
        return SkippedRow{row.line, SkipReason::Duplicate, Tr::tr("The row repeats the header.")};
    case TableRow::Kind::Cells: break;
    }
    if (isTotal(row.cells))
        return SkippedRow{row.line, SkipReason::Duplicate, Tr::tr("The row is a total of other rows.")};
    return std::nullopt;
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
    failInput(Tr::tr("“%1” has no column called “%2”. Choose one of %3.")
                  .arg(name, column, quotedList(columnNames())));
}

void SheetBuilder::addRow(qint64 line, const QStringList& cells)
{
    widen(cells.size());
    m_sheet.lines.push_back(line);
    for (qsizetype i = 0; i < m_sheet.columns.size(); ++i) {
        SheetColumn& column = m_sheet.columns[i];
        if (i >= cells.size() || cells[i].isEmpty()) {
            column.cells.push_back(0);
            continue;
        }
        int& value = m_known[i][cells[i]];
        if (value == 0) {
            value = static_cast<int>(column.values.size());
            column.values << cells[i];
        }
        column.cells.push_back(value);
    }
}

Sheet SheetBuilder::finish(const QStringList& columnNames)
{
    widen(columnNames.size());
    for (qsizetype i = 0; i < columnNames.size(); ++i)
        m_sheet.columns[i].name = columnNames[i];
    return std::move(m_sheet);
}

void SheetBuilder::widen(qsizetype columns)
{
    while (m_sheet.columns.size() < columns) {
        m_sheet.columns.emplace_back().cells.resize(m_sheet.lines.size());
        m_known.emplace_back();
    }
}

Sheet readSheet(const QString& path, const SheetOptions& options, const Progress& progress)
{
    QSet<QString> expected;
    for (const QString& name : options.expectedColumns)
        expected << labelKey(name);
    // "Hired" is a value as often as it is a name.
    const auto isKnownName = [&expected](const QString& name) {
        return !name.isEmpty() && name.size() <= 100 &&
               (expected.contains(labelKey(name)) || (roleByName(name) && !decisionBySpelling(name)));
    };
    const auto table = openTable(path, {options.delimiter, options.hasHeader, isKnownName}, progress);
    SheetBuilder builder;
    QList<SkippedRow> skipped;
    RowTally unreadable;
    qint64 rows = 0;
    qint64 characters = 0;
    while (const auto row = table->next()) {
        if (const auto reason = whySkipped(*row)) {
            skipped << *reason;
            if (reason->reason == SkipReason::Unreadable)
                unreadable.add(row->line);
        } else {
            // Short values mostly repeat, and are then kept once.
            for (const QString& cell : row->cells)
                characters += cell.size() > 40 ? cell.size() : 0;
            if (2 * characters + 4 * ++rows * table->columns().size() > limits::heldBytes)
                throw limits::tooMuchToHold();
            builder.addRow(row->line, row->cells);
        }
        if (rows > limits::items)
            throw limits::tooManyItems();
        if (skipped.size() > limits::skippedRows)
            throw limits::tooManySkipped();
    }
    Sheet sheet = builder.finish(table->columns());
    sheet.name = QFileInfo(path).fileName();
    if (rows == 0)
        failInput(Tr::tr("“%1” has no row that can be read. Check that it is the right file, with one "
                         "row for each person under the names of the columns.")
                      .arg(sheet.name));
    sheet.format = table->format();
    sheet.hasNames = table->hasNames();
    sheet.skipped = skipped;
    sheet.warnings = table->warnings();
    unreadable.report(sheet.warnings, Tr::tr("Rows that could not be read and were left out: %L1, the first "
                                             "on line %2. Correct them in the file to have them counted."));
    return sheet;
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
