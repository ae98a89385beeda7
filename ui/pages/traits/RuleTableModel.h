#pragma once

#include "twins/TraitInfo.h"

#include <QAbstractTableModel>

namespace twinscope {

/// One of a trait's tables. It changes nothing itself: an edit is signalled, becomes an undoable change to
/// the design, and comes back through `setTable`.
class RuleTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `identity` tells another table from a change to this one, which must not close an open editor.
    void setTable(const QString& identity, const TableSpec& spec, const RuleTable& rows);
    void setProblems(const QList<RuleProblem>& problems);

    const TableSpec& spec() const { return m_spec; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void cellEdited(int row, int column, const QString& text);

private:
    void announceRow(int row);

    QString m_identity;
    TableSpec m_spec;
    RuleTable m_rows;
    QMultiHash<int, RuleProblem> m_problems; ///< By row.
};

} // namespace twinscope
