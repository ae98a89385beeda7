#include "pages/traits/RuleTableModel.h"

#include "theme/Theme.h"
#include "widgets/Parts.h"
#include "widgets/TableExport.h"

namespace twinscope {

void RuleTableModel::setTable(const QString& identity, const TableSpec& spec, const RuleTable& rows)
{
    if (identity != m_identity || rows.size() != m_rows.size()) {
        beginResetModel();
        m_identity = identity;
        m_spec = spec;
        m_rows = rows;
        m_problems.clear();
        endResetModel();
        return;
    }
    const RuleTable before = std::exchange(m_rows, rows);
    for (int row = 0; row < rows.size(); ++row) {
        if (rows[row] != before[row])
            announceRow(row);
    }
}

void RuleTableModel::setProblems(const QList<RuleProblem>& problems)
{
    const QList<int> before = m_problems.uniqueKeys();
    m_problems.clear();
    for (const RuleProblem& problem : problems) {
        if (problem.table == m_spec.id && problem.row >= 0 && problem.row < m_rows.size())
            m_problems.insert(problem.row, problem);
    }
    for (const int row : before + m_problems.uniqueKeys())
        announceRow(row);
}

int RuleTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RuleTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_spec.columns.size());
}

QVariant RuleTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QString cell = m_rows[index.row()].value(index.column());
    if (role == Qt::EditRole)
        return cell;
    if (role == Qt::DisplayRole) {
        const auto& choices = m_spec.columns[index.column()].choices;
        const auto choice = std::ranges::find(choices, cell, &std::pair<QString, QString>::first);
        return choice == choices.end() ? cell : choice->second;
    }
    QStringList messages;
    for (const RuleProblem& problem : m_problems.values(index.row())) {
        if (problem.column < 0 || problem.column == index.column())
            messages << problem.message;
    }
    if (role == Qt::ToolTipRole)
        return plainTip(messages.isEmpty() ? cell : messages.join('\n'));
    if (role == Qt::BackgroundRole && !messages.isEmpty())
        return colours().warningTint;
    if (role == Qt::DecorationRole && !messages.isEmpty())
        return icon("warning");
    return {};
}

QVariant RuleTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return headerOf(m_spec.columns.value(section).title, orientation,
                    role == Qt::ToolTipRole ? Qt::DisplayRole : role);
}

Qt::ItemFlags RuleTableModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool RuleTableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    emit cellEdited(index.row(), index.column(), value.toString());
    return true;
}

void RuleTableModel::announceRow(int row)
{
    emit dataChanged(index(row, 0), index(row, columnCount() - 1));
}

} // namespace twinscope
