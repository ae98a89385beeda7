#pragma once

#include "core/Progress.h"

class QAction;
class QMenu;
class QToolButton;
class QWidget;

// What the exports of charts and of tables have in common. An export belongs to the window, and not to the
// widget that it came from, which a refresh may delete.
namespace twinscope {

/// A button that opens the menu that `fill` makes. A right click or the menu key on `subject` opens it too.
QToolButton* menuButton(QWidget* subject, const QString& title, const char* name,
                        const std::function<void(QMenu&)>& fill);

QAction* addEntry(QMenu& menu, const QString& text, const char* name, const std::function<void()>& chosen);

/// Runs `work`, which may throw Failure, off the GUI thread, with progress and Cancel if it takes a while.
/// Then shows its error, or else calls `done`, whose answer is announced.
void runExport(QWidget* window, const std::function<void(const Progress&)>& work,
               const std::function<QString()>& done);

/// Asks for a file's name, suggesting the title, and has `write` make the file as in `runExport`.
void saveExport(QWidget* window, const QString& title, const QString& kind, const QString& suffix,
                const std::function<void(const QString& path, const Progress&)>& write);

} // namespace twinscope
