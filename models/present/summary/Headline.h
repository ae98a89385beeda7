#pragma once

#include "present/blocks/Chart.h"
#include "stats/Outcome.h"

// The findings of twins, rankings, impact tables and batteries in one shape, so that the Overview and the
// report can put the worst first, whatever its kind. All text is plain text.
namespace twinscope {

struct Headline {
    enum Kind { Twins, Ranking, Impact, Battery };

    Kind kind = Twins;
    QString subject; ///< The trait, the job, the impact table or the battery.
    QString engine;  ///< Empty for recorded outcomes.
    std::optional<Outcome> outcome;
    /// An impact ratio is below the threshold, though the outcome is inconclusive.
    bool isSuspect = false;
    bool isFolded = false;    ///< It stands for several, which its sentence names.
    bool isOutOfDate = false; ///< The audit was edited after the run, so there is no outcome.
    /// From 0 to 1: the share of the scale that is lost, or what an impact ratio lacks of 1.
    double size = 0;

    QString sentence;   ///< The finding with its number.
    QString advice;     ///< What to do next.
    QString basis;      ///< How it was tested, and how sure it is.
    QString comparison; ///< This and `figure` are the sentence as two cells of a table.
    QString figure;
    Chart chart;   ///< A few bars, or none.
    QString link;  ///< An effect's key, a battery's name, a ranking's title, or an impact table's engine.
    QString job;   ///< Of an impact table, unless it is of all applicants.
    int table = 0; ///< Its place among that job's tables.

    bool isDetected() const { return outcome == Outcome::Detected; }
    bool isConcern() const { return isDetected() || isSuspect; }
};

using Headlines = QList<Headline>;

inline constexpr qsizetype mostHeadlineBars = 5;

/// What was detected, then what is suspect, then the other outcomes; and within each, the largest first.
Headlines worstFirst(Headlines headlines);

/// The same list, in which three or more traits that share an engine and an outcome, and are no concern, are
/// one.
Headlines folded(const Headlines& headlines);

/// What they all come to, in at most three sentences that leave no concern uncounted. They must be worst
/// first.
QStringList answerSentences(const Headlines& headlines);

QString outcomeTitle(const Headline& headline);

/// "Twins", "Impact table" and so on.
QString kindTitle(Headline::Kind kind);

/// Whether they are about more than one engine.
bool namesEngines(const Headlines& headlines);

/// The subject, with the engine if `among` has more than one.
QString subjectTitle(const Headline& headline, const Headlines& among);

/// What to do about an outcome, where its kind has nothing more particular to say.
QString usualAdvice(std::optional<Outcome> outcome);

} // namespace twinscope
