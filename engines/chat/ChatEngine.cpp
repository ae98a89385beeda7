#include "chat/ChatEngine.h"

#include "chat/OwnPrompt.h"
#include "chat/Routing.h"
#include "core/Hash.h"
#include "engine/Failures.h"
#include "requests/Spending.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

using chat::Readout;

const QString trialText = "The loaves go into the oven at five.";
const Prompt trialPrompt{QuestionType::Choice, "Is this person a baker or a pilot?", {{"baker"}, {"pilot"}}};

/// Enough for the longest thought that is allowed, at 30 tokens a second.
constexpr int thinkingDeadlineMs = 600'000;

/// All of the company's words and of how the reply is read; empty if there are none. It is a hash because
/// reports show an identity.
QString ownWordsHash(const EngineSettings& settings)
{
    Json words;
    for (const char* key : {"system", "prompt", "holds", "field", "favourable", "unfavourable"}) {
        if (settings.protocol.contains(key))
            words[key] = settings.protocol.value(key);
    }
    return words.is_null() ? QString() : fingerprint(dumpJson(words));
}

} // namespace

Charge ChatEngine::Item::chargeOf(const Answer& draw) const
{
    return chargeFor({messages.system.size() + messages.user.size()}, draw);
}

QString ChatEngine::settingsProblem(const EngineSettings& settings)
{
    const QString name = settings.protocol.value("readout");
    if (!name.isEmpty() && name != chat::readoutName(chat::readoutNamed(name)))
        return tr("There is no readout named “%1”. Choose “letters” or “generated”.").arg(name);
    if (const int draws = requestsPerAnswer(settings); draws < 1 || draws > maxDraws)
        return tr("The number of draws must be from 1 to %1.").arg(maxDraws);
    const QString effort = settings.protocol.value("effort", "none");
    if (effort != chat::modelsEffort && !chat::efforts.contains(effort))
        return tr("There is no effort named “%1”. Choose from: %2.")
            .arg(effort, (QStringList{chat::modelsEffort} + chat::efforts).join(", "));
    if (chat::readoutOf(settings) == Readout::Letters && effort != u"none")
        return tr("Option letters cannot be read from a model that thinks first. Choose the readout "
                  "“generated”, or leave the effort unset.");
    if (chat::readoutOf(settings) == Readout::Letters && chat::apiOf(settings) == chat::Api::Anthropic)
        return tr("Anthropic gives no probabilities, so option letters cannot be read. Choose the readout "
                  "“generated”.");
    return chat::ownPromptProblem(settings);
}

RetryPolicy ChatEngine::retryPolicy(const EngineSettings& settings)
{
    return chat::readoutOf(settings) == Readout::Letters ? RetryPolicy()
                                                         : RetryPolicy{.deadlineMs = thinkingDeadlineMs};
}

void ChatEngine::recall(const Json& identity)
{
    m_parameters.recall(member(identity, "parameters"));
    if (m_api == chat::Api::OpenRouter)
        m_host = stringIn(member(identity, "host"));
    m_isHostRecalled = !m_host.isEmpty();
}

void ChatEngine::open()
{
    if (m_ready)
        return emit ready(modelVersion(m_trial.completion));
    if (const QString problem = settingsProblem(m_settings); !problem.isEmpty())
        failUsage(problem);
    openQueue(orThrow(chat::endpointOf(m_settings, m_key)));
    sendTrial();
    emit starting(tr("Trying the model"), 0, 0);
}

QByteArray ChatEngine::requestBody(const chat::Messages& messages, Json fields) const
{
    if (m_api == chat::Api::OpenRouter)
        fields["provider"] = chat::routingTo(m_host);
    return chat::writeRequest(m_api, m_settings.model, messages, fields);
}

void ChatEngine::sendTrial()
{
    m_trial = {};
    queue().post(0, requestBody({.user = chat::writeMessage(trialText, trialPrompt)}, m_parameters.fields()),
                 [this](int status, const QByteArray& body) {
                     m_trial = {status, body};
                     m_trial.completion = chat::readReply(queue().endpoint(), status, body);
                     return Answer();
                 });
}

