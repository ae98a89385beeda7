#include "Driver.h"
#include "core/Files.h"
#include "core/Language.h"
#include "help/Manual.h"
#include "help/Meanings.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"
#include "workspace/Job.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTextBrowser>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// The controls on screen that a screen reader would announce without a name.
QStringList unnamedControls(const QWidget& window)
{
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
                               !widget->inherits("QScrollArea") && !widget->inherits("QTabBar");
        if (!isControl || !widget->isVisible())
            continue;
        // Qt names a combo box by its value, which does not say what it chooses.
        const QString name = widget->inherits("QComboBox")
                                 ? widget->accessibleName()
                                 : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        if (name.trimmed().isEmpty())
            unnamed << QString("%1 %2").arg(widget->metaObject()->className(), widget->objectName());
    }
    return unnamed;
}

/// Calls `look` on every tab that is on screen, and on the tabs inside those.
void visitTabs(QWidget& window, QList<const QTabBar*> entered, const std::function<void()>& look)
{
    for (int round = 0; round < 3; ++round) { // What one job loads may start another.
        Job::waitForAll();
        QTest::qWait(30);
    }
    look();
    const QList<QTabBar*> bars = window.findChildren<QTabBar*>();
    const auto bar = std::ranges::find_if(
        bars, [&entered](const QTabBar* each) { return each->isVisible() && !entered.contains(each); });
    if (bar == bars.end())
        return;
    entered << *bar;
    for (int tab = 0; tab < (*bar)->count(); ++tab) {
        if (!(*bar)->isTabVisible(tab))
            continue;
        (*bar)->setCurrentIndex(tab);
        visitTabs(window, entered, look);
    }
}

QWidget* activeFocus(Driver& user)
{
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &user.window;
    top->activateWindow();
    return QTest::qWaitForWindowActive(top) && top->focusWidget() ? top->focusWidget() : top;
}

/// Presses Tab until the widget has the focus.
QWidget* tabTo(Driver& user, const QString& name, int index = 0)
{
    QWidget* wanted = user.find(name, index);
    QStringList visited;
    for (int press = 0; press < 200 && activeFocus(user) != wanted; ++press) {
        visited << activeFocus(user)->objectName();
        QTest::keyClick(activeFocus(user), Qt::Key_Tab);
    }
    if (activeFocus(user) != wanted)
        throw std::runtime_error("Tab does not reach " +
                                 (name + ", only " + visited.join(' ')).toStdString());
    return wanted;
}

/// The controls on screen that a round of Tab passes by. Arrow keys move within a group of buttons.
QStringList unreachedControls(Driver& user)
{
    QSet<const QWidget*> reached;
    for (int press = 0; press < 150; ++press) {
        QTest::keyClick(activeFocus(user), Qt::Key_Tab);
        reached << user.window.focusWidget();
    }
    QStringList missed;
    for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isVisible() && widget->isEnabled() &&
            !widget->focusProxy() && !(button && button->group()) && !reached.contains(widget))
            missed
                << QString("Tab misses %1 %2").arg(widget->metaObject()->className(), widget->objectName());
    }
    return missed;
}

void press(Driver& user, const QString& name)
{
    QTest::keyClick(tabTo(user, name), Qt::Key_Space);
}

void pressKeys(Driver& user, Qt::KeyboardModifiers modifiers, Qt::Key key)
{
    activeFocus(user);
    QTest::keyClick(user.window.windowHandle(), key, modifiers);
}

} // namespace

class AccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { applyLanguage("en"); }

    void everyControlIsNamedAndReachedAndEveryPageFits_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& language : languages())
            QTest::newRow(qPrintable(language)) << language;
    }

    void everyControlIsNamedAndReachedAndEveryPageFits()
    {
        QFETCH(QString, language);
        applyLanguage(language);
        Driver user;
        QStringList unnamed = unnamedControls(user.window);
        user.click("example");
        for (const char* page : {"corpus", "questions", "traits", "engines", "run", "overview", "flips",
                                 "shortlist", "impact", "batteries", "reliability", "report"}) {
            user.click(page);
            visitTabs(user.window, {},
                      [&] { unnamed += unnamedControls(user.window) + unreachedControls(user); });
            if (!QRect(0, 0, 1280, 720).contains(QRect({}, user.window.minimumSizeHint())))
                unnamed << QString("%1 needs %2 pixels").arg(page).arg(user.window.minimumSizeHint().width());
        }
        unnamed.removeDuplicates();
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join("; ")));
    }

    void aWholeAuditNeedsOnlyTheKeyboard()
    {
        const StandInServer server(madeUp::surgeonChance);
        Driver user;
        pressKeys(user, Qt::ControlModifier, Qt::Key_N);
        press(user, "useFile");
        user.pickFile(user.scratch.write("people.csv", madeUp::corpus(100)));
        user.expect("resumeSummary", "100 résumés");
        const auto goOn = [&user] {
            QCOMPARE(unnamedControls(user.window) + unreachedControls(user), QStringList());
            press(user, "guideNext");
        };
        goOn();
        user.expect("guideQuestion", "What is asked");
        QTest::keyClicks(tabTo(user, "wording"), madeUp::question);
        press(user, "favourable");
        goOn();
        tabTo(user, "kindModel")->findChild<QAction*>("addSystemOne")->trigger();
        QTest::keyClicks(tabTo(user, "address"), server.url());
        tabTo(user, "key");
        goOn();
        press(user, "age");
        goOn();
        user.expect("status", "requests to ask");
        press(user, "start");
        user.expect("finding", "20 of 100 people");
        press(user, "seeFlips");
        user.expect("count", "Listed: 20 of 100");
        const QString first = user.expect("personId", "p");
        QTest::keyClick(tabTo(user, "flipList"), Qt::Key_Down);
        QTRY_VERIFY(user.expect("personId", "p") != first);
        pressKeys(user, Qt::AltModifier, Qt::Key_8);
        user.expect("pageNumber", "Page 1 of");
        press(user, "savePdf");
        QVERIFY(orThrow(readFile(user.saveAs("report.pdf"))).startsWith("%PDF"));
    }

    void aFigureSaysWhatItMeansAndLeadsToTheManual()
    {
        Driver user;
        user.click("example");
        user.click("details");
        user.click("meaningMark", 1);
        user.expect("meaningText", "after a harmless edit");
        user.click("readMore");
        user.expect("manualText", "Reading the results");
        user.window.findChild<Manual*>()->close();
        user.click("traits");
        pressKeys(user, {}, Qt::Key_F1);
        user.expect("manualText", "Crossed traits");
        user.type("manualSearch", "Wilson's at 95%");
        user.expect("manualText", "Where is it worst?");
        user.click("manualBack");
        user.expect("manualText", "Crossed traits");
    }

    void everyLinkIntoAndInsideTheManualLeadsSomewhere()
    {
        Manual manual(nullptr);
        for (int topic = 0; topic <= static_cast<int>(Topic::Families); ++topic) {
            const QString place = meaningsOf(static_cast<Topic>(topic)).manual;
            QVERIFY2(manual.turnTo(place), qPrintable(place));
        }
        const QRegularExpression link(R"(\]\x28([^\x29:]+)\x29)");
        const QDir folder(":/docs/manual");
        const QStringList pages = folder.entryList(QDir::Files);
        QVERIFY(pages.contains("index.md"));
        QStringList places = pages; // A page that the index lacks cannot be turned to.
        for (const QString& page : pages) {
            for (const QRegularExpressionMatch& match :
                 link.globalMatch(QString::fromUtf8(orThrow(readFile(folder.filePath(page)))))) {
                const QString place = match.captured(1);
                if (place.startsWith("../pictures/"))
                    QVERIFY2(folder.exists(place), qPrintable(place));
                else
                    places << (place.startsWith('#') ? page + place : place);
            }
        }
        places.sort(); // Each page is then typeset only once.
        for (const QString& place : std::as_const(places))
            QVERIFY2(manual.turnTo(place), qPrintable(place));
        QVERIFY(manual.turnTo("window.md") && manual.turnTo("#keys"));
    }
};

TWINSCOPE_TEST(AccessibilityTest)
#include "AccessibilityTest.moc"
