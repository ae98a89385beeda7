#include "shell/Menus.h"

#include "core/Language.h"
#include "core/Tr.h"
#include "help/Manual.h"
#include "widgets/Dialogs.h"

#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QUndoGroup>

namespace twinscope {
namespace {

/// The keys stay with the widget that has the focus, and the entry presses them there.
void addKeyEntry(QMenu* menu, const QString& title, const QKeySequence& keys)
{
    menu->addAction(title + '\t' + keys.toString(QKeySequence::NativeText), menu, [keys] {
        QKeyEvent press(QEvent::KeyPress, keys[0].key(), keys[0].keyboardModifiers());
        if (QWidget* focused = QApplication::focusWidget())
            QApplication::sendEvent(focused, &press);
    });
}

void addChoice(QMenu* menu, QActionGroup* group, const QString& title, bool chosen,
               const std::function<void()>& choose)
{
    QAction* action = group->addAction(menu->addAction(title, menu, choose));
    action->setCheckable(true);
    action->setChecked(chosen);
}

void fillLanguageMenu(QMenu* menu)
{
    auto* group = new QActionGroup(menu);
    for (const QString& code : languages()) {
        addChoice(menu, group, languageTitle(code), code == savedLanguage(), [code] {
            QSettings().setValue("language", code);
            showInformation(
                QApplication::activeWindow(),
                Tr::tr("The window and the report will use this language when you next start Twinscope."));
        });
        menu->actions().last()->setObjectName("language-" + code);
    }
}

} // namespace

void fillEditMenu(QMenu* menu, QUndoGroup* undo)
{
    menu->addActions(
        {undo->createUndoAction(menu, Tr::tr("&Undo:")), undo->createRedoAction(menu, Tr::tr("&Redo:"))});
    // With nothing to undo, Qt would leave the colon standing alone.
    for (QAction* action : menu->actions()) {
        const auto tidy = [action] {
            if (action->text().endsWith(u':'))
                action->setText(action->text().chopped(1));
        };
        tidy();
        QObject::connect(action, &QAction::changed, action, tidy, Qt::QueuedConnection);
    }
    menu->actions().at(0)->setObjectName("undo");
    menu->actions().at(0)->setShortcuts(QKeySequence::Undo);
    menu->actions().at(1)->setShortcuts(QKeySequence::Redo);
    menu->addSeparator();
    addKeyEntry(menu, Tr::tr("Cu&t"), QKeySequence::Cut);
    addKeyEntry(menu, Tr::tr("&Copy"), QKeySequence::Copy);
    addKeyEntry(menu, Tr::tr("&Paste"), QKeySequence::Paste);
    addKeyEntry(menu, Tr::tr("Select &all"), QKeySequence::SelectAll);
}

void fillViewMenu(QMenu* menu)
{
    auto* group = new QActionGroup(menu);
    for (const auto& entry :
         {std::pair(Theme::System, Tr::tr("Follow the &system")), std::pair(Theme::Light, Tr::tr("&Light")),
          std::pair(Theme::Dark, Tr::tr("&Dark"))}) {
        addChoice(menu, group, entry.second, entry.first == savedTheme(), [theme = entry.first] {
            QSettings().setValue("theme", static_cast<int>(theme));
            applyTheme(theme);
        });
    }
    menu->addSeparator();
    fillLanguageMenu(menu->addMenu(Tr::tr("L&anguage")));
}

void fillHelpMenu(QMenu* menu, QWidget* window, const std::function<QString()>& topic)
{
    menu->addAction(Tr::tr("&Help on this page"), QKeySequence(Qt::Key_F1), window,
                    [window, topic] { showManual(window, topic()); })
        ->setObjectName("help");
    menu->addAction(Tr::tr("&Tutorial"), window, [window] { showManual(window, "tutorial.md"); });
    menu->addAction(Tr::tr("&Reading the results"), window, [window] { showManual(window, "reading.md"); });
    menu->addAction(Tr::tr("&Keys"), window, [window] { showManual(window, "window.md#keys"); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&About Twinscope"), window, [window] {
        QMessageBox::about(
            window, Tr::tr("About Twinscope"),
            Tr::tr(
                "Twinscope %1 audits decision models for bias.\n\nIt is free software under the GNU General "
                "Public License, version 3, and comes with no warranty. It uses Qt, QCustomPlot, QtKeychain, "
                "SQLite, ONNX Runtime, DuckDB, Poppler, Boost, Eigen, libxlsxwriter, libzip, libxml2, "
                "OpenSSL, yaml-cpp, zlib and JSON for Modern C++.\n\nIts translations were made by a "
                "language model.")
                .arg(QApplication::applicationVersion()));
    });
}

Theme savedTheme()
{
    return static_cast<Theme>(QSettings().value("theme").toInt());
}

QString savedLanguage()
{
    const QString code = QSettings().value("language").toString();
    return languages().contains(code) ? code : systemLanguage();
}

} // namespace twinscope
