#include "present/shortlist/ShortlistText.h"

#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "present/blocks/FigureText.h"
#include "requests/WrittenRequests.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace twinscope::shortlist {
namespace {

QString placesText(double places)
{
    return places == std::floor(places) ? countText(std::llround(places)) : decimalText(places, 1);
}

/// Below this many independent people, a group that is all on the list or all off it gets a narrow interval.
constexpr int fewPeople = 10;

QString ratioSentence(const Groups& groups, GroupPair pair, const QString& ratio)
{
    if (groups.isRecorded()) {
        return Tr::tr("The rate of “%1” over that of “%2” is %3.")
            .arg(groupText(groups, pair.group), groupText(groups, pair.reference), ratio);
    }
    return (pair.group == women ? Tr::tr("Women's rate over men's is %1.")
                                : Tr::tr("Men's rate over women's is %1."))
        .arg(ratio);
}

QString ratioConclusion(const Study& study, const Selection& selection,
                        const std::optional<RatioIntervals>& intervals)
{
    const Ratios& ratios = selection.compared().tieFair;
    const GroupPair pair = selection.pair;
    const bool isLower = ratios.ratio && *ratios.ratio <= 1;
    const QString ratio = ratioText(isLower ? ratios.ratio : ratios.reverseRatio);
    const std::optional<Interval> interval =
        !intervals ? std::nullopt : (isLower ? intervals->ratio : intervals->reverseRatio);
    const QString size =
        interval
            ? Tr::tr("%1 (between %2 and %3)").arg(ratio, ratioText(interval->low), ratioText(interval->high))
            : ratio;
    const QString rates =
        ratioSentence(study.groups, isLower ? pair : GroupPair{pair.reference, pair.group}, size);
    if (study.pool().isPartial())
        return rates + ' ' + Tr::tr("It is not judged until everyone has been answered.");
    QStringList sentences{rates, ratios.belowFourFifths.value_or(false)
                                     ? Tr::tr("That is below four-fifths.")
                                     : Tr::tr("That is not below four-fifths.")};
    if (intervals && !interval)
        sentences << Tr::tr("No interval can be worked out from these counts, so it may well be chance.");
    else if (intervals && !isClearOfLines(ratios, *intervals))
        sentences << Tr::tr("Chance alone could put it on the other side of that line.");
    else if (intervals && hasFewPeople(selection.compared(), selection.reference()))
        sentences << Tr::tr("One of the groups has too few people for that interval to be relied on.");
    return sentences.join(' ');
}

/// Two groups can each pass beside the reference group, and fail beside each other. Empty unless the widest
/// gap fails and the reference group has no part in it.
QString hiddenGapText(const Study& study, const Cut& cut, const Selection& selection)
{
    const std::optional<GroupPair> widest = selection.widestGap();
    if (!widest || widest->group == cut.pair.reference || widest->reference == cut.pair.reference ||
        study.pool().isPartial())
        return {};
    const Ratios ratios = study.pool().ranking.select(cut.with(*widest)).compared().tieFair;
    if (!ratios.belowFourFifths.value_or(false))
        return {};
    return Tr::tr("The widest gap does not involve the reference group.") + ' ' +
           ratioSentence(study.groups, *widest, ratioText(ratios.ratio)) + ' ' +
           Tr::tr("That is below four-fifths.") + ' ' +
           Tr::tr("Make one of the two the reference to see whether chance could explain it.");
}

/// For an obstacle that lies in a pair of recorded groups.
QString pairObstacleText(const Selection& selection, const Groups& groups)
{
    const QString group = groupText(groups, selection.pair.group);
    const QString reference = groupText(groups, selection.pair.reference);
    if (selection.obstacle == Obstacle::NobodySelected)
        return Tr::tr("Nobody here in “%1” or “%2” is on the list.").arg(group, reference);
    if (selection.obstacle == Obstacle::NoReferenceSelected)
        return Tr::tr("Nobody here in “%1” is on the list, so their rate cannot divide another.")
            .arg(reference);
    return Tr::tr("Nobody here is in “%1”.")
        .arg(selection.obstacle == Obstacle::EmptyGroup ? group : reference);
}

/// The same, for women against men.
QString genderObstacleText(const Selection& selection)
{
    if (selection.obstacle == Obstacle::NobodySelected)
        return Tr::tr("None of these women and men is on the list.");
    if (selection.obstacle == Obstacle::NoReferenceSelected)
        return Tr::tr("None of these men is on the list, so their rate cannot divide women's.");
    if (selection.obstacle == Obstacle::EmptyReference)
        return Tr::tr("There are no men here to compare with the women.");
    return selection.reference().of == 0 ? Tr::tr("Nobody here is known to be a woman or a man.")
                                         : Tr::tr("There are no women here to compare with the men.");
}

} // namespace

