#include "present/shortlist/MovesText.h"

#include "core/Format.h"

namespace twinscope::shortlist {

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
                                       "twins, %3 of the same people move.",
                                       nullptr, pluralOf(counts.floor.people))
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
            Tr::tr("These counts leave out %1 of %2 people, who have no twin to rank (%3).", nullptr,
                   pluralOf(totalAbsent(counts.absent)))
                .arg(countText(totalAbsent(counts.absent)),
                     countText(totalAbsent(counts.absent) + counts.all.people), absencesText(counts.absent)),
            {PeopleList::NoTwin},
            totalAbsent(counts.absent)};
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

} // namespace twinscope::shortlist
