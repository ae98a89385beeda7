#include "studies/impact/PivotLabels.h"

#include "tables/CellNumber.h"

namespace twinscope::impact {
namespace {

/// The number of rows in each block, if the column starts with a label and never repeats one directly.
std::vector<int> blocksOf(const SheetColumn& column)
{
    std::vector<int> blocks;
    int last = 0;
    for (const int value : column.cells) {
        if (value == last)
            return {};
        if (value == 0)
            ++blocks.back();
        else
            blocks.push_back(1);
        last = value == 0 ? last : value;
    }
    return blocks;
}

void fillDown(SheetColumn& column)
{
    for (std::size_t row = 1; row < column.cells.size(); ++row)
        column.cells[row] = column.cells[row] == 0 ? column.cells[row - 1] : column.cells[row];
}

bool holdsLabels(const SheetColumn& column)
{
    return column.values.size() > 1 && !numberIn(column.values[1]);
}

/// Among people, each label must head one long block. Among counts, the empty cells could instead be an
/// unknown group, which filling would give the very labels of another row.
bool isPivoted(const Sheet& sheet, qsizetype index, const ImpactSetup& setup)
{
    const SheetColumn& column = sheet.columns[index];
    const std::vector<int> blocks = blocksOf(column);
    if (blocks.size() < 2 || std::ssize(blocks) * 3 > qsizetype{2} * sheet.rows())
        return false;
    if (setup.countColumn.isEmpty()) {
        const QStringList groups =
            setup.otherColumns + QStringList{setup.sexColumn, setup.raceColumn, setup.jobColumn};
        return groups.contains(column.name, Qt::CaseInsensitive) && std::ranges::min(blocks) > 2 &&
               std::ssize(blocks) == column.values.size() - 1;
    }
    SheetColumn filled = column;
    fillDown(filled);
    QList<const SheetColumn*> labels{&filled};
    bool hasInner = false;
    for (qsizetype other = 0; other < sheet.columns.size(); ++other) {
        if (other != index && holdsLabels(sheet.columns[other])) {
            labels << &sheet.columns[other];
            hasInner = hasInner || other > index;
        }
    }
    // A further pivoted column still has its gaps, so only the rows in which it has a label can be compared.
    QSet<QList<int>> seen;
    for (int row = 0; row < sheet.rows() && hasInner; ++row) {
        QList<int> cells;
        for (const SheetColumn* each : std::as_const(labels))
            cells << each->cells[row];
        if (!cells.contains(0) && seen.contains(cells))
            return false;
        seen << cells;
    }
    return hasInner;
}

} // namespace

std::pair<SharedSheet, QStringList> withLabelsFilledDown(const SharedSheet& sheet, const ImpactSetup& setup)
{
    SharedSheet result = sheet;
    QStringList names;
    for (qsizetype index = 0; index < sheet->columns.size(); ++index) {
        if (!isPivoted(*result, index, setup) || setup.countColumn == sheet->columns[index].name ||
            setup.outcomeColumn == sheet->columns[index].name ||
            setup.stageColumns.contains(sheet->columns[index].name))
            continue;
        const auto filled = std::make_shared<Sheet>(*result);
        fillDown(filled->columns[index]);
        names << filled->columns[index].name;
        result = filled;
    }
    return {result, names};
}

} // namespace twinscope::impact
