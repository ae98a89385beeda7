#include "run/EngineTest.h"

namespace twinscope {

Request testRequest()
{
    return {0,
            "The loaves go into the oven at five, and the shop opens at seven.",
            {QuestionType::Choice, "Is this person a baker or a pilot?", {{"baker"}, {"pilot"}}}};
}

EngineTest::EngineTest(const EngineFactory& factory, QObject* parent) : QObject(parent), m_engine(factory())
{
    connect(m_engine.get(), &Engine::starting, this, &EngineTest::starting);
    connect(m_engine.get(), &Engine::failed, this, &EngineTest::failed);
    connect(m_engine.get(), &Engine::ready, this, [this] { m_engine->ask({testRequest()}); });
    connect(m_engine.get(), &Engine::replied, this, [this](const std::vector<Reply>& replies) {
        const Result<Answer>& answer = replies.front().answer;
        answer ? emit answered(*answer) : emit failed(answer.error());
    });
    QMetaObject::invokeMethod(m_engine.get(), &Engine::start, Qt::QueuedConnection);
}

} // namespace twinscope