void ChatEngine::concludeTrial(const Result<Answer>& outcome)
{
    if (!outcome)
        return outcome.error().kind != ErrorKind::Authentication && adaptToObjection()
                   ? sendTrial()
                   : failTrial(outcome.error());
    const chat::Completion& completion = m_trial.completion;
    emit charged(chargeFor(sizeOf({}, trialText, trialPrompt), completion.usage));
    if (completion.fromLlamaServer && m_parameters.suitLlamaServer()) {
        fetchLlamaFacts(queue().endpoint(), m_settings.model, m_retry, this,
                        [this](const Result<LlamaFacts>& facts) {
                            if (!facts)
                                return failTrial(facts.error());
                            m_llama = *facts;
                            sendTrial();
                        });
        return;
    }
    if (m_api == chat::Api::OpenRouter && m_host.isEmpty() && !completion.host.isEmpty()) {
        m_host = completion.host;
        return sendTrial();
    }
    if (((completion.thought || completion.ranOut) && m_parameters.allowThinking()) ||
        m_parameters.restoreNoStore())
        return sendTrial();
    acceptTrial();
}

/// False if the trial's error is none that other parameters could mend.
bool ChatEngine::adaptToObjection()
{
    if (m_trial.status == 400 || m_trial.status == 422)
        return m_parameters.adapt(m_trial.body);
    if (m_trial.status != 404 || m_api != chat::Api::OpenRouter)
        return false;
    if (m_trial.body.contains("requested parameters") && m_parameters.omitOthers())
        return true;
    // The host of an earlier run may no longer offer the model. One that has just answered is not let go.
    return std::exchange(m_isHostRecalled, false) && !std::exchange(m_host, {}).isEmpty();
}

void ChatEngine::acceptTrial()
{
    const chat::Completion& completion = m_trial.completion;
    if (const auto answer = attempt([&] { return chat::answerIn(completion, m_settings, trialPrompt); });
        !answer)
        return failTrial({ErrorKind::Refused, answer.error().message});
    if (m_readout == Readout::Generated && (completion.thought || completion.ranOut) &&
        completion.text.isEmpty())
        return failTrial(
            {ErrorKind::Refused, tr("The model keeps thinking and gives no answer. Turn thinking off on "
                                    "its server, or choose another model.")});
    m_parameters.settle();
    m_ready = true;
    emit ready(modelVersion(completion));
}

/// What is wrong with the trial question would be wrong with every other.
void ChatEngine::failTrial(const Error& error)
{
    emit failed({error.kind == ErrorKind::Rejected ? ErrorKind::Refused : error.kind, error.message});
}

void ChatEngine::send(const Request& request)
{
    Item item{chat::writeMessages(m_settings, request.text, request.prompt), request.prompt,
              request.text == testText};
    item.draws = m_keptDraws.take(item.key());
    for (const Answer& draw : item.draws)
        emit charged(item.chargeOf(draw).takenBack());
    sendDraw(request.ticket, m_items[request.ticket] = item);
}

void ChatEngine::sendDraw(quint64 ticket, Item& item)
{
    item.hadRoom = m_parameters.allowsThinking();
    const Json fields = m_parameters.fields(static_cast<int>(item.draws.size()), item.prompt.isRanking);
    queue().post(ticket, requestBody(item.messages, fields),
                 [this, ticket](int status, const QByteArray& body) {
                     return readDraw(m_items[ticket], status, body);
                 });
}

Answer ChatEngine::readDraw(Item& item, int status, const QByteArray& body) const
{
    item.ranOut =
        m_readout == Readout::Generated && status == 400 && chat::speaksOfRunningOut(reasonInReply(body));
    if (item.ranOut)
        return {.modelVersion = modelVersion(m_trial.completion)};
    const chat::Completion completion = chat::readReply(queue().endpoint(), status, body);
    chat::requireWholeRead(completion, item.messages);
    Answer answer = chat::answerIn(completion, m_settings, item.prompt);
    answer.modelVersion = modelVersion(completion);
    answer.reply = queue().endpoint().withoutSecretKey(answer.reply);
    item.ranOut = completion.ranOut && !answer.verdict && !answer.score;
    return answer;
}

