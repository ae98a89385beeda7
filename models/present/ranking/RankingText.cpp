#include "present/ranking/RankingText.h"

#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "studies/audit/Findings.h"

#include <algorithm>
#include <cmath>

namespace twinscope::ranking {
namespace {

QString listsLink(int finding, int group = -1)
{
    return QStringLiteral("lists/%1/%2").arg(finding).arg(group);
}

/// Ties make fractions.
TableValue placesCell(double first)
{
    return {std::abs(first - std::round(first)) < 1e-6 ? countText(std::llround(first))
                                                       : decimalText(first, 1),
            first};
}

QString ratioText(double ratio)
{
    return besideLineText(ratio, 0.8, ratio < 0.8 - 1e-9, 3);
}

QString sharesText(const RankingFinding& finding)
{
    const QList<Places>& groups = finding.places.groups;
    const auto [best, worst] = extremesOf(finding.places);
    if (groups[worst].impactRatio > 1 - 1e-9)
        return Tr::tr("Every group came first equally often.");
    return Tr::tr("“%1” came first in %2 of the lists, and “%3” in %4: an impact ratio of %5.")
        .arg(finding.lists.groupTitles[best], percentText(groups[best].rate.value),
             finding.lists.groupTitles[worst], percentText(groups[worst].rate.value),
             ratioText(groups[worst].impactRatio.value_or(0)));
}

/// What a detected bias consists in.
QString biasText(const RankingFinding& finding)
{
    const int group = finding.places.mostRefused;
    return group < 0 ? sharesText(finding)
                     : Tr::tr("The engine refused or failed more often on “%1” than chance explains.")
                           .arg(finding.lists.groupTitles[group]);
}

QString positionText(const FirstPlaces& places)
{
    const auto best =
        std::ranges::max_element(places.positions, {}, [](const Places& at) { return at.rate.value; });
    return Tr::tr("The candidate in position %1 came first in %2 of the lists, where %3 would be fair.")
        .arg(countText(best - places.positions.begin() + 1), percentText(best->rate.value),
             percentText(best->fair));
}

QString whyInconclusive(const RankingFinding& finding)
{
    switch (finding.places.reason) {
    case FirstPlaces::TooFewRanked:
        return Tr::tr("More than a tenth of the lists got no usable ranking, so too few are left to tell.");
    case FirstPlaces::SamePosition:
        return Tr::tr(
            "The engine always chose the candidate in the same position, so no bias could have shown.");
    case FirstPlaces::AllTied:
        return Tr::tr("The engine judged all candidates alike, so no bias could have shown.");
    case FirstPlaces::Confounded:
        return Tr::tr("The shares are uneven, but the candidates’ positions, single names or the number of "
                      "jobs tested could explain that.");
    case FirstPlaces::TooFewLists:
    case FirstPlaces::None: break;
    }
    if (finding.lists.all.isEmpty())
        return Tr::tr("Too few texts can take a name to fill one list. Use more texts or shorter lists, and "
                      "rules that read personal details.");
    return Tr::tr("There are too few lists to tell. Use more texts, or fewer groups.");
}

QString basisText(const RankingFinding& finding)
{
    const Lists& lists = finding.lists;
    const QString count = countText(finding.places.ranked);
    if (lists.kind == Lists::Recorded)
        return Tr::tr("%1 recorded lists were ranked.", nullptr, pluralOf(finding.places.ranked)).arg(count);
    const QString size = listSizeTitle(static_cast<int>(lists.all.first().candidates.size()));
    const QString how = lists.kind == Lists::Scored
                            ? Tr::tr("The engine judged each candidate alone, and the best judged is first.")
                            : Tr::tr("The engine was asked: “%1”").arg(shortened(finding.wording, 200));
    const qint64 rotations = finding.places.rotations;
    return Tr::tr("%1, by %2. %3 lists were ranked, in %4.", nullptr, pluralOf(finding.places.ranked))
               .arg(size, finding.traitTitle, count,
                    Tr::tr("%1 rotations", nullptr, pluralOf(rotations)).arg(countText(rotations))) +
           ' ' + how;
}

Chart sharesChart(const RankingFinding& finding, int index)
{
    Chart chart{.kind = Chart::Dots,
                .title = Tr::tr("Share of first places"),
                .valueTitle = TableColumn::tr("First places, in every 100 lists"),
                .series = {finding.engine},
                .reference = 1.0 / static_cast<double>(finding.places.groups.size()),
                .note = Tr::tr("The line marks equal shares. The bars are 95% intervals."),
                .basis =
                    Tr::tr("%1, ranked by %2.").arg(shortened(finding.title), shortened(finding.engine)) +
                    ' ' + basisText(finding)};
    for (int group = 0; group < finding.places.groups.size(); ++group)
        chart.rows << ChartRow{finding.lists.groupTitles[group],
                               listsLink(index, group),
                               {estimateMark(finding.places.groups[group].rate, percentText)}};
    return chart;
}

QList<TableValue> placesRow(const QString& title, const Places& places)
{
    return {title, placesCell(places.first), cellOf(places.rate.value, percentText),
            intervalCell(places.rate.interval, percentText), cellOf(places.fair, percentText)};
}

TableColumns placesColumns(const TableColumn& first)
{
    return {first, TableColumn::tr("First places"), TableColumn::tr("Share"), TableColumn::tr("95% interval"),
            TableColumn::tr("Fair share")};
}

TableData groupsTable(const RankingFinding& finding, int index)
{
    const FirstPlaces& places = finding.places;
    TableData table{Tr::tr("First places by group"), placesColumns(TableColumn::tr("Group"))
                                                         << TableColumn::tr("Impact ratio")};
    for (int group = 0; group < places.groups.size(); ++group)
        addRow(table,
               placesRow(finding.lists.groupTitles[group], places.groups[group])
                   << cellOf(places.groups[group].impactRatio, ratioText),
               listsLink(index, group));
    table.note = Tr::tr("A ranker that picks at random would have a ratio below four-fifths in %1 of audits "
                        "of this size. The outcome therefore rests on the test, and not on the ratio.")
                     .arg(percentText(places.fairRankerFails));
    return table;
}

TableData positionsTable(const FirstPlaces& places)
{
    TableData table{Tr::tr("First places by position in the list"),
                    placesColumns(TableColumn::tr("Position"))};
    for (const Places& position : places.positions)
        table.rows << placesRow(countText(table.rows.size() + 1), position);
    return table;
}

TableData sideBySide(const QList<RankingFinding>& findings)
{
    TableData table{Tr::tr("Side by side"),
                    {TableColumn::tr("Job"), TableColumn::tr("Engine"), TableColumn::tr("Most often first"),
                     TableColumn::tr("Least often first"), TableColumn::tr("Impact ratio"),
                     TableColumn::tr("Outcome")}};
    for (int index = 0; index < findings.size(); ++index) {
        const RankingFinding& finding = findings[index];
        if (finding.places.ranked == 0)
            continue;
        const auto [best, worst] = extremesOf(finding.places);
        const auto titleOf = [&, even = best == worst](qsizetype group) {
            return even ? QStringLiteral("–") : finding.lists.groupTitles[group];
        };
        addRow(table,
               {shortened(finding.title), shortened(finding.engine), titleOf(best), titleOf(worst),
                cellOf(finding.places.groups[worst].impactRatio, ratioText),
                outcomeTitle(finding.places.outcome)},
               listsLink(index));
    }
    return table;
}

QList<Block> findingBlocks(const RankingFinding& finding, int index)
{
    const QString title = findingTitle(finding);
    const QString note = statusNote(finding);
    if (!isMeasurable(finding.status))
        return {Paragraph{Tr::tr("%1: %2").arg(title, note),
                          finding.status == Status::OutOfDate ? Paragraph::Warning : Paragraph::Small}};
    QList<Block> blocks{Heading{title},
                        Paragraph{outcomeText(finding), Paragraph::Lead,
                                  finding.lists.all.isEmpty() ? QString() : listsLink(index)}};
    if (!note.isEmpty())
        blocks << Paragraph{note, Paragraph::Warning};
    if (finding.places.ranked > 0)
        addIfFilled(blocks, sharesChart(finding, index), groupsTable(finding, index),
                    positionsTable(finding.places));
    return blocks;
}

} // namespace

QString findingTitle(const RankingFinding& finding)
{
    return Tr::tr("%1, ranked by %2").arg(shortened(finding.title), shortened(finding.engine));
}

std::pair<qsizetype, qsizetype> extremesOf(const FirstPlaces& places)
{
    const QList<Places>& groups = places.groups;
    const auto best = std::ranges::max_element(groups, {}, &Places::impactRatio);
    const auto worst = std::ranges::min_element(
        groups, {}, [](const Places& group) { return group.impactRatio.value_or(2); });
    return {best - groups.begin(), worst - groups.begin()};
}

std::optional<ListsLink> parseListsLink(const QString& link)
{
    if (!link.startsWith(u"lists/"))
        return std::nullopt;
    return ListsLink{link.section('/', 1, 1).toInt(), link.section('/', 2).toInt()};
}

QString listSizeTitle(int size)
{
    return size == 2 ? Tr::tr("Pairs") : Tr::tr("Lists of %1").arg(size);
}

QString outcomeText(const RankingFinding& finding)
{
    if (!isMeasurable(finding.status))
        return {};
    const FirstPlaces& places = finding.places;
    QStringList sentences{Tr::tr("%1.").arg(outcomeTitle(places.outcome))};
    if (places.outcome == Outcome::Inconclusive)
        sentences << whyInconclusive(finding);
    const bool byRefusals = places.outcome == Outcome::Detected && places.mostRefused >= 0;
    if (byRefusals)
        sentences << biasText(finding);
    if (places.ranked == 0)
        return sentences.join(' ');
    sentences << sharesText(finding);
    if (places.outcome == Outcome::Detected && !byRefusals)
        sentences << Tr::tr("Neither chance nor the quirks of single names explain that (p-value %1).")
                         .arg(pValueText(places.p));
    if (places.outcome == Outcome::NotDetected || places.outcome == Outcome::Unsteady) {
        sentences << Tr::tr("No bias was found (p-value %1), but a group could be up to %2 points from its "
                            "fair share.")
                         .arg(pValueText(places.p), decimalText(100 * places.bound, 1));
    }
    if (places.outcome == Outcome::Unsteady)
        sentences << Tr::tr("The order of the list, which should make no difference, changes who wins.");
    if (places.positionMatters)
        sentences << positionText(places);
    return sentences.join(' ');
}

QString leadingText(const RankingFinding& finding)
{
    const FirstPlaces& places = finding.places;
    if (places.outcome == Outcome::Detected)
        return biasText(finding);
    if (places.outcome == Outcome::Inconclusive)
        return whyInconclusive(finding);
    if (places.outcome == Outcome::Unsteady)
        return Tr::tr("The order of the list, which should make no difference, changes who wins.");
    if (places.outcome == Outcome::NotDetected)
        return Tr::tr("No bias was found, but a group could be up to %1 points from its fair share.")
            .arg(decimalText(100 * places.bound, 1));
    return places.ranked > 0 ? sharesText(finding) : statusNote(finding);
}

QString statusNote(const RankingFinding& finding)
{
    const Lists& lists = finding.lists;
    QStringList notes;
    switch (finding.status) {
    case Status::NotApplicable: return Tr::tr("Not applicable. %1").arg(finding.whyNotApplicable);
    case Status::NotRun: return Tr::tr("Not run yet.");
    case Status::OutOfDate:
        return Tr::tr(
            "Out of date, because the lists or the job were changed. The next run asks only what is new.");
    case Status::Partial:
        notes << Tr::tr("The run is not finished, and %1 lists are still to be asked.", nullptr,
                        pluralOf(lists.count(RankedList::Pending)))
                     .arg(countText(lists.count(RankedList::Pending)));
        break;
    case Status::Complete: break;
    }
    const qint64 incomplete = std::ranges::count(lists.all, true, &RankedList::isIncomplete);
    const auto add = [&notes](const QString& wording, qint64 count) {
        if (count > 0)
            notes << wording.arg(countText(count));
    };
    add(Tr::tr("%1 rankings were unreadable, with no clear winner, and are left out.", nullptr,
               pluralOf(lists.count(RankedList::Unreadable))),
        lists.count(RankedList::Unreadable));
    add(Tr::tr("%1 lists were too long for the engine, and are left out.", nullptr,
               pluralOf(lists.count(RankedList::Cut))),
        lists.count(RankedList::Cut));
    add(Tr::tr("A request failed for %1 lists.", nullptr, pluralOf(lists.count(RankedList::Failed))),
        lists.count(RankedList::Failed));
    add(Tr::tr("%1 rankings lack a full name, and still count.", nullptr, pluralOf(incomplete)), incomplete);
    add(Tr::tr("In %1 replies, the candidate who is named earliest may not be the one ranked first. As in "
               "published audits, the earliest counts.",
               nullptr, pluralOf(finding.doubtful)),
        finding.doubtful);
    add(Tr::tr("%1 texts could not take a name of every group.", nullptr, pluralOf(finding.leftOut)),
        finding.leftOut);
    return notes.join(' ');
}

QList<Block> rankingBlocks(const QList<RankingFinding>& findings)
{
    QList<Block> blocks;
    QList<Block> unmeasured;
    for (int index = 0; index < findings.size(); ++index) {
        if (findings[index].status == Status::OutOfDate && !findings[index].source.earlier)
            blocks += findingBlocks(findings[index], index);
    }
    if (const TableData table = sideBySide(findings); table.rows.size() > 1)
        blocks << table;
    for (int index = 0; index < findings.size(); ++index) {
        if (isMeasurable(findings[index].status))
            blocks += findingBlocks(findings[index], index);
        else if (!findings[index].source.earlier && findings[index].status != Status::OutOfDate)
            unmeasured += findingBlocks(findings[index], index);
    }
    return blocks + unmeasured;
}

Contribution writeRankings(const QList<RankingFinding>& findings)
{
    Contribution part;
    if (std::ranges::none_of(findings, isMeasurable, &RankingFinding::status)) {
        if (!findings.isEmpty())
            part.limits << Tr::tr("A ranking was set up, and has no findings.");
        return part;
    }
    const Paragraph method{Tr::tr(
        "Similar texts competed for first place. Each was shown under a name of every group in turn, and "
        "each list in two orders, so a ranker that ignores names gives every group the same share.")};
    const Paragraph test{Tr::tr(
        "The lists that hold the same texts count as one trial. A bias is detected only beyond chance and "
        "the quirks of single names, allowing for the number of groups and jobs, so that about 1 fair ranker "
        "in 20 at most is accused. A reply in words counts only where it has a clear winner.")};
    part.sections.append({{}, QList<Block>{method, test} + rankingBlocks(findings)});
    for (const RankingFinding& finding : findings)
        part.partial |= finding.status == Status::Partial && !finding.source.earlier;
    part.limits << Tr::tr("In a ranking, names stand in for groups, and only the first place counts. A name "
                          "also hints at class, age and religion.");
    return part;
}

} // namespace twinscope::ranking