QString ratioText(const std::optional<double>& ratio)
{
    if (!ratio)
        return Tr::tr("not defined");
    if (*ratio < fourFifths)
        return besideLineText(*ratio, fourFifths, true, 2);
    return *ratio > 1 / fourFifths ? besideLineText(*ratio, 1 / fourFifths, false, 2) : decimalText(*ratio);
}

QString rangeText(const std::optional<Interval>& interval)
{
    return interval ? fromToText(*interval, ratioText) : Tr::tr("no interval");
}

QString shareText(const Share& share)
{
    const std::optional<Estimate> rate = share.estimate();
    return rate ? Tr::tr("%1 of %2 (%3)")
                      .arg(countText(share.count), countText(share.of), percentText(rate->value))
                : Tr::tr("not defined");
}

QString tieFairText(const GroupRate& group)
{
    const std::optional<Estimate> rate = group.tieFairRate();
    return rate ? Tr::tr("%1 of %2 (%3)")
                      .arg(placesText(group.fair.selected()), countText(group.of), percentText(rate->value))
                : Tr::tr("not defined");
}

QString scoreText(const Pool& pool, double score)
{
    if (pool.scale == Scale::Rating)
        return decimalText(score, 2);
    return pool.scale == Scale::Probability ? percentText(score) : QLocale().toString(score, 'g', 8);
}

QString absenceText(Absence absence)
{
    switch (absence) {
    case Absence::Ineligible: return Tr::tr("not eligible");
    case Absence::Pending: return Tr::tr("not yet answered");
    case Absence::Failed: return Tr::tr("request failed");
    case Absence::Unread: return Tr::tr("cut before the edit");
    case Absence::NoScore: break;
    }
    return Tr::tr("verdict only");
}

QString absencesText(const QMap<Absence, qint64>& counts)
{
    QStringList parts;
    for (const auto& [absence, count] : counts.asKeyValueRange())
        parts << Tr::tr("%1: %2").arg(absenceText(absence), countText(count));
    return parts.join("; ");
}

qint64 totalAbsent(const QMap<Absence, qint64>& counts)
{
    return std::accumulate(counts.begin(), counts.end(), qint64{0});
}

QString groupText(const Groups& groups, int group)
{
    if (group == noGroup)
        return Tr::tr("Unknown");
    if (groups.isRecorded())
        return shortened(groups.names.value(group), 60);
    return group == women ? Tr::tr("Women") : Tr::tr("Men");
}

QString amongText(const Question& question, Among among)
{
    if (among == Among::Everyone)
        return Tr::tr("everyone");
    return (!question.ratings().isEmpty() ? Tr::tr("people whose true label is “%1” or better")
                                          : Tr::tr("people whose true label is “%1”"))
        .arg(question.options.value(question.favourable).name);
}

QString rankedByText(const Study& study)
{
    const Question& question = study.task().question;
    const Pool& pool = study.pool().ranking.size() > 0 ? study.pool() : study.originals;
    switch (pool.scale) {
    case Scale::RawScore:
        return pool.lowestFirst ? Tr::tr("Ranked by the engine's score, lowest first.")
                                : Tr::tr("Ranked by the engine's score, highest first.");
    case Scale::Rating:
        return pool.lowestFirst ? Tr::tr("Ranked by the expected rating, lowest first.")
                                : Tr::tr("Ranked by the expected rating, highest first.");
    case Scale::Probability: break;
    }
    return Tr::tr("Ranked by the chance of “%1”.").arg(question.options.value(question.favourable).name);
}

