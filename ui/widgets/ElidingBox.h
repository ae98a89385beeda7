#pragma once

#include <QComboBox>
#include <QStyleOption>

namespace twinscope {

/// A drop-down list that ends a long choice with an ellipsis, where Qt would cut it in the middle of a
/// letter.
class ElidingBox : public QComboBox
{
protected:
    /// What the closed box says.
    virtual QString closedText() const { return currentText(); }

    void initStyleOption(QStyleOptionComboBox* option) const override
    {
        QComboBox::initStyleOption(option);
        const QRect field =
            style()->subControlRect(QStyle::CC_ComboBox, option, QStyle::SC_ComboBoxEditField, this);
        option->currentText = fontMetrics().elidedText(closedText(), Qt::ElideRight, field.width());
    }
};

} // namespace twinscope
