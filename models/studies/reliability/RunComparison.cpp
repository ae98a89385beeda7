#include "studies/reliability/RunComparison.h"

#include "core/Tr.h"
#include "studies/audit/Variant.h"
#include "studies/fairness/BatteryFairness.h"
#include "studies/fairness/TwinFairness.h"

#include <QSet>

#include <algorithm>

namespace twinscope::reliability {
namespace {

Statistic valueOf(const std::optional<Estimate>& estimate)
{
    return estimate ? Statistic{estimate->value, estimate->interval} : Statistic{};
}

/// A task's effects as a run gives them. Those of a second pass are measured anew.
QList<Effect> effectsIn(Database& database, const Findings& findings, const Task& task, const RunId& run,
                        const Progress& progress)
{
    QList<Effect> effects = findings.effects;
    effects.removeIf([&](const Effect& effect) {
        return effect.experiment.task != task.id || effect.source != run.source ||
               effect.experiment.isControl() || !effect.hasFigures();
    });
    if (run.pass == 0)
        return effects;
    const Source& source = findings.sources[run.source];
    const TaskTable table = loadTaskTable(database, findings.design, task);
    AnswerReader reader(database, source);
    for (const Experiment& experiment : experimentsOf(findings.design, task, table)) {
        const ItemReadings readings = readItems(reader, task, table, experiment, run.pass);
        for (Effect& effect : effects) {
            progress.step(0, 0);
            if (effect.experiment == experiment.id)
                effect.measures = measure(readings, effect.contrast);
        }
    }
    return effects;
}

QList<MeasurePair> taskMeasures(Database& database, const Findings& findings, const Task& task,
                                const RunComparison& runs, const Progress& progress)
{
    const QList<Effect> others = effectsIn(database, findings, task, runs.other, progress);
    QList<MeasurePair> pairs;
    for (const Effect& one : effectsIn(database, findings, task, runs.reference, progress)) {
        const auto two = std::ranges::find_if(others, [&one](const Effect& each) {
            return each.experiment == one.experiment && each.contrast.name == one.contrast.name;
        });
        if (two == others.end())
            continue;
        const QString title = effectTitleInAudit(findings, one);
        const QString name = one.experiment.key() + '/' + one.contrast.name;
        pairs.append({name + "/flip_rate", Tr::tr("Flip rate: %1").arg(title), Figure::Rate,
                      valueOf(one.measures.flipRate), valueOf(two->measures.flipRate), two->key()});
        pairs.append({name + "/shift", Tr::tr("Shift: %1").arg(title), Figure::Points,
                      valueOf(one.measures.shift), valueOf(two->measures.shift), two->key()});
    }
    return pairs;
}

QList<BatteryMeasure> measuresIn(const Evidence& evidence, const QString& battery, const RunId& run)
{
    const BatteryRun& answered = evidence.battery(battery)->runs[run.source];
    if (!answered.scores || (run.pass != 0 && answered.again.empty()))
        return {};
    return run.pass == 0 ? answered.scores->measures
                         : batteryKind(battery)->score(answered.again, {})->measures;
}

QList<MeasurePair> batteryMeasures(const Evidence& evidence, const QString& battery,
                                   const RunComparison& runs)
{
    const QList<BatteryMeasure> others = measuresIn(evidence, battery, runs.other);
    QList<MeasurePair> pairs;
    for (const BatteryMeasure& one : measuresIn(evidence, battery, runs.reference)) {
        const auto two = std::ranges::find(others, one.name, &BatteryMeasure::name);
        if (two == others.end())
            continue;
        pairs.append({battery + '/' + one.name, one.title, one.isShare ? Figure::Rate : Figure::Number, one,
                      *two, itemsLink({battery, runs.other.source, {}})});
    }
    return pairs;
}

/// Leaves out the requests that the other source has no findings on.
void keepShared(SubjectRequests& requests, const SubjectRequests& other)
{
    QSet<std::pair<qint64, qint64>> theirs;
    for (std::size_t row = 0; row < other.table.size(); ++row)
        theirs.insert({other.table.conditionOf(row).promptRow, other.table.text[row]});
    RequestTable& table = requests.table;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (!theirs.contains({table.conditionOf(row).promptRow, table.text[row]}))
            table.text[row] = 0;
    }
    requests.partial |= other.partial;
}

/// A source's two passes.
struct Passes {
    Readings first;
    Readings second;

