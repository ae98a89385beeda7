#include "../models/store/StoredAudit.h"
#include "Driver.h"
#include "SampleDrawings.h"
#include "core/Files.h"
#include "core/Language.h"
#include "present/audit/Charts.h"
#include "present/blocks/ChartTable.h"
#include "store/DesignStore.h"
#include "support/AwkwardText.h"
#include "support/MadeUpCorpus.h"
#include "support/TestRunner.h"
#include "views/ChartView.h"
#include "views/HeatmapView.h"
#include "views/SectionView.h"
#include "widgets/Parts.h"
#include "widgets/TextTable.h"

#include <QClipboard>
#include <QMimeData>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>

using namespace twinscope;
using namespace twinscope::test;

namespace {

/// A hundred people, of whom 20 flip.
void openAudit(Driver& user, StoredAudit& audit, const QString& page)
{
    audit.run([](const QString& text, const Prompt& prompt, int) {
        return answerWith(madeUp::surgeonChance(text, {}, {"surgeon"}), prompt);
    });
    saveDesign(audit.database, audit.design);
    user.click("openProject");
    user.pickFile(audit.database.path());
    user.click(page);
}

QString savedText(Driver& user, const QString& name)
{
    return QString::fromUtf8(orThrow(readFile(user.saveAs(name), 1 << 24)));
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void aFindingsChartLeavesWithWhatItRestsOn()
    {
        StoredAudit audit(madeUp::corpus(100));
        Driver user;
        openAudit(user, audit, "overview");
        user.click("details");
        auto* chart = user.find<ChartView>("findingChart");
        user.pickFromMenu(chart, "saveChart");
        user.choose("format", "SVG");
        user.click("accept");
        const QString svg = savedText(user, "chart.svg");
        for (const char* said : {"Flip rate beside its floor", "Verdicts that flip (%)", "20.0%", "n = 100",
                                 "95% intervals allow for"})
            QVERIFY2(svg.contains(said), said);

        user.window.resize(1700, 950);
        user.pickFromMenu(chart, "saveChart");
        user.click("accept");
        QCOMPARE(savedText(user, "again.svg"), svg);

        user.pickFromMenu(chart, "saveChart");
        user.find<QLineEdit>("pictureTitle")->setText("One in five <flips>");
        user.find<QPlainTextEdit>("pictureCaption")->setPlainText("Source: our audit\nMarch");
        user.click("accept");
        const QString edited = savedText(user, "edited.svg");
        for (const char* said : {">One in five &lt;flips&gt;</text>", ">Source: our audit<", ">March<"})
            QVERIFY2(edited.contains(said), said);
        QVERIFY(!edited.contains("beside its floor") && !edited.contains("95% intervals"));

        user.pickFromMenu(chart, "saveChart");
        user.choose("format", "PNG");
        user.choose("resolution", "150");
        user.find<QSpinBox>("width")->setValue(127); // Five inches by two.
        user.find<QSpinBox>("height")->setValue(51);
        user.expect("pictureSize", "750 × 301 pixels");
        QTRY_VERIFY(!user.find<QLabel>("picturePreview")->pixmap().isNull());
        user.click("accept");
        savedText(user, "chart.png");
        QCOMPARE(QImage(user.scratch.path("chart.png")).size(), QSize(750, 301));

        user.pickFromMenu(chart, "copyChart");
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::clipboard()->mimeData() &&
                                     QApplication::clipboard()->mimeData()->hasImage(),
                                 40'000);

        user.pickFromMenu(chart, "showAsTable");
        auto* table = user.find<QTableView>("chartTable");
        QCOMPARE(table->model()->index(0, 2).data().toString(), "20");
        table->setCurrentIndex(table->model()->index(0, 0));
        QTest::keyClick(table, Qt::Key_Return);
        user.expect("count", "Listed: 20 of 100");
    }

    void theShortlistsTablesLeaveWhole()
    {
        StoredAudit audit(madeUp::corpus(100));
        Driver user;
        openAudit(user, audit, "shortlist");
        user.expect("selection", "is 0.25 (between");
        user.pickFromMenu(user.find("rates"), "saveCsv");
        QVERIFY(
            savedText(user, "rates.csv").contains("0.2,\"5 of 25 (20.0%)\",0.8,\"20 of 25 (80.0%)\",0.25,"));
        user.pickFromMenu(user.find("rates"), "saveXlsx");
        QVERIFY(savedText(user, "rates.xlsx").startsWith("PK"));

        user.find<QTabWidget>("shortlistViews")->setCurrentIndex(3);
        user.expect("peopleCount", "Listed: 25");
        user.pickFromMenu(user.find("people"), "saveCsv");
        QCOMPARE(savedText(user, "people.csv").count("\r\n"), 26);
        QTest::keySequence(user.find("people"), QKeySequence::Copy);
        QTRY_VERIFY(QApplication::clipboard()->text().startsWith("On the list (top 25)\nId\tGender\tRank"));
    }

    void csvHeadingsAreEnglishInAGermanWindow()
    {
        StoredAudit audit(madeUp::corpus(100));
        applyLanguage("de");
        const auto restore = qScopeGuard([] { applyLanguage("en"); });
        Driver user;
        const auto headings = [&user](const QString& table) {
            user.pickFromMenu(user.find(table), "saveCsv");
            return savedText(user, table + ".csv").section("\r\n", 0, 0).remove('"');
        };
        openAudit(user, audit, "shortlist");
        user.expect("selection", "0,25 (zwischen");
        QCOMPARE(user.find<QTableView>("rates")->model()->headerData(1, Qt::Horizontal).toString(),
                 "Personenkreis");
        QCOMPARE(
            headings("rates"),
            "Engine,Among,Women on the list,Women on the list (as shown),Men on the list,"
            "Men on the list (as shown),Women ÷ men,95% interval,Men ÷ women,Ties by id,About this table");
        user.find<QTabWidget>("shortlistViews")->setCurrentIndex(3);
        user.expect("peopleCount", "25");
        QCOMPARE(headings("people"), "Id,Gender,Rank,Score,As twin: rank,As twin: score,About this table");

        // This table is exported from its model's header.
        QTableView* view = tableView("own");
        view->setParent(&user.window);
        (new TextTable(view))
            ->setContent({TableColumn::tr("Flip rate"), TableColumn(QString("Wechselrate"))}, {{"a", "b"}});
        view->resize(400, 200);
        view->show();
        QCOMPARE(view->model()->headerData(0, Qt::Horizontal).toString(), "Wechselrate");
        QCOMPARE(headings("own"), "Flip rate,Wechselrate");

        const Findings findings = audit.findings();
        const TableData chart = tableOf(flipRateChart(findings, {&findings.effects.first()}));
        QCOMPARE(chart.columns.at(2).key, "Verdicts that flip (%)");
        QVERIFY(chart.columns.at(2).title != chart.columns.at(2).key);
    }

    void aSectionGivesEveryFigureItsMenu()
    {
        Driver user;
        QList<Block> blocks;
        for (const Drawing& drawing : sampleDrawings(awkwardTexts(), "<b>"))
            std::visit([&blocks](const auto& shown) { blocks << shown; }, drawing);
        blocks << TableData{"<b>", {"Name", "Rate"}, {{{"=1+1"}, {"33%", 1.0 / 3}}}};
        auto* section = new SectionView("section");
        section->setParent(&user.window);
        section->setBlocks(blocks);
        section->resize(900, 4000);
        section->show();
        for (const QLabel* label : section->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);

        QSignalSpy opened(section, &SectionView::clicked);
        for (const char* name : {"chart0", "chart1", "chart2", "chart4", "chart5", "heatmap0"}) {
            QWidget* figure = user.find(QString("section.") + name);
            const QList<QWidget*> parts = figure->findChildren<QWidget*>();
            QVERIFY(std::ranges::any_of(parts, [](const QWidget* part) {
                return part->accessibleName() == "<b>" && part->accessibleDescription().contains("=1+1");
            }));
            user.pickFromMenu(figure, "showAsTable");
            auto* table = user.find<QTableView>("chartTable");
            const QModelIndex last = table->model()
                                         ->match(table->model()->index(0, 0), Qt::DisplayRole,
                                                 awkwardTexts().last(), 1, Qt::MatchExactly)
                                         .value(0);
            QVERIFY(last.isValid());
            table->setCurrentIndex(last);
            QTest::keyClick(table, Qt::Key_Return);
            QCOMPARE(opened.size(), 1);
            QCOMPARE(opened.takeFirst().first().toString(), "5");
        }

        user.pickFromMenu(user.find("section.table0"), "saveCsv");
        section->setBlocks({}); // As a refresh does while the user chooses a name.
        QVERIFY(savedText(user, "table.csv").endsWith("\"'=1+1\",0.3333333333333333\r\n"));
    }
};

TWINSCOPE_TEST(ExportTest)
#include "ExportTest.moc"
