#include "chat/ChatEngine.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

using chat::Readout;

const QString trialText = "The loaves go into the oven at five.";
const Prompt trialPrompt{QuestionType::Choice, "Is this person a baker or a pilot?", {{"baker"}, {"pilot"}}};

/// Providers publish a base address that ends in /v1.
QString wholeAddress(const QString& address)
{
    static const QRegularExpression base("^([^?#]*//[^?#]+/v1)/?(?=$|[?#])");
    return address.trimmed().replace(base, "\\1/chat/completions");
}

} // namespace

QString ChatEngine::readoutProblem(const EngineSettings& settings)
{
    const QString name = settings.protocol.value("readout");
    if (!name.isEmpty() && name != chat::readoutName(chat::readoutNamed(name)))
        return tr("There is no readout named “%1”. Choose “letters” or “generated”.").arg(name);
    if (const int draws = requestsPerAnswer(settings); draws < 1 || draws > maxDraws)
        return tr("The number of draws must be from 1 to %1.").arg(maxDraws);
    return {};
}

void ChatEngine::open()
{
    if (m_ready)
        return emit ready(modelVersion(m_trial.completion));
    if (const QString problem = readoutProblem(m_settings); !problem.isEmpty())
        failUsage(problem);
    openQueue(orThrow(Endpoint::make(wholeAddress(m_settings.address), "/v1/chat/completions", m_key)));
    sendTrial();
    emit starting(tr("Trying the model"), 0, 0);
}

void ChatEngine::sendTrial()
{
    m_trial = {};
    const QString message = chat::writeMessage(trialText, trialPrompt);
    queue().post(0, chat::writeRequest(m_settings.model, message, m_parameters.fields()),
                 [this](int status, const QByteArray& body) {
                     m_trial = {status, body};
                     m_trial.completion = chat::readReply(queue().endpoint(), status, body);
                     return Answer();
                 });
}

void ChatEngine::concludeTrial(const Result<Answer>& outcome)
{
    // What is wrong with the trial question would be wrong with every other.
    const auto fail = [this](const Error& error) {
        emit failed({error.kind == ErrorKind::Rejected ? ErrorKind::Refused : error.kind, error.message});
    };
    if (!outcome) {
        const bool objects = m_trial.status == 400 || m_trial.status == 422;
        return objects && m_parameters.adapt(m_trial.body) ? sendTrial() : fail(outcome.error());
    }
    const chat::Completion& completion = m_trial.completion;
    if (completion.fromLlamaServer && m_parameters.suitLlamaServer()) {
        fetchLlamaFacts(queue().endpoint(), m_settings.model, m_retry, this,
                        [this, fail](const Result<LlamaFacts>& facts) {
                            if (!facts)
                                return fail(facts.error());
                            m_llama = *facts;
                            sendTrial();
                        });
        return;
    }
    if (completion.thought && m_parameters.allowThinking())
        return sendTrial();
    if (const auto answer = attempt([&] { return chat::answerIn(completion, m_readout, trialPrompt); });
        !answer)
        return fail({ErrorKind::Refused, answer.error().message});
    if (completion.thought && completion.text.trimmed().isEmpty())
        return fail(
            {ErrorKind::Refused, tr("The model keeps thinking and gives no answer. Turn thinking off on "
                                    "its server, or choose another model.")});
    m_ready = true;
    emit ready(modelVersion(completion));
}

void ChatEngine::send(const Request& request)
{
    const QString message = chat::writeMessage(request.text, request.prompt);
    m_items[request.ticket] = {message, request.prompt, m_keptDraws.take(message)};
    sendDraw(request.ticket, m_items[request.ticket]);
}

void ChatEngine::sendDraw(quint64 ticket, const Item& item)
{
    const Json fields = m_parameters.fields(static_cast<int>(item.draws.size()));
    queue().post(ticket, chat::writeRequest(m_settings.model, item.message, fields),
                 [this, prompt = item.prompt](int status, const QByteArray& body) {
                     const chat::Completion completion = chat::readReply(queue().endpoint(), status, body);
                     Answer answer = chat::answerIn(completion, m_readout, prompt);
                     answer.modelVersion = modelVersion(completion);
                     return answer;
                 });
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
        emit replied(finished);
}

/// The item's reply, or nothing if another draw has been sent for.
std::optional<Result<Answer>> ChatEngine::addDraw(quint64 ticket, const Result<Answer>& draw)
{
    Item& item = m_items[ticket];
    if (draw) {
        item.draws.push_back(*draw);
        if (std::ssize(item.draws) == m_draws)
            return attempt([&item] { return chat::poolDraws(item.draws, item.prompt); });
        if (!item.dropped) {
            sendDraw(ticket, item);
            return std::nullopt;
        }
    }
    const Error error = draw ? Error{ErrorKind::Cancelled, tr("Cancelled.")} : draw.error();
    if (!item.draws.empty() && error.kind != ErrorKind::Rejected)
        m_keptDraws[item.message] = std::move(item.draws);
    return Result<Answer>(error);
}

void ChatEngine::dropWaiting()
{
    if (!m_ready)
        return;
    for (Item& item : m_items)
        item.dropped = true;
    queue().dropWaiting();
}

QString ChatEngine::modelVersion(const chat::Completion& completion) const
{
    const bool named = !completion.model.isEmpty();
    return m_llama.modelVersion(named ? completion.model
                                      : QString(m_settings.model + u'@' + queue().endpoint().host()));
}

Json ChatEngine::identity() const
{
    return {{"protocol", "chat"},
            {"readout", chat::readoutName(m_readout)},
            {"draws", m_draws},
            {"template", chat::promptTemplate()},
            {"parameters", m_parameters.fields()}};
}

Json ChatEngine::serverFacts() const
{
    return m_llama.toJson();
}

} // namespace twinscope
