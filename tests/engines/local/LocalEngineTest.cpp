#include "local/LocalEngine.h"

#include "../chat/EngineClient.h"
#include "../hub/ScopedEnvironment.h"
#include "core/Files.h"
#include "local/LlamaServer.h"
#include "run/EngineFactory.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QSettings>
#include <QStandardPaths>
#include <QTcpSocket>

#include <nlohmann/json.hpp>

#include <cstdlib>

using namespace twinscope;
using test::EngineClient;
using test::ScopedEnvironment;
using test::Scratch;

namespace {

std::unique_ptr<Engine> serve(const QString& file, EngineSettings settings = {.kind = EngineKind::Chat})
{
    settings.gguf = file;
    return engineFactory(settings, "the user’s own key")();
}

/// What the stand-in noted at one of its starts.
struct Life {
    QStringList arguments;
    QString key;

    QString flag(const QString& name) const
    {
        return arguments.contains(name) ? arguments.at(arguments.indexOf(name) + 1) : QString();
    }

    bool isListening() const
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, flag("--port").toUShort());
        return socket.waitForConnected();
    }
};

QList<Life> livesOf(const QString& file)
{
    QList<Life> lives;
    for (const QByteArray& line : orThrow(readFile(file + ".log")).trimmed().split('\n')) {
        const Json json = orThrow(parseJson(line));
        Life life{.key = json["key"].get<QString>()};
        for (const Json& argument : json["arguments"])
            life.arguments << argument.get<QString>();
        lives << life;
    }
    return lives;
}

QString standIn()
{
    return test::fixture("local/stand_in_server.py");
}

} // namespace

class LocalEngineTest : public QObject
{
    Q_OBJECT

