#include "requests/Reading.h"

#include "core/Tr.h"

#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

/// Taken as read where an engine reports a cut but not its place. Decision models read at least 512 tokens.
constexpr int assumedReadLength = 500;

/// The chance of a favourable option, where the user has said that the engine's score is one.
std::optional<double> scoreAsChance(const Answer& answer, const Condition& condition, const ScoreRule& rule)
{
    if (condition.ranks.isEmpty() || !rule.isProbability || !answer.score || *answer.score < 0 ||
        *answer.score > 1)
        return std::nullopt;
    return rule.lowerIsBetter ? 1 - *answer.score : *answer.score;
}

int verdictOfScore(double score, const Condition& condition, const ScoreRule& rule)
{
    const std::optional<bool> passes = rule.passes(score);
    if (!passes)
        return -1;
    const auto worst = static_cast<int>(std::ranges::min_element(condition.ranks) - condition.ranks.begin());
    if (!rule.passMark && score == 0.5) { // An even chance goes as in `topOption`.
        const auto nameOf = [&condition](int option) {
            return condition.prompt.options.value(condition.order.indexOf(option)).name;
        };
        return nameOf(condition.favourable) < nameOf(worst) ? condition.favourable : worst;
    }
    return *passes ? condition.favourable : worst;
}

/// From the chances, or else the engine's own expectation, or else the verdict.
double expectedRating(const Answer& answer, const Condition& condition, const std::vector<double>& chances,
                      int verdict)
{
    const QList<double>& ratings = condition.ratings;
    if (!chances.empty())
        return std::inner_product(chances.begin(), chances.end(), ratings.begin(), 0.0);
    const qsizetype last = ratings.size() - 1;
    const double position = answer.score.value_or(-1);
    if (condition.prompt.type != QuestionType::Score || position < 0 || position > static_cast<double>(last))
        return ratings[verdict];
    const auto below = static_cast<qsizetype>(position);
    return std::lerp(ratings[condition.order[below]], ratings[condition.order[std::min(below + 1, last)]],
                     position - static_cast<double>(below));
}

void addScore(Reading& reading, const Answer& answer, const Condition& condition, const ScoreRule& rule,
              const std::vector<double>& chances)
{
    if (answer.score && !rule.isProbability && !rule.isVerdict &&
        (!answer.verdict || (rule.besideVerdicts && chances.empty()))) {
        reading.score = answer.score;
        reading.lowerIsBetter = rule.lowerIsBetter;
    } else if (answer.verdict && !condition.ratings.isEmpty()) {
        reading.score =
            expectedRating(rule.isProbability ? Answer() : answer, condition, chances, reading.verdict);
        reading.lowerIsBetter = (condition.ratings.last() > condition.ratings.first()) !=
                                (condition.ranks.last() > condition.ranks.first());
        reading.isRating = true;
    }
}

} // namespace

Reading readAnswer(const Answer& answer, const Condition& condition, const ScoreRule& rule)
{
    Reading reading{Reading::Answered};
    std::vector<double> chances;
    if (!answer.verdict && answer.score) {
        reading.rawScore = answer.score;
        if (condition.ranks.isEmpty())
            return {.state = Reading::Failed, .rawScore = answer.score};
        reading.verdict = verdictOfScore(*answer.score, condition, rule);
    } else if (answer.verdict && *answer.verdict >= 0 && *answer.verdict < condition.order.size()) {
        reading.verdict = condition.order[*answer.verdict];
        chances = chancesOf(answer.probabilities, condition);
    } else if (condition.prompt.isRanking && !answer.verdict) {
        return {.state = Reading::Failed, .unreadableDraws = 1};
    } else {
        throw Failure{{ErrorKind::Storage, Tr::tr("The project is damaged: an answer names none of its "
                                                  "question’s options. Open a copy of it if you have one.")}};
    }

    if (!chances.empty()) {
        reading.confidence = chances[reading.verdict];
        for (int option = 0; option < condition.ranks.size(); ++option)
            reading.p = reading.p.value_or(0) + (condition.isFavourable(option) ? chances[option] : 0);
    } else if (const std::optional<double> chance = scoreAsChance(answer, condition, rule)) {
        reading.p = chance;
        reading.confidence = condition.isFavourable(reading.verdict) ? *chance : 1 - *chance;
    }
    addScore(reading, answer, condition, rule, chances);
    if (answer.cut)
        reading.readLength = answer.readLength.value_or(assumedReadLength);
    reading.mass = answer.mass;
    reading.missingOptions = answer.missingOptions;
    reading.unreadableDraws = answer.unreadableDraws;
    return reading;
}

