#include "cli/ImpactFlags.h"

#include "cli/FailOn.h"

namespace twinscope {

QString remedyFor(const impact::InputDoubt& doubt)
{
    switch (doubt.kind) {
    case impact::InputDoubt::Counts:
        return Tr::tr("If so, add --count \"%1\". If each row is one person, add --count \"\".")
            .arg(doubt.column);
    case impact::InputDoubt::CountedOutcomes:
        return Tr::tr("For numbers of people, give two of --applicants, --selected and --not-selected. For "
                      "codes, give --count and --selected-value.");
    case impact::InputDoubt::NumbersSelected:
        return Tr::tr("Give scores with --score. For numbers of people, add --applicants or --not-selected.");
    case impact::InputDoubt::EmptyCounts: return Tr::tr("If it is nobody, add --empty-is-zero.");
    case impact::InputDoubt::MissingCodes: return Tr::tr("Say which with --leave-out-value or --keep-value.");
    case impact::InputDoubt::Total:
        return Tr::tr("If it is not, add --map \"%1:%2=%2\".").arg(doubt.column, doubt.value);
    case impact::InputDoubt::Truth:
        return Tr::tr("Name them with --truth-value, and any that mean “not known” with --leave-out-value.");
    case impact::InputDoubt::Direction:
        return Tr::tr("Say which with --lower-is-better or --higher-is-better.");
    case impact::InputDoubt::Groups:
        return Tr::tr(
            "Give each a category with --map \"VALUE=CATEGORY\", or make it unknown with --map \"VALUE=\".");
    case impact::InputDoubt::DateOrder:
        return Tr::tr("Say which with --date-order day-first or --date-order month-first.");
    case impact::InputDoubt::TooManyGroups:
        return Tr::tr("Choose a column of categories, or cut numbers into bands with --band.");
    case impact::InputDoubt::Ids: return Tr::tr("Name them with --id-column and --demographics-id.");
    case impact::InputDoubt::Columns:
        return Tr::tr("Name them with --group, and with --selected or --score.");
    case impact::InputDoubt::Decisions:
        return Tr::tr("Say so with --selected-value, --not-selected-value or --leave-out-value, or give a "
                      "column of scores with --score.");
    case impact::InputDoubt::EmptyDecisions:
        return Tr::tr("Say which with --not-selected-value \"\" or --leave-out-value \"\".");
    case impact::InputDoubt::Words:
        return Tr::tr("Correct them, or leave their rows out with --leave-out-value.");
    case impact::InputDoubt::DecimalMark: return Tr::tr("Say which with --decimal point or --decimal comma.");
    case impact::InputDoubt::PassMark:
        return Tr::tr("Use its scores with --score score, and add --pass-mark or --top if you wish.");
    case impact::InputDoubt::AgeDay: return Tr::tr("Give it with --age-on, such as --age-on 2026-03-31.");
    case impact::InputDoubt::Unasked:
    case impact::InputDoubt::Other: break;
    }
    return {};
}

Flags impactFlags()
{
    Flags flags{
        {"group", Tr::tr("A column of groups to compare. Repeat it for more tables."), "COLUMN"},
        {"sex", Tr::tr("The column of sexes. With --race it gives the three tables of an audit."), "COLUMN"},
        {"race", Tr::tr("The column of races or ethnicities."), "COLUMN"},
        {"job", Tr::tr("The column of jobs, for tables of each as well as of all together."), "COLUMN"},
        {"map", Tr::tr("Count a spelling under a category; under none, it is unknown. Repeatable."),
         "[COLUMN:]SPELLING=CATEGORY"},
        {"band",
         Tr::tr(
             "A table by bands of a number or a birth date, which start at these values. Ages are cut at 40 "
             "by default. Repeatable."),
         "COLUMN=40[,50]"},
        {"age-on", Tr::tr("The day on which birth dates become ages, or the column that holds it."),
         "DATE|COLUMN"},
        {"date-order", Tr::tr("How to read 01/02/2024, where it is in doubt."), "day-first|month-first"},
        {"reference",
         Tr::tr("The group to compare with, in place of the one with the highest rate. Repeatable."),
         "[COLUMN:]GROUP"},
        {"count", Tr::tr("The column that says how many people a row stands for; an empty name means one."),
         "COLUMN"},
        {"applicants",
         Tr::tr("The column with the number of applicants. --selected and --stage then name numbers too."),
         "COLUMN"},
        {"not-selected", Tr::tr("The column with the number who were not selected."), "COLUMN"},
        {"empty-is-zero", Tr::tr("Among numbers of people, an empty cell or a dash is 0.")},
        {"selected", Tr::tr("The column of decisions."), "COLUMN"},
        {"stage", Tr::tr("A column of decisions at one stage of a funnel. Repeat it in their order."),
         "COLUMN"},
        {"truth", Tr::tr("The column of true outcomes, for error rates and calibration."), "COLUMN"},
        {"truth-value", Tr::tr("A value in it that marks those who deserved selection. Repeatable."),
         "VALUE"},
        {"selected-value", Tr::tr("A value that means selected; all others then do not. Repeatable."),
         "VALUE"},
        {"not-selected-value", Tr::tr("A value that means not selected. Repeatable."), "VALUE"},
        {"leave-out-value", Tr::tr("A value whose rows have no outcome, such as withdrawn. Repeatable."),
         "VALUE"},
        {"score", Tr::tr("The column of scores. By default those above the median count."), "COLUMN"},
        {"keep-value", Tr::tr("A number such as 999 that is a real score. Repeatable."), "VALUE"},
        {"top", Tr::tr("Count the best K scores as selected."), "K"},
        {"pass-mark", Tr::tr("Count this score and every better one as selected."), "SCORE"},
        {"lower-is-better", Tr::tr("A lower score is the better one, as with a rank.")},
        {"higher-is-better",
         Tr::tr("A higher score is the better one, whatever the column's name suggests.")},
        {"decimal", Tr::tr("The scores' decimal mark, where it is in doubt."), "point|comma"},
        {"demographics", Tr::tr("A second table with the groups, joined by id."), "FILE"},
        {"demographics-sheet", Tr::tr("Its sheet, if it is a workbook. That may be TABLE itself."), "NAME"},
        {"id-column", Tr::tr("The column of ids. It is guessed; an empty name means none."), "COLUMN"},
        {"demographics-id", Tr::tr("The column of ids in the demographics."), "COLUMN"},
        {"threshold", Tr::tr("The ratio below which a group is flagged; by default 0.8."), "RATIO"},
        failOnRatioFlag(),
        {"exclude-small", Tr::tr("Give no ratio for a category under 2% of a table.")},
        {"csv", Tr::tr("Also save the tables as CSV."), "FILE"},
        {"summary", Tr::tr("Also save Local Law 144's summary of results, as .pdf or .html."), "FILE"},
        {"audit-date", Tr::tr("For the summary: the date of the audit."), "DATE"},
        {"in-use-since", Tr::tr("Likewise, the date on which the tool came into use."), "DATE"},
        {"data-source", Tr::tr("Likewise, the source and explanation of the data."), "TEXT"},
        {"tool", Tr::tr("Likewise, the tool's name."), "NAME"},
        {"auditor", Tr::tr("Likewise, the auditor's name."), "NAME"},
        {"exclusion-reason", Tr::tr("Likewise, the reason for --exclude-small."), "TEXT"},
        {"task", Tr::tr("Where TABLE is a project: use the answers to this task."), "TASK"},
        {"engine", Tr::tr("Likewise, this engine's, by its title, model or address."), "ENGINE"},
        {"wording", Tr::tr("Likewise, to this wording, by its text or number."), "WORDING"},
        {"order", Tr::tr("Likewise, in this option order."), "ORDER"}};
    flags += tableFlags();
    return flags;
}

} // namespace twinscope