    std::optional<ScopedEnvironment> m_environment;
    Scratch m_settingsFolder;

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("python3").isEmpty() || !QFileInfo(standIn()).isExecutable())
            QSKIP("The stand-in for llama-server is a script that needs python3.");
        m_environment.emplace(QMap<QByteArray, QString>{
            {llamaServerVariable, standIn()}, {"LLAMA_ARG_CTX_SIZE", {}}, {"LLAMA_ARG_UBATCH", {}}});
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settingsFolder.path({}));
    }

    void cleanupTestCase()
    {
        m_environment.reset();
        QSettings::setDefaultFormat(QSettings::NativeFormat);
    }

    void servesAFileAndStops()
    {
        const Scratch scratch;
        const QString file = scratch.write("my model; $HOME.gguf", "GGUFone");
        EngineClient client(serve(file, {.kind = EngineKind::Chat, .concurrency = 2}));
        const auto answer = client.ask();
        VERIFY_OK(answer);
        QCOMPARE(answer->verdict, 1);
        QCOMPARE(client.version, "sha256:7cb9429293cc96e8"); // From sha256sum.
        QCOMPARE(answer->modelVersion, client.version);
        QCOMPARE(client.steps, (QStringList{"Checking the model", "Loading the model", "Trying the model"}));
        QVERIFY(client.engine->identity()["readout"] == "letters");
        QVERIFY(client.engine->serverFacts()["build"] == "stand-in");

        const Life life = livesOf(file).last();
        QCOMPARE(life.flag("-m"), file);
        QCOMPARE(life.flag("--host"), "127.0.0.1");
        QCOMPARE(life.flag("-np"), "2");
        QCOMPARE(life.flag("-c"), "16384");
        QCOMPARE(life.key.size(), 32);
        QVERIFY(!life.arguments.join(' ').contains(life.key));
        QVERIFY(life.isListening());
        client.engine.reset();
        QVERIFY(!life.isListening());
    }

    void staysOnThisComputer()
    {
        const EngineSettings settings{.kind = EngineKind::Chat, .gguf = "m.gguf"};
        QVERIFY(!leavesThisComputer(settings));
        QCOMPARE(engineProblem(settings), QString());
    }

    void startsADecisionModelForErasing()
    {
        const Scratch scratch;
        const QString file = scratch.write("switch.gguf", "GGUFone");
        EngineClient client(serve(
            file, {.kind = EngineKind::SystemOne, .concurrency = 4, .protocol = {{"erase_slot", "yes"}}}));
        const auto answer = client.ask();
        VERIFY_OK(answer);
        QCOMPARE(answer->modelVersion, "sha256:7cb9429293cc96e8");
        const Life life = livesOf(file).last();
        QCOMPARE(life.flag("-np"), "1");
        QCOMPARE(life.flag("-ub"), "2048");
        QVERIFY(QFileInfo(life.flag("--slot-save-path")).isDir());
        client.engine.reset();
        QVERIFY(!QFileInfo::exists(life.flag("--slot-save-path")));
    }

    void hashesEveryPart()
    {
        const Scratch scratch;
        const QString first = scratch.write("m-00001-of-00002.gguf", "GGUFone");
        QVERIFY(
            attempt([&] { return GgufFile::open(first); }).error().message.contains("m-00002-of-00002.gguf"));
        const auto model = GgufFile::open(scratch.write("m-00002-of-00002.gguf", "GGUFtwo"));
        QCOMPARE(model.path(), first);
        QCOMPARE(model.sha256({}), "553377a9ac749b8a1959bd06178c912337e86ac428d4bbb19f976828e413fc75");
    }

    void asksAgainAfterARestart()
    {
        const Scratch scratch;
        const QString file = scratch.write("m.gguf", "GGUF");
        EngineClient client(serve(file));
        client.send({"before", "stumble", "after"});
        client.waitFor(3);
        QCOMPARE(client.replies.size(), 3U);
        for (quint64 ticket = 0; ticket < 3; ++ticket) {
            VERIFY_OK(client.reply(ticket));
            QCOMPARE(client.reply(ticket)->modelVersion, client.version);
        }
        const QList<Life> lives = livesOf(file);
        QCOMPARE(lives.size(), 2);
        QVERIFY(lives[0].key != lives[1].key);
    }

    void pausesDuringARestart()
    {
        const Scratch scratch;
        EngineClient client(serve(scratch.write("m.gguf", "GGUF")));
        client.send({"stumble"});
        test::waitUntil([&] { return client.steps.contains("Restarting llama-server"); });
        client.engine->dropWaiting();
        client.waitFor(1);
        QCOMPARE(client.reply(0).error().kind, ErrorKind::Cancelled);
        VERIFY_OK(client.ask());
    }

    void givesUpOnAServerThatKeepsDying()
    {
        const Scratch scratch;
        const QString file = scratch.write("m.gguf", "GGUF");
        EngineClient client(serve(file));
        const auto answer = client.ask("crash");
        QVERIFY(!answer);
        QCOMPARE(answer.error().kind, ErrorKind::Model);
        QVERIFY2(answer.error().message.endsWith("out of memory"), qPrintable(answer.error().message));
        QCOMPARE(livesOf(file).size(), 1 + LocalEngine::maxRestarts);
        QCOMPARE(client.ask().error().kind, ErrorKind::Model);
    }

    void neverServesAReplacedFile()
    {
        const Scratch scratch;
        EngineClient client(serve(scratch.write("m.gguf", "GGUF")));
        scratch.write("m.gguf", "GGUF, but another");
        QVERIFY(client.ask("stumble").error().message.contains("has changed"));
    }

    void explainsWhatIsWrong()
    {
        const Scratch scratch;
        const auto problem = [](const QString& file) {
            return EngineClient(serve(file)).failure.value().message;
        };
        QVERIFY(problem(scratch.path("gone.gguf")).contains("There is no file"));
        QVERIFY(problem(scratch.write("page.gguf", "<html>")).contains("is not a GGUF file"));
        EngineClient mistaken(serve(scratch.write("language.gguf", "GGUF"), {.kind = EngineKind::SystemOne}));
        QVERIFY(mistaken.ask().error().message.contains("choose the protocol “chat”"));

        const QString file = scratch.write("m.gguf", "GGUF broken");
        const QString message = problem(file);
        QVERIFY2(message.endsWith("loading\nkey •••\nunknown architecture"), qPrintable(message));
        QVERIFY(!message.contains("starting"));
        QCOMPARE(livesOf(file).size(), 1);

        const QString program = scratch.write("damaged", "#!/no/such/interpreter\n");
        const ScopedEnvironment environment(QMap<QByteArray, QString>{{llamaServerVariable, program}});
        QVERIFY(problem(file).contains("is not a program"));
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(problem(file).contains("could not be started"));
    }

    void findsTheProgram()
    {
        const Scratch scratch;
        const auto install = [&](const QString& name) {
            QFile::copy(standIn(), scratch.path(name));
            return scratch.path(name);
        };
        {
            const ScopedEnvironment environment({{llamaServerVariable, {}}, {"PATH", scratch.path({})}});
            QVERIFY(findLlamaServer().error().message.contains("Install llama.cpp"));
            for (const char* name : {"llama", "llama-server"}) {
                const QString path = install(name);
                QCOMPARE(*findLlamaServer(), path);
            }
            QSettings settings(QSettings::IniFormat, QSettings::UserScope, "twinscope", "twinscope");
            settings.setValue(llamaServerSetting, install("chosen"));
            QCOMPARE(*findLlamaServer(), scratch.path("chosen"));
        }
        QCOMPARE(*findLlamaServer(), standIn());

        const ScopedEnvironment environment(
            QMap<QByteArray, QString>{{llamaServerVariable, scratch.path("llama")}});
        const QString file = scratch.write("m.gguf", "GGUF");
        QVERIFY(EngineClient(serve(file)).version);
        QCOMPARE(livesOf(file).last().arguments.first(), "serve");
    }

    /// Runs itself as a second process, which ends with no chance to clean up.
    void stopsWhenTheProgramIsKilled()
    {
        constexpr const char* variable = "TWINSCOPE_TEST_ABANDON";
        constexpr int served = 42;
        if (qEnvironmentVariableIsSet(variable)) {
            EngineClient client(serve(qEnvironmentVariable(variable)));
            std::_Exit(client.ask() ? served : 1);
        }
        const Scratch scratch;
        const QString file = scratch.write("m.gguf", "GGUF");
        const ScopedEnvironment environment({{variable, file}, {"TMPDIR", scratch.path({})}});
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(),
                      {"LocalEngineTest", QTest::currentTestFunction()});
        QVERIFY(program.waitForFinished(60000));
        QCOMPARE(program.exitCode(), served);
        QTRY_VERIFY(!livesOf(file).last().isListening());
    }
};

TWINSCOPE_TEST(LocalEngineTest)
#include "LocalEngineTest.moc"
