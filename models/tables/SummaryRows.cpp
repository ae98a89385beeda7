#include "tables/SummaryRows.h"

#include "core/Format.h"
#include "tables/CellNumber.h"
#include "tables/SummaryFinder.h"
#include "tables/SummaryLabel.h"

#include <cmath>

namespace twinscope {

bool namesSummary(const QString& cell)
{
    const SummaryLabel label = summaryLabelIn(cell);
    return label.rest.isEmpty() &&
           (label.kind == SummaryLabel::Kind::Total || cell.compare(u"sum", Qt::CaseInsensitive) == 0);
}

namespace impact {
namespace {

QString shownCells(const Sheet& sheet, int row)
{
    QStringList cells;
    for (const SheetColumn& column : sheet.columns) {
        if (column.cells[row] != 0)
            cells << column.at(row);
    }
    return quotedList(cells, 4);
}

/// Rows that add up to much more than the table's only total count some people twice, as subtotals under
/// ordinary names do. A number is no sum if some row has as much, if it is far too small, or if it is the
/// number of rows.
void requireNoOverlap(const Sheet& sheet, const std::vector<RowVerdict>& verdicts)
{
    if (std::ranges::count(verdicts, RowVerdict::Summary) != 1)
        return;
    const auto total = static_cast<int>(std::ranges::find(verdicts, RowVerdict::Summary) - verdicts.begin());
    if (std::ranges::none_of(sheet.columns,
                             [total](const SheetColumn& each) { return namesSummary(each.at(total)); }))
        return;
    QString overlap;
    for (const SheetColumn& column : sheet.columns) {
        // The mark that is not the cell's own, so that 1,200 and 1.200 are both thousands.
        const auto countIn = [&column](int row) {
            const QString& cell = column.at(row);
            return cell.contains(u'%') ? std::nullopt : numberIn(cell, cell.contains(u'.') ? u',' : u'.');
        };
        const double stated = countIn(total).value_or(0);
        if (stated < 2 || stated != std::floor(stated))
            continue;
        double sum = 0;
        double most = 0;
        for (int row = 0; row < sheet.rows(); ++row) {
            const double count = verdicts[row] < RowVerdict::Summary ? countIn(row).value_or(0) : 0;
            sum += count;
            most = std::max(most, count);
        }
        if (most >= stated || sum > 5 * stated || stated == sheet.rows() - 1)
            continue;
        if (sum <= 1.1 * stated)
            return;
        if (overlap.isEmpty())
            overlap =
                Tr::tr("The rows of “%1” add up to %2, but the total on line %3 is %4, so some people are in "
                       "several rows. Delete the subtotals, and keep one breakdown. If the rows are right, "
                       "delete the total.")
                    .arg(column.name, decimalText(sum, 0), QString::number(sheet.lines[total]),
                         decimalText(stated, 0));
    }
    if (!overlap.isEmpty())
        failInput(overlap);
}

} // namespace

void setSummariesAside(Sheet& sheet)
{
    std::vector<RowVerdict> verdicts = findSummaries(sheet);
    // The quartiles of a statistical summary follow its minimum, and are labelled "25%".
    for (int row = 1; row < sheet.rows(); ++row) {
        if (verdicts[row - 1] == RowVerdict::Summary &&
            QStringList{"25%", "50%", "75%"}.contains(sheet.columns.first().at(row)))
            verdicts[row] = RowVerdict::Summary;
    }
    requireNoOverlap(sheet, verdicts);
    const qsizetype skippedBefore = sheet.skipped.size();
    const QString summary = Tr::tr("The row is a total or another summary of other rows.");
    for (int row = 0; row < sheet.rows(); ++row) {
        const qint64 line = sheet.lines[row];
        switch (verdicts[row]) {
        case RowVerdict::Person: break;
        case RowVerdict::Suspect:
            sheet.warnings
                << Tr::tr("Line %1 (%2) could be a total or an average of the other rows. If it is one and "
                          "was counted, delete it.")
                       .arg(QString::number(line), shownCells(sheet, row));
            break;
        case RowVerdict::Unclear:
            failInput(
                Tr::tr("Line %1 of “%2” (%3) could be a person or a total of the other rows. Delete it if "
                       "it is a total. If it is a person, fill its empty cells, for example with “unknown”.")
                    .arg(QString::number(line), sheet.name, shownCells(sheet, row)));
        case RowVerdict::Summary: sheet.skipped.append({line, SkipReason::Duplicate, summary}); break;
        case RowVerdict::Note:
            sheet.skipped.append({line, SkipReason::Empty, Tr::tr("The row is a note under the table.")});
            break;
        }
    }
    if (sheet.skipped.size() == skippedBefore)
        return;
    std::ranges::sort(sheet.skipped, {}, &SkippedRow::line);
    std::vector<bool> removed;
    removed.reserve(verdicts.size());
    for (const RowVerdict verdict : verdicts)
        removed.push_back(verdict >= RowVerdict::Summary);
    removeRows(sheet, removed);
}

} // namespace impact
} // namespace twinscope