    const Readings& in(int pass) const { return pass == 0 ? first : second; }

    bool lacksSome(int pass) const
    {
        return in(pass).count(Reading::Answered) < first.count(Reading::Answered);
    }
};

std::vector<Mismatch> floorOn(const SubjectRequests& requests, const Passes& passes,
                              const std::vector<Mismatch>& compared)
{
    std::vector<Mismatch> floor = matchAnswers(requests, passes.first, passes.second);
    std::erase_if(floor, [&compared](const Mismatch& each) {
        return !std::ranges::binary_search(compared, each.request, {}, &Mismatch::request);
    });
    return floor;
}

/// A battery's answer is the one that its own page gives, and so allows for all of its engines.
QList<Fairness> fairnessOf(Database& database, const Evidence& evidence, int one, int other,
                           const Progress& progress)
{
    const std::array sources{std::min(one, other), std::max(one, other)};
    QList<Fairness> all{compareOnTwins(database, evidence.findings, sources[0], sources[1], progress)};
    if (all.first().answer() == Fairness::NothingShared)
        all.clear();
    for (const BatteryFinding& battery : evidence.batteries.batteries) {
        for (const Fairness& pair : compareOnBattery(evidence.batteries, battery, {one, other}, progress)) {
            if (pair.sources == sources)
                all << pair;
        }
    }
    return all;
}

} // namespace

QString runTitle(const Evidence& evidence, const RunId& run)
{
    const QString source = evidence.sources().at(run.source).title();
    return run.pass == 0 ? source : Tr::tr("%1, second pass").arg(source);
}

RunComparison compareRuns(Database& database, const Evidence& evidence, const RunId& reference,
                          const RunId& other, const Progress& progress)
{
    RunComparison runs{reference, other, {}, {Tr::tr("All together")}};
    std::vector<Mismatch> allMatched;
    std::vector<Mismatch> allReferenceFloor;
    std::vector<Mismatch> allOtherFloor;
    const auto tally = [](const std::vector<Mismatch>& matched, std::vector<Mismatch>& all) {
        all.insert(all.end(), matched.begin(), matched.end());
        return distanceOf(matched);
    };
    for (const Subject& subject : evidence.subjects) {
        SubjectRequests requests = loadRequests(database, evidence, subject, other.source);
        if (reference.source != other.source)
            keepShared(requests, loadRequests(database, evidence, subject, reference.source));
        const auto passesOf = [&](const RunId& run) {
            progress.step(0, 0);
            AnswerReader reader(database, evidence.sources().at(run.source));
            return Passes{reader.read(requests.table), reader.read(requests.table, secondPass)};
        };
        const Passes one = passesOf(reference);
        const Passes two = passesOf(other);
        const std::vector<Mismatch> matched =
            matchAnswers(requests, one.in(reference.pass), two.in(other.pass));
        if (matched.empty())
            continue;
        SubjectComparison compared{
            subject.title, requests.partial || one.lacksSome(reference.pass) || two.lacksSome(other.pass),
            tally(matched, allMatched), tally(floorOn(requests, one, matched), allReferenceFloor),
            tally(floorOn(requests, two, matched), allOtherFloor)};
        compared.measures = subject.battery.isEmpty()
                                ? taskMeasures(database, evidence.findings,
                                               *evidence.findings.design.task(subject.task), runs, progress)
                                : batteryMeasures(evidence, subject.battery, runs);
        compared.link =
            addListing(runs.listings, listMismatches(database, requests, matched,
                                                     {runTitle(evidence, reference), one.in(reference.pass)},
                                                     {runTitle(evidence, other), two.in(other.pass)}));
        runs.overall.partial |= compared.partial;
        runs.subjects << compared;
    }
    runs.overall.distance = distanceOf(allMatched);
    runs.overall.referenceFloor = distanceOf(allReferenceFloor);
    runs.overall.otherFloor = distanceOf(allOtherFloor);
    if (reference.source != other.source)
        runs.fairness = fairnessOf(database, evidence, reference.source, other.source, progress);
    return runs;
}

} // namespace twinscope::reliability
