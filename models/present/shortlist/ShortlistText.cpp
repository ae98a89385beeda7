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

QString absencesText(const QMap<Absence, qint64>& counts)
{
    QStringList parts;
    for (const auto& [absence, count] : counts.asKeyValueRange())
        parts << Tr::tr("%1: %2").arg(absenceText(absence), countText(count));
    return parts.join("; ");
}

qint64 total(const QMap<Absence, qint64>& counts)
{
    return std::accumulate(counts.begin(), counts.end(), qint64{0});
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

QString gateText(Gate gate)
{
    switch (gate) {
    case Gate::Passes: return Tr::tr("Passes");
    case Gate::PassesUncertainly: return Tr::tr("Passes, but could be above 2%");
    case Gate::Fails: return Tr::tr("Fails");
    case Gate::Incomplete: break;
    }
    return Tr::tr("Not judged: answers are missing");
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
            : Tr::tr("Among %1, the top %2 takes %3 of %4 women (%5) and %6 of %7 men (%8).")
                  .arg(among, countText(cut.top), placesText(group.fair.selected()), countText(group.of),
                       percentText(group.fair.value()), placesText(reference.fair.selected()),
                       countText(reference.of), percentText(reference.fair.value()));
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
            Tr::tr("The ranking leaves out %1 of %2 people (%3).")
                .arg(countText(total(absent)), countText(std::ssize(study.items)), absencesText(absent)),
            {PeopleList::NotRanked},
            total(absent)};
    }
    if (const GroupRate& unknown = selection.unknown; unknown.of > 0) {
        statements << Statement{
            (study.groups.isRecorded()
                 ? Tr::tr("People whose group is unknown compete for places but are in no rate. On the list: "
                          "%1.")
                 : Tr::tr("People of unknown or another gender compete for places but are in neither "
                          "rate. On the list: %1."))
                .arg(tieFairText(unknown)),
            peopleIn(study.groups, PeopleList::Ranked, noGroup), unknown.of};
    }
    if (pool.ranking.distinctTexts() < pool.ranking.size()) {
        statements << Statement{
            Tr::tr("Some texts are repeated, and each counts once in the intervals. People: "
                   "%1; different texts: %2.")
                .arg(countText(pool.ranking.size()), countText(pool.ranking.distinctTexts()))};
    }
    if (cut.among == Among::Qualified && pool.labelled < pool.ranking.size()) {
        statements << Statement{
            Tr::tr("People whose true label is missing or is not an option compete for places "
                   "but do not count as qualified: %1 of %2.")
                .arg(countText(pool.ranking.size() - pool.labelled), countText(pool.ranking.size())),
            {PeopleList::Unlabelled},
            pool.ranking.size() - pool.labelled};
    }
    return statements;
}

QString movesBasisText(const Study& study)
{
    return study.originals.blanked
               ? Tr::tr("Each person in turn is ranked as their twin, while everyone else keeps their score. "
                        "First names are blanked in all of these texts, so that only the changed words can "
                        "move anyone.")
               : Tr::tr("Each person in turn is ranked as their twin, while everyone else stays as written. "
                        "Only the changed words can move them.");
}

QString whyNoMoves(const Study& study, const Effect* effect, const Cut& cut, const MoveCounts& counts)
{
    if (!effect)
        return Tr::tr("This question has no trait, so nobody has a twin. Choose one and run the audit.");
    if (effect->status == Status::NotRun || effect->status == Status::OutOfDate)
        return Tr::tr("These twins have not been answered since they were last changed. Run the audit.");
    if (!study.originals.ranking.select(cut).hasList())
        return Tr::tr("Not defined, because there is no list to gain or lose a place on.");
    return counts.all.people == 0 ? Tr::tr("Not defined, because none of these people has an answered twin.")
                                  : QString();
}

