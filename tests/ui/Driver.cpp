#include "Driver.h"

#include "support/MadeUpCorpus.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>
#include <QToolButton>

#include <stdexcept>

namespace twinscope::test {
namespace {

void await(const std::function<bool()>& condition, const std::function<QString()>& complaint)
{
    if (!QTest::qWaitFor(condition, 40'000)) {
        qWarning().noquote() << complaint();
        throw std::runtime_error(complaint().toStdString());
    }
}

QString textOf(const QWidget* widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return label->text();
    const auto* browser = widget->findChild<const QTextBrowser*>();
    return (browser ? browser : qobject_cast<const QTextBrowser*>(widget))->toPlainText();
}

} // namespace

Driver::Driver()
{
    QSettings().setValue("projectFolder", scratch.path("."));
    window.show();
    await([this] { return QTest::qWaitForWindowExposed(&window); }, [] { return "The window did not open"; });
}

QWidget* Driver::find(const QMetaObject& type, const QString& name, int index)
{
    QList<QWidget*> found;
    const auto look = [&] {
        QWidget* modal = QApplication::activeModalWidget();
        found = (modal ? modal : &window)->findChildren<QWidget*>(name);
        found.removeIf([&type](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || !widget->metaObject()->inherits(&type);
        });
        return found.size() > index;
    };
    await(look, [&name] { return "Nothing on screen is named " + name; });
    if (const auto* table = qobject_cast<QTableView*>(found[index]);
        table && !table->findChild<QAbstractItemModelTester*>())
        new QAbstractItemModelTester(table->model(), found[index]);
    return found[index];
}

void Driver::click(const QString& name, int index)
{
    auto* button = find<QAbstractButton>(name, index);
    for (int depth = 0; depth < 10; ++depth) // A button that has just appeared has no size yet.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void Driver::type(const QString& name, const QString& text, int index)
{
    auto* edit = find<QLineEdit>(name, index);
    edit->setFocus();
    edit->selectAll();
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, text);
    emit edit->editingFinished();
}

void Driver::choose(const QString& name, const QString& entry)
{
    auto* box = find<QComboBox>(name);
    await([&] { return box->findText(entry, Qt::MatchContains) >= 0; },
          [&] { return name + " does not offer " + entry; });
    box->setCurrentIndex(box->findText(entry, Qt::MatchContains));
    emit box->activated(box->currentIndex());
}

void Driver::trigger(const QString& action)
{
    await([&] { return window.findChild<QAction*>(action) != nullptr; },
          [&] { return "No action is named " + action; });
    window.findChild<QAction*>(action)->trigger();
}

void Driver::pickFile(const QString& path)
{
    auto* name = find<QLineEdit>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

void Driver::select(const QString& list, const QString& entry)
{
    auto* view = find<QListWidget>(list);
    const QListWidgetItem* item = view->findItems(entry, Qt::MatchExactly).value(0);
    await([item] { return item != nullptr; }, [&] { return list + " does not have " + entry; });
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualItemRect(item).center());
}

QString Driver::cell(const QString& table, int row, int column)
{
    return find<QTableView>(table)->model()->index(row, column).data().toString();
}

void Driver::undo()
{
    trigger("undo");
}

void Driver::drop(const QStringList& paths)
{
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << (path.contains("://") ? QUrl(path) : QUrl::fromLocalFile(path));
    data.setUrls(urls);
    QDragEnterEvent enter({600, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QDropEvent release({600, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
    QCOMPARE(release.dropAction(), Qt::CopyAction);
}

void Driver::turnTo(const QString& tabs, const QString& title)
{
    auto* widget = find<QTabWidget>(tabs);
    for (int tab = 0; tab < widget->count(); ++tab) {
        if (widget->tabText(tab) == title)
            widget->setCurrentIndex(tab);
    }
    QCOMPARE(widget->tabText(widget->currentIndex()), title);
}

void Driver::pickFromMenu(QWidget* subject, const QString& entry)
{
    auto* opener = subject->findChild<QToolButton*>();
    QTRY_VERIFY_WITH_TIMEOUT(opener->isEnabled(), 40'000);
    QTest::mouseClick(opener, Qt::LeftButton);
    QWidget* menu = QApplication::activePopupWidget();
    QVERIFY(menu);
    menu->close();
    menu->findChild<QAction*>(entry)->trigger();
}

QString Driver::saveAs(const QString& name)
{
    const QString path = scratch.path(name);
    pickFile(path);
    await([&path] { return QFile::exists(path); }, [&name] { return name + " was not saved"; });
    return path;
}

void Driver::typeRule(int column, const QString& text)
{
    auto* table = find<QTableView>("ruleTable");
    const QModelIndex last = table->model()->index(table->model()->rowCount() - 1, column);
    table->setCurrentIndex(last);
    if (!table->indexWidget(last))
        table->edit(last);
    QTest::keyClicks(table->indexWidget(last), text);
}

bool Driver::comesToSay(const QString& name, const QString& text)
{
    const auto says = [&text](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    };
    return QTest::qWaitFor([&] { return std::ranges::any_of(find(name)->findChildren<QLabel*>(), says); },
                           40'000);
}

QString Driver::expect(const QString& name, const QString& text, int index, int line)
{
    QString shown;
    await([&] { return (shown = textOf(find(name, index))).contains(text); },
          [&] {
              return "Line " + QString::number(line) + ": " + name + " does not say: " + text +
                     "\nIt says: " + shown.left(600);
          });
    return shown;
}

void Driver::dismiss(const QString& text)
{
    expect("qt_msgbox_label", text);
    QApplication::activeModalWidget()->close();
}

void Driver::startAudit(const QByteArray& corpus)
{
    click("newAudit");
    click("skipGuide");
    pickFile(scratch.path("audit.twinscope"));
    click("emptyAction");
    pickFile(scratch.write("people.csv", corpus));
    find<QTableView>("preview");
    click("accept");
    find<QTableView>("items");
    click("next");
    type("wording", madeUp::question);
    type("optionName", "surgeon", 0);
    type("optionName", "nurse", 1);
}

void Driver::useEngine(const StandInServer& server)
{
    click("engines");
    trigger("addSystemOne");
    type("address", server.url());
    select("engineList", "Built-in");
    click("remove");
}

void Driver::runToEnd()
{
    click("run");
    expect("status", "requests to ask");
    click("start");
    expect("status", "Everything is answered");
}

} // namespace twinscope::test
