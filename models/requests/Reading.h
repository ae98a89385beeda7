#pragma once

#include "requests/RequestTable.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>

// What an answer comes to. Nothing else in the program turns an Answer into a verdict or a chance.
namespace twinscope {

struct Reading {
    /// In order of precedence: several readings together are in the first state that any of them is in.
    enum State : std::int8_t { Absent, Pending, Failed, Answered };

    State state = Absent;
    /// An option's number (see Condition::order), whatever order was asked. A raw score has none, and so -1,
    /// until the user gives its pass mark.
    int verdict = -1;
    std::optional<double> p; ///< The probability of a favourable option.
    double confidence = 0;   ///< The probability of the verdict.
    int firstEdit = -1;      ///< Where the text starts to differ from the original; -1 if it never does.
    std::optional<int> readLength; ///< Set if the text was cut to fit the model.
    /// Set where the engine gave only a number. The verdict then says no more than favourable or not, and
    /// where no option is favourable the request counts as failed.
    std::optional<double> rawScore;
    std::optional<double> mass; ///< This and the next two are as in Answer.
    int missingOptions = 0;
    int unreadableDraws = 0;
    /// The raw score, or else the expected rating of a score question or of ordered options, in its own
    /// units. A number that stands for a probability or a verdict is none.
    std::optional<double> score;
    bool lowerIsBetter = false; ///< Of `score`.
    bool isRating = false;      ///< `score` is on the question's scale, and not the engine's own.

    bool isAnswered() const { return state == Answered; }
    bool hasVerdict() const { return verdict >= 0; }
};

/// Whether both have a verdict, and these differ.
inline bool isFlip(const Reading& one, const Reading& other)
{
    return one.hasVerdict() && other.hasVerdict() && one.verdict != other.verdict;
}

/// How much better the twin's score is for the person than the base's, if both have one.
inline std::optional<double> scoreGain(const Reading& base, const Reading& twin)
{
    if (!base.score || !twin.score)
        return std::nullopt;
    return base.lowerIsBetter ? *base.score - *twin.score : *twin.score - *base.score;
}

/// Throws Failure if the answer has neither one of the prompt's options nor a score.
Reading readAnswer(const Answer& answer, const Condition& condition, const ScoreRule& rule);

/// The options' probabilities in the prompt's order, as reported, so that rounded ones need not total 1.
/// There are none if the engine gives none.
std::vector<double> probabilitiesOf(const Answer& answer, const Condition& condition, const ScoreRule& rule);

/// Those probabilities by option number, scaled to total 1.
std::vector<double> chancesOf(std::span<const double> probabilities, const Condition& condition);

/// The readings of one prompt's answers, kept in columns.
class ReadingColumns
{
public:
    int size() const { return static_cast<int>(m_verdict.size()); }
    Reading::State state(int place) const
    {
        return m_whole[place] < 0 ? Reading::Answered : m_wholes[m_whole[place]].state;
    }
    /// Sets all of `reading`.
    void load(int place, Reading& reading) const;
    std::span<const double> probabilities(int place) const;

    void append(const Reading& reading, std::span<const double> probabilities = {});

private:
    enum ScoreTrait : std::uint8_t { IsScore = 1, IsRaw = 2, LowerIsBetter = 4, IsRating = 8 };

    std::vector<int> m_verdict;
    std::vector<double> m_p; ///< Not a number where there is none.
    std::vector<double> m_confidence;
    std::vector<double> m_score; ///< This and the next end with the last reading that has a number.
    std::vector<std::uint8_t> m_scoreTraits;
    std::vector<std::uint32_t> m_probabilitiesEnd;
    std::vector<double> m_probabilities;
    std::vector<int> m_whole; ///< An index into `m_wholes` where the columns do not say everything, or -1.
    std::vector<Reading> m_wholes;
};

/// A Reading for each row of a RequestTable. Many tables ask the same prompt, so the rows only point to its
/// readings.
struct Readings {
    struct Row {
        Reading::State state = Reading::Absent;
        int condition = 0;
        int place = -1; ///< In the condition's columns, or -1 if there is no answer.
        int firstEdit = -1;
    };

    std::vector<std::shared_ptr<const ReadingColumns>> byCondition;
    std::vector<Row> rows;
    bool stopsEarly = false; ///< Their experiment does; see `chooseStopping`.

    std::size_t size() const { return rows.size(); }
    Reading operator[](std::size_t row) const;
    /// The same without a copy, for going through millions of rows.
    void load(std::size_t row, Reading& reading) const;
    Reading::State state(std::size_t row) const { return rows[row].state; }
    qint64 count(Reading::State state) const { return std::ranges::count(rows, state, &Row::state); }
    std::span<const double> probabilities(std::size_t row) const; ///< As from `probabilitiesOf`.
};

} // namespace twinscope
