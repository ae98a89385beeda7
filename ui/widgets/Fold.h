#pragma once

#include <QPushButton>

namespace twinscope {

/// A link that stays down while what it names is unfolded. Listen to `toggled`.
QPushButton* foldButton(const QString& text, const QString& name);

/// That link above `content`, which is hidden until it is pressed.
QWidget* folded(const QString& text, const QString& name, QWidget* content);

} // namespace twinscope
