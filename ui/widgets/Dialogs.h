#pragma once

#include "core/Result.h"

#include <QSize>

#include <functional>

class QDialog;
class QLayout;
class QPushButton;
class QWidget;

// No dialog blocks: a nested event loop would let a page be deleted under its own code.
namespace twinscope {

/// Fills a dialog that deletes itself, with Cancel and an accepting button, which is returned.
QPushButton* layOutDialog(QDialog* dialog, const QString& title, QLayout* content, const QString& acceptText);
/// Opens such a dialog, which calls back if it is accepted. Returns its accepting button.
QPushButton* openDialog(QWidget* parent, const QString& title, QLayout* content, const QString& acceptText,
                        QSize size, const std::function<void()>& accepted);

void showError(QWidget* parent, const Error& error);
void showInformation(QWidget* parent, const QString& text);

/// These return at once, and call back if the user chooses something.
void chooseFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& chosen);
void chooseFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen);
void chooseNewFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                   bool mayReplace, const std::function<void(const QString&)>& chosen);
void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& confirmed);

} // namespace twinscope
