#include "core/Tr.h"
#include "present/impact/ImpactText.h"

// The headings of an impact table, and what each means.
namespace twinscope::impact {

TableColumns tableColumns(const ImpactSetup& setup)
{
    const bool scoring = setup.selection == Selection::AboveMedian;
    return {TableColumn::tr("Group"),
            TableColumn::tr("Applicants"),
            !scoring              ? TableColumn::tr("Selected")
            : setup.lowerIsBetter ? TableColumn::tr("Below median")
                                  : TableColumn::tr("Above median"),
            scoring ? TableColumn::tr("Scoring rate") : TableColumn::tr("Selection rate"),
            TableColumn::tr("Impact ratio"),
            TableColumn::tr("95% interval"),
            TableColumn::tr("Z"),
            TableColumn::tr("Fisher p"),
            TableColumn::tr("Holm p"),
            TableColumn::tr("Shortfall"),
            TableColumn::tr("Outcome")};
}

QStringList columnTitles(const ImpactSetup& setup)
{
    return titlesOf(tableColumns(setup));
}

QStringList columnExplanations(const ImpactSetup& setup)
{
    return {
        Tr::tr("The category as recorded. It is never inferred from a name."),
        Tr::tr("Everyone in the group who has a decision or score."),
        Tr::tr("Those who got the favourable outcome. People tied at a cut share its last places."),
        Tr::tr("The share of the group's applicants who got the favourable outcome."),
        Tr::tr("The group's rate divided by the reference group's, which is the highest unless another is "
               "named."),
        setup.selection == Selection::Top
            ? Tr::tr("Where the ratio could lie, from drawing and ranking the applicants again 1,000 times.")
            : Tr::tr("Where the ratio could lie. It is approximate, above all for small groups."),
        Tr::tr("The gap in standard deviations. The usual line is 1.96 either way."),
        Tr::tr("How often chance alone would give such a gap, by Fisher's exact test. At 0.05 or less the "
               "gap is called significant."),
        Tr::tr("Fisher's p, adjusted by Holm's method for the number of comparisons in this table."),
        Tr::tr("How many more of the group would be selected if it and the reference group shared their "
               "selections at equal rates."),
        Tr::tr("What the ratio and Fisher's test say together.")};
}

} // namespace twinscope::impact
