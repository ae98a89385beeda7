#pragma once

#include "tables/TableColumn.h"

#include <QAbstractTableModel>

class QTableView;

namespace twinscope {

/// A small read-only table of plain text.
class TextTable : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Becomes the view's model, and its child.
    explicit TextTable(QTableView* view);

    /// `tips` has one entry for each row, or none; a cell's tooltip is otherwise its own text.
    void setContent(const TableColumns& columns, const QList<QStringList>& rows,
                    const QStringList& tips = {});

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QTableView* m_view;
    TableColumns m_columns;
    QList<QStringList> m_rows;
    QStringList m_tips;
};

} // namespace twinscope
