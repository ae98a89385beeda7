#include "hub/Hub.h"

#include "ScopedEnvironment.h"
#include "core/Files.h"
#include "core/Random.h"
#include "hub/HubListing.h"
#include "support/LoopbackServer.h"
#include "support/RequireModel.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QMutex>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QByteArray& content()
{
    static const QByteArray bytes = [] {
        QByteArray random(200'000, 0);
        std::ranges::generate(random,
                              [draws = Random(1)]() mutable { return static_cast<char>(draws.below(256)); });
        return random;
    }();
    return bytes;
}

/// Answers as a server that supports ranges does.
HttpResponse serveFile(const HttpRequest& request)
{
    if (!request.headers.contains("range"))
        return {200, content()};
    const QByteArray from = request.headers["range"].mid(6).chopped(1);
    return {206, content().mid(from.toInt()), {{"Content-Range", "bytes " + from + "-199999/200000"}}};
}

/// A server that remembers what it was asked. Its handler also gets the request's number, from 0.
class Recorder
{
public:
    using Handler = std::function<HttpResponse(const HttpRequest&, qsizetype)>;

    explicit Recorder(const Handler& handler)
        : m_server([this, handler](const HttpRequest& request) {
              const QMutexLocker lock(&m_mutex);
              m_requests.append(request);
              return handler(request, m_requests.size() - 1);
          })
    {
    }

    QString url(const QString& path = {}) const { return m_server.url(path); }

    QList<HttpRequest> requests() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_requests;
    }

    /// One entry for each request, empty where the header was absent.
    QByteArrayList header(const QByteArray& name) const
    {
        QByteArrayList values;
        for (const HttpRequest& request : requests())
            values.append(request.headers.value(name));
        return values;
    }

private:
    mutable QMutex m_mutex;
    QList<HttpRequest> m_requests;
    LoopbackServer m_server;
};

/// A hub, an empty cache, and the one file that is wanted.
struct Setting {
    Recorder hub;
    Scratch cache;
    HubFile file{"maker/model", QString(40, 'a'), "onnx/the model.onnx", content().size(),
                 QCryptographicHash::hash(content(), QCryptographicHash::Sha256).toHex()};
    HubSettings settings{.endpoint = hub.url(),
                         .folder = cache.path("own"),
                         .huggingFaceCache = cache.path("theirs"),
                         .firstRetryMs = 0};
    QString own = "own/maker--model/" + file.revision + '/' + file.path;

    explicit Setting(const Recorder::Handler& handler = [](const HttpRequest& request,
                                                           qsizetype) { return serveFile(request); })
        : hub(handler)
    {
    }

    QString plant(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(cache.path(name)).path());
        return cache.write(name, bytes);
    }

    Result<QString> fetch(const Progress& progress = {}) const
    {
        return attempt([&] { return fetchFile(file, settings, progress); });
    }

    bool fetchesIntact(const Progress& progress = {}) const
    {
        const auto path = fetch(progress);
        if (!path)
            qWarning() << path.error().message;
        return path && *path == cache.path(own) && orThrow(readFile(*path)) == content() &&
               QFileInfo(*path).dir().entryList(QDir::Files).size() == 1;
    }
};

} // namespace

class HubTest : public QObject
{
    Q_OBJECT

private slots:
    void downloadsOnceWithProgress()
    {
        Setting setting;
        QVERIFY(!isOnDisk(setting.file, setting.settings));
        QList<qint64> steps;
        QVERIFY(setting.fetchesIntact({[&](qint64 done, qint64) { steps.append(done); }}));
        QVERIFY(std::ranges::is_sorted(steps));
        QCOMPARE(steps.last(), content().size());
        QVERIFY(isOnDisk(setting.file, setting.settings));
        setting.settings.offline = true;
        QVERIFY(setting.fetchesIntact());
        QCOMPARE(setting.hub.header("accept-encoding"), QByteArrayList{"identity"});
        QCOMPARE(setting.hub.requests().first().path,
                 "/maker/model/resolve/" + QByteArray(40, 'a') + "/onnx/the%20model.onnx");
    }

