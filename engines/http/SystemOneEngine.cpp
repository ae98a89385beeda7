#include "http/SystemOneEngine.h"

#include "core/Tr.h"
#include "http/Fetch.h"
#include "http/SystemOneFormat.h"

#include <QNetworkAccessManager>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

const QString standardPath = QStringLiteral("/v1/systemone");

/// With the default backoff, five minutes for llama.cpp to load its model.
constexpr int retriesWhileLoading = 175;

void checkProtocol(const EngineSettings& settings)
{
    const QMap<QString, QStringList> known{{"server", {"llama.cpp", "laya"}},
                                           {"erase_slot", {"yes", "no"}},
                                           {"wrap", {"input"}},
                                           {"api", {"openai"}}};
    for (const auto& [name, values] : known.asKeyValueRange()) {
        if (const QString value = settings.protocol.value(name); !value.isEmpty() && !values.contains(value))
            failUsage(Tr::tr("The setting “%1” cannot be “%2”. Choose from: %3.")
                          .arg(name, value, values.join(", ")));
    }
    const QStringList checkpoints{"english", "multilingual", "typed-decisions"};
    if (settings.protocol.value("server") == u"laya" && !checkpoints.contains(settings.model))
        failUsage(Tr::tr("Laya’s server would pick a model for each text, so a text and its twin might be "
                         "judged by different ones. Name one of these as the model: %1.")
                      .arg(checkpoints.join(", ")));
}

/// Of a path on the server's system, which need not be ours.
QString fileName(QString path)
{
    return path.replace(u'\\', u'/').section(u'/', -1);
}

/// Of "ggml-org/Kev-4B-GGUF:Q4_K_M" and of "Kev-4B-Q4_K_M.gguf" alike: kev, 4b, q4, k and m.
QStringList wordsOfModel(const QString& name)
{
    static const QRegularExpression separator(QStringLiteral("[^\\p{L}\\p{N}.]+|\\.(?!\\d)"));
    const QString file = fileName(name).toLower();
    QStringList words = file.split(separator, Qt::SkipEmptyParts);
    words.removeAll(QStringLiteral("gguf"));
    return words;
}

bool namesModel(const QString& named, const QString& wanted)
{
    const QStringList words = wordsOfModel(named);
    return std::ranges::all_of(wordsOfModel(wanted),
                               [&](const QString& word) { return words.contains(word); });
}

void readErasure(const Endpoint& endpoint, int status, const QByteArray& body)
{
    if (status < 300)
        return;
    const QString reason = reasonInReply(body);
    const Error error = endpoint.statusError(status, reason);
    if (error.kind == ErrorKind::Transient || error.kind == ErrorKind::Authentication)
        throw Failure{error};
    throw Failure{endpoint.withReason(
        {ErrorKind::Refused, Tr::tr("The server will not empty its slot, so each answer would depend on the "
                                    "one before. Start llama-server with -np 1 --slot-save-path FOLDER.")},
        reason)};
}

Json factsIn(const Json& props, const Endpoint& endpoint)
{
    Json facts = Json::object();
    for (const char* name : {"build_info", "model_path"}) {
        if (const QString text = stringIn(member(props, name)).left(1000); !text.isEmpty())
            facts[name] = endpoint.withoutSecretKey(text);
    }
    if (const Json& count = member(props, "total_slots"); count.is_number())
        facts["total_slots"] = count;
    if (const Json& context = member(member(props, "default_generation_settings"), "n_ctx");
        context.is_number())
        facts["n_ctx"] = context;
    return facts;
}

} // namespace

QString SystemOneEngine::requestedModel() const
{
    return m_settings.model.isEmpty() ? QStringLiteral("jev-latest") : m_settings.model;
}

bool SystemOneEngine::isOpenAi() const
{
    return m_settings.protocol.value(QStringLiteral("api")) == u"openai";
}

bool SystemOneEngine::erasesSlot() const
{
    return m_settings.protocol.value(QStringLiteral("erase_slot")) == u"yes";
}

bool SystemOneEngine::isLlamaCpp() const
{
    return m_settings.protocol.value(QStringLiteral("server")) == u"llama.cpp" || erasesSlot();
}

