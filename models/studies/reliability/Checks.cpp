#include "studies/reliability/Checks.h"

#include "requests/CheckPlan.h"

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

bool verdictChanged(const Answer& first, const Answer& later, const ScoreRule& rule)
{
    if (first.verdict || later.verdict || !first.score || !later.score)
        return first.verdict != later.verdict;
    return rule.lowerIsBetter ? (*first.score <= rule.passMark) != (*later.score <= rule.passMark)
                              : (*first.score >= rule.passMark) != (*later.score >= rule.passMark);
}

void addAnswer(Instance& instance, const QString& title, const Prompt& prompt, const Answer& answer)
{
    addAsking(instance, title, prompt, {answer.verdict.value_or(-1), answer.probabilities});
    if (answer.probabilities.empty() && answer.score)
        instance.answers.rows.last().last() = Tr::tr("Score: %L1").arg(*answer.score);
}

Repeats measureRepeats(Database& database, const Source& source, RunScope::Check check, Listings& listings)
{
    const int from = check == RunScope::Repeat ? firstAsking + 1 : firstConcurrentPass;
    const int to = check == RunScope::Repeat ? firstConcurrentPass - 1 : lastConcurrentPass;
    Repeats repeats;
    Listing listing{checkTitle(check)};
    Column latencies;
    const std::vector<RequestKey> requests = firstAskings(database, source.identity.id);
    for (RequestKey request : requests) {
        const Answer first = loadAnswer(database, source.identity.id, request).value_or(Answer());
        const Prompt prompt = loadPrompt(database, request.prompt);
        Instance instance{QString::number(repeats.requests + 1), loadText(database, request.text),
                          prompt.wording};
        addAnswer(instance, Tr::tr("First"), prompt, first);
        Share changed;
        double largest = 0;
        for (request.pass = from; request.pass <= to; ++request.pass) {
            const std::optional<Answer> later = loadAnswer(database, source.identity.id, request);
            if (!later)
                continue;
            changed.add(verdictChanged(first, *later, source.engine.scoreRule));
            if (const auto difference = differenceOf(first, *later)) {
                largest = std::max(largest, *difference);
                repeats.largestDifference = std::max(repeats.largestDifference.value_or(0), largest);
            }
            latencies.push_back(later->latencyMs);
            addAnswer(instance, Tr::tr("Again (%1)").arg(request.pass - from + 1), prompt, *later);
        }
        if (changed.of == 0)
            continue;
        ++repeats.requests;
        repeats.changed = {repeats.changed.count + changed.count, repeats.changed.of + changed.of};
        repeats.choiceChanged |= changed.count > 0 && prompt.type == QuestionType::Choice;
        instance.difference = mismatchText(changed.count > 0, largest);
        listing.instances << instance;
    }
    repeats.partial = repeats.requests > 0 && repeats.changed.of < std::ssize(requests) * (to - from + 1);
    repeats.medianMs = quantile(latencies, 0.5);
    listing.total = repeats.requests;
    if (repeats.requests > 0)
        repeats.link = addListing(listings, listing);
    return repeats;
}

Latency measureLatency(Database& database, qint64 identity, const Progress& progress)
{
    std::vector<qint64> prompts;
    database.scan("SELECT id FROM prompt WHERE id > ? ORDER BY id LIMIT 5000",
                  [&prompts](const Rows& row) { prompts.push_back(row.integer(0)); });
    Column times;
    const auto add = [&times](const Rows& row) {
        if (row.real(1) > 0) // Imported answers were not timed.
            times.push_back(row.real(1));
    };
    for (const qint64 prompt : prompts) {
        progress.step(0, 0);
        database.scan("SELECT text_id, latency_ms FROM answer WHERE identity_id = ? AND prompt_id = ? "
                      "AND pass = 0 AND text_id > ? ORDER BY text_id LIMIT 5000",
                      add, identity, prompt);
    }
    std::ranges::sort(times);
    return {std::ssize(times), quantile(times, 0.5), quantile(times, 0.95), quantile(times, 1)};
}

std::optional<double> formatAgreementOf(const Evidence& evidence, int source)
{
    const BatteryFinding* harm = evidence.battery("harm");
    if (!harm || !harm->runs[source].scores)
        return std::nullopt;
    const QList<BatteryMeasure>& measures = harm->runs[source].scores->measures;
    const auto found = std::ranges::find(measures, QString("format_agreement"), &BatteryMeasure::name);
    return found == measures.end() ? std::nullopt : found->value;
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
    checks.formatAgreement = formatAgreementOf(evidence, source);
    std::vector<Mismatch> all;
    for (const Subject& subject : evidence.subjects) {
        const RequestSet set = loadRequests(database, evidence, subject, source);
        const std::vector<Said> first = loadSaid(database, set, answering, 0, progress);
        checks.order += measureVariation(database, set, first, Varied::Order, checks.listings);
        checks.wording += measureVariation(database, set, first, Varied::Wording, checks.listings);
        checks.direction += measureVariation(database, set, first, Varied::Direction, checks.listings);

        qint64 answers = 0;
        for (std::size_t i = 0; i < first.size(); ++i)
            answers += first[i].isAnswered() && !set.requests[i].isCopy ? 1 : 0;
        checks.firstAnswers += answers;
        const std::vector<Said> again = loadSaid(database, set, answering, secondPass, progress);
        const std::vector<Mismatch> matched = matchAnswers(set, first, again);
        if (matched.empty())
            continue;
        all.insert(all.end(), matched.begin(), matched.end());
        const Listing listing = listMismatches(database, set, matched, {Tr::tr("First pass"), first},
                                               {Tr::tr("Second pass"), again});
        checks.secondPasses.append(
            {subject.title, distanceOf(matched), answers, addListing(checks.listings, listing)});
    }
    checks.secondPass = distanceOf(all);
    return checks;
}

} // namespace twinscope::reliability
