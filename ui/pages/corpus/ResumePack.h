#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace twinscope {

/// Writes the bundled résumés to a file that can be imported, and calls back with its path. Returns at once.
void withResumePack(QWidget* parent, const std::function<void(const QString&)>& then);

} // namespace twinscope