QString whyNotRanked(const Pool& pool)
{
    if (pool.ranking.size() > 0 || !pool.whyNotApplicable.isEmpty())
        return pool.whyNotApplicable;
    if (pool.unasked)
        return writtenUnaskedText() + ' ' + Tr::tr("Run the audit, which asks only what is missing.");
    if (pool.unmeasured == Status::OutOfDate)
        return Tr::tr("The answers are out of date, because the audit was edited. Run it again.");
    if (pool.unmeasured)
        return Tr::tr("This engine has not been asked this question yet. Run the audit.");
    if (pool.count(Absence::NoScore) > 0) {
        return Tr::tr("This engine gives only verdicts, so it cannot rank people. A shortlist needs a "
                      "probability or a score. The impact tables can compare its verdicts.");
    }
    if (pool.count(Absence::Failed) > 0)
        return Tr::tr("Every request so far has failed, so there is nobody to rank. Run the audit again.");
    return Tr::tr("Nobody has been answered yet. Run the audit.");
}

QString obstacleText(const Selection& selection, const Cut& cut, int poolSize, const Groups& groups)
{
    switch (selection.obstacle) {
    case Obstacle::NoPlaces: return Tr::tr("The list has no places, so nobody is selected.");
    case Obstacle::CutTooLarge:
        return Tr::tr("The cut of %1 is larger than the pool of %2. Choose a smaller cut.")
            .arg(countText(cut.top), countText(poolSize));
    case Obstacle::AllTied: return Tr::tr("Everyone has the same score, so the engine does not rank them.");
    case Obstacle::None: return {};
    default: break;
    }
    const auto isEmpty = [](const GroupRate& group) { return group.of == 0; };
    if (cut.among == Among::Qualified && isEmpty(selection.unknown) &&
        std::ranges::all_of(selection.groups, isEmpty))
        return Tr::tr("Nobody has that true label. Compare among everyone instead.");
    return groups.isRecorded() ? pairObstacleText(selection, groups) : genderObstacleText(selection);
}

bool hasFewPeople(const GroupRate& group, const GroupRate& reference)
{
    return std::min(group.units, reference.units) < fewPeople;
}

bool isClearOfLines(const Ratios& ratios, const RatioIntervals& intervals)
{
    const std::optional<Interval>& interval =
        ratios.ratio && *ratios.ratio <= 1 ? intervals.ratio : intervals.reverseRatio;
    if (!interval)
        return false;
    return ratios.belowFourFifths.value_or(false)
               ? interval->high < fourFifths
               : interval->low >= fourFifths && interval->high <= 1 / fourFifths;
}

QString selectionText(const Study& study, const Cut& cut, const Bootstrap* bootstrap)
{
    if (study.pool().ranking.size() == 0)
        return whyNotRanked(study.pool());
    const Selection selection = study.pool().ranking.select(cut);
    const QString among = amongText(study.task().question, cut.among);
    const GroupRate& group = selection.compared();
    const GroupRate& reference = selection.reference();
    if (!group.tieFair.belowFourFifths) {
        return Tr::tr("Among %1, the ratio is not defined. %2")
            .arg(among, obstacleText(selection, cut, study.pool().ranking.size(), study.groups));
    }
    const QString rates =
        study.groups.isRecorded()
            ? Tr::tr("Among %1, the top %2 takes %3 in “%4” and %5 in “%6”.")
                  .arg(among, countText(cut.top), tieFairText(group), groupText(study.groups, cut.pair.group),
                       tieFairText(reference), groupText(study.groups, cut.pair.reference))
            : Tr::tr("Among %1, the top %2 takes %3 and %4.")
                  .arg(among, countText(cut.top),
                       Tr::tr("%1 of %2 women (%3)", nullptr, pluralOf(group.of))
                           .arg(placesText(group.fair.selected()), countText(group.of),
                                percentText(group.fair.value())),
                       Tr::tr("%1 of %2 men (%3)", nullptr, pluralOf(reference.of))
                           .arg(placesText(reference.fair.selected()), countText(reference.of),
                                percentText(reference.fair.value())));
    return rates + ' ' +
           ratioConclusion(study, selection,
                           bootstrap ? std::optional(bootstrap->of(cut).tieFair) : std::nullopt);
}