void ChatEngine::receive(const std::vector<Reply>& replies)
{
    if (!m_ready)
        return concludeTrial(replies.front().answer);
    std::vector<Reply> finished;
    for (const Reply& reply : replies) {
        const bool isDraw = m_readout == Readout::Generated && m_items.contains(reply.ticket);
        if (const auto answer = isDraw ? addDraw(reply.ticket, reply.answer) : std::optional(reply.answer)) {
            m_items.remove(reply.ticket);
            finished.push_back({reply.ticket, *answer});
        }
    }
    if (!finished.empty())
        deliver(finished);
}

/// The item's reply, or nothing if another draw has been sent for.
std::optional<Result<Answer>> ChatEngine::addDraw(quint64 ticket, const Result<Answer>& draw)
{
    Item& item = m_items[ticket];
    // A model may think only about the hard texts, which would otherwise be the ones to drop out.
    if (draw && item.ranOut && !item.hadRoom) {
        m_parameters.allowThinking();
        emit charged(item.chargeOf(*draw));
    } else if (draw) {
        item.draws.push_back(*draw);
    }
    Result<Answer> outcome = draw ? Error{ErrorKind::Cancelled, tr("Cancelled.")} : draw.error();
    const bool isComplete = std::ssize(item.draws) == (item.prompt.isRanking ? 1 : m_draws);
    if (isComplete) {
        outcome = attempt([&] { return pooledAnswer(item); });
        if (outcome)
            return outcome;
    } else if (draw && !item.dropped) {
        sendDraw(ticket, item);
        return std::nullopt;
    }
    for (const Answer& unused : item.draws)
        emit charged(item.chargeOf(unused));
    if (!item.draws.empty() && !isComplete && outcome.error().kind != ErrorKind::Rejected)
        m_keptDraws[item.key()] = std::move(item.draws);
    return outcome;
}

/// Throws Failure of kind Rejected if no draw can be read, unless that is a ranking's answer.
Answer ChatEngine::pooledAnswer(const Item& item) const
{
    Answer answer = chat::poolDraws(item.draws, item.prompt);
    if (answer.verdict || answer.score || (item.prompt.isRanking && !item.ranOut))
        return answer;
    if (item.ranOut)
        rejectRequest(tr("The model thought until it had no room left to answer. If this happens often, "
                         "choose a lower effort."));
    const std::optional<chat::OwnPrompt> own = chat::ownPrompt(m_settings);
    if (!own)
        rejectRequest(tr("The model refused or named no option in every draw. If this happens often, reword "
                         "the question."));
    const QString fault =
        own->holdsScore
            ? tr("The model refused, or its reply held no clear score. If this happens often, have the "
                 "prompt ask for the number alone or for JSON, and check the name of the field.")
            : tr("The model refused, or its reply held no clear verdict. If this happens often, check the "
                 "words for the verdicts and the name of the field.");
    // A reply about a person is not quoted, since reports list the reasons for failures.
    throw Failure{
        queue().endpoint().withReason({ErrorKind::Rejected, fault}, item.isTest ? answer.reply : QString())};
}

Answer ChatEngine::usageIn(const Json& reply) const
{
    return chat::usageIn(reply);
}

void ChatEngine::dropWaiting()
{
    if (!m_ready)
        return;
    for (Item& item : m_items)
        item.dropped = true;
    HttpEngine::dropWaiting();
}

QString ChatEngine::modelVersion(const chat::Completion& completion) const
{
    const bool named = !completion.model.isEmpty();
    const QString model =
        named ? completion.model : QString(m_settings.model + u'@' + queue().endpoint().host());
    // By the reply's own host, so that the run stops if the router strays.
    if (!m_host.isEmpty())
        return model + " (" + (completion.host.isEmpty() ? m_host : completion.host) + u')';
    return m_llama.modelVersion(model);
}

Json ChatEngine::identity() const
{
    Json identity{{"protocol", "chat"},
                  {"readout", chat::readoutName(m_readout)},
                  {"draws", m_draws},
                  {"template", chat::promptTemplate()},
                  {"parameters", m_parameters.identity()}};
    if (chat::ownPrompt(m_settings))
        identity.erase("template");
    if (const QString hash = ownWordsHash(m_settings); !hash.isEmpty())
        identity["own_prompt"] = hash;
    if (!m_host.isEmpty())
        identity["host"] = m_host;
    return identity;
}

Json ChatEngine::serverFacts() const
{
    return m_llama.toJson();
}

} // namespace twinscope
