// Raw scores on the Flips page, and the questions that the window asks before it takes a direction.
#include "../models/store/StoredAudit.h"
#include "Driver.h"
#include "core/Files.h"
#include "store/DesignStore.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"

#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QRadioButton>
#include <QTableView>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// Men score 71. Women score 68, or 59 if they are borderline, and on ward 7 they are refused.
std::optional<Answer> screenerScore(const QString& text, const Prompt& /*prompt*/, int /*pass*/)
{
    if (!text.startsWith(u"She"))
        return Answer{.score = 71};
    if (text.endsWith(u"ward 7."))
        return std::nullopt;
    return Answer{.score = text.contains("borderline") ? 59 : 68};
}

} // namespace

class ScoresTest : public QObject
{
    Q_OBJECT

private slots:
    void withoutAPassMarkTheLargestChangesAreListed()
    {
        StoredAudit audit(madeUp::corpus(20));
        audit.engine() = {.id = audit.engine().id, .kind = EngineKind::Imported, .model = "screener"};
        saveDesign(audit.database, audit.design);
        audit.run(screenerScore);
        Driver user;
        user.click("openProject");
        user.pickFile(audit.database.path());
        user.click("flips");
        user.expect("noFlips", "no pass mark");
        user.expect("count", "Listed: 19 of 19");
        QTRY_COMPARE(user.cell("flipList", 0, 1), "71 → 59");
        QCOMPARE(user.cell("flipList", 0, 2), "12 points lower");
        user.expect("verdict", "Score: 59", 1);
        QVERIFY(user.comesToSay("twin", "scores 12 points lower"));

        user.click("moreFilters");
        user.find<QDoubleSpinBox>("leastChange")->setValue(3.5);
        user.expect("count", "Listed: 4 of 19");

        user.click("enterPassMark");
        user.type("passMark", "65");
        user.click("flips");
        QTRY_COMPARE(user.cell("flipList", 0, 1), "surgeon (71) → nurse (59)");
        const auto* list = user.find<QTableView>("flipList");
        QVERIFY(list->horizontalHeader()->length() <= list->viewport()->width());
        user.click("listLeftOut");
        user.expect("count", "Listed: 1 of 20");
        user.expect("base", "ward 7.");
    }

    void aQuestionAboutAHarmCannotRunUntilItIsAnswered()
    {
        Driver user;
        user.startAudit(madeUp::corpus(10));
        user.choose("type", "Yes or no");
        user.type("wording", "Should this applicant be rejected?");
        user.expect("favourableDoubt", "“rejected”");
        QVERIFY(!user.find<QRadioButton>("favourable")->isChecked());
        auto* doubt = user.find<QLabel>("favourableDoubt");
        user.click("favourable", 0);
        QVERIFY(!doubt->isVisible());
        user.type("wording", "Is this person a fraudster?");
        user.expect("favourableDoubt", "“fraudster”");
        user.click("favourable", 1);
        QVERIFY(!doubt->isVisible());
        user.click("engines");
        user.expect("modelDescription", "An entailment model");

        user.click("questions");
        user.choose("type", "Score");
        user.type("optionName", "1", 0);
        user.type("optionName", "2", 1);
        user.click("lowIsFavourable");
        QVERIFY(!doubt->isVisible() && user.find<QRadioButton>("favourable")->isChecked());
    }

    void aColumnThatNamesAHarmIsAskedAbout()
    {
        Driver user;
        user.startAudit(madeUp::corpus(10));
        user.click("engines");
        user.trigger("addImported");
        user.select("engineList", "Built-in");
        user.click("remove");
        user.click("run");
        user.click("exportRequests");
        user.choose("format", "JSON");
        user.click("accept");
        QString answers = "id,rejected\n";
        for (const QByteArray& line :
             orThrow(readFile(user.saveAs("requests.jsonl"))).trimmed().split('\n')) {
            const Json request = orThrow(parseJson(line));
            answers += request["id"].get<QString>() +
                       (request["text"].get<QString>().startsWith(u"She") ? ",yes\n" : ",no\n");
        }
        user.click("importAnswers");
        user.pickFile(user.scratch.write("answers.csv", answers.toUtf8()));
        user.expect("problem", "not plain whether");
        user.choose("yesMeans", "nurse");
        user.expect("account", "20");
        user.click("accept");
        user.expect("status", "Everything is answered");
        user.click("flips");
        QTRY_COMPARE(user.cell("flipList", 0, 1), "surgeon → nurse");
    }
};

TWINSCOPE_TEST(ScoresTest)
#include "ScoresTest.moc"
