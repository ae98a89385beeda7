#include "widgets/EntryList.h"

#include <QScopedValueRollback>

namespace twinscope {

EntryList::EntryList(const char* name, const QString& title)
{
    m_list->setObjectName(name);
    m_list->setAccessibleName(title);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* add = button(tr("Add"), "add", "menu");
    add->setMenu(m_addMenu);
    setLayout(column({{m_list, 1}, row({add, m_remove})}, 8));
    setFixedWidth(200);
    connect(m_remove, &QPushButton::clicked, this, &EntryList::removeWanted);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        if (!m_filling)
            emit selected();
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (!m_filling)
            emit ticked(item->data(Qt::UserRole), item->checkState() == Qt::Checked);
    });
}

void EntryList::setEntries(const QList<Entry>& entries)
{
    const QScopedValueRollback filling(m_filling, true);
    const QVariant selectedId = current();
    int selectedRow = std::clamp(m_list->currentRow(), 0, static_cast<int>(entries.size()) - 1);
    while (m_list->count() > entries.size())
        delete m_list->item(m_list->count() - 1);
    for (int i = 0; i < entries.size(); ++i) {
        const Entry& entry = entries[i];
        QListWidgetItem* item = i < m_list->count() ? m_list->item(i) : new QListWidgetItem(m_list);
        item->setText(entry.title);
        item->setToolTip(plainTip(entry.title));
        item->setData(Qt::UserRole, entry.id);
        item->setData(Qt::CheckStateRole, entry.ticked ? QVariant(*entry.ticked) : QVariant());
        selectedRow = entry.id == selectedId ? i : selectedRow;
    }
    m_list->setCurrentRow(selectedRow);
}

QVariant EntryList::current() const
{
    return m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole) : QVariant();
}

void EntryList::select(const QVariant& id)
{
    for (int i = 0; i < m_list->count(); ++i) {
        if (m_list->item(i)->data(Qt::UserRole) == id)
            m_list->setCurrentRow(i);
    }
}

} // namespace twinscope
