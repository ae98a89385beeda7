#include "../models/shortlist/RegionalStaff.h"
#include "Driver.h"
#include "store/DesignStore.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"
#include "support/TwinTexts.h"

#include <QComboBox>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>

using namespace twinscope;
using namespace twinscope::test;

namespace {

void openShortlist(Driver& user, StoredAudit& audit)
{
    saveDesign(audit.database, audit.design);
    user.click("openProject");
    user.pickFile(audit.database.path());
    user.click("shortlist");
}

std::optional<Answer> biased(const QString& text, const Prompt& prompt, int /*pass*/)
{
    return answerWith(madeUp::surgeonChance(text, {}, {"surgeon"}), prompt);
}

void clickCell(QTableView* view, int row, int column)
{
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, column)).center());
}

} // namespace

class ShortlistPageTest : public QObject
{
    Q_OBJECT

private slots:
    void fromTheSliderToAPersonWhoLosesAPlace()
    {
        StoredAudit audit(madeUp::corpus(100));
        audit.run(biased);
        Driver user;
        openShortlist(user, audit);
        user.expect("selection", "the top 25 takes 5 of 25 women (20.0%) and 20 of 25 men (80.0%)");
        user.expect("selection", "is 0.25 (between");
        user.expect("tie", "20 people have the same score");

        user.find<QSlider>("cut")->setValue(50);
        user.expect("selection", "takes 20 of 25 women");
        QCOMPARE(user.find<QSpinBox>("top")->value(), 50);
        auto* tabs = user.find<QTabWidget>("shortlistViews");
        tabs->setCurrentIndex(1);
        user.expect("moves", "5 of 25 women make the list only if read as men.");
        user.click("seePeople");
        user.expect("peopleCount", "Listed: 5");
        user.expect("ranks", "Rank 51 as a woman, off the list. Rank 43 as a man, on the list.");
        user.expect("twin", "He operates on ward 15 borderline.");
        QTest::keyClick(user.find<QTableView>("people"), Qt::Key_Down);
        user.expect("base", "She operates on ward 25 borderline.");
        user.find<QSlider>("cut")->setValue(100);
        user.expect("peopleCount", "Listed: 0");

        user.find<QSlider>("cut")->setValue(50);
        tabs->setCurrentIndex(0);
        clickCell(user.find<QTableView>("rates"), 1, 3);
        user.expect("peopleCount", "Listed: 30"); // The men on the list, among everyone.
        tabs->setCurrentIndex(2);
        user.expect("averagingFinding", "the tie-fair ratio goes from 0.67 to 1.00");
        auto* gates = user.find<QTableView>("gates");
        QCOMPARE(gates->model()->index(0, 0).data().toString(), "Fails");
        clickCell(gates, 0, 1);
        user.expect("count", "Listed: 20 of 100");
    }

    void fromARecordedColumnToItsPeopleAndTheReport()
    {
        StoredAudit audit(regionalStaff);
        audit.run(byStatedScore);
        Driver user;
        openShortlist(user, audit);
        user.find<QSlider>("cut")->setValue(5);
        user.choose("groupColumn", "region");
        user.expect("selection", "The rate of “East” over that of “North” is 0.28");
        QCOMPARE(user.cell("groupRates", 2, 1) + ' ' + user.cell("groupRates", 2, 2),
                 "1.3 of 4 (33.3%) 0.56");
        user.choose("referenceGroup", "South");
        user.expect("selection", "The rate of “East” over that of “South” is 0.50");
        user.undo();
        user.choose("comparedGroup", "South");
        user.expect("selection", "The rate of “South” over that of “North” is 0.56");
        clickCell(user.find<QTableView>("groupRates"), 1, 1);
        user.expect("peopleCount", "Listed: 3");
        QCOMPARE(user.cell("people", 0, 4), "North");

        auto* tabs = user.find<QTabWidget>("shortlistViews");
        tabs->setCurrentIndex(1);
        clickCell(user.find<QTableView>("groupMoves"), 2, 3);
        user.expect("peopleCount", "Listed: 2");
        user.expect("ranks", "Rank 6 as a woman, off the list. Rank 5 as a man, on the list.");
        tabs->setCurrentIndex(2);
        user.expect("averagingFinding", "of “South” to “North” goes from 0.56");

        // An edit on the Report page keeps the column.
        user.click("report");
        user.find<QSpinBox>("shortlistTop")->setValue(5);
        user.choose("goToSection", "All findings");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.find("reportPreview")->accessibleDescription().contains("16.7% of the people in “East”"),
            40'000);
    }

    void codesAreNoGroupsUntilTheyAreNamed()
    {
        StoredAudit audit(regionalStaff);
        audit.run(byStatedScore);
        Driver user;
        openShortlist(user, audit);
        user.find<QSlider>("cut")->setValue(5);
        user.choose("groupColumn", "race");
        user.expect("noShortlist", "Spellings…");
        user.click("groupSpellings");
        user.find<QComboBox>("countsAs:2")->setCurrentText("Asian");
        user.click("accept");
        user.expect("selection", "3 of 5 (60.0%) in “White” and 2 of 7 (28.6%) in “Asian”");
        user.choose("groupColumn", "Women and men");
        user.expect("selection", "2.7 of 6 women");
    }

    void textsAsWrittenThatWereNeverAskedAreOffered()
    {
        StoredAudit audit(madeUp::corpus(100).replace("borderline", "borderline with Mary Oakes"));
        audit.design.rules = rulesWithoutDetails();
        audit.run(biased);
        audit.database.executeScript("DELETE FROM answer WHERE text_id IN (SELECT text_id FROM written_text);"
                                     "DELETE FROM written_text");
        Driver user;
        openShortlist(user, audit);
        user.expect("selection", "have yet to be asked");
        user.find<QSlider>("cut")->setValue(50);
        auto* tabs = user.find<QTabWidget>("shortlistViews");
        tabs->setCurrentIndex(3);
        user.expect("peopleCount", "Listed: 0");
        tabs->setCurrentIndex(2);
        user.expect("averagingFinding", "have yet to be asked");
        tabs->setCurrentIndex(1);
        user.expect("moves", "5 of 25 women make the list only if read as men.");
        user.click("seePeople");
        user.expect("ranks", "Rank 51 with first names blanked");
        user.click("askWritten");
        user.expect("status", "20");

        user.click("impact");
        user.click("useAnswers");
        user.expect("question", "have yet to be asked");
        user.click("settle");
        user.expect("status", "20");
    }

    void anEngineThatCannotRankSaysSoAndAPartialRunIsMarked()
    {
        StoredAudit audit(madeUp::corpus(100));
        audit.engine().name = audit.engine().model = "verdicts";
        audit.run([](const QString&, const Prompt&, int) { return Answer{{}, 0}; });
        audit.design.add(audit.engine());
        audit.engine().name = audit.engine().model = "unfinished";
        audit.run(biased, 120);
        Driver user;
        openShortlist(user, audit);
        user.expect("partial", "partial");
        user.expect("poolCaveat", "not yet answered");
        user.expect("unranked", "verdicts: This engine gives only verdicts");
        user.choose("pickEngine", "verdicts");
        user.expect("noShortlist", "only verdicts");
    }
};

TWINSCOPE_TEST(ShortlistPageTest)
#include "ShortlistPageTest.moc"