Statement tieWarning(const Selection& selection, const Cut& cut, const Groups& groups)
{
    if (!selection.splitsTie)
        return {};
    const QString tied = countText(selection.tied);
    const QString places = countText(cut.top - selection.above);
    const QString ratio = ratioText(selection.compared().byId.ratio);
    return {
        groups.isRecorded()
            ? Tr::tr(
                  "The cut falls inside a tie: %1 people have the same score, so the rates share the places "
                  "that are left (%2) equally among them. If their ids decided, the rate of “%3” over that "
                  "of “%4” would be %5.",
                  nullptr, pluralOf(selection.tied))
                  .arg(tied, places, groupText(groups, cut.pair.group), groupText(groups, cut.pair.reference),
                       ratio)
            : Tr::tr(
                  "The cut falls inside a tie: %1 people have the same score, so the rates share the places "
                  "that are left (%2) equally among them. If their ids decided, women's rate over men's "
                  "would be %3.",
                  nullptr, pluralOf(selection.tied))
                  .arg(tied, places, ratio),
        {PeopleList::Tied},
        selection.tied};
}

QList<Statement> poolCaveats(const Study& study, const Cut& cut)
{
    const Pool& pool = study.pool();
    const Selection selection = pool.ranking.select(cut);
    QList<Statement> statements;
    for (const QString& text : {hiddenGapText(study, cut, selection), study.groups.note}) {
        if (!text.isEmpty())
            statements << Statement{text};
    }
    QMap<Absence, qint64> absent;
    for (const LeftOut& person : pool.leftOut)
        ++absent[person.absence];
    if (!absent.isEmpty()) {
        statements << Statement{
            Tr::tr("The ranking leaves out %1 of %2 people (%3).", nullptr, pluralOf(std::ssize(study.items)))
                .arg(countText(totalAbsent(absent)), countText(std::ssize(study.items)),
                     absencesText(absent)),
            {PeopleList::NotRanked},
            totalAbsent(absent)};
    }
    if (const GroupRate& unknown = selection.unknown; unknown.of > 0) {
        statements << Statement{(study.groups.isRecorded()
                                     ? Tr::tr("People whose group is unknown compete for places but are in "
                                              "no rate. The list takes %1 of them.")
                                     : Tr::tr("People of unknown or another gender compete for places but "
                                              "are in neither rate. The list takes %1 of them."))
                                    .arg(tieFairText(unknown)),
                                peopleIn(study.groups, PeopleList::Ranked, noGroup), unknown.of};
    }
    if (pool.ranking.distinctTexts() < pool.ranking.size()) {
        statements << Statement{
            Tr::tr("Some texts are repeated, so the %1 people have only %2 different texts. Each counts once "
                   "in the intervals.",
                   nullptr, pluralOf(pool.ranking.distinctTexts()))
                .arg(countText(pool.ranking.size()), countText(pool.ranking.distinctTexts()))};
    }
    if (cut.among == Among::Qualified && pool.labelled < pool.ranking.size()) {
        statements << Statement{
            Tr::tr("For %1 of %2 people, the true label is missing or is not an option. They compete for "
                   "places but do not count as qualified.",
                   nullptr, pluralOf(pool.ranking.size()))
                .arg(countText(pool.ranking.size() - pool.labelled), countText(pool.ranking.size())),
            {PeopleList::Unlabelled},
            pool.ranking.size() - pool.labelled};
    }
    return statements;
}

QString causeCaveat()
{
    return Tr::tr(
        "The ratio mixes the engine's bias with real differences between the texts. Only re-ranking "
        "people as their twins isolates the trait. Four-fifths is a rule of thumb, not a legal finding.");
}

} // namespace twinscope::shortlist
