#pragma once

#include "findings/FlipList.h"

#include <QAbstractTableModel>

namespace twinscope {

class FlipModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { IdColumn, VerdictColumn, ChangeColumn, LabelColumn, GenderColumn, TextColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// The order last asked for is kept.
    void setRows(QList<FlipRow> rows, const Question& question);
    const FlipRow& rowAt(int row) const { return m_rows[m_order[row]]; }

    /// The row that shows the same pair, or -1.
    int find(const FlipRow& pair) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QString text(const FlipRow& row, int column) const;
    void arrange();

    QList<FlipRow> m_rows;
    QList<int> m_order;
    Question m_question;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace twinscope