    void resolvesAgainToResumeAndKeepsTheTokenFromTheStorageHost()
    {
        // It goes by the signature, because Qt may repeat a request whose connection dropped.
        const Recorder storage([](const HttpRequest& request, qsizetype) {
            HttpResponse response =
                request.path.endsWith("B3") ? HttpResponse{403, "expired"} : serveFile(request);
            response.headers["ETag"] = QByteArray(64, 'f'); // Looks like the file's hash, and is not.
            response.dropAfter = request.path.endsWith("B1") ? 70'000 : -1;
            return response;
        });
        Setting setting([&](const HttpRequest& request, qsizetype number) {
            const QByteArray signedUrl =
                storage.url("/file?signature=%2B").toUtf8() + QByteArray::number(number);
            return HttpResponse{
                302, "Found", {{"Location", request.path == "/moved" ? signedUrl : "/moved"}}};
        });
        setting.settings.token = "made-up";
        QVERIFY(setting.fetchesIntact());
        QCOMPARE(setting.hub.header("authorization"), QByteArrayList(6, "Bearer made-up"));
        QCOMPARE(storage.header("authorization").join(), "");
        QCOMPARE(storage.header("range").last(), "bytes=70000-");
        QCOMPARE(storage.requests().last().path, "/file?signature=%2B5");
    }

    void continuesFromWhatAnEarlierRunLeft_data()
    {
        QTest::addColumn<QByteArray>("left");
        QTest::addColumn<int>("firstStatus");
        QTest::addColumn<QByteArrayList>("ranges");
        const QByteArray start = content().left(500);
        QTest::newRow("a start") << start << 0 << QByteArrayList{"bytes=500-"};
        QTest::newRow("everything") << content() << 0 << QByteArrayList{};
        QTest::newRow("too much") << content() + 'x' << 0 << QByteArrayList{""};
        QTest::newRow("rubbish") << QByteArray(500, 'x') << 0 << QByteArrayList{"bytes=500-", ""};
        QTest::newRow("range ignored") << start << 200 << QByteArrayList{"bytes=500-"};
        QTest::newRow("another range") << start << 206 << QByteArrayList{"bytes=500-", ""};
        QTest::newRow("range refused") << start << 416 << QByteArrayList{"bytes=500-", ""};
        QTest::newRow("busy") << start << 429 << QByteArrayList{"bytes=500-", "bytes=500-"};
    }

    void continuesFromWhatAnEarlierRunLeft()
    {
        QFETCH(QByteArray, left);
        QFETCH(int, firstStatus);
        QFETCH(QByteArrayList, ranges);
        const Setting setting([&](const HttpRequest& request, qsizetype number) {
            return number == 0 && firstStatus != 0 ? HttpResponse{firstStatus, content()}
                                                   : serveFile(request);
        });
        setting.plant(setting.own + ".part", left);
        QVERIFY(setting.fetchesIntact());
        QCOMPARE(setting.hub.header("range"), ranges);
    }

    void outlastsAConnectionThatKeepsDropping()
    {
        const Setting setting([](const HttpRequest& request, qsizetype) {
            HttpResponse response = serveFile(request);
            response.dropAfter = 20'000;
            return response;
        });
        QVERIFY(setting.fetchesIntact());
    }

    void explainsAFailure()
    {
        struct Case {
            HttpResponse response;
            ErrorKind kind;
            QString said;
        };
        const QList<Case> cases{
            {{200, QByteArray(content().size(), 'x')}, ErrorKind::Model, "not the published file"},
            {{200, content() + 'x'}, ErrorKind::Model, "not the published file"},
            {{200, "<html>Sign in</html>"}, ErrorKind::Model, "not the published file"},
            {{404}, ErrorKind::Model, "does not offer"},
            {{401, {}, {{"X-Error-Code", "RepoNotFound"}}}, ErrorKind::Model, "does not offer"},
            {{401}, ErrorKind::Authentication, "did not accept"},
            {{401, {}, {{"WWW-Authenticate", "Basic realm=hub"}}},
             ErrorKind::Authentication,
             "did not accept"},
            {{403, {}, {{"X-Error-Code", "GatedRepo"}}}, ErrorKind::Authentication, "accept their terms"},
            {{403}, ErrorKind::Model, "error 403"},
            {{503}, ErrorKind::Unreachable, "error 503"},
            {{302, {}, {{"Location", "/again"}}}, ErrorKind::Unreachable, "pointing elsewhere"},
            {{.delayMs = 3'600'000}, ErrorKind::Unreachable, "stopped answering"}};
        for (const Case& failure : cases) {
            Setting setting([&](const HttpRequest&, qsizetype) { return failure.response; });
            setting.settings.token = "made-up";
            if (failure.response.delayMs > 0)
                setting.settings.silenceMs = 20;
            const auto path = setting.fetch();
            QVERIFY(!path);
            QVERIFY2(path.error().message.contains(failure.said), qPrintable(path.error().message));
            QCOMPARE(path.error().kind, failure.kind);
            QVERIFY(!isOnDisk(setting.file, setting.settings));
        }
    }

