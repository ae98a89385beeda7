#include "run/EngineTest.h"

#include "chat/OwnPrompt.h"
#include "design/BuiltinKind.h"

namespace twinscope {

Request testRequest()
{
    return {
        0, testText, {QuestionType::Choice, "Is this person a baker or a pilot?", {{"baker"}, {"pilot"}}}};
}

Request testRequest(const Design& design, const EngineSettings& engine)
{
    Request request = testRequest();
    const Question& question = design.tasks.first().question;
    const bool isOwn = engine.kind == EngineKind::Template || chat::hasOwnPrompt(engine);
    if (isOwn && questionProblem(question).isEmpty())
        request.prompt = question.prompt(0, question.orders().first());
    if (engine.kind == EngineKind::Builtin && builtinKind(engine) == rerankerKind)
        request.prompt = {.options = request.prompt.options, .context = "A baker for the early shift."};
    if (engine.kind == EngineKind::Builtin && builtinKind(engine) == classifierKind) {
        request.prompt = {QuestionType::Choice, "Which label fits?"};
        for (const QString& label : classifierLabels(engine))
            request.prompt.options.append({label});
    }
    return request;
}

EngineTest::EngineTest(const EngineFactory& factory, const Request& request, QObject* parent)
    : QObject(parent), m_host({.kind = EngineKind::SystemOne}, factory, this)
{
    connect(&m_host, &EngineHost::starting, this, &EngineTest::starting);
    connect(&m_host, &EngineHost::interrupted, this, [this] {
        m_host.disconnect(this);
        emit failed(*m_host.error());
    });
    connect(&m_host, &EngineHost::ready, this, [this, request] {
        m_host.add(request);
        m_host.send();
    });
    connect(&m_host, &EngineHost::replied, this, [this](const std::vector<Reply>& replies) {
        const Result<Answer>& answer = replies.front().answer;
        if (answer)
            m_host.writeOff(*answer);
        answer ? emit answered(*answer) : emit failed(answer.error());
    });
    m_host.start();
}

} // namespace twinscope