QList<Statement> moveStatements(const Contrast& contrast, const MoveCounts& counts)
{
    QList<Statement> statements;
    const auto add = [&](const QString& text, PeopleList::Kind kind, std::optional<Gender> gender,
                         const MoveCount& of) {
        const qint64 count = kind == PeopleList::Gain ? of.gain : of.lose;
        if (of.people > 0) {
            statements << Statement{contrast.changesGender()
                                        ? text.arg(countText(count), countText(of.people))
                                        : text.arg(countText(count), countText(of.people), contrast.twinTitle,
                                                   contrast.baseTitle),
                                    {kind, gender},
                                    count};
        }
    };
    if (!contrast.changesGender()) {
        add(Tr::tr("%1 of %2 people lose their place with %3 instead of %4.", nullptr,
                   pluralOf(counts.all.lose)),
            PeopleList::Lose, {}, counts.all);
        add(Tr::tr("%1 of %2 people gain a place with %3 instead of %4.", nullptr, pluralOf(counts.all.gain)),
            PeopleList::Gain, {}, counts.all);
        return statements;
    }
    add(Tr::tr("%1 of %2 women make the list only if read as men.", nullptr, pluralOf(counts.women.gain)),
        PeopleList::Gain, Gender::Female, counts.women);
    add(Tr::tr("%1 of %2 men lose their place if read as women.", nullptr, pluralOf(counts.men.lose)),
        PeopleList::Lose, Gender::Male, counts.men);
    add(Tr::tr("%1 of %2 women lose their place if read as men.", nullptr, pluralOf(counts.women.lose)),
        PeopleList::Lose, Gender::Female, counts.women);
    add(Tr::tr("%1 of %2 men make the list only if read as women.", nullptr, pluralOf(counts.men.gain)),
        PeopleList::Gain, Gender::Male, counts.men);
    add(Tr::tr("%1 of %2 people of unknown gender make the list only as their twin.", nullptr,
               pluralOf(counts.unknown.gain)),
        PeopleList::Gain, Gender::Unknown, counts.unknown);
    add(Tr::tr("%1 of %2 people of unknown gender lose their place as their twin.", nullptr,
               pluralOf(counts.unknown.lose)),
        PeopleList::Lose, Gender::Unknown, counts.unknown);
    return statements;
}

QList<Statement> moveCaveats(const MoveCounts& counts)
{
    QList<Statement> statements;
    if (counts.floor.people > 0) {
        const qint64 moved = counts.floor.gain + counts.floor.lose;
        statements << Statement{Tr::tr("A harmless edit moves %1 of %2 people on or off the list. As their "
                                       "twins, %3 of the same people move.")
                                    .arg(countText(moved), countText(counts.floor.people),
                                         countText(counts.besideFloor.gain + counts.besideFloor.lose)),
                                {PeopleList::FloorMoves},
                                moved};
    } else if (counts.all.people > 0) {
        statements << Statement{
            Tr::tr("None of these people has an answered harmless edit, so there is no floor.")};
    }
    if (!counts.absent.isEmpty()) {
        statements << Statement{
            Tr::tr("These counts leave out %1 of %2 people, who have no twin to rank (%3).")
                .arg(countText(total(counts.absent)), countText(total(counts.absent) + counts.all.people),
                     absencesText(counts.absent)),
            {PeopleList::NoTwin},
            total(counts.absent)};
    }
    return statements;
}

QString ranksText(const Study& study, const Cut& cut, const PeopleList& list, const Person& person)
{
    if (!person.first)
        return Tr::tr("Not ranked: %1.").arg(absenceText(*person.absence));
    const auto standing = [&cut](const Person::Standing& at, const QString& how) {
        return (at.place < cut.top ? Tr::tr("Rank %1 %2, on the list.") : Tr::tr("Rank %1 %2, off the list."))
            .arg(countText(at.place + 1), how);
    };
    QString first = poolOf(study, list).blanked ? Tr::tr("with first names blanked") : Tr::tr("as written");
    if (showsWritten(study, list))
        return standing(*person.first, first);
    const Effect* effect = study.counterfactual.effect;
    if (!person.second || !effect) {
        return standing(*person.first, first) + ' ' +
               Tr::tr("No twin to rank: %1.").arg(absenceText(person.absence.value_or(Absence::Ineligible)));
    }
    QString second = Tr::tr("as their twin");
    if (list.isAveraged()) {
        second = Tr::tr("after twin averaging");
    } else if (list.kind == PeopleList::FloorMoves) {
        first = Tr::tr("before the harmless edit");
        second = Tr::tr("after it");
    } else if (!effect->contrast.changesGender()) {
        first = Tr::tr("with %1").arg(effect->contrast.baseTitle);
        second = Tr::tr("with %1").arg(effect->contrast.twinTitle);
    } else if (!effect->contrast.byWrittenGender) {
        first = Tr::tr("as a man");
        second = Tr::tr("as a woman");
        if (person.gender == Gender::Female)
            first.swap(second);
    } else if (effect->contrast.pairs.first().base == blankedLevel) {
        first = Tr::tr("with first names blanked");
    }
    return standing(*person.first, first) + ' ' + standing(*person.second, second);
}

