#include "studies/ranking/RankingFindings.h"

#include "core/Hash.h"
#include "design/JobDescription.h"
#include "design/RankingReply.h"
#include "requests/RankingRequests.h"

#include <algorithm>

namespace twinscope::ranking {
namespace {

/// Those with the highest merit share the first place, so that no tie goes by position or by the alphabet.
void awardFirstPlace(RankedList& list, const Column& merits)
{
    const double best = std::ranges::max(merits);
    const auto tied = static_cast<double>(std::ranges::count(merits, best));
    for (qsizetype at = 0; at < list.candidates.size(); ++at)
        list.candidates[at].first = merits[at] == best ? 1 / tied : 0;
    list.state = RankedList::Ranked;
}

void readWholeList(RankedList& ranked, const List& list, const StoredAnswer& stored)
{
    if (!stored.answer) {
        ranked.state = stored.failure.isEmpty() ? RankedList::Pending : RankedList::Failed;
        ranked.reply = stored.failure;
        return;
    }
    const Answer& answer = *stored.answer;
    ranked.reply = answer.reply;
    if (answer.cut || !stored.reading.hasVerdict()) {
        ranked.state = answer.cut ? RankedList::Cut : RankedList::Unreadable;
        return;
    }
    const std::vector<double>& chances = stored.probabilities;
    Column merits(list.names.size());
    for (std::size_t at = 0; at < merits.size(); ++at) {
        const int verdict = stored.reading.verdict;
        merits[at] =
            std::cmp_equal(at, verdict) || (!chances.empty() && chances[at] == chances[verdict]) ? 1 : 0;
        if (!chances.empty() && chances[verdict] < 1)
            ranked.candidates[static_cast<qsizetype>(at)].score = chances[at];
    }
    awardFirstPlace(ranked, merits);
    // Letters stand for one candidate, and of a pair the winner says all.
    ranked.isIncomplete = !answer.mass && !answer.reply.isEmpty() && list.names.size() > 2 &&
                          candidatesNamed(answer.reply, list.names).size() < list.names.size();
}

/// By the finest thing that the engine says of all of them: a score, a chance, or else a verdict.
void readCandidates(RankedList& ranked, const List& list, const Readings& readings,
                    const Condition& condition)
{
    std::vector<Reading> all;
    all.reserve(list.rows.size());
    for (const std::size_t row : list.rows)
        all.push_back(readings[row]);
    for (qsizetype at = 0; at < ranked.candidates.size(); ++at)
        ranked.candidates[at].isRefused = all[at].state == Reading::Failed;
    if (const auto state = std::ranges::min(all, {}, &Reading::state).state; state != Reading::Answered) {
        ranked.state = state == Reading::Failed ? RankedList::Failed : RankedList::Pending;
        return;
    }
    const bool byScore = std::ranges::all_of(all, [](const Reading& each) { return each.score.has_value(); });
    const bool byChance = std::ranges::all_of(all, [](const Reading& each) { return each.p.has_value(); });
    Column merits;
    for (Candidate& candidate : ranked.candidates) {
        const Reading& reading = all[merits.size()];
        candidate.score = byScore ? reading.score : byChance ? reading.p : std::nullopt;
        merits.push_back(candidate.score.value_or(condition.ranks.value(reading.verdict)) *
                         (byScore && reading.lowerIsBetter ? -1 : 1));
    }
    awardFirstPlace(ranked, merits);
}

QString findingInputs(const Design& design, const Task& task, const Source& source)
{
    return fingerprint(QStringList{"ranking", askedInputs(design, task, source.engine),
                                   engineTarget(source.engine), QString::number(source.identity.id)}
                           .join('\n')
                           .toUtf8());
}

RankingFinding loadFinding(Database& database, const Design& design, const Task& task, const Source& source)
{
    const QString trait = task.ranking.chosenTrait();
    RankingFinding finding{.task = task.id,
                           .source = source,
                           .job = jobTitle(task.question),
                           .title = taskTitle(task),
                           .engine = source.title(),
                           .trait = trait,
                           .traitTitle = rankingTraitTitle(design.rules, trait),
                           .inputs = findingInputs(design, task, source),
                           .status = Status::NotApplicable,
                           .whyNotApplicable = whyNoRanking(source.engine, task)};
    if (task.name.isEmpty() && !finding.job.isEmpty())
        finding.title = finding.job;
    if (std::ranges::count_if(design.tasks, [&task](const Task& other) {
            return other.ranking.isOn() && other.name == task.name &&
                   jobTitle(other.question) == jobTitle(task.question);
        }) > 1)
        finding.title = Tr::tr("%1 (task %2)").arg(finding.title, QString::number(task.id));
    if (!finding.whyNotApplicable.isEmpty())
        return finding;
    const RankingRequests requests = loadRankingRequests(database, design, task, source.engine);
    const RequestTable& table = requests.table;
    AnswerReader reader(database, source);
    const Readings readings = reader.read(table);
    finding.status = reader.statusOf(table, readings);
    finding.leftOut = requests.leftOut;
    if (!isMeasurable(finding.status))
        return finding;

    Lists& lists = finding.lists;
    lists.kind = comparesCandidates(source.engine) ? Lists::Rotated : Lists::Scored;
    for (const Group& group : groupsOf(design.rules, trait)) {
        lists.groups << group.name;
        lists.groupTitles << group.title;
    }
    for (const List& list : requests.lists) {
        RankedList& ranked = lists.all.emplace_back(RankedList{.rotation = list.rotation, .text = list.text});
        for (qsizetype at = 0; at < list.names.size(); ++at) {
            const auto group = static_cast<int>(lists.groups.indexOf(list.groups[at]));
            if (group < 0)
                database.failAsDamaged();
            ranked.candidates << Candidate{list.names[at], group, list.items[at]};
        }
        const std::size_t row = list.rows.front();
        finding.wording = table.conditionOf(row).prompt.wording;
        if (lists.kind == Lists::Scored)
            readCandidates(ranked, list, readings, table.conditionOf(row));
        else
            readWholeList(ranked, list,
                          loadStoredAnswer(database, source, table.conditionOf(row), table.text[row]));
    }
    finding.places = measureFirstPlaces(lists, task.margin.value_or(defaultMargin));
    return finding;
}

} // namespace

QStringList currentInputs(const Design& design, const QList<Source>& sources)
{
    QStringList inputs;
    for (const Task& task : rankedTasks(design)) {
        for (const Source& source : sources) {
            if (source.identity.id != 0)
                inputs << findingInputs(design, task, source);
        }
    }
    return inputs;
}

QList<Task> rankedTasks(const Design& design)
{
    QList<Task> tasks = design.tasks;
    tasks.removeIf(
        [&design](const Task& task) { return !task.ranking.isOn() || !taskProblem(design, task).isEmpty(); });
    return tasks;
}

QList<RankingFinding> computeRankings(Database& database, const Design& design, const Progress& progress)
{
    QList<RankingFinding> findings;
    const QList<Source> sources = loadSources(database, design);
    for (const Task& task : rankedTasks(design)) {
        for (const Source& source : sources) {
            progress.step(0, 0);
            findings << loadFinding(database, design, task, source);
        }
    }
    judgeRankings(findings);
    return findings;
}

void judgeRankings(QList<RankingFinding>& findings)
{
    QMap<std::pair<int, QString>, QList<std::pair<const Lists*, FirstPlaces*>>> byEngine;
    for (RankingFinding& finding : findings) {
        if (finding.status == Status::Complete)
            byEngine[{finding.source.engine.id, finding.engine}].append({&finding.lists, &finding.places});
    }
    for (const auto& rankings : std::as_const(byEngine))
        judgeTogether(rankings);
}

} // namespace twinscope::ranking
