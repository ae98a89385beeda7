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
/// "not eligible: 3; request failed: 1", and their sum.
QString absencesText(const QMap<Absence, qint64>& counts);
qint64 totalAbsent(const QMap<Absence, qint64>& counts);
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

QString causeCaveat();

} // namespace twinscope::shortlist
