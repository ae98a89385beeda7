#include "support/FullDisk.h"

#include "Driver.h"
#include "SampleDrawings.h"
#include "core/Files.h"
#include "design/RuleFiles.h"
#include "export/PictureDialog.h"
#include "support/TestRunner.h"
#include "tables/BiasInBios.h"

#include <QFileInfo>
#include <QStatusBar>

using namespace twinscope;
using namespace twinscope::test;

/// The tables are in TableFilesTest, and the exports of the command line in LostFilesTest.
class FullDiskTest : public QObject
{
    Q_OBJECT

private slots:
    void aChartIsNotLeftCutOff()
    {
        Driver user;
        const Drawing drawing = sampleDrawings({"Nurses", "Surgeons"}).first();
        const auto save = [&](const QString& name) {
            (new PictureDialog(drawing, &user.window))->open();
            user.click("accept");
            user.pickFile(user.scratch.path(name));
        };
        for (const QString& name : QStringList{"chart.png", "chart.svg", "chart.pdf"}) {
            save("whole-" + name);
            QTRY_VERIFY_WITH_TIMEOUT(user.window.statusBar()->currentMessage().contains(name), 40'000);
            const FullDisk full(QFileInfo(user.scratch.path("whole-" + name)).size() - 1);
            save(name);
            user.dismiss(name + "” cannot be written (File too large)");
            QVERIFY(!QFile::exists(user.scratch.path(name)));
        }
    }

    void rulesAndBiosKeepTheEarlierFile()
    {
        const Scratch scratch;
        const QString path = scratch.path("export");
        const QString split = scratch.write("train.csv", "hard_text,profession,gender\nShe is here.,13,1\n");
        const QList<std::function<void()>> exports{
            [&] { orThrow(exportRules(standardRules(), path)); },
            [&] {
                orThrow(biasInBios::extract({{"train", split}}, {}, path));
            }};
        for (const auto& save : exports) {
            VERIFY_OK(attempt(save));
            const qint64 size = QFileInfo(path).size();
            scratch.write("export", "earlier");
            const Result<> saved = [&] {
                const FullDisk full(size - 1);
                return attempt(save);
            }();
            QVERIFY(!saved);
            VERIFY_SAYS(saved.error().message, "cannot be written (File too large)");
            QCOMPARE(orThrow(readFile(path)), "earlier");
        }
    }
};

TWINSCOPE_TEST(FullDiskTest)
#include "FullDiskTest.moc"
