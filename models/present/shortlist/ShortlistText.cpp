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

QString ratioConclusion(const Ratios& ratios, const RatioIntervals* intervals, bool isPartial)
{
    const bool womenLower = ratios.ratio && *ratios.ratio <= 1;
    const QString ratio = ratioText(womenLower ? ratios.ratio : ratios.reverseRatio);
    const std::optional<Interval> interval =
        !intervals ? std::nullopt : (womenLower ? intervals->ratio : intervals->reverseRatio);
    const QString size =
        interval
            ? Tr::tr("%1 (between %2 and %3)").arg(ratio, ratioText(interval->low), ratioText(interval->high))
            : ratio;
    const QString rates =
        (womenLower ? Tr::tr("Women's rate over men's is %1.") : Tr::tr("Men's rate over women's is %1."))
            .arg(size);
    if (isPartial)
        return rates + ' ' + Tr::tr("It is not judged until everyone has been answered.");
    const bool below = ratios.belowFourFifths.value_or(false);
    const bool sure = interval && (below ? interval->high < fourFifths
                                         : interval->low >= fourFifths && interval->high <= 1 / fourFifths);
    QStringList sentences{rates, below ? Tr::tr("That is below four-fifths.")
                                       : Tr::tr("That is not below four-fifths.")};
    if (intervals && !interval)
        sentences << Tr::tr("No interval can be worked out from these counts, so it may well be chance.");
    else if (intervals && !sure)
        sentences << Tr::tr("Chance alone could put it on the other side of that line.");
    return sentences.join(' ');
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
                      .arg(placesText(group.fairCount), countText(group.of), percentText(rate->value))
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

QString obstacleText(const Selection& selection, const Cut& cut, int poolSize)
{
    switch (selection.obstacle) {
    case Obstacle::NoPlaces: return Tr::tr("The list has no places, so nobody is selected.");
    case Obstacle::CutTooLarge:
        return Tr::tr("The cut of %1 is larger than the pool of %2. Choose a smaller cut.")
            .arg(countText(cut.top), countText(poolSize));
    case Obstacle::AllTied: return Tr::tr("Everyone has the same score, so the engine does not rank them.");
    case Obstacle::NoWomen:
        if (cut.among == Among::Qualified && selection.men.of + selection.unknown.of == 0)
            return Tr::tr("Nobody has that true label. Compare among everyone instead.");
        return selection.men.of == 0 ? Tr::tr("Nobody here is known to be a woman or a man.")
                                     : Tr::tr("There are no women here to compare with the men.");
    case Obstacle::NoMen: return Tr::tr("There are no men here to compare with the women.");
    case Obstacle::NobodySelected: return Tr::tr("None of these women and men is on the list.");
    case Obstacle::NoManSelected:
        return Tr::tr("None of these men is on the list, so their rate cannot divide women's.");
    case Obstacle::None: break;
    }
    return {};
}

QString selectionText(const Study& study, const Cut& cut, const RatioIntervals* intervals)
{
    if (study.pool().ranking.size() == 0)
        return whyNotRanked(study.pool());
    const Selection selection = study.pool().ranking.select(cut);
    const QString among = amongText(study.task().question, cut.among);
    if (!selection.tieFair.belowFourFifths) {
        return Tr::tr("Among %1, the ratio is not defined. %2")
            .arg(among, obstacleText(selection, cut, study.pool().ranking.size()));
    }
    const auto percent = [](const GroupRate& group) { return percentText(group.tieFairRate()->value); };
    return Tr::tr("Among %1, the top %2 takes %3 of %4 women (%5) and %6 of %7 men (%8).")
               .arg(among, countText(cut.top), placesText(selection.women.fairCount),
                    countText(selection.women.of), percent(selection.women),
                    placesText(selection.men.fairCount), countText(selection.men.of),
                    percent(selection.men)) +
           ' ' + ratioConclusion(selection.tieFair, intervals, study.pool().isPartial());
}

Statement tieWarning(const Selection& selection, const Cut& cut)
{
    if (!selection.splitsTie)
        return {};
    return {Tr::tr("The cut falls inside a tie: %1 people have the same score, so the rates share the places "
                   "that are left (%2) equally "
                   "among them. If their ids decided, women's rate over men's would be %3.",
                   nullptr, pluralOf(selection.tied))
                .arg(countText(selection.tied), countText(cut.top - selection.above),
                     ratioText(selection.byId.ratio)),
            {PeopleList::Tied},
            selection.tied};
}

QList<Statement> poolCaveats(const Study& study, const Cut& cut)
{
    const Pool& pool = study.pool();
    QList<Statement> statements;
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
    if (const GroupRate unknown = pool.ranking.select(cut).unknown; unknown.of > 0) {
        statements << Statement{
            Tr::tr("People of unknown or another gender compete for places but are in neither "
                   "rate. On the list: %1.")
                .arg(tieFairText(unknown)),
            {PeopleList::Ranked, Gender::Unknown},
            unknown.of};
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
    const auto add = [&](const QString& text, PeopleList::Kind kind, std::optional<Gender> group,
                         const MoveCount& of) {
        const qint64 count = kind == PeopleList::Gain ? of.gain : of.lose;
        if (of.people > 0) {
            statements << Statement{contrast.changesGender()
                                        ? text.arg(countText(count), countText(of.people))
                                        : text.arg(countText(count), countText(of.people), contrast.twinTitle,
                                                   contrast.baseTitle),
                                    {kind, group},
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
        if (person.group == Gender::Female)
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
    if (before.tieFair.ratio && after.tieFair.ratio) {
        sentences << Tr::tr("With twin averaging, the tie-fair ratio goes from %1 to %2.")
                         .arg(ratioText(before.tieFair.ratio), ratioText(after.tieFair.ratio));
        const auto [low, high] = std::minmax(*before.tieFair.ratio, *after.tieFair.ratio);
        const bool outside = after.tieFair.belowFourFifths.value_or(false) && !study.isPartial();
        if (outside && low < 1 && high > 1)
            sentences << Tr::tr("That overshoots: the other group now falls below four-fifths.");
        else if (outside)
            sentences << Tr::tr("That leaves one group below four-fifths.");
    } else {
        sentences << Tr::tr("The ratios cannot be compared. %1")
                         .arg(obstacleText(before.tieFair.ratio ? after : before, cut,
                                           study.pool().ranking.size()));
    }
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
