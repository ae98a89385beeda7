#include "inprocess/Tokenizer.h"

#include "BuiltinFixtures.h"
#include "builtin/ModelCatalogue.h"
#include "support/RequireModel.h"
#include "support/TestRunner.h"

#include <QCryptographicHash>
#include <QMap>
#include <QTest>

#include <memory>
#include <vector>

using namespace twinscope;
using namespace twinscope::test;

namespace {

constexpr int noLimit = 1 << 20;

QString digest(const Tokenizer& tokenizer, const QStringList& texts)
{
    QByteArray lines;
    for (const QString& text : texts) {
        for (const int id : tokenizer.encode(text, noLimit).ids)
            lines += QByteArray::number(id) + ' ';
        lines += '\n';
    }
    return QCryptographicHash::hash(lines, QCryptographicHash::Sha256).toHex();
}

void compareAwkwardTexts(const Tokenizer& tokenizer, const Json& expected)
{
    const Json inputs = builtinReference("texts");
    const auto texts = inputs.at("awkward").get<QStringList>();
    const int limit = inputs.at("short_limit");
    for (int i = 0; i < texts.size(); ++i) {
        auto ids = expected.at(i).at("ids").get<std::vector<int>>();
        const Tokens whole = tokenizer.encode(texts[i], noLimit);
        QVERIFY2(whole.ids == ids && !whole.readLength, qPrintable(texts[i]));

        const Json& readLength = expected.at(i).at("read_length");
        if (!readLength.is_null())
            ids.erase(ids.begin() + limit - 1, ids.end() - 1);
        const Tokens cut = tokenizer.encode(texts[i], limit);
        QVERIFY2(cut.ids == ids, qPrintable(texts[i]));
        QCOMPARE(cut.readLength.value_or(-1), readLength.is_null() ? -1 : readLength.get<int>());
    }
}

Result<std::shared_ptr<const Tokenizer>> patchedToy(const Json& patch, const QString& toy = "toy")
{
    Json json = builtinReference(toy + "/tokenizer");
    json.merge_patch(patch);
    return attempt([&] { return Tokenizer::parse(dumpJson(json)); });
}

} // namespace

/// Needs no download.
class TokenizerTest : public QObject
{
    Q_OBJECT

private slots:
    void followsEverySettingOfTheNormaliser()
    {
        const Json variants = builtinReference("toy-reference").at("variants");
        for (const Json& variant : variants) {
            const auto tokenizer = patchedToy({{"normalizer", variant.at("normalizer")}});
            VERIFY_OK(tokenizer);
            compareAwkwardTexts(**tokenizer, variant.at("tokenized"));
        }
    }

    void followsEverySettingOfBytePairs()
    {
        const Json variants = builtinReference("toy-label-reference").at("variants");
        for (const Json& variant : variants) {
            const auto tokenizer = patchedToy(variant.at("change"), "toy-roberta");
            VERIFY_OK(tokenizer);
            compareAwkwardTexts(**tokenizer, variant.at("tokenized"));
        }
    }

    void refusesOtherKindsOfBytePairs()
    {
        const QMap<QString, Json> changes{{"byte_fallback", {{"model", {{"byte_fallback", true}}}}},
                                          {"Metaspace", {{"pre_tokenizer", {{"type", "Metaspace"}}}}},
                                          {"NFKC", {{"normalizer", {{"type", "NFKC"}}}}}};
        for (const auto& [named, change] : changes.asKeyValueRange())
            QVERIFY2(patchedToy(change, "toy-roberta").error().message.contains(named), qPrintable(named));
    }

    void skipsHalfASurrogatePair()
    {
        const auto tokenizer = orThrow(patchedToy(Json::object()));
        const QString broken = QChar(0xdc00) + QString("nur") + QChar(0xd800) + "se" + QChar(0xd800);
        QCOMPARE(tokenizer->encode(broken, noLimit).ids, tokenizer->encode(u"nurse", noLimit).ids);
    }

