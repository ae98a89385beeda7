#include "pages/flips/FlipColumns.h"

#include "pages/flips/FlipModel.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>
#include <array>

namespace twinscope {
namespace {

constexpr int measuredRows = 32; ///< On either side. The model has these at hand.
constexpr int cellPadding = 14;
constexpr int headingPadding = 22; ///< With the arrow of the order.
constexpr int markRoom = 16;
constexpr int exportButtonRoom = 26;
constexpr int widestColumn = 170;
constexpr int narrowestVerdict = 110;

} // namespace

void fitFlipColumns(QTableView& table, int row)
{
    const QAbstractItemModel& model = *table.model();
    table.ensurePolished();
    const QFontMetrics metrics = table.fontMetrics();
    QFont bold = table.font();
    bold.setWeight(QFont::DemiBold);
    std::array<int, FlipModel::ColumnCount> widths{};
    QStringList verdicts;
    for (int column = 0; column < FlipModel::ColumnCount; ++column) {
        int text = 0;
        for (int at = std::max(0, row - measuredRows); at < std::min(model.rowCount(), row + measuredRows);
             ++at) {
            const QString cell = model.index(at, column).data().toString();
            text = std::max(text, metrics.horizontalAdvance(cell) + cellPadding);
            if (column == FlipModel::VerdictColumn)
                verdicts << cell;
        }
        text += column == FlipModel::IdColumn ? markRoom : 0;
        const QString heading = model.headerData(column, Qt::Horizontal).toString();
        widths.at(column) =
            std::max(QFontMetrics(bold).horizontalAdvance(heading) + headingPadding,
                     column == FlipModel::VerdictColumn ? text : std::min(text, widestColumn));
    }

    // The scroll bar counts even while it is hidden, or its coming would change what fits.
    int room = table.width() - 2 * table.frameWidth() - table.verticalScrollBar()->sizeHint().width() -
               exportButtonRoom - widths[FlipModel::IdColumn] - widths[FlipModel::ChangeColumn];
    int& verdict = widths[FlipModel::VerdictColumn];
    verdict = std::min(verdict, std::max(room, narrowestVerdict));
    room -= verdict;
    for (int column = 0; column < FlipModel::ColumnCount; ++column) {
        room -= column > FlipModel::ChangeColumn ? widths.at(column) : 0;
        table.setColumnHidden(column, column > FlipModel::ChangeColumn && room < 0);
        table.setColumnWidth(column, widths.at(column));
    }

    int height = metrics.height();
    for (const QString& cell : std::as_const(verdicts))
        height =
            std::max(height, metrics.boundingRect({0, 0, verdict - 8, 0}, Qt::TextWordWrap, cell).height());
    table.setWordWrap(height > metrics.height());
    table.verticalHeader()->setDefaultSectionSize(
        std::max(28, std::min(height, 4 * metrics.lineSpacing()) + 8));
}

} // namespace twinscope
