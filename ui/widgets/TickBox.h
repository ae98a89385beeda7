#pragma once

#include "widgets/ElidingBox.h"

namespace twinscope {

/// A drop-down list of names, of which any number can be ticked. It stays open while they are.
class TickBox : public ElidingBox
{
    Q_OBJECT

public:
    /// `noneText` stands in the closed box while nothing is ticked.
    TickBox(const char* name, const QString& title, QString noneText);

    /// An open list is not disturbed if the names are the same.
    void setNames(const QStringList& names, const QStringList& ticked);
    QStringList ticked() const;

signals:
    /// Only the user causes it.
    void ticksChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    QString closedText() const override { return accessibleDescription(); }

private:
    void toggle(int row);
    void describe();

    QString m_noneText;
    bool m_pressed = false; ///< The click that opens the list may end over an entry, and must not tick it.
};

} // namespace twinscope
