#include "../chat/EngineClient.h"
#include "../hub/ScopedEnvironment.h"
#include "LayaFixtures.h"
#include "builtin/BuiltinEngine.h"
#include "builtin/ModelCatalogue.h"
#include "laya/LayaModel.h"
#include "support/LoopbackServer.h"
#include "support/TestRunner.h"

using namespace twinscope;
using namespace twinscope::test;

namespace {

const QString checkpoint = QStringLiteral("model.safetensors");
const QString encoder = QStringLiteral("encoder/config.json");
const QString settings = QStringLiteral("rl_agent_config.json");

QString refusal(const QString& model)
{
    const EngineClient client(std::make_unique<BuiltinEngine>(model));
    return client.failure ? client.failure->message : "It started.";
}

Result<QString> load(const LayaFolder& folder, const Progress& progress = {})
{
    return attempt([&] { return LayaModel::kind().load(folder.files, progress)->version(); });
}

} // namespace

#define VERIFY_REFUSED(model, reason)                                                                        \
    do {                                                                                                     \
        const QString message = refusal(model);                                                              \
        QVERIFY2(message.contains(reason), qPrintable(message));                                             \
    } while (false)

class LayaFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesDamagedWeights_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        const QByteArray sound = layaWeights();
        const auto changed = [&sound](const char* from, const char* to) {
            return QByteArray(sound).replace(sound.indexOf(from), static_cast<qsizetype>(qstrlen(from)), to);
        };
        const QString damaged = "cut off or damaged";
        QTest::newRow("empty") << QByteArray() << damaged;
        QTest::newRow("cut in the header") << sound.left(100) << damaged;
        QTest::newRow("cut in the weights") << sound.chopped(1) << damaged;
        QTest::newRow("too long") << sound + "x" << damaged;
        QTest::newRow("a pointer") << QByteArray("version https://git-lfs.github.com/spec/v1\n") << damaged;
        QTest::newRow("no offsets") << changed("data_offsets", "data_offsetz") << damaged;
        QTest::newRow("a gap") << changed(":[0,", ":[2,") << damaged;
        QTest::newRow("another size") << changed("F16", "F32") << damaged;
        QTest::newRow("another type") << changed("F16", "I16") << "of the type I16";
        QTest::newRow("another name") << changed("scorer.3.bias", "scorer.4.bias") << "scorer.3.bias";
        const qsizetype middle = sound.size() / 2;
        QTest::newRow("not numbers") << QByteArray(sound).replace(middle, 64, QByteArray(64, '\xff'))
                                     << "not usable numbers";
    }

    void refusesDamagedWeights()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, reason);
        LayaFolder folder;
        folder.write(checkpoint, content);
        VERIFY_REFUSED(folder.path(), reason);
    }

    void refusesSettingsThatDoNotFit_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* key, const QString& file, const char* value, const char* reason) {
            QTest::newRow(key) << file << QByteArray(value) << reason;
        };
        row("hidden_size", encoder, "64", "do not fit its settings");
        row("head_layers", settings, "1", "head.layers.1");
        row("model_type", encoder, R"("bert")", "model_type");
        row("mlp_bias", encoder, "true", "mlp_bias");
        row("num_attention_heads", encoder, "3", "num_attention_heads");
        row("layer_types", encoder, "[]", "layer_types");
        row("rope_parameters", encoder, R"({"full_attention": {"rope_type": "yarn"}})", "rope_type");
        row("option_layout", settings, R"("parallel")", "option_layout");
        row("max_len", settings, "-5", "max_len");
        row("temperature", settings, "[1, null, 1]", "temperature");
    }

    void refusesSettingsThatDoNotFit()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, value);
        QFETCH(QString, reason);
        LayaFolder folder;
        folder.set(file, QTest::currentDataTag(), orThrow(parseJson(value)));
        VERIFY_REFUSED(folder.path(), reason);
    }

    void readsSettingsAsAnEditorSavesThem()
    {
        LayaFolder folder;
        folder.write(settings, "\xef\xbb\xbf" + folder.read(settings).replace(", ", ",\r\n"));
        VERIFY_OK(load(folder));
    }

    void refusesAnIncompleteFolder()
    {
        for (const QString& name : {checkpoint, encoder, QString("tokenizer/tokenizer.json")}) {
            const LayaFolder folder;
            QVERIFY(QFile::remove(folder.path(name)));
            VERIFY_REFUSED(folder.path(), "is incomplete");
        }
    }

    void refusesAnotherTokenizer()
    {
        LayaFolder folder;
        const QString name = "tokenizer/tokenizer.json";
        folder.write(name, folder.read(name).replace("[MASK]", "<mask>"));
        VERIFY_REFUSED(folder.path(), "lacks the token [MASK]");
    }

    void refusesADamagedOrWrongExport()
    {
        LayaFolder folder(LayaFolder::Export);
        folder.write("laya.onnx.data", folder.read("laya.onnx.data").left(20'000));
        VERIFY_REFUSED(folder.path(), "cut off or damaged");
        QVERIFY(QFile::remove(folder.path("laya.onnx.data")));
        VERIFY_REFUSED(folder.path(), "which is missing");
        folder.write("laya.onnx", folder.read("laya.onnx").left(1000));
        VERIFY_REFUSED(folder.path(), "cut off or damaged");
        folder.write("laya.onnx", orThrow(readFile(fixture("builtin/toy/model.onnx"))));
        VERIFY_REFUSED(folder.path(), "another network than Laya's");
    }

    void survivesAnyDamageToTheHeader()
    {
        LayaFolder folder;
        const QByteArray sound = folder.read(checkpoint);
        const auto headerEnd = 8 + qFromLittleEndian<quint32>(sound.constData());
        Random random(1);
        int refused = 0;
        for (int round = 0; round < 40; ++round) {
            QByteArray content = sound;
            content[random.below(headerEnd)] = "0189-e,[]\"\xff"[random.below(11)];
            folder.write(checkpoint, content);
            const Result<QString> version = load(folder);
            QVERIFY(version || version.error().kind == ErrorKind::Model);
            refused += version ? 0 : 1;
        }
        QVERIFY(refused > 30);
    }

    void refusesAModelThatMemoryCannotHold()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux is asked beforehand, and the test needs a sparse file.");
#endif
        constexpr qint64 count = qint64{1} << 41;
        LayaFolder folder;
        const Json tensor{{"dtype", "F16"}, {"shape", {count}}, {"data_offsets", {0, 2 * count}}};
        folder.write(checkpoint, safetensorsFile({{"huge", tensor}}, {}));
        if (!QFile::resize(folder.path(checkpoint), folder.read(checkpoint).size() + 2 * count))
            QSKIP("This file system has no large sparse files.");
        const Result<QString> version = load(folder);
        QVERIFY(!version);
        QVERIFY2(version.error().message.contains("of memory"), qPrintable(version.error().message));
    }

    void stopsLoadingWhenCancelled()
    {
        const Result<QString> version = load(LayaFolder(), {.isCancelled = [] { return true; }});
        QVERIFY(!version);
        QCOMPARE(version.error().kind, ErrorKind::Cancelled);
    }

    void refusesADownloadThatIsNotTheMakers()
    {
        const HubFile wanted = builtinModel("laya")->files.first();
        const QString path = "/convaiinnovations/laya/resolve/" + wanted.revision + '/' + wanted.path;
        const LoopbackServer hub([&](const HttpRequest& request) {
            return request.path == path ? HttpResponse{200, QByteArray(wanted.bytes, ' ')}
                                        : HttpResponse{404};
        });
        const Scratch cache;
        const ScopedEnvironment environment({{"HF_ENDPOINT", hub.url()},
                                             {"HF_HUB_OFFLINE", {}},
                                             {"HF_HUB_CACHE", cache.path("theirs")},
                                             {"TWINSCOPE_MODELS", cache.path("ours")}});
        VERIFY_REFUSED("laya", "is not the published file");
        QVERIFY(!isOnDisk(wanted, HubSettings::fromEnvironment()));
    }
};

TWINSCOPE_TEST(LayaFaultsTest)

#include "LayaFaultsTest.moc"
