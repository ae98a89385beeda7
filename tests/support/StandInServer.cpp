#include "support/StandInServer.h"

#include "core/Json.h"

#include <nlohmann/json.hpp>

namespace twinscope::test {
namespace {

constexpr const char* path = "/v1/systemone";

HttpResponse jsonResponse(int status, const Json& body, int delayMs = 0)
{
    return {status, dumpJson(body), {{"Content-Type", "application/json"}}, delayMs};
}

Json answerTo(const Json& question, const QString& text, const StandInServer::Model& model)
{
    const auto type = question.at("type").get<std::string>();
    const auto wording = question.at("instructions").get<QString>();
    if (type == "noul")
        return {{"type", type}, {"noul", model(text, wording, {"yes", "no"})}};

    const bool isChoice = type == "choice";
    QStringList options;
    QStringList keys;
    for (const auto& criterion : question.at("criteria").items()) {
        keys.append(QString::fromStdString(criterion.key()));
        options.append(isChoice ? keys.last() : criterion.value().get<QString>());
    }
    const double first = model(text, wording, options);
    const double other = (1 - first) / static_cast<double>(options.size() - 1);
    Json answer{{"type", type}};
    double score = 0;
    // Last to first, because a client must read them by name.
    for (qsizetype i = keys.size() - 1; i >= 0; --i) {
        answer["probabilities"][keys[i].toStdString()] = i == 0 ? first : other;
        score += static_cast<double>(i) * other;
    }
    answer[type] = isChoice ? Json(options.value(first >= other ? 0 : 1)) : Json(score);
    return answer;
}

} // namespace

StandInServer::StandInServer(Model firstOptionProbability)
    : m_model(std::move(firstOptionProbability)), m_server([this](const HttpRequest& request) {
          try {
              return respond(request);
          } catch (const Json::exception& error) {
              return jsonResponse(422, {{"detail", error.what()}});
          }
      })
{
}

QString StandInServer::url() const
{
    return m_server.url(path);
}

QStringList StandInServer::askedTexts() const
{
    const QMutexLocker lock(&m_mutex);
    return m_askedTexts;
}

void StandInServer::setModelVersion(const QString& version)
{
    const QMutexLocker lock(&m_mutex);
    m_behaviour.modelVersion = version;
}

void StandInServer::setRequiredKey(const QString& key)
{
    const QMutexLocker lock(&m_mutex);
    m_behaviour.requiredKey = key;
}

void StandInServer::setDelay(int milliseconds)
{
    const QMutexLocker lock(&m_mutex);
    m_behaviour.delayMs = milliseconds;
}

void StandInServer::setTokenLimit(int tokens)
{
    const QMutexLocker lock(&m_mutex);
    m_behaviour.tokenLimit = tokens;
}

void StandInServer::setFault(Fault fault)
{
    // Shared, so that a fault which counts its calls keeps its count when the behaviour is copied.
    const auto shared = std::make_shared<Fault>(std::move(fault));
    const QMutexLocker lock(&m_mutex);
    m_behaviour.fault = [shared](const QString& text, int number) {
        return *shared ? (*shared)(text, number) : std::nullopt;
    };
}

HttpResponse StandInServer::respond(const HttpRequest& request)
{
    if (request.method != "POST" || request.path != path)
        return jsonResponse(404, {{"detail", "Not Found"}});
    const Json body = Json::parse(request.body.toStdString());
    const auto text = body.at("state").get<QString>();

    // The model and the fault run unlocked, so that they may call the setters.
    QMutexLocker lock(&m_mutex);
    m_askedTexts.append(text);
    const auto number = static_cast<int>(m_askedTexts.size());
    const Behaviour behaviour = m_behaviour;
    lock.unlock();

    const QByteArray authorization = request.headers.value("authorization");
    if (!behaviour.requiredKey.isEmpty() && authorization != "Bearer " + behaviour.requiredKey.toUtf8())
        return jsonResponse(
            authorization.isEmpty() ? 403 : 401,
            {{"detail", {{"error_type", "authentication_error"}, {"message", "Invalid key"}}}});
    if (const auto response = behaviour.fault ? behaviour.fault(text, number) : std::nullopt)
        return *response;

    Json reply{
        {"model", behaviour.modelVersion},
        {"usage",
         {{"input_tokens", std::min(text.count(u' ') + 1, behaviour.tokenLimit)}, {"output_tokens", 0}}}};
    for (const auto& question : body.at("questions").items())
        reply["answers"][question.key()] = answerTo(question.value(), text, m_model);
    return jsonResponse(200, reply, behaviour.delayMs);
}

} // namespace twinscope::test
