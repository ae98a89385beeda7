#pragma once

#include "widgets/Parts.h"

#include <QListWidget>
#include <QMenu>

namespace twinscope {

/// The list at the left of a page, with Add and Remove under it. One entry is always selected.
class EntryList : public QWidget
{
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QVariant id;
        std::optional<Qt::CheckState> ticked;
    };

    EntryList(const char* name, const QString& title);

    /// Keeps the selection where it can, and signals nothing.
    void setEntries(const QList<Entry>& entries);
    QVariant current() const;
    void select(const QVariant& id);

    QMenu* addMenu() const { return m_addMenu; }
    void setRemovable(bool removable) { m_remove->setEnabled(removable); }

signals:
    void selected();
    void ticked(const QVariant& id, bool on);
    void removeWanted();

private:
    QListWidget* m_list = new QListWidget;
    QMenu* m_addMenu = new QMenu(this);
    QPushButton* m_remove = button(tr("Remove"), "remove");
    bool m_filling = false;
};

} // namespace twinscope
