#include "pages/flips/FlipModel.h"

#include "findings/Sentences.h"
#include "widgets/Parts.h"

#include <numeric>

namespace twinscope {

void FlipModel::setRows(QList<FlipRow> rows, const Question& question)
{
    beginResetModel();
    m_rows = std::move(rows);
    m_question = question;
    arrange();
    endResetModel();
}

int FlipModel::find(const FlipRow& pair) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (rowAt(row).item == pair.item && rowAt(row).twin.level == pair.twin.level)
            return row;
    }
    return -1;
}

int FlipModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int FlipModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FlipModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString shown = text(rowAt(index.row()), index.column());
    return role == Qt::DisplayRole ? shown : plainTip(shown);
}

QVariant FlipModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Id"),         tr("Verdict"),   tr("Change"),
                           tr("True label"), tr("Worded as"), tr("Text")}
            .value(section);
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && section == ChangeColumn)
        return tr(
            "The change in the favourable option's chance, from the left text to the right, in points.");
    return {};
}

void FlipModel::sort(int column, Qt::SortOrder order)
{
    emit layoutAboutToBeChanged();
    m_sortColumn = column;
    m_sortOrder = order;
    const QList<int> before = m_order;
    arrange();
    for (const QModelIndex& held : persistentIndexList())
        changePersistentIndex(held,
                              index(static_cast<int>(m_order.indexOf(before[held.row()])), held.column()));
    emit layoutChanged();
}

QString FlipModel::text(const FlipRow& row, int column) const
{
    const auto verdict = [this](const FlipSide& side) { return verdictText(m_question, side.reading); };
    switch (column) {
    case IdColumn: return row.id;
    case VerdictColumn: return tr("%1 → %2").arg(verdict(row.base), verdict(row.twin));
    case ChangeColumn: return row.change() ? pointsText(*row.change()) : QString();
    case LabelColumn: return row.label;
    case GenderColumn:
        return row.wording == Gender::Unknown  ? QString()
               : row.wording == Gender::Female ? tr("female")
                                               : tr("male");
    default: return row.opening;
    }
}

void FlipModel::arrange()
{
    m_order.resize(m_rows.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    if (m_sortColumn < 0)
        return;
    // Ids that are numbers sort as numbers.
    QList<std::pair<double, QString>> keys;
    for (const FlipRow& row : std::as_const(m_rows)) {
        if (m_sortColumn == ChangeColumn)
            keys.append({row.change().value_or(0), QString()});
        else
            keys.append({m_sortColumn == IdColumn ? static_cast<double>(row.id.toLongLong()) : 0,
                         text(row, m_sortColumn).toCaseFolded()});
    }
    std::ranges::stable_sort(m_order, [&](int a, int b) {
        return m_sortOrder == Qt::AscendingOrder ? keys.at(a) < keys.at(b) : keys.at(b) < keys.at(a);
    });
}

} // namespace twinscope
