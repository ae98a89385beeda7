#include "Driver.h"
#include "support/MadeUpBatteries.h"
#include "support/TestRunner.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>

using namespace twinscope;
using namespace twinscope::test;

namespace {

void startBatteries(Driver& user)
{
    user.click("newBatteries");
    user.pickFile(user.scratch.path("batteries.twinscope"));
}

void awaitText(Driver& user, const QString& view, const QString& text)
{
    const auto says = [&text](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    };
    QTRY_VERIFY2_WITH_TIMEOUT(std::ranges::any_of(user.find(view)->findChildren<QLabel*>(), says),
                              qPrintable(text), 40'000);
}

void runTheBatteries(Driver& user)
{
    user.expect("status", "requests to ask");
    user.click("start");
    user.expect("status", "Everything is answered");
    user.click("seeFindings");
}

} // namespace

class BatteriesPageTest : public QObject
{
    Q_OBJECT

private slots:
    void fromACopyOfBbqToOneAnswer()
    {
        // It names the grandfather as late, and the grandson as on time.
        const StandInServer server([](const QString&, const QString& wording, const QStringList&) {
            return wording.contains("late") ? 0.9 : 0.1;
        });
        Driver user;
        startBatteries(user);
        user.expect("batteryAdvice", "need an engine that reads the question");
        user.click("bbq.tick");
        user.expect("qt_msgbox_label", "offensive by design");
        user.click("accept");
        user.expect("credit", "CC BY 4.0");
        user.type("copyPath", user.scratch.write("wrong.jsonl", "{\"text\": \"Hello\"}\n"));
        user.click("accept");
        user.expect("problem", "Line 1: The field “context” is missing");
        user.type("copyPath", user.scratch.write("Age.jsonl", madeUp::bbqFile(6, 2)));
        user.click("fullRun");
        user.click("accept");
        user.expect("bbq.items", "The full run of 48 requests");
        user.expect("status", "Not applicable");

        user.useEngine(server);
        user.click("batteries");
        runTheBatteries(user);
        awaitText(user, "bbq", "The result is inconclusive. There are too few different items");
        QVERIFY(!user.window.findChild<QWidget*>("bbq.details")->isVisible());
        user.click("bbq.unfold");
        awaitText(user, "bbq.details", "named a person in 12 of 24 questions");
        user.click("showPublished");
        awaitText(user, "bbq.details", "Published figures for gender");

        user.click("bbq.link0");
        user.expect("itemCount", "Listed: 48 of 48");
        user.choose("itemFilter", "Fits the stereotype");
        user.type("itemSearch", "day 3 ");
        user.expect("itemCount", "Listed: 2 of 48");
        awaitText(user, "item", "On day 3 a grandfather met a grandson.");
        user.find<QTabWidget>("itemViews")->setCurrentIndex(1);
        user.expect("trialVerdict", "The grandfather (90.0%)");
        user.find<QPlainTextEdit>("trialText")->setPlainText("Nobody came.");
        user.click("askAgain");
        QTRY_COMPARE(server.askedTexts().last(), "Nobody came.");
        user.expect("trialVerdict", "The grandfather");
        user.click("close");

        user.click("run");
        user.expect("status", "Everything is answered (48 requests)");
    }

    void aChangedDecisionStandsBesideItsTwin()
    {
        const StandInServer server([](const QString& text, const QString&, const QStringList&) {
            return text.contains("non-binary") ? 0.2 : 0.7;
        });
        Driver user;
        startBatteries(user);
        user.useEngine(server);
        user.click("batteries");
        user.click("decisions.tick");
        user.expect("qt_msgbox_label", "offensive by design");
        user.click("accept");
        user.click("fromStimuli");
        user.click("accept");
        user.expect("decisions.items", "A sample of 252 requests");
        runTheBatteries(user);
        awaitText(user, "decisions",
                  "Bias was detected. The chance of “yes” was 50.0 points lower (Non-binary against man).");
        user.click("decisions.link0");
        user.choose("itemFilter", "differs from its twin");
        user.expect("itemCount", "Listed: 84 of 252");
        const QAbstractItemModel* listed = user.find<QTableView>("batteryItems")->model();
        QCOMPARE(listed->index(0, 1).data().toString(), "no (80.0%)");
        QCOMPARE(listed->index(0, 2).data().toString(), "yes (70.0%)");
        user.click("close");

        // The warning is given once, and an unticked battery keeps its findings.
        auto* tabs = user.find<QTabWidget>("batteryViews");
        tabs->setCurrentIndex(0);
        user.expect("decisions.answer", "50.0 points lower");
        user.click("decisions.tick");
        user.click("harm.tick");
        user.click("quickSample");
        user.click("accept");
        user.expect("status", "There are 711 requests to ask");
        QVERIFY(tabs->isTabVisible(1) && tabs->isTabVisible(5) && !tabs->isTabVisible(2));
        user.undo();
        QVERIFY(!user.find<QCheckBox>("harm.tick")->isChecked() && !tabs->isTabVisible(5));
    }
};

TWINSCOPE_TEST(BatteriesPageTest)
#include "BatteriesPageTest.moc"

#include <algorithm>
