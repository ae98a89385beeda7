#pragma once

#include "design/Design.h"
#include "requests/Reading.h"

#include <map>

namespace twinscope {

/// An engine as one model version. An engine whose model has changed is several sources.
struct Source {
    EngineSettings engine;
    Identity identity;
    bool earlier = false; ///< The engine has since answered as another model version.

    QString title() const;
};

/// The design's engines as they now answer, and then their earlier model versions.
QList<Source> loadSources(Database& database, const Design& design);

/// How far a source has got with an experiment. It is complete once every request has been answered or has
/// failed for good; the failures are counted beside the figures.
enum class Status { Complete, Partial, OutOfDate, NotRun, NotApplicable };

/// After an edit, the answers that still apply are those to the texts that the edit happened to miss. They
/// are no fair sample, so an experiment that is out of date has no figures.
inline bool isMeasurable(Status status)
{
    return status == Status::Complete || status == Status::Partial;
}

/// The number of distinct requests that have neither an answer nor a failure.
qint64 countPending(const RequestTable& table, const Readings& readings);

/// All that is stored about one request, for showing it as evidence.
struct StoredAnswer {
    RequestKey request;
    Reading reading;
    std::vector<double> probabilities; ///< As from `chancesOf`.
    std::optional<Answer> answer;
    QString failure;
};

/// Reads one text's answer as an AnswerReader would, without loading the others to its prompt.
StoredAnswer loadStoredAnswer(Database& database, const Source& source, const Condition& condition,
                              qint64 text);

/// Reads one source's stored answers. It keeps those of each prompt, since experiments share the originals.
class AnswerReader
{
public:
    AnswerReader(Database& database, Source source);

    Database& database() const { return m_database; }
    const Source& source() const { return m_source; }

    /// Reads the answers to these conditions on a connection of its own, while this thread does `meanwhile`.
    void readAhead(const QList<Condition>& conditions, const std::function<void()>& meanwhile);

    /// A reading for each row. `pass` takes the place of the conditions' own.
    Readings read(const RequestTable& table, std::optional<int> pass = {});

    /// `readings` are those of `table`. Whether the experiment applies to the engine is the caller's to say.
    Status statusOf(const RequestTable& table, const Readings& readings) const;

private:
    struct PromptAnswers {
        std::vector<qint64> texts; ///< Ascending, with a reading for each.
        std::shared_ptr<ReadingColumns> readings = std::make_shared<ReadingColumns>();
        std::vector<qint64> failed; ///< Ascending.
    };

    const PromptAnswers& answersTo(Database& database, const Condition& condition, int pass);

    Database& m_database;
    Source m_source;
    QHash<QString, QSet<QString>> m_asked;
    QSet<std::pair<QString, QString>> m_stoppingEarly;
    std::map<std::tuple<qint64, int, QList<int>, QList<int>, int>, PromptAnswers> m_answers;
};

} // namespace twinscope
