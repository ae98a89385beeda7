#pragma once

#include "studies/shortlist/People.h"

namespace twinscope::shortlist {

// The shortlist in plain, translated words, for the window and the command line alike.

/// "0.48", or "not defined". A ratio beside the four-fifths line never prints as if it were on it.
QString ratioText(const std::optional<double>& ratio);
/// "0.40 to 0.55", or that there is no interval.
QString rangeText(const std::optional<Interval>& interval);
/// "121 of 419 (28.9%)".
QString shareText(const Share& share);
/// The same, where people who tie for the last places share them: "7.5 of 25 (30.0%)".
QString tieFairText(const GroupRate& group);
QString scoreText(const Pool& pool, double score);
QString absenceText(Absence absence);
QString gateText(Gate gate);
/// "Women", or a recorded group's name, cut short if it is long. `group` may be `noGroup`.
QString groupText(const Groups& groups, int group);

/// "people whose true label is “surgeon”", or "everyone".
QString amongText(const Question& question, Among among);
QString rankedByText(const Study& study);

/// Why nobody is ranked, with the remedy; empty if anyone is.
QString whyNotRanked(const Pool& pool);

/// Why the ratio is not defined; empty if it is.
QString obstacleText(const Selection& selection, const Cut& cut, int poolSize, const Groups& groups = {});

/// Whether either group of the pair has so few people that resampling them understates chance.
bool hasFewPeople(const GroupRate& group, const GroupRate& reference);
/// Whether the whole interval lies on the tie-fair ratio's side of the four-fifths lines.
bool isClearOfLines(const Ratios& ratios, const RatioIntervals& intervals);

/// The tie-fair rates and ratio of the cut's pair, and what may be concluded. `bootstrap` is null while it is
/// being worked out.
QString selectionText(const Study& study, const Cut& cut, const Bootstrap* bootstrap);

/// A sentence, and the people whom it counts.
struct Statement {
    QString text;
    PeopleList people;
    qint64 count = 0;
};

/// No text unless the cut splits a tie.
Statement tieWarning(const Selection& selection, const Cut& cut, const Groups& groups = {});

/// What the pair's ratio hides, how the groups were read, and who is missing from the ranking or the rates.
QList<Statement> poolCaveats(const Study& study, const Cut& cut);

/// Why the comparison has no counts; empty if it has.
QString whyNoMoves(const Study& study, const Effect* effect, const Cut& cut, const MoveCounts& counts);

/// Among which texts people are ranked as their twins.
QString movesBasisText(const Study& study);

/// "82 of 419 women make the list only if read as men."
QList<Statement> moveStatements(const Contrast& contrast, const MoveCounts& counts);

/// The floor, and who has no twin.
QList<Statement> moveCaveats(const MoveCounts& counts);

/// "Rank 612 as written, off the list. Rank 340 as their twin, on the list."
QString ranksText(const Study& study, const Cut& cut, const PeopleList& list, const Person& person);

/// What twin averaging does to the ratio and to accuracy, or why it cannot be tried.
QString averagingText(const Study& study, const Cut& cut);

QString causeCaveat();
QString gateCaveat();

} // namespace twinscope::shortlist
