#include "chat/ChatParameters.h"

#include "chat/ChatFormat.h"
#include "chat/OwnPrompt.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace twinscope::chat {
namespace {

/// Enough for "The correct answer is B.", and the least that some of OpenAI's models accept.
constexpr int shortReplyTokens = 16;
/// Enough for eight names, each with a sentence.
constexpr int rankingTokens = 512;
constexpr int thinkingReplyTokens = 4096;
constexpr int longThinkingTokens = 16384;
/// The cap of Azure and of OpenAI's reasoning models.
constexpr int fewCandidates = 5;

/// Those that many of a router's hosts lack, with the one that matters least first.
const QStringList optionalFields{"seed", "temperature", "reasoning_effort"};

/// The field that an error's `param` names, or else the first that its message does.
QString blamedField(const QByteArray& body, const QString& reason)
{
    static const QRegularExpression field(
        "\\b(max_\\w*tokens|(top_)?logprobs|temperature|seed|reasoning_effort|"
        "chat_template_kwargs|cache_prompt|top_k|top_p|min_p|store)\\b");
    const Result<Json> json = parseJson(body);
    const Json error = !json ? Json() : json->contains("error") ? member(*json, "error") : *json;
    return field.match(stringIn(member(error, "param")) + u' ' + reason).captured();
}

} // namespace

Parameters::Parameters(const EngineSettings& engine)
    : m_api(apiOf(engine)), m_readout(readoutOf(engine)), m_isOwnPrompt(ownPrompt(engine).has_value()),
      m_isOwnEffort(m_isOwnPrompt || engine.protocol.contains("effort")),
      m_effort(m_isOwnEffort ? engine.protocol.value("effort") : "none"),
      m_length(m_readout == Readout::Letters ? 1 : shortReplyTokens),
      m_room(QStringList{"none", "minimal", "low"}.contains(m_effort) ? thinkingReplyTokens
                                                                      : longThinkingTokens),
      m_allowsThinking(m_readout == Readout::Generated && (m_isOwnPrompt || m_effort != u"none")),
      m_noStore(m_api == Api::OpenAi ? NoStore::Sent : NoStore::Refused)
{
    if (m_effort == modelsEffort)
        m_effort.clear();
    if (m_api != Api::OpenAi)
        m_leftOut << "chat_template_kwargs";
    if (m_api == Api::Anthropic)
        m_leftOut << "temperature"
                  << "seed";
}

Json Parameters::answerFields(int length, std::optional<int> seed) const
{
    Json json{{m_lengthField.toStdString(), length}};
    // An own prompt is sampled as the server would sample it for the company.
    const bool setsSampling = m_readout == Readout::Generated && !m_isOwnPrompt;
    if (m_readout == Readout::Letters)
        json.update({{"temperature", 0}, {"logprobs", true}, {"top_logprobs", m_candidates}});
    if (setsSampling)
        json["temperature"] = 1;
    if (setsSampling && seed)
        json["seed"] = *seed;
    // Sent from the start, because a model may skip thinking for a trial question and not for a real one.
    if (!m_effort.isEmpty())
        json["reasoning_effort"] = m_effort;
    if (!m_isOwnEffort || m_effort == u"none")
        json["chat_template_kwargs"] = {{"enable_thinking", false}};
    if (m_llamaServer) {
        json["cache_prompt"] = false;
        // Its default samplers drop unlikely tokens, which would push the shares towards 0 and 1.
        if (setsSampling)
            json.update({{"top_k", 0}, {"top_p", 1}, {"min_p", 0}});
    }
    for (const QString& field : m_leftOut)
        json.erase(field.toStdString());
    for (qsizetype bit = 0; bit < optionalFields.size(); ++bit) {
        if ((m_omitted >> bit & 1U) != 0)
            json.erase(optionalFields[bit].toStdString());
    }
    return json;
}

Json Parameters::fields(int draw, bool isRanking) const
{
    // A ranking has one draw, and one seed for all of them would have every list share its luck.
    Json json = isRanking && m_readout == Readout::Generated
                    ? answerFields(std::max(length(), std::min(rankingTokens, m_room)), std::nullopt)
                    : answerFields(length(), draw);
    if (m_noStore == NoStore::Sent || m_noStore == NoStore::Restored)
        json["store"] = false;
    return json;
}

Json Parameters::identity() const
{
    return answerFields(m_statedLength.value_or(length()), 0);
}

