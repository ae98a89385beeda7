#include "widgets/TickBox.h"

#include "widgets/Parts.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace twinscope {

TickBox::TickBox(const char* name, const QString& title, QString noneText) : m_noneText(std::move(noneText))
{
    named(this, name, title);
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setItemDelegate(new QStyledItemDelegate(this)); // A combo box's own draws no ticks.
    view()->installEventFilter(this);
    view()->viewport()->installEventFilter(this);
    connect(this, &QComboBox::activated, this, &TickBox::toggle); // By Enter.
}

void TickBox::setNames(const QStringList& names, const QStringList& ticked)
{
    setChoices(this, nameChoices({}, names), currentData());
    for (int row = 0; row < count(); ++row)
        setItemData(row, ticked.contains(itemText(row)) ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 40, 640));
    describe();
}

QStringList TickBox::ticked() const
{
    QStringList names;
    for (int row = 0; row < count(); ++row) {
        if (itemData(row, Qt::CheckStateRole) == Qt::Checked)
            names << itemText(row);
    }
    return names;
}

void TickBox::toggle(int row)
{
    if (row < 0)
        return;
    setItemData(row, itemData(row, Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                Qt::CheckStateRole);
    describe();
    emit ticksChanged();
}

void TickBox::describe()
{
    const QStringList names = ticked();
    setAccessibleDescription(names.isEmpty() ? m_noneText : names.join(u", "));
    setToolTip(plainTip(accessibleDescription()));
    update();
}

bool TickBox::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (watched == view() && type == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        toggle(view()->currentIndex().row());
        return true;
    }
    if (watched == view()->viewport() && type == QEvent::MouseButtonRelease) {
        if (std::exchange(m_pressed, false))
            toggle(view()->indexAt(static_cast<QMouseEvent*>(event)->position().toPoint()).row());
        return true;
    }
    m_pressed |= watched == view()->viewport() &&
                 (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick);
    return ElidingBox::eventFilter(watched, event);
}

// A closed combo box steps through its entries by keys and by the wheel, which here would tick them unseen.
void TickBox::keyPressEvent(QKeyEvent* event)
{
    if (QList<int>{Qt::Key_Space, Qt::Key_Up, Qt::Key_Down, Qt::Key_F4}.contains(event->key()))
        showPopup();
    else
        event->ignore();
}

void TickBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace twinscope