void SystemOneEngine::open()
{
    checkProtocol(m_settings);
    const Endpoint endpoint =
        orThrow(Endpoint::make(m_settings.address, isOpenAi() ? "/v1/decisions" : standardPath, m_key));
    if (erasesSlot())
        m_settings.concurrency = 1;
    openQueue(endpoint);
    if (erasesSlot())
        queue().setPrelude(serverRoute("slots/0?action=erase"), std::bind_front(readErasure, endpoint));
    isLlamaCpp() ? fetchProps() : emit ready({});
}

/// llama.cpp's own routes lie beside /v1, wherever a proxy has put that.
Endpoint SystemOneEngine::serverRoute(const QString& route) const
{
    const Endpoint& endpoint = queue().endpoint();
    return endpoint.at(QString(endpoint.url().path().endsWith(standardPath) ? "../" : "/") + route);
}

void SystemOneEngine::fetchProps()
{
    const RetryPolicy policy{.retries = retriesWhileLoading,
                             .firstBackoffMs = m_retry.firstBackoffMs,
                             .deadlineMs = m_retry.connectMs};
    const auto announce = [this](const Error& error) {
        if (error.kind == ErrorKind::Transient)
            emit starting(tr("Waiting for the server to load its model"), 0, 0);
    };
    fetchJson(
        *new QNetworkAccessManager(this), serverRoute("props"), policy,
        [this](const Result<Json>& props) { runOrFail(this, [&] { readProps(props); }); }, announce);
}

void SystemOneEngine::readProps(const Result<Json>& props)
{
    // A proxy may hide the route. Any real fault will show in the first request.
    const Json facts = props ? factsIn(*props, queue().endpoint()) : Json::object();
    m_facts = dumpJson(facts);
    m_modelFile = fileName(stringIn(member(facts, "model_path")));
    if (erasesSlot() && facts.value("total_slots", 1.0) > 1)
        throw Failure{
            {ErrorKind::Refused, tr("The server has several slots, and only the first can be emptied before "
                                    "each request. Start llama-server with -np 1.")}};
    emit ready({});
}

QByteArray SystemOneEngine::requestBody(const Request& request) const
{
    using enum systemOne::Shape;
    const bool wraps = m_settings.protocol.value(QStringLiteral("wrap")) == u"input";
    return systemOne::writeRequest(requestedModel(), request, isOpenAi() ? OpenAi : wraps ? Wrapped : Plain);
}

void SystemOneEngine::send(const Request& request)
{
    queue().post(request.ticket, requestBody(request),
                 std::bind_front(&SystemOneEngine::read, this, request));
}

Answer SystemOneEngine::usageIn(const Json& reply) const
{
    return systemOne::usageIn(reply);
}

Answer SystemOneEngine::read(const Request& request, int status, const QByteArray& body) const
{
    Answer answer = systemOne::readReply(queue().endpoint(), request.prompt, status, body);
    systemOne::markIfCut(answer, request.text);
    QString& version = answer.modelVersion;
    if (version.isEmpty()) {
        version = requestedModel() + u'@' + queue().endpoint().host();
    } else if (version ==
               u"laya-rl-agent") { // In its strict mode, Laya's server calls every checkpoint this.
        version += u'/' + requestedModel();
    } else if (isLlamaCpp()) {
        checkModel(version);
        if (!version.endsWith(m_modelFile)) // An alias, which every quantisation of the model may share.
            version += " (" + m_modelFile + u')';
    }
    return answer;
}

/// With one model loaded, llama.cpp answers whichever model is asked for.
void SystemOneEngine::checkModel(const QString& named) const
{
    if (!namesModel(named, m_settings.model))
        throw Failure{
            {ErrorKind::Refused, tr("The server has loaded “%1”, not “%2”. Load that model, or change "
                                    "the model’s name here.")
                                     .arg(named, m_settings.model)}};
    if (!m_settings.protocol.contains(QStringLiteral("erase_slot")) && namesModel(named, "granite-switch"))
        throw Failure{
            {ErrorKind::Refused, tr("Each answer of granite-switch depends on the one before unless its "
                                    "slot is emptied. Use the preset for granite-switch.")}};
}

Json SystemOneEngine::identity() const
{
    Json identity{{"protocol", isOpenAi() ? "openai-decisions" : "system-one"}};
    if (erasesSlot())
        identity["erase_slot"] = true;
    return identity;
}

Json SystemOneEngine::serverFacts() const
{
    return Json::parse(m_facts.toStdString());
}

} // namespace twinscope