void Parameters::recall(const Json& earlier)
{
    if (m_readout != Readout::Generated || !earlier.is_object())
        return;
    m_triesLowEffort = earlier.contains("reasoning_effort");
    m_statedLength =
        countIn(member(earlier, earlier.contains("max_tokens") ? "max_tokens" : "max_completion_tokens"),
                longThinkingTokens);
    if (m_statedLength > shortReplyTokens)
        m_allowsThinking = true;
}

void Parameters::settle()
{
    m_statedLength = m_statedLength.value_or(length());
}

bool Parameters::adapt(const QByteArray& errorBody)
{
    static const QRegularExpression thinking("thinking|reasoning|effort",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString reason = reasonInReply(errorBody);
    QString field = blamedField(errorBody, reason);
    if (field.isEmpty() && m_api != Api::OpenAi && reason.contains(thinking))
        field = QStringLiteral("reasoning_effort");
    if (m_noStore == NoStore::Restored || (m_noStore == NoStore::Sent && field == u"store")) {
        m_noStore = NoStore::Refused;
        return true;
    }
    m_changedSinceSuspicion = m_noStore == NoStore::Suspected;
    if (field.endsWith(u"tokens") || reason.contains(u"context length"))
        return adaptLength(reason);
    if (field.endsWith(u"logprobs"))
        return adaptCandidates(field, reason);
    if (field == u"reasoning_effort" && m_isOwnEffort)
        return false;
    return (field == u"reasoning_effort" && adaptEffort(reason)) || leaveOut(field) || leaveOutSuspect();
}

bool Parameters::adaptEffort(const QString& reason)
{
    static const QRegularExpression low("\\blow\\b");
    if (m_effort == u"none" && reason.contains(u"minimal")) {
        m_effort = QStringLiteral("minimal");
        return true;
    }
    // Left to itself, a model that must think does so at length. Only OpenAI's kind lists the efforts.
    if (m_effort == u"low" || m_readout != Readout::Generated || !m_triesLowEffort ||
        (m_api == Api::OpenAi && !reason.contains(low)))
        return false;
    m_effort = QStringLiteral("low");
    m_allowsThinking = true;
    return true;
}

/// The server does not say what it dislikes, so the least widely known fields go first.
bool Parameters::leaveOutSuspect()
{
    if (m_noStore == NoStore::Sent) {
        m_noStore = NoStore::Suspected;
        return true;
    }
    QStringList suspects{"min_p", "top_k", "cache_prompt", "chat_template_kwargs", "reasoning_effort",
                         "seed"};
    if (m_isOwnEffort)
        suspects.removeOne("reasoning_effort");
    return std::ranges::any_of(suspects, [this](const QString& suspect) { return leaveOut(suspect); });
}

bool Parameters::omitOthers()
{
    const unsigned sets = 1U << (optionalFields.size() - (m_isOwnEffort ? 1 : 0));
    m_omitted = (m_omitted + 1) % sets;
    return m_omitted != 0;
}

bool Parameters::restoreNoStore()
{
    if (m_noStore != NoStore::Suspected || !m_changedSinceSuspicion)
        return false;
    m_noStore = NoStore::Restored;
    return true;
}

bool Parameters::suitLlamaServer()
{
    return !std::exchange(m_llamaServer, true);
}

bool Parameters::allowThinking()
{
    return m_readout == Readout::Generated && !std::exchange(m_allowsThinking, true);
}

bool Parameters::adaptLength(const QString& reason)
{
    static const QRegularExpression wrongName("max_completion_tokens|unsupported|not supported",
                                              QRegularExpression::CaseInsensitiveOption);
    if (m_api != Api::Anthropic && m_lengthField == u"max_tokens" && reason.contains(wrongName))
        m_lengthField = QStringLiteral("max_completion_tokens");
    else if (m_length < shortReplyTokens)
        m_length = shortReplyTokens;
    else if (speaksOfRunningOut(reason))
        return allowThinking();
    else if (m_allowsThinking && m_room > rankingTokens)
        m_room /= 4; // A small context has to hold the text as well.
    else
        return false;
    return true;
}

bool Parameters::adaptCandidates(const QString& field, const QString& reason)
{
    static const QRegularExpression limit("(?:or equal to|max allowed:|between \\d+ and|at most|<=) ?(\\d+)");
    int cap = limit.match(reason).captured(1).toInt();
    if (cap == 0 && field == u"top_logprobs")
        cap = fewCandidates;
    if (cap < 2 || cap >= m_candidates)
        return false;
    m_candidates = cap;
    return true;
}

bool Parameters::leaveOut(const QString& field)
{
    if (!fields().contains(field.toStdString()))
        return false;
    m_leftOut << field;
    return true;
}

} // namespace twinscope::chat