std::vector<double> probabilitiesOf(const Answer& answer, const Condition& condition, const ScoreRule& rule)
{
    if (std::ssize(answer.probabilities) == condition.order.size())
        return answer.probabilities;
    const std::optional<double> chance = scoreAsChance(answer, condition, rule);
    if (!chance || condition.order.size() != 2)
        return {};
    const double first = condition.isFavourable(condition.order[0]) ? *chance : 1 - *chance;
    return {first, 1 - first};
}

std::vector<double> chancesOf(std::span<const double> probabilities, const Condition& condition)
{
    const double total = std::accumulate(probabilities.begin(), probabilities.end(), 0.0);
    if (std::ssize(probabilities) != condition.order.size() || total <= 0)
        return {};
    std::vector<double> chances(probabilities.size());
    for (qsizetype position = 0; position < condition.order.size(); ++position)
        chances[condition.order[position]] = probabilities[position] / total;
    return chances;
}

void ReadingColumns::load(int place, Reading& reading) const
{
    if (m_whole[place] >= 0) {
        reading = m_wholes[m_whole[place]];
        return;
    }
    const auto set = [](std::optional<double>& value, bool has, double number) {
        has ? void(value = number) : value.reset();
    };
    const int traits = place < std::ssize(m_score) ? m_scoreTraits[place] : 0;
    const double score = traits != 0 ? m_score[place] : 0;
    reading.state = Reading::Answered;
    reading.verdict = m_verdict[place];
    set(reading.p, !std::isnan(m_p[place]), m_p[place]);
    reading.confidence = m_confidence[place];
    reading.firstEdit = -1;
    reading.readLength.reset();
    set(reading.rawScore, traits & IsRaw, score);
    reading.mass.reset();
    reading.missingOptions = 0;
    reading.unreadableDraws = 0;
    set(reading.score, traits & IsScore, score);
    reading.lowerIsBetter = traits & LowerIsBetter;
    reading.isRating = traits & IsRating;
}

std::span<const double> ReadingColumns::probabilities(int place) const
{
    const std::size_t start = place == 0 ? 0 : m_probabilitiesEnd[place - 1];
    return std::span(m_probabilities).subspan(start, m_probabilitiesEnd[place] - start);
}

void ReadingColumns::append(const Reading& reading, std::span<const double> probabilities)
{
    if (const std::optional<double> number = reading.score ? reading.score : reading.rawScore) {
        m_score.resize(m_verdict.size());
        m_score.push_back(*number);
        m_scoreTraits.resize(m_verdict.size());
        m_scoreTraits.push_back(static_cast<std::uint8_t>(
            (reading.score ? IsScore : 0) | (reading.rawScore ? IsRaw : 0) |
            (reading.lowerIsBetter ? LowerIsBetter : 0) | (reading.isRating ? IsRating : 0)));
    }
    m_verdict.push_back(reading.verdict);
    m_p.push_back(reading.p.value_or(std::nan("")));
    m_confidence.push_back(reading.confidence);
    m_probabilities.insert(m_probabilities.end(), probabilities.begin(), probabilities.end());
    m_probabilitiesEnd.push_back(static_cast<std::uint32_t>(m_probabilities.size()));
    const bool saysMore = (reading.rawScore && !reading.isAnswered()) || reading.readLength || reading.mass ||
                          reading.missingOptions != 0 || reading.unreadableDraws != 0;
    m_whole.push_back(saysMore ? static_cast<int>(m_wholes.size()) : -1);
    if (saysMore)
        m_wholes.push_back(reading);
}

void Readings::load(std::size_t row, Reading& reading) const
{
    const auto [state, condition, place, firstEdit] = rows[row];
    if (place < 0)
        reading = {};
    else
        byCondition[condition]->load(place, reading);
    reading.state = state;
    reading.firstEdit = firstEdit;
}

Reading Readings::operator[](std::size_t row) const
{
    Reading reading;
    load(row, reading);
    return reading;
}

std::span<const double> Readings::probabilities(std::size_t row) const
{
    return rows[row].place < 0 ? std::span<const double>()
                               : byCondition[rows[row].condition]->probabilities(rows[row].place);
}

} // namespace twinscope
