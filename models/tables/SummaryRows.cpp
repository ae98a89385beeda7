#include "tables/SummaryRows.h"

#include "core/Format.h"
#include "tables/SummaryFinder.h"
#include "tables/SummaryLabel.h"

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

} // namespace

void setSummariesAside(Sheet& sheet)
{
    const std::vector<RowVerdict> verdicts = findSummaries(sheet);
    const qsizetype skippedBefore = sheet.skipped.size();
    const QString summary = Tr::tr("The row is a total or another summary of other rows.");
    for (int row = 0; row < sheet.rows(); ++row) {
        const qint64 line = sheet.lines[row];
        switch (verdicts[row]) {
        case RowVerdict::Person: break;
        case RowVerdict::Suspect:
            sheet.warnings << Tr::tr("Line %1 (%2) was counted, but could be a total or an average of the "
                                     "other rows. If it is one, delete it.")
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
    for (const RowVerdict verdict : verdicts)
        removed.push_back(verdict >= RowVerdict::Summary);
    removeRows(sheet, removed);
}

} // namespace impact
} // namespace twinscope
