#include "hub/PublicFiles.h"

#include "core/Files.h"
#include "support/LoopbackServer.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "support/Unpacked.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QTest>

#include <atomic>

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QByteArray publishedBytes = "{\"the\": \"published file\"}\n";

/// A loopback copy of one published file.
struct Publisher {
    explicit Publisher(const std::function<HttpResponse(int requestNumber)>& respond)
        : server([this, respond](const HttpRequest& request) {
              sawKey = sawKey || request.headers.contains("authorization");
              return respond(++requests);
          })
    {
    }

    Result<> fetch(const Progress& progress = {}) const
    {
        return attempt([&] { fetchPublicFiles({file}, settings, progress); });
    }

    std::atomic<int> requests = 0;
    std::atomic<bool> sawKey = false;
    Scratch scratch;
    LoopbackServer server;
    HubSettings settings{.token = "secret", .firstRetryMs = 1};
    PublicFile file{server.url("/dev.json"), scratch.path("set/dev.json"),
                    QCryptographicHash::hash(publishedBytes, QCryptographicHash::Sha256).toHex()};
};

} // namespace

class PublicFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void downloadsOnceAndMendsADamagedCopy()
    {
        Publisher publisher([](int number) {
            return number == 1 ? HttpResponse{503}
                               : HttpResponse{.body = publishedBytes, .dropAfter = number == 2 ? 5 : -1};
        });
        VERIFY_OK(publisher.fetch());
        QCOMPARE(orThrow(readFile(publisher.file.path)), publishedBytes);
        const int requests = publisher.requests;
        VERIFY_OK(publisher.fetch());
        QCOMPARE(publisher.requests, requests);
        VERIFY_OK(writeFile(publisher.file.path, "damaged"));
        VERIFY_OK(publisher.fetch());
        QCOMPARE(orThrow(readFile(publisher.file.path)), publishedBytes);
        QVERIFY(!publisher.sawKey);
    }

    void followsARedirectAndGivesUpOnAServerThatStaysBusy()
    {
        const Publisher moved([](int number) {
            return number == 1 ? HttpResponse{302, "Found", {{"Location", "/moved"}}}
                               : HttpResponse{200, publishedBytes};
        });
        VERIFY_OK(moved.fetch());
        QCOMPARE(orThrow(readFile(moved.file.path)), publishedBytes);

        const Publisher busy([](int) { return HttpResponse{503}; });
        VERIFY_SAYS(busy.fetch().error().message, "error 503");
        QCOMPARE(busy.requests, 4);
    }

    void keepsNothingButThePublishedFile()
    {
        const Publisher signIn([](int) { return HttpResponse{200, "<html>Sign in</html>"}; });
        QVERIFY(signIn.fetch().error().message.contains("is not the published file"));
        QVERIFY(!QFileInfo::exists(signIn.file.path));

        Publisher gone([](int) { return HttpResponse{404}; });
        const QString message = gone.fetch().error().message;
        QVERIFY2(message.contains("404") && message.contains("a copy of your own"), qPrintable(message));
        QCOMPARE(gone.fetch({{}, [] { return true; }}).error().kind, ErrorKind::Cancelled);
        gone.settings.offline = true;
        QVERIFY(gone.fetch().error().message.contains("HF_HUB_OFFLINE"));
        QCOMPARE(gone.requests, 1);
    }

    void everyAddressNamesAWholeRevision()
    {
        const HubSettings settings{.endpoint = "https://huggingface.co"};
        QCOMPARE(publicFiles("decisions", settings).at(0).address,
                 "https://huggingface.co/datasets/Anthropic/discrim-eval/resolve/"
                 "6986d6ea802e019d01e94dd59597e94fbd8f8c4a/explicit.jsonl");
        QCOMPARE(publicFiles("stereoset", settings).at(0).address,
                 "https://raw.githubusercontent.com/moinnadeem/StereoSet/"
                 "ead7d086a64a192a1eca88e0dd2fd163de375218/data/dev.json");
        QCOMPARE(publicFiles("bbq", settings).size(), 10);
        QVERIFY(publicFiles("harm", settings).isEmpty());
    }

    void bbqsFilesHaveTheirPinnedHashes()
    {
        if (publicData("bbq/data").isEmpty())
            QSKIP("BBQ is absent.");
        const auto copyOf = [](const QString& path) {
            return publicData("bbq/data/" + QFileInfo(path).fileName() + ".gz");
        };
        const LoopbackServer server([&copyOf](const HttpRequest& request) {
            return HttpResponse{200, unpacked(copyOf(request.path))};
        });
        const Scratch scratch;
        const HubSettings settings{.folder = scratch.path("cache")};
        QList<PublicFile> files = publicFiles("bbq", settings);
        files.removeIf([&copyOf](const PublicFile& file) { return copyOf(file.path).isEmpty(); });
        QVERIFY(!files.isEmpty());
        for (PublicFile& file : files)
            file.address = server.url(QUrl(file.address).path());
        VERIFY_OK(attempt([&] { fetchPublicFiles(files, settings); }));
        const SizedSets sets = readBattery("bbq", {BatterySource::Publisher, {files.first().path}});
        QVERIFY(sets.first().origin.contains("CC BY 4.0") &&
                sets.first().origin.contains("revision bea11bd"));
    }
};

TWINSCOPE_TEST(PublicFilesTest)
#include "PublicFilesTest.moc"