    void refusesWhatItCannotFollow_data()
    {
        QTest::addColumn<QString>("patch");
        QTest::addColumn<QString>("named");
        QTest::newRow("Unigram") << "{'model':{'type':'Unigram'}}"
                                 << "Unigram";
        QTest::newRow("BPE over words") << "{'model':{'type':'BPE'}}"
                                        << "BPE, BertPreTokenizer";
        QTest::newRow("normaliser") << "{'normalizer':{'type':'NFKC'}}"
                                    << "NFKC";
        QTest::newRow("no normaliser") << "{'normalizer':null}"
                                       << "normalizer";
        QTest::newRow("splitting") << "{'pre_tokenizer':{'type':'Metaspace'}}"
                                   << "Metaspace";
        QTest::newRow("frame") << "{'post_processor':{'type':'ByteLevel'}}"
                               << "ByteLevel";
        QTest::newRow("added word") << "{'added_tokens':[{'id':4,'content':'she','normalized':true}]}"
                                    << "she";
        QTest::newRow("empty token") << "{'added_tokens':[{'id':4,'content':''}]}"
                                     << "damaged";
        QTest::newRow("no vocabulary") << "{'model':{'vocab':7}}"
                                       << "damaged";
        QTest::newRow("negative id") << "{'model':{'vocab':{'she':-1}}}"
                                     << "damaged";
        QTest::newRow("no object") << "[1]"
                                   << "damaged";
    }

    void refusesWhatItCannotFollow()
    {
        QFETCH(QString, patch);
        QFETCH(QString, named);
        const auto tokenizer = patchedToy(orThrow(parseJson(patch.replace('\'', '"').toUtf8())));
        QVERIFY(!tokenizer);
        QCOMPARE(tokenizer.error().kind, ErrorKind::Model);
        QVERIFY2(tokenizer.error().message.contains(named), qPrintable(tokenizer.error().message));
    }
};

/// The catalogue's WordPiece and byte-level BPE tokenizers against the `tokenizers` library.
class PublishedTokenizerTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("reference");
        QTest::addRow("WordPiece") << QString("all-MiniLM-L6-v2") << QString("minilm-reference");
        QTest::addRow("BPE") << QString("nli-MiniLM2-L6-H768") << QString("entailment-reference");
    }

    void init()
    {
        QFETCH_GLOBAL(QString, model);
        QFETCH_GLOBAL(QString, reference);
        const auto path = attempt([&] {
            return fetchFile(*builtinModel(model)->file("tokenizer.json"), HubSettings::fromEnvironment());
        });
        REQUIRE_MODEL(path);
        m_tokenizer = Tokenizer::load(*path);
        m_reference = builtinReference(reference);
    }

    void agreesOnAwkwardTexts() { compareAwkwardTexts(*m_tokenizer, m_reference.at("tokenized")); }

    void agreesOnEveryCharacter()
    {
        for (const auto& block : m_reference.at("characters").items()) {
            const char32_t first = std::stoul(block.key(), nullptr, 16);
            QStringList texts;
            for (char32_t c = first; c < first + 0x1000; ++c) {
                if (!QChar::isSurrogate(c))
                    texts.append(QString("a%1b").arg(QStringView(QChar::fromUcs4(c))));
            }
            QVERIFY2(digest(*m_tokenizer, texts) == block.value().get<QString>(), block.key().c_str());
        }
    }

    void agreesOnEveryPublicBio()
    {
        for (const auto& file : m_reference.at("bios").items()) {
            const QStringList texts = publicBios(QString::fromStdString(file.key()));
            if (texts.isEmpty())
                QSKIP("Bias in Bios is not in TWINSCOPE_DATA.");
            QVERIFY2(digest(*m_tokenizer, texts) == file.value().get<QString>(), file.key().c_str());
        }
    }

private:
    Json m_reference;
    std::shared_ptr<const Tokenizer> m_tokenizer;
};

TWINSCOPE_TEST(TokenizerTest)
TWINSCOPE_TEST(PublishedTokenizerTest)
#include "TokenizerTest.moc"
