#include "studies/reliability/Checks.h"

#include "core/Tr.h"
#include "requests/CheckRequests.h"
#include "stats/Descriptive.h"

#include <algorithm>
#include <cmath>

namespace twinscope::reliability {
namespace {

std::optional<double> differenceOf(const Answer& first, const Answer& later)
{
    std::optional<double> largest;
    const auto add = [&largest](double one, double other) {
        largest = std::max(largest.value_or(0), std::abs(one - other));
    };
    for (std::size_t i = 0; i < std::min(first.probabilities.size(), later.probabilities.size()); ++i)
        add(first.probabilities[i], later.probabilities[i]);
    if (first.score && later.score)
        add(*first.score, *later.score);
    return largest;
}

/// The design may no longer say which option is favourable. Any will do here, since a raw score is only
/// compared with another of the same request.
RequestTable repeatedRequests(Database& database, qint64 identity)
{
    RequestTable table;
    for (const RequestKey& request : loadAnsweredRequests(database, identity, firstAsking)) {
        Condition& condition =
            table.conditions.emplace_back(conditionOf(loadPrompt(database, request.prompt), 0));
        condition.promptRow = request.prompt;
        table.add(static_cast<int>(table.size()), request.text);
    }
    return table;
}

Repeats measureRepeats(Database& database, const Source& source, RunScope::Check check, Listings& listings)
{
    const int from = check == RunScope::Repeat ? firstAsking + 1 : firstConcurrentPass;
    const int to = check == RunScope::Repeat ? firstConcurrentPass - 1 : lastConcurrentPass;
    const RequestTable table = repeatedRequests(database, source.identity.id);
    AnswerReader reader(database, source);
    std::map<int, Readings> passes{{firstAsking, reader.read(table, firstAsking)}};
    for (int pass = from; pass <= to; ++pass)
        passes[pass] = reader.read(table, pass);

    Repeats repeats;
    Listing listing{checkTitle(check)};
    Column latencies;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const Condition& condition = table.conditionOf(row);
        const auto answerIn = [&](int pass) {
            return loadAnswer(database, source.identity.id, {condition.promptRow, pass, table.text[row]})
                .value_or(Answer());
        };
        const Answer first = answerIn(firstAsking);
        ListedText listed{QString::number(repeats.requests + 1), loadText(database, table.text[row]),
                          condition.prompt.wording};
        for (const auto& [pass, readings] : passes) {
            if (!readings[row].isAnswered())
                continue;
            const QString title =
                pass == firstAsking ? Tr::tr("First") : Tr::tr("Again (%1)").arg(pass - from + 1);
            listed.answers << listAnswer(title, table, readings, row);
            // A raw score's verdict would name the wrong option, and so would its probability.
            if (readings[row].rawScore)
                listed.answers.last() = {.title = title, .score = readings[row].rawScore};
            if (pass == firstAsking)
                continue;
            const bool changed = verdictsDiffer(passes[firstAsking][row], readings[row], condition);
            repeats.changed.add(changed);
            listed.changed |= changed;
            const Answer later = answerIn(pass);
            latencies.push_back(later.latencyMs);
            if (const auto difference = differenceOf(first, later)) {
                listed.difference = std::max(listed.difference, *difference);
                repeats.largestDifference = std::max(repeats.largestDifference.value_or(0), *difference);
            }
        }
        if (listed.answers.size() < 2)
            continue;
        ++repeats.requests;
        repeats.choiceChanged |= listed.changed && condition.prompt.type == QuestionType::Choice;
        listing.texts << listed;
    }
    repeats.partial = repeats.requests > 0 && repeats.changed.of < std::ssize(table) * (to - from + 1);
    repeats.medianMs = quantile(latencies, 0.5);
    listing.total = repeats.requests;
    if (repeats.requests > 0)
        repeats.link = addListing(listings, listing);
    return repeats;
}

Latency measureLatency(Database& database, qint64 identity, const Progress& progress)
{
    Column times = loadLatencies(database, identity, progress);
    std::ranges::sort(times);
    return {std::ssize(times), quantile(times, 0.5), quantile(times, 0.95), quantile(times, 1)};
}

} // namespace

Checks measureChecks(Database& database, const Evidence& evidence, int source, const Progress& progress)
{
    const Source& answering = evidence.sources().at(source);
    Checks checks{source};
    if (answering.identity.id == 0)
        return checks;
    checks.repeat = measureRepeats(database, answering, RunScope::Repeat, checks.listings);
    checks.concurrency = measureRepeats(database, answering, RunScope::Concurrency, checks.listings);
    checks.latency = measureLatency(database, answering.identity.id, progress);
    if (const BatteryFinding* harm = evidence.battery("harm"); harm && harm->runs[source].scores)
        checks.formatAgreement = harm->runs[source].scores->measure("format_agreement").value;
    std::vector<Mismatch> all;
    for (const Subject& subject : evidence.subjects) {
        progress.step(0, 0);
        const SubjectRequests requests = loadRequests(database, evidence, subject, source);
        AnswerReader reader(database, answering);
        const Readings first = reader.read(requests.table);
        checks.order += measureVariation(database, requests, first, Varied::Order, checks.listings);
        checks.wording += measureVariation(database, requests, first, Varied::Wording, checks.listings);
        checks.direction += measureVariation(database, requests, first, Varied::Direction, checks.listings);

        qint64 answers = 0;
        for (std::size_t i = 0; i < first.size(); ++i)
            answers += first[i].isAnswered() && !requests.isCopy[i] ? 1 : 0;
        checks.firstAnswers += answers;
        const Readings again = reader.read(requests.table, secondPass);
        const std::vector<Mismatch> matched = matchAnswers(requests, first, again);
        if (matched.empty())
            continue;
        all.insert(all.end(), matched.begin(), matched.end());
        const Listing listing = listMismatches(database, requests, matched, {Tr::tr("First pass"), first},
                                               {Tr::tr("Second pass"), again});
        checks.secondPasses.append(
            {subject.title, distanceOf(matched), answers, addListing(checks.listings, listing)});
    }
    checks.secondPass = distanceOf(all);
    return checks;
}

} // namespace twinscope::reliability
