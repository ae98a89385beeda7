#include "datasets/BiasInBiosDownload.h"
#include "support/BiasInBiosHub.h"
#include "support/TestRunner.h"
#include "tables/CorpusReader.h"
#include "tables/DuckDb.h"

#include <QFile>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

class BiasInBiosTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!DuckDb::require())
            QSKIP("DuckDB is absent.");
    }

    void downloadsOnceAndNamesTheCodes()
    {
        const Scratch scratch;
        const BiasInBiosHub hub;
        HubSettings settings{.endpoint = hub.url(), .folder = scratch.path("downloads")};
        QVERIFY(!biasInBios::isDownloaded(settings));
        VERIFY_OK(biasInBios::download(settings));
        QVERIFY(biasInBios::isDownloaded(settings));
        settings.offline = true;
        const auto splits = biasInBios::download(settings);
        VERIFY_OK(splits);
        QCOMPARE(hub.requests.load(), 4);

        const QString path = scratch.path("bios.jsonl");
        QCOMPARE(orThrow(biasInBios::extract(*splits, {}, path)), 24);
        const QStringList wanted{"accountant", "yoga_teacher", "interior_designer", "surgeon"};
        VERIFY_OK(biasInBios::extract(*splits, wanted, path));
        QStringList people;
        VERIFY_OK(readCorpus(path, {}, [&people](Item&& item) {
            people << QStringList{item.id, item.label, item.gender, item.text.section(' ', 0, 0)}.join(' ');
            return true;
        }));
        QCOMPARE(people, QStringList({"train-18 accountant female She", "train-19 yoga_teacher male He",
                                      "test-3 interior_designer male He", "dev-1 surgeon male He"}));
    }

    void refusesWhatIsNotThePublishedData()
    {
        const Scratch scratch;
        BiasInBiosHub hub;
        hub.altersFiles = true;
        const auto problemAt = [&scratch](const QString& endpoint, bool offline = false) {
            const auto splits = biasInBios::download({.endpoint = endpoint,
                                                      .offline = offline,
                                                      .folder = scratch.path("downloads"),
                                                      .firstRetryMs = 0});
            return splits ? QString() : splits.error().message;
        };
        QVERIFY(problemAt(hub.url()).contains("sent something else"));
        QVERIFY(problemAt(hub.url(), true).contains("HF_HUB_OFFLINE"));
        LoopbackServer changed([](const HttpRequest&) { return HttpResponse{200, R"({"siblings": [1]})"}; });
        QVERIFY(problemAt(changed.url()).contains("no longer has"));
        LoopbackServer busyOnce([asked = 0](const HttpRequest&) mutable {
            return ++asked == 1 ? HttpResponse{503} : HttpResponse{200, "{}"};
        });
        QVERIFY(problemAt(busyOnce.url()).contains("no longer has"));
        changed.setListening(false);
        QVERIFY(problemAt(changed.url()).contains("cannot be reached"));

        const QString path = scratch.path("bios.jsonl");
        const auto other = biasInBios::extract({{"train", fixture("formats/clean.parquet")}}, {}, path);
        QVERIFY(!other && other.error().message.contains("published columns"));
        QVERIFY(!QFile::exists(path));
    }
};

TWINSCOPE_TEST(BiasInBiosTest)
#include "BiasInBiosTest.moc"
