#include "pages/impact/RowsDialog.h"

#include "core/Format.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "widgets/TableExport.h"

#include <QDialog>
#include <QTableView>

namespace twinscope {
namespace {

class SheetRowsModel : public QAbstractTableModel
{
public:
    SheetRowsModel(impact::RowSet rows, std::function<QString(int)> outcomeOf, QObject* parent)
        : QAbstractTableModel(parent), m_set(std::move(rows)),
          m_outcomeOf(std::move(outcomeOf)), m_columns{TableColumn::tr("Line")}
    {
        if (m_outcomeOf)
            m_columns << TableColumn::tr("Counted as");
        for (const QString& name : m_set.sheet->columnNames())
            m_columns << TableColumn(name);
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_set.rows.size());
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const QString text = textAt(m_set.rows[index.row()], index.column());
        return role == Qt::DisplayRole ? text.left(300).simplified() : plainTip(text.left(1500));
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return headerOf(m_columns.value(section), orientation, role);
    }

    TableData whole(const Progress& progress) const
    {
        TableData table{m_set.title, m_columns};
        for (const int row : m_set.rows) {
            progress.step(table.rows.size(), std::ssize(m_set.rows));
            QList<TableValue>& values = table.rows.emplace_back();
            for (int column = 0; column < m_columns.size(); ++column)
                values << textAt(row, column);
            values.first().number = static_cast<double>(m_set.sheet->lines[row]);
        }
        return table;
    }

private:
    QString textAt(int row, int column) const
    {
        if (const int own = column - (m_outcomeOf ? 2 : 1); own >= 0)
            return m_set.sheet->columns[own].at(row);
        return column == 0 ? QString::number(m_set.sheet->lines[row]) : m_outcomeOf(row);
    }

    impact::RowSet m_set;
    std::function<QString(int)> m_outcomeOf;
    TableColumns m_columns;
};

} // namespace

void showRows(QWidget* parent, const impact::RowSet& rows, const QString& explanation,
              const std::function<QString(int)>& outcomeOf)
{
    auto* dialog = new QDialog(parent);
    QTableView* view = tableView("rows");
    view->setModel(new SheetRowsModel(rows, outcomeOf, view));
    view->setAccessibleName(rows.title);
    offerExport(view, [rows, outcomeOf]() -> TableWork {
        return [rows, outcomeOf](const Progress& progress) {
            return SheetRowsModel(rows, outcomeOf, nullptr).whole(progress);
        };
    });
    QLabel* about = label({}, "muted");
    about->setObjectName("aboutRows");
    about->setText((Tr::tr("There are %1 rows.", nullptr, pluralOf(std::ssize(rows.rows)))
                        .arg(countText(std::ssize(rows.rows))) +
                    ' ' + explanation)
                       .trimmed());
    layOutDialog(dialog, Tr::tr("The rows behind the number"),
                 column({label(rows.title, "heading"), about, {view, 1}}, 8), Tr::tr("Close"));
    dialog->findChild<QPushButton*>("cancel")->hide();
    view->ensurePolished();
    for (int column = 0; column < std::min(view->model()->columnCount() - 1, 60); ++column) {
        view->resizeColumnToContents(column);
        view->setColumnWidth(column, std::min(view->columnWidth(column) + 14, 320));
    }
    dialog->resize(900, 540);
    dialog->open();
}

} // namespace twinscope
