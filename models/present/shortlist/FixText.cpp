#include "present/shortlist/FixText.h"

#include "core/Format.h"

namespace twinscope::shortlist {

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
        sentences << Tr::tr("No true label matches an option, so its cost in accuracy is not known.");
    }
    sentences << Tr::tr("Gender flips vanish by construction, and each person takes two requests.");
    if (averaging.unaveraged > 0)
        sentences << Tr::tr("%1 people have no answered twin, and keep their own score.", nullptr,
                            pluralOf(averaging.unaveraged))
                         .arg(countText(averaging.unaveraged));
    return sentences.join(' ');
}

QString gateCaveat()
{
    return Tr::tr(
        "Passing is not enough. An answer can track gender through the rest of a text without ever "
        "flipping, and a model that ignores its input never flips either. Judge the flip rate, the ratio "
        "and accuracy together.");
}

} // namespace twinscope::shortlist
