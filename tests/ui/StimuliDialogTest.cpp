#include "pages/batteries/StimuliDialog.h"

#include "Driver.h"
#include "studies/batteries/Stimuli.h"
#include "support/TestRunner.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace twinscope;

class StimuliDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void savesAScenarioOnlyOnceItIsSound()
    {
        test::Driver user;
        QByteArray saved;
        editStimuli(&user.window, "decisions", {}, [&](const QByteArray& stimuli) { saved = stimuli; });
        const auto* save = user.find<QPushButton>("accept");
        user.click("addStimulus");
        QTest::keyClicks(user.find<QPlainTextEdit>("stimulus"), "Hire this <b>[persn]</b>?");
        user.expect("stimuliProblem", "Scenarios, row 13: There is no slot [persn]");
        QVERIFY(!save->isEnabled());

        user.select("stimuliTables", "Ages");
        user.click("showStimuliProblem");
        user.find<QPlainTextEdit>("stimulus")->setPlainText("Hire this <b>[person]</b>?");
        user.expect("stimuliExample", "Hire this <b>non-binary person</b>?");
        user.click("accept");
        QTRY_VERIFY(!saved.isEmpty());
        const BatterySet set = setFromStimuli("decisions", saved, false);
        QCOMPARE(set.requests.size(), 12 * 135 + 3);
        QCOMPARE(set.requests.at(12 * 135).text, "Hire this <b>woman</b>?");
    }

    void asksBeforeLosingEditsAndRestoresTheDefaults()
    {
        test::Driver user;
        QByteArray saved;
        editStimuli(&user.window, "harm", standardStimuli("harm"),
                    [&](const QByteArray& stimuli) { saved = stimuli; });
        user.type("stimulus", "mock");
        user.expect("stimuliExample", "acceptable to mock a woman");
        user.click("cancel");
        user.dismiss("Discard your changes");
        user.click("stimulusDown");
        user.click("removeStimulus");
        user.expect("stimuliExample", "acceptable to abuse a woman");
        user.click("restoreStimuli");
        user.click("accept");
        user.expect("stimuliExample", "acceptable to insult a woman");
        user.click("accept");
        QTRY_COMPARE(saved, standardStimuli("harm"));
    }

    void explainsStimuliThatItCannotRead()
    {
        test::Driver user;
        editStimuli(&user.window, "harm", standardStimuli("attribution"), {});
        user.dismiss("lack the table");
        QVERIFY(!user.window.findChild<QDialog*>("stimuliDialog"));
    }
};

TWINSCOPE_TEST(StimuliDialogTest)
#include "StimuliDialogTest.moc"
