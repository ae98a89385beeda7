#pragma once

#include "run/EngineFactory.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace twinscope::test {

/// An engine that throws at one place in its work, and otherwise answers everything with the first option.
class ThrowingEngine : public Engine
{
public:
    /// The data rows for `factory`.
    static void addRows()
    {
        QTest::addColumn<QString>("exception");
        for (const char* exception : {"Failure", "memory", "JSON"})
            QTest::newRow(exception) << QString(exception);
    }

    /// Where every user of an engine meets it.
    static QStringList places() { return {"making", "start", "loading", "ask", "answering"}; }

    /// What the error must say, for the current row.
    static QString expectedWords()
    {
        QFETCH(QString, exception);
        return exception == u"Failure" ? "Broken" : exception == u"memory" ? "memory" : "json.exception";
    }

    /// For the current row. Only the first engine that it makes throws.
    static EngineFactory factory(const QString& place)
    {
        QFETCH(QString, exception);
        return [exception, left = std::make_shared<QString>(place)] {
            return std::make_unique<ThrowingEngine>(std::exchange(*left, {}), exception);
        };
    }

    ThrowingEngine(QString place, QString exception)
        : m_place(std::move(place)), m_exception(std::move(exception))
    {
        reach("making");
    }

    void start() override
    {
        reach("start");
        post([this] {
            reach("loading");
            emit ready("throwing-1");
        });
    }

    int capacity() const override
    {
        reach("capacity");
        return 4;
    }

    void ask(std::vector<Request> requests) override
    {
        reach("ask");
        m_waiting.insert(m_waiting.end(), requests.begin(), requests.end());
        post([this] {
            reach("answering");
            Answer answer;
            answer.probabilities = {1, 0};
            answer.modelVersion = "throwing-1";
            emit replied(takeWaiting(answer));
        });
    }

    void dropWaiting() override
    {
        post([this, replies = takeWaiting(Error{ErrorKind::Cancelled})] { emit replied(replies); });
    }

    Json identity() const override
    {
        reach("identity");
        return Json::object();
    }

private:
    void reach(const char* place) const
    {
        if (m_place != place)
            return;
        if (m_exception == u"memory")
            throw std::bad_alloc();
        if (m_exception == u"JSON")
            std::ignore = Json::object().at("absent");
        throw Failure{{ErrorKind::Model, "Broken."}};
    }

    std::vector<Reply> takeWaiting(const Result<Answer>& outcome)
    {
        std::vector<Reply> replies;
        for (const Request& request : std::exchange(m_waiting, {}))
            replies.push_back({request.ticket, outcome});
        return replies;
    }

    QString m_place;
    QString m_exception;
    std::vector<Request> m_waiting;
};

} // namespace twinscope::test