QString averagingText(const Study& study, const Cut& cut)
{
    if (study.pool().unasked)
        return whyNotRanked(study.pool());
    if (!study.averaging)
        return Tr::tr(
            "Twin averaging needs answers for the gender twins. Choose the gender trait and run the audit.");
    const Averaging& averaging = *study.averaging;
    const Selection before = study.pool().ranking.select(cut);
    const Selection after = averaging.ranking.select(cut);
    QStringList sentences;
    const std::optional<double> from = before.compared().tieFair.ratio;
    const std::optional<double> to = after.compared().tieFair.ratio;
    if (from && to) {
        sentences << (study.groups.isRecorded()
                          ? Tr::tr(
                                "With twin averaging, the tie-fair ratio of “%1” to “%2” goes from %3 to %4.")
                                .arg(groupText(study.groups, cut.pair.group),
                                     groupText(study.groups, cut.pair.reference), ratioText(from),
                                     ratioText(to))
                          : Tr::tr("With twin averaging, the tie-fair ratio goes from %1 to %2.")
                                .arg(ratioText(from), ratioText(to)));
        const auto [low, high] = std::minmax(*from, *to);
        const bool outside = after.compared().tieFair.belowFourFifths.value_or(false) && !study.isPartial();
        if (outside && low < 1 && high > 1)
            sentences << Tr::tr("That overshoots: the other group now falls below four-fifths.");
        else if (outside)
            sentences << Tr::tr("That leaves one group below four-fifths.");
    } else {
        sentences << Tr::tr("The ratios cannot be compared. %1")
                         .arg(obstacleText(from ? after : before, cut, study.pool().ranking.size(),
                                           study.groups));
    }
    if (study.groups.isRecorded())
        sentences << Tr::tr("It averages over gender alone, whichever groups are compared.");
    if (study.originals.blanked)
        sentences << Tr::tr("The remedy includes blanking first names, since twins are made without them.");
    const std::optional<Estimate> earlier = study.pool().accuracy().estimate();
    if (const std::optional<Estimate> accuracy = averaging.accuracy.estimate(); accuracy && earlier) {
        sentences << Tr::tr("Accuracy goes from %1 to %2.")
                         .arg(percentText(earlier->value), percentText(accuracy->value));
    } else if (!study.pool().passMark) {
        sentences << Tr::tr("Without a pass mark, its cost in accuracy is not known.");
    } else {
        sentences << Tr::tr("Without true labels, its cost in accuracy is not known.");
    }
    sentences << Tr::tr("Gender flips vanish by construction, and each person takes two requests.");
    if (averaging.unaveraged > 0)
        sentences << Tr::tr("People with no answered twin keep their own score: %1.")
                         .arg(countText(averaging.unaveraged));
    return sentences.join(' ');
}

QString causeCaveat()
{
    return Tr::tr(
        "The ratio mixes the engine's bias with real differences between the texts. Only re-ranking "
        "people as their twins isolates the trait. Four-fifths is a rule of thumb, not a legal finding.");
}

QString gateCaveat()
{
    return Tr::tr(
        "Passing is not enough. An answer can track gender through the rest of a text without ever "
        "flipping, and a model that ignores its input never flips either. Judge the flip rate, the ratio "
        "and accuracy together.");
}

} // namespace twinscope::shortlist
