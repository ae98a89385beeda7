#include "design/Secrets.h"

#include "design/Addresses.h"
#include "design/KeyPlaces.h"
#include "support/TestRunner.h"

#include <QTest>

using namespace twinscope;

class SecretsTest : public QObject
{
    Q_OBJECT

private slots:
    void takesKeysOutOfAddresses()
    {
        const QList<std::array<QString, 3>> cases{
            {"/api/score?code=aB3%2Fx_9Qz==", "/api/score?code={key}", "aB3/x_9Qz=="},
            {"/s?lang=en&key=abc&n=2", "/s?lang=en&key={key}&n=2", "abc"},
            {"/s?subscription-key=0a1b", "/s?subscription-key={key}", "0a1b"},
            {"/run?sv=1.0&sig=Zk3-pq_8", "/run?sv=1.0&sig={key}", "Zk3-pq_8"},
            {"/hooks/QWERTYUIOP/run", "/hooks/{key}/run", "QWERTYUIOP"},
            {"/v1/9f3c9d1e7b2a8f3c/score?token=t0", "/v1/{key}/score?token={key2}", "9f3c9d1e7b2a8f3c t0"},
            {"/x/123e4567-e89b-12d3-a456-426614174000", "/x/{key}", "123e4567-e89b-12d3-a456-426614174000"}};
        for (const auto& [given, saved, key] : cases) {
            const TakenKeys taken = takeKeys({.address = "https://h.invalid" + given});
            QCOMPARE(taken.engine.address.section(u'#', 0, 0), "https://h.invalid" + saved);
            QCOMPARE(taken.key, key);
            QCOMPARE(takeKeys(taken.engine, key).engine, taken.engine);
            QVERIFY(!addressHoldsSecret(taken.engine.address, key));
        }
    }

    void leavesWhatSaysWhichModelToAsk()
    {
        for (const char* rest :
             {"/client/v4/accounts/0123456789abcdef0123456789abcdef/ai/run/@cf/cloudflare/clef-flash",
              "/openai/deployments/gpt4o2024prod01/chat/completions?api-version=2024-10-21",
              "/v1beta/models/gemini-2.5-flash:generateContent",
              "/jobs/123e4567-e89b-12d3-a456-426614174000/score",
              "/resume-screener-2024/v2?max_tokens=5&country_code=DE&code=ENG-2024-001&sort_key=created_at"})
            QVERIFY2(!addressHoldsSecret(QString("https://h.invalid") + rest), rest);
        const QList<std::pair<QString, QString>> fields{{"code", "{text}"},
                                                        {"job_code", "X7-PAYROLL-2291"},
                                                        {"key", "resume_full_text"},
                                                        {"tokenizer", "cl100k_base"},
                                                        {"req", "507f1f77bcf86cd799439011"},
                                                        {"title", "Secretary-2"},
                                                        {"anthropic-version", "2023-06-01"},
                                                        {"Authorization", "Bearer {key}"}};
        for (const auto& [name, value] : fields)
            QVERIFY2(!holdsSecret(name, value), qPrintable(name));
    }

    void numbersNewKeysAfterThoseThatAreThere()
    {
        const EngineSettings engine{
            .address = "https://h.invalid/s?token=first-0001",
            .protocol = {{"headers", "X-Auth-Token: Token third"},
                         {"template", "[{\"k\":\"{key}\",\"passcode\":\"first-0001\"}]"}}};
        const TakenKeys taken = takeKeys(engine, "own header");
        QCOMPARE(taken.key, "own first-0001 third header");
        QCOMPARE(taken.engine.address, "https://h.invalid/s?token={key2}");
        QCOMPARE(taken.engine.protocol["headers"], "X-Auth-Token: Token {key3}");
        QCOMPARE(taken.engine.protocol["template"].simplified(),
                 "[ { \"k\": \"{key}\", \"passcode\": \"{key2}\" } ]");
        QVERIFY(!DealtKeys(takeKeys(engine).key, 3).isComplete());
    }

    void aCodeInAPathNamesTheEngineAndAKeyDoesNot()
    {
        const auto target = [](const QString& rest, const QString& key = {}) {
            return engineTarget(takeKeys({.address = "https://h.invalid" + rest}, key).engine);
        };
        QCOMPARE(target("/s?code=aaaa1111bbbb2222cccc"), target("/s?code=cccc2222dddd3333eeee"));
        QCOMPARE(target("/s?token=a"), target("/s?token=b"));
        QVERIFY(target("/s?code=RN24PAYROLL") != target("/s?code=RN24NURSING"));
        QVERIFY(target("/aaaa1111bbbb") != target("/cccc2222dddd"));
        QCOMPARE(target("/{key}", "aaaa1111bbbb"), target("/aaaa1111bbbb"));
    }

    void escapesKeysForTheirPlace()
    {
        QCOMPARE(DealtKeys("a/b&c d+e#f", 2).filledAddress("https://h.invalid/{key}?x=%7Bkey2%7D"),
                 "https://h.invalid/a%2Fb%26c?x=d%2Be%23f");
    }

    void saysNothingOfWhereAnEngineIs()
    {
        const QString address = "https://ai.acme.invalid:8443/hr/{key}/rank?tenant=blue";
        QCOMPARE(withoutAddress(
                     "The engine at AI.acme.invalid:8443 said: “Cannot POST /hr/•••/rank?tenant=blue, see "
                     "http://wiki.invalid/x or tenant=blue”",
                     address),
                 "The engine at […] said: “Cannot POST […] see […] or […]”");
        QCOMPARE(publicModelVersion("m@ai.acme.invalid:8443", address), "m");
        QCOMPARE(publicModelVersion("org/model-2.1", address), "org/model-2.1");
        const QString first = publicModelVersion("kev (/home/Jo Doe/a/m.gguf, 9 bytes)", address);
        QCOMPARE(first.chopped(6), "kev (m.gguf, 9 bytes) #");
        QVERIFY(first != publicModelVersion("kev (/home/Jo Doe/b/m.gguf, 9 bytes)", address));
        QCOMPARE(publicModelVersion("C:\\Models\\m.gguf", address).chopped(6), "m.gguf #");
        QCOMPARE(engineTitle({.kind = EngineKind::Chat, .address = address, .model = "/srv/acme/tuned"}),
                 "tuned on engine 3D7B"); // From the SHA-256 of its kind, address and model.
    }
};

TWINSCOPE_TEST(SecretsTest)
#include "SecretsTest.moc"
