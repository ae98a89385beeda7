#pragma once

#include <QList>
#include <QString>

#include <functional>

class QWidget;

namespace twinscope {

/// One way of getting résumés into the guide.
struct ResumeSource {
    QString title;
    QString text;
    QString action;
    const char* name; ///< Of its button or its entry in a menu.
    /// Asks over `parent` if it has to, and calls back with a path.
    std::function<void(QWidget* parent, const std::function<void(const QString&)>& chosen)> choose;
};

/// The commonest first.
QList<ResumeSource> resumeSources();

} // namespace twinscope
