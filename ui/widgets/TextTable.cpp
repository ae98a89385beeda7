#include "widgets/TextTable.h"

#include "widgets/Parts.h"
#include "widgets/TableExport.h"

#include <QTableView>

namespace twinscope {

TextTable::TextTable(QTableView* view) : QAbstractTableModel(view), m_view(view)
{
    view->setModel(this);
}

void TextTable::setContent(const TableColumns& columns, const QList<QStringList>& rows,
                           const QStringList& tips)
{
    if (columns == m_columns && rows == m_rows && tips == m_tips)
        return;
    beginResetModel();
    m_columns = columns;
    m_rows = rows;
    m_tips = tips;
    endResetModel();
    m_view->ensurePolished();
    for (int column = 0; column + 1 < columns.size(); ++column) {
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column) + 14, 520));
    }
}

int TextTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TextTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TextTable::data(const QModelIndex& index, int role) const
{
    const QString text = m_rows.value(index.row()).value(index.column());
    if (index.isValid() && role == Qt::DisplayRole)
        return text.left(300).simplified();
    if (index.isValid() && role == Qt::EditRole)
        return text;
    if (index.isValid() && role == Qt::ToolTipRole)
        return plainTip(m_tips.value(index.row(), text.left(1500)));
    return {};
}

QVariant TextTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    return headerOf(m_columns.value(section), orientation, role);
}

} // namespace twinscope