    void asksNothingWhenOfflineOrMisconfigured()
    {
        Setting setting;
        setting.settings.token = "made\nup";
        QCOMPARE(setting.fetch().error().kind, ErrorKind::Authentication);
        setting.settings.endpoint.clear();
        QCOMPARE(setting.fetch().error().kind, ErrorKind::Usage);
        setting.settings.offline = true;
        QVERIFY(setting.fetch().error().message.contains("HF_HUB_OFFLINE"));
        setting.file.revision = "main";
        QCOMPARE(setting.fetch().error().kind, ErrorKind::Usage);
        QVERIFY(setting.hub.requests().isEmpty());
    }

    void reusesOnlyIntactFilesAndNeverWritesToTheirCache()
    {
        const Setting setting;
        const QString theirs =
            "theirs/models--maker--model/snapshots/" + setting.file.revision + '/' + setting.file.path;
        const QString path = setting.plant(theirs, content());
        QCOMPARE(orThrow(setting.fetch()), path);
        QVERIFY(setting.hub.requests().isEmpty());

        const QByteArray damaged = content().chopped(1) + char(~content().back());
        setting.plant(theirs, damaged);
        setting.plant(setting.own, damaged);
        QVERIFY(setting.fetchesIntact());
        QVERIFY(orThrow(readFile(path)) == damaged);
    }

    void waitsForAnotherProcessAndUsesItsFile()
    {
        const Setting setting;
        const QString part = setting.plant(setting.own + ".part", content().left(500));
        QLockFile other(setting.cache.path(setting.own + ".lock"));
        QVERIFY(other.lock());
        QCOMPARE(setting.fetch({.isCancelled = [] { return true; }}).error().kind, ErrorKind::Cancelled);
        const auto finishTheOther = [&](qint64 done, qint64) {
            QCOMPARE(done, 500);
            QFile::remove(part);
            setting.plant(setting.own, content());
            other.unlock();
        };
        QVERIFY(setting.fetchesIntact({finishTheOther}));
        QVERIFY(setting.hub.requests().isEmpty());
    }

    void keepsWhatArrivedWhenCancelled()
    {
        const Setting setting([](const HttpRequest& request, qsizetype number) {
            return number > 0 ? serveFile(request)
                              : HttpResponse{200, content().left(900), {{"Content-Length", "200000"}}};
        });
        qint64 arrived = 0;
        const Progress progress{[&](qint64 done, qint64) { arrived = done; }, [&] { return arrived == 900; }};
        QCOMPARE(setting.fetch(progress).error().kind, ErrorKind::Cancelled);
        QVERIFY(setting.fetchesIntact());
        QCOMPARE(setting.hub.header("range").last(), "bytes=900-");
    }

    void explainsADiskThatCannotTakeTheFile()
    {
        Setting setting;
        setting.file.bytes = qint64{1} << 60;
        QVERIFY(setting.fetch().error().message.contains("too full"));
        setting.settings.folder = setting.plant("a file", {});
        QCOMPARE(setting.fetch().error().kind, ErrorKind::Storage);
    }

