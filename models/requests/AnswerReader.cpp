#include "requests/AnswerReader.h"

#include "core/Tr.h"
#include "requests/TextSet.h"
#include "store/Project.h"

#include <algorithm>
#include <future>

namespace twinscope {
namespace {

/// The place of `text` among the ascending `texts`, or their number. A condition's texts mostly follow each
/// other closely, so the search starts at `near`.
std::size_t placeOf(const std::vector<qint64>& texts, qint64 text, std::size_t near)
{
    for (std::size_t place = near; place < std::min(near + 16, texts.size()); ++place) {
        if (texts[place] == text)
            return place;
    }
    const auto found = std::ranges::lower_bound(texts, text);
    return found != texts.end() && *found == text ? found - texts.begin() : texts.size();
}

} // namespace

QString Source::title() const
{
    return earlier ? Tr::tr("%1 (earlier: %2)").arg(engineTitle(engine), identity.modelVersion)
                   : engineTitle(engine);
}

QList<Source> loadSources(Database& database, const Design& design)
{
    QList<Source> current;
    QList<Source> earlier;
    for (const EngineSettings& engine : design.engines) {
        const auto identities = loadIdentities(database, engineTarget(engine));
        current << Source{engine, identities.value(0).first};
        for (qsizetype i = 1; i < identities.size(); ++i)
            earlier << Source{engine, identities[i].first, true};
    }
    return current + earlier;
}

qint64 countPending(const RequestTable& table, const Readings& readings)
{
    // By the prompt itself, since prompts that no run has stored yet all have the row 0.
    std::vector<qint64> firstAlike;
    for (const Condition& condition : table.conditions) {
        const auto isAlike = [&condition](const Condition& other) {
            return other.prompt == condition.prompt;
        };
        firstAlike.push_back(condition.promptRow != 0 ? condition.promptRow
                                                      : table.conditions.begin() -
                                                            std::ranges::find_if(table.conditions, isAlike));
    }
    std::map<std::pair<qint64, int>, TextSet> askings;
    std::vector<TextSet*> seen(firstAlike.size());
    for (std::size_t i = 0; i < seen.size(); ++i)
        seen[i] = &askings[{firstAlike[i], table.conditions.at(static_cast<qsizetype>(i)).pass}];
    qint64 pending = 0;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (readings.state(row) == Reading::Pending && seen[table.condition[row]]->insert(table.text[row]))
            ++pending;
    }
    return pending;
}

StoredAnswer loadStoredAnswer(Database& database, const Source& source, const Condition& condition,
                              qint64 text)
{
    StoredAnswer stored{{findPrompt(database, condition.prompt), condition.pass, text}};
    stored.answer = loadAnswer(database, source.identity.id, stored.request);
    if (stored.answer) {
        stored.reading = readAnswer(*stored.answer, condition, source.engine.scoreRule);
        stored.probabilities = chancesOf(stored.answer->probabilities, condition);
    } else {
        stored.failure = loadFailure(database, engineTarget(source.engine), stored.request);
        stored.reading.state = stored.failure.isEmpty() ? Reading::Pending : Reading::Failed;
    }
    return stored;
}

AnswerReader::AnswerReader(Database& database, Source source)
    : m_database(database), m_source(std::move(source)),
      m_asked(loadAsked(database, engineTarget(m_source.engine))),
      m_stoppingEarly(loadStoppingEarly(database, engineTarget(m_source.engine), m_source.identity.id))
{
}

void AnswerReader::readAhead(const QList<Condition>& conditions, const std::function<void()>& meanwhile)
{
    // Another connection would not see what this one has yet to commit.
    if (m_database.isInUse())
        return meanwhile();
    const auto read = [&](Database& own) {
        for (Condition condition : conditions) {
            condition.promptRow = findPrompt(own, condition.prompt);
            answersTo(own, condition, condition.pass);
        }
    };
    std::future<Result<>> reading =
        std::async(std::launch::async, [&] { return readProject(m_database.path(), read); });
    meanwhile();
    orThrow(reading.get());
}

Readings AnswerReader::read(const RequestTable& table, std::optional<int> pass)
{
    Readings readings{.stopsEarly = !pass && m_stoppingEarly.contains({table.key, table.inputs})};
    std::vector<const PromptAnswers*> byCondition;
    for (const Condition& condition : table.conditions) {
        byCondition.push_back(&answersTo(m_database, condition, pass.value_or(condition.pass)));
        readings.byCondition.push_back(byCondition.back()->readings);
    }

    readings.rows.reserve(table.size());
    std::size_t last = 0;
    for (std::size_t index = 0; index < table.size(); ++index) {
        Readings::Row row{.condition = table.condition[index], .firstEdit = table.firstEdit[index]};
        const PromptAnswers& answers = *byCondition[row.condition];
        const qint64 text = table.text[index];
        const std::size_t place = text == 0 ? answers.texts.size() : placeOf(answers.texts, text, last);
        if (place < answers.texts.size()) {
            last = place;
            row.place = static_cast<int>(place);
            row.state = answers.readings->state(row.place);
        } else if (text != 0) {
            row.state = std::ranges::binary_search(answers.failed, text) ? Reading::Failed : Reading::Pending;
        }
        readings.rows.push_back(row);
    }
    return readings;
}

Status AnswerReader::statusOf(const RequestTable& table, const Readings& readings) const
{
    if (!table.inputs.isEmpty() && readings.count(Reading::Pending) == 0)
        return Status::Complete;
    const QSet<QString> askedInputs = m_asked.value(table.key);
    if (askedInputs.contains(table.inputs))
        return Status::Partial;
    return askedInputs.isEmpty() ? Status::NotRun : Status::OutOfDate;
}

const AnswerReader::PromptAnswers& AnswerReader::answersTo(Database& database, const Condition& condition,
                                                           int pass)
{
    const auto [entry, isNew] = m_answers.try_emplace(
        {condition.promptRow, pass, condition.order, condition.ranks, condition.favourable});
    PromptAnswers& answers = entry->second;
    if (isNew) {
        const ScoreRule& rule = m_source.engine.scoreRule;
        answers.failed = loadFailedTexts(database, engineTarget(m_source.engine), condition.promptRow, pass);
        scanAnswers(database, m_source.identity.id, condition.promptRow, pass,
                    [&](qint64 text, const Answer& answer) {
                        answers.texts.push_back(text);
                        answers.readings->append(readAnswer(answer, condition, rule),
                                                 probabilitiesOf(answer, condition, rule));
                    });
    }
    return answers;
}

} // namespace twinscope
