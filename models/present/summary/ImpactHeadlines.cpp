#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "present/impact/ImpactText.h"
#include "present/summary/GroupGaps.h"
#include "present/summary/Summary.h"

#include <algorithm>
#include <tuple>

namespace twinscope {
namespace {

using impact::GroupRow;
using impact::ImpactReport;
using impact::ImpactTable;

/// A gap among all applicants speaks before one in a part, and of those that are not sure, the likeliest.
auto gapWeight(const GroupGap& gap)
{
    return std::tuple(gap.isSure(), gap.isSure() || gap.isAmongEnough(), gap.isBelow, gap.place.isEmpty(),
                      gap.isSure() ? 0 : -gap.p, -gap.ratio);
}

/// The sure gaps that `first` would hide: one job can be hard on women and another on men, or far harder on
/// women than all jobs together.
QList<GroupGap> furtherGaps(const GroupGap& first, const QList<GroupGap>& all)
{
    constexpr qsizetype most = 2;
    constexpr double plainlyLower = 0.1;
    QList<GroupGap> gaps = all;
    QList<GroupGap> further;
    for (GroupGap told = first; further.size() < most; told = further.last()) {
        gaps.removeIf([&told](const GroupGap& gap) {
            return !gap.isSure() || gap.place == told.place ||
                   (gap.low->category == told.low->category && gap.ratio > told.ratio - plainlyLower);
        });
        if (gaps.isEmpty())
            break;
        const QString place = std::ranges::max_element(gaps, {}, gapWeight)->place;
        further << *std::ranges::max_element(
            all, {}, [&place](const GroupGap& gap) { return std::pair(gap.place == place, gapWeight(gap)); });
    }
    return further;
}

Chart groupRatesChart(const GroupGap& gap, const ImpactReport& report, bool isConcern)
{
    const impact::ImpactSetup& setup = report.inputs.setup;
    const TableColumn rate = impact::tableColumns(setup).at(impact::RateColumn);
    Chart chart{Chart::Bars, withSetting(rate.title, gap.place), TableColumn::tr("%1 (%)").arg(rate)};
    QList<const GroupRow*> groups;
    for (const GroupRow& group : gap.table->groups) {
        if (group.ratio)
            groups << &group;
    }
    std::ranges::stable_sort(groups, std::greater(), [&gap](const GroupRow* group) {
        return std::tuple(group == gap.low || group == gap.high, group->applicants >= enoughForAShare,
                          -group->rate->value());
    });
    chart.note = Tr::tr("The dashed line is %1 of the rate of “%2”.")
                     .arg(impact::thresholdText(setup.threshold), shortened(gap.high->name));
    if (groups.size() > mostHeadlineBars)
        chart.title =
            withSetting(chart.title,
                        Tr::tr("%1 of %2 groups").arg(countText(mostHeadlineBars), countText(groups.size())));
    groups = groups.mid(0, mostHeadlineBars);
    std::ranges::stable_sort(groups, std::greater(),
                             [](const GroupRow* group) { return group->rate->value(); });
    for (const GroupRow* group : std::as_const(groups)) {
        const double value = group->rate->value();
        chart.rows << ChartRow{
            .label = shortened(group->name),
            .marks = {Mark{value, {}, percentText(value)}},
            .threshold = gap.high->rate->value() * setup.threshold / impact::thresholdUnits,
            .isFlagged = isConcern && (group == gap.low ||
                                       impact::isBelow(*group->rate, *gap.high->rate, setup.threshold))};
    }
    return chart;
}

Chart withinJobsChart(const GroupGap& gap, const QString& ratio, double line)
{
    const double pooled = gap.low->rate->value() / std::max(gap.high->rate->value(), 1e-9);
    Chart chart{
        Chart::Bars,
        Tr::tr("Impact ratio of “%1” against “%2”").arg(shortened(gap.low->name), shortened(gap.high->name)),
        TableColumn::tr("Impact ratio")};
    chart.plainNumbers = true;
    chart.rows = {{.label = Tr::tr("All jobs together"),
                   .marks = {Mark{pooled, {}, decimalText(pooled)}},
                   .threshold = line},
                  {.label = Tr::tr("Within the same job"),
                   .marks = {Mark{gap.ratio, {}, ratio}},
                   .threshold = line,
                   .isFlagged = gap.isSure() || gap.isBelow}};
    return chart;
}

QString gapSentence(const GroupGap& gap, const QString& ratio, const QString& threshold)
{
    const QString low = shortened(gap.low->name);
    const QString high = shortened(gap.high->name);
    const QString rates =
        gap.isWithinJobs
            ? Tr::tr("Within the same job, “%1” were selected less often than “%2”").arg(low, high)
            : withSetting(Tr::tr("%1 of “%2” were selected, against %3 of “%4”")
                              .arg(percentText(gap.low->rate->value()), low,
                                   percentText(gap.high->rate->value()), high),
                          gap.place);
    if (gap.isPooling)
        return Tr::tr("%1: an impact ratio of %2, but that gap does not show within the same job.")
            .arg(rates, ratio);
    if (gap.isBelow && !gap.isSure() && gap.tested->gap->fisherP <= impact::significance)
        return Tr::tr("%1: an impact ratio of %2, below the threshold of %3, which is significant by itself "
                      "but could be chance among so many groups.")
            .arg(rates, ratio, threshold);
    if (gap.isBelow)
        return (gap.isSure() ? Tr::tr("%1: an impact ratio of %2, below the threshold of %3.")
                             : Tr::tr("%1: an impact ratio of %2, below the threshold of %3, though chance "
                                      "could explain it."))
            .arg(rates, ratio, threshold);
    return (gap.isSure() ? Tr::tr("%1: an impact ratio of %2, which meets the threshold of %3 but is more "
                                  "than chance explains.")
                         : Tr::tr("%1: an impact ratio of %2, which meets the threshold of %3."))
        .arg(rates, ratio, threshold);
}

/// Whether every group's interval lies within the threshold, on either side of the reference.
bool rulesOutAGap(const QList<GroupGap>& gaps, double line)
{
    return std::ranges::all_of(gaps, [line](const GroupGap& gap) {
        const std::optional<Interval>& interval = gap.tested->gap->interval;
        return !gap.isPooling && !gap.isBelow && interval && interval->low >= line &&
               interval->high * line <= 1;
    });
}

void describeGap(Headline& headline, const GroupGap& gap, const QList<GroupGap>& gaps,
                 const ImpactReport& report)
{
    const QString moreApplicants = Tr::tr(
        "There are too few applicants to be sure either way. Add more, such as those of a longer period.");
    if (!gap.isSure() && !gap.isAmongEnough()) {
        headline.outcome = Outcome::Inconclusive;
        headline.sentence = Tr::tr("The groups are too small to compare.");
        headline.figure = Tr::tr("groups too small");
        headline.advice = moreApplicants;
        return;
    }
    const int threshold = report.inputs.setup.threshold;
    const double line = static_cast<double>(threshold) / impact::thresholdUnits;
    const QString ratio = besideLineText(gap.ratio, line, gap.isBelow, 2);
    headline.outcome = gap.isSure()               ? Outcome::Detected
                       : rulesOutAGap(gaps, line) ? Outcome::NotDetected
                                                  : Outcome::Inconclusive;
    headline.isSuspect = gap.isBelow && !gap.isSure();
    headline.size = headline.isConcern() ? 1 - gap.ratio : 0;
    headline.sentence = gapSentence(gap, ratio, impact::thresholdText(threshold));
    headline.comparison = withSetting(
        Tr::tr("“%1” against “%2”").arg(shortened(gap.low->name), shortened(gap.high->name)), gap.place);
    headline.figure = Tr::tr("impact ratio %1").arg(ratio);
    headline.job = gap.job;
    headline.chart = gap.isWithinJobs ? withinJobsChart(gap, ratio, line)
                                      : groupRatesChart(gap, report, headline.isConcern());
    headline.basis = Tr::tr("An impact ratio is one group’s rate of selection divided by another’s. These "
                            "two groups have %1 and %2 applicants.",
                            nullptr, pluralOf(gap.high->applicants))
                         .arg(countText(gap.low->applicants), countText(gap.high->applicants)) +
                     ' ' + Tr::tr("The table shows that outcomes differ, and not why.");
    if (gap.isSure())
        headline.advice = Tr::tr("Find the step or criterion that causes the gap, and check that the job "
                                 "needs it.");
    else if (gap.isPooling)
        headline.advice = Tr::tr("Judge each job by its own table.");
    else if (headline.outcome == Outcome::Inconclusive)
        headline.advice = moreApplicants;
    else
        headline.advice = Tr::tr("Repeat this check with each new period’s applicants.");
}

QString groupingSubject(const impact::Grouping& grouping)
{
    if (grouping.kind == u"sex")
        return Tr::tr("Sex");
    if (grouping.kind == u"race")
        return Tr::tr("Race or ethnicity");
    if (grouping.kind == u"sex-race")
        return Tr::tr("Sex combined with race");
    return grouping.ofBirths ? Tr::tr("Age") : withCapital(grouping.key());
}

/// Equal rates can hide that one group is wrongly rejected, or wrongly selected, more often.
void describeErrors(Headline& headline, const ImpactTable& table)
{
    const auto reference = std::ranges::find_if(
        table.groups, [](const GroupRow& group) { return group.errors && group.errors->isReference; });
    if (reference == table.groups.end() || table.truthIsOneSided)
        return;
    for (const GroupRow& group : table.groups) {
        for (const bool rejected : {true, false}) {
            const auto kind = rejected ? &impact::Errors::wronglyRejected : &impact::Errors::wronglySelected;
            const impact::ErrorRate rate = group.errors.value_or(impact::Errors()).*kind;
            if (!rate.excess || rate.holmP.value_or(1) > impact::significance ||
                (headline.isDetected() && headline.size >= std::abs(rate.excess->value)))
                continue;
            const double own = rate.share.estimate()->value;
            const double theirs = (*reference->errors.*kind).share.estimate()->value;
            const QStringList names{shortened(group.name), shortened(reference->name)};
            const TableColumn title =
                rejected ? TableColumn::tr("Wrongly rejected") : TableColumn::tr("Wrongly selected");
            headline.outcome = Outcome::Detected;
            headline.isSuspect = false;
            headline.job.clear();
            headline.size = std::abs(rate.excess->value);
            headline.sentence =
                (rejected ? Tr::tr("Of those who deserved to be selected, %1 of “%2” were rejected, against "
                                   "%3 of “%4”.")
                          : Tr::tr("Of those who did not deserve it, %1 of “%2” were selected, against %3 of "
                                   "“%4”."))
                    .arg(percentText(own), names[0], percentText(theirs), names[1]);
            headline.comparison =
                withSetting(Tr::tr("“%1” against “%2”").arg(names[0], names[1]), title.title);
            headline.figure = Tr::tr("%1 against %2").arg(percentText(own), percentText(theirs));
            headline.basis = Tr::tr("The decisions were compared with the true outcomes on record.");
            headline.advice = Tr::tr("Find out why the mistakes fall unevenly on the groups.");
            headline.chart = {Chart::Bars, title.title, TableColumn::tr("%1 (%)").arg(title)};
            headline.chart.rows = {{.label = names[1], .marks = {Mark{theirs, {}, percentText(theirs)}}},
                                   {.label = names[0], .marks = {Mark{own, {}, percentText(own)}}}};
            headline.chart.rows[(own > theirs) == rejected ? 1 : 0].isFlagged = true;
        }
    }
}

} // namespace

Headlines impactHeadlines(const ImpactReport& report)
{
    Headlines headlines;
    if (report.pools.isEmpty() || report.pools.first().applicants == 0)
        return headlines;
    for (const ImpactTable& table : report.pools.first().tables) {
        const impact::Grouping& grouping = report.groupingOf(table);
        if (table.groups.isEmpty() && !grouping.doubt)
            continue;
        const Headline blank{.kind = Headline::Impact,
                             .subject = groupingSubject(grouping),
                             .table = static_cast<int>(table.grouping)};
        Headline& headline = headlines.emplace_back(blank);
        if (const QList<GroupGap> gaps = groupGapsOf(report, table); !gaps.isEmpty()) {
            const GroupGap& worst = *std::ranges::max_element(gaps, {}, gapWeight);
            describeGap(headline, worst, gaps, report);
            describeErrors(headline, table);
            for (const GroupGap& gap : furtherGaps(worst, gaps))
                describeGap(headlines.emplace_back(blank), gap, gaps, report);
        } else if (grouping.doubt) {
            headline.sentence = Tr::tr("This table could not be made. %1").arg(grouping.doubt->text);
            headline.advice = Tr::tr("Answer the open question on the Impact tables page.");
        } else {
            if (!report.applicants.isPartial())
                headline.outcome = Outcome::Inconclusive;
            headline.sentence = impact::tableHeadline(table, report.inputs.setup);
            headline.advice = usualAdvice(headline.outcome);
        }
    }
    return headlines;
}

} // namespace twinscope