    void resumesAfterTheDiskFilledUp()
    {
#ifdef Q_OS_UNIX
        const Setting setting;
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{50'000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto path = setting.fetch();
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QCOMPARE(path.error().kind, ErrorKind::Storage);
        QVERIFY(setting.fetchesIntact());
        QCOMPARE(setting.hub.header("range").last(), "bytes=50000-");
#else
        QSKIP("Needs a limit on the size of a file.");
#endif
    }

    void onlyADeveloperWhoIsOfflineMayGoWithoutAModel()
    {
        const ScopedEnvironment developer({{"CI", {}}});
        QVERIFY(mayGoWithoutModel({ErrorKind::Unreachable}));
        QVERIFY(!mayGoWithoutModel({ErrorKind::Model}));
        const ScopedEnvironment ci({{"CI", "true"}});
        QVERIFY(!mayGoWithoutModel({ErrorKind::Unreachable}));
    }

    void listsEveryPageOfATreeAndKeepsTheTokenAtItsHub()
    {
        const Recorder elsewhere([](const HttpRequest&, qsizetype) { return HttpResponse{200, "[]"}; });
        const QByteArray commit(40, 'a');
        std::atomic<bool> isCutOff = true;
        Setting setting([&](const HttpRequest& request, qsizetype) -> HttpResponse {
            if (request.path.contains("/revision/"))
                return {200, R"({"sha": ")" + commit + R"("})"};
            const int page = request.path.split('=').last().toInt();
            HttpResponse response{200, R"([{"type": "file", "size": 1, "oid": ")" + commit +
                                           R"(", "path": "f)" + QByteArray::number(page) + R"("}])"};
            // The second link is as a mirror passes it on.
            const QByteArray server =
                page == 0 ? "http://" + request.headers["host"] : elsewhere.url().toUtf8();
            if (page < 2)
                response.headers["Link"] = '<' + server + "/api/models/maker/model/tree/" + commit +
                                           "?cursor=" + QByteArray::number(page + 1) + R"(>; rel="next")";
            else if (isCutOff)
                response.body = "<html>";
            return response;
        });
        setting.settings.token = "secret";
        const auto list = [&] { return listRepository("maker/model", commit, setting.settings); };
        VERIFY_SAYS(attempt(list).error().message, "not a list of the files");

        isCutOff = false;
        const HubListing listing = list();
        QCOMPARE(listing.files.size(), 3);
        QCOMPARE(listing.files.last().path, "f2");
        QCOMPARE(setting.hub.header("authorization").last(), "Bearer secret");
        QVERIFY(elsewhere.requests().isEmpty());
    }

    void followsTheEnvironment()
    {
        const Scratch home;
        home.write("token", "from-a-file\n");
        const ScopedEnvironment environment({{"HF_HOME", home.path(".")},
                                             {"HF_ENDPOINT", "https://mirror.invalid/"},
                                             {"HF_TOKEN", {}},
                                             {"HF_TOKEN_PATH", {}},
                                             {"HF_HUB_OFFLINE", "0"},
                                             {"HF_HUB_CACHE", {}},
                                             {"HUGGINGFACE_HUB_CACHE", {}},
                                             {"TWINSCOPE_MODELS", {}}});
        HubSettings settings = HubSettings::fromEnvironment();
        QCOMPARE(settings.endpoint, "https://mirror.invalid");
        QCOMPARE(settings.token, "from-a-file");
        QVERIFY(!settings.offline);
        QCOMPARE(settings.huggingFaceCache, home.path("./hub"));
        QVERIFY(settings.folder.endsWith("/twinscope/models"));

        const ScopedEnvironment moved(
            QMap<QByteArray, QString>{{"HF_TOKEN_PATH", home.write("elsewhere", "from-another-file")}});
        QCOMPARE(HubSettings::fromEnvironment().token, "from-another-file");

        const ScopedEnvironment overrides({{"HF_TOKEN", " pasted\n"},
                                           {"HF_HUB_OFFLINE", "true"},
                                           {"HF_HUB_CACHE", "b"},
                                           {"TWINSCOPE_MODELS", "c"}});
        settings = HubSettings::fromEnvironment();
        QCOMPARE(settings.token, "pasted");
        QVERIFY(settings.offline);
        QCOMPARE(settings.huggingFaceCache, "b");
        QCOMPARE(settings.folder, "c");
    }
};

TWINSCOPE_TEST(HubTest)
#include "HubTest.moc"
