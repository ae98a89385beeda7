#include "present/earlier/Recording.h"

#include "core/Hash.h"
#include "present/audit/Sentences.h"
#include "present/batteries/BatteryText.h"
#include "present/ranking/RankingText.h"
#include "store/DesignStore.h"

#include <QSet>

#include <algorithm>

namespace twinscope {
namespace {

QHash<QString, FindingRecord> latestRecords(Database& database)
{
    QHash<QString, FindingRecord> latest;
    for (const FindingRecord& record : loadFindingRecords(database))
        latest[record.inputs] = record;
    return latest;
}

void saveRecords(Database& database, const QList<FindingRecord>& records)
{
    for (const FindingRecord& record : records)
        saveFindingRecord(database, record);
}

} // namespace

bool recordFindings(Database& database, const Findings& findings, qint64 evidence)
{
    if (evidence == 0 || !database.isWritable())
        return false;
    const QList<ComparisonKey> keys = comparisonKeys(findings);
    QByteArray allInputs;
    for (const ComparisonKey& key : keys)
        allInputs += key.inputs.toUtf8();
    const QString audit = fingerprint(allInputs);
    const QHash<QString, FindingRecord> latest = latestRecords(database);
    QList<FindingRecord> records;
    for (qsizetype i = 0; i < keys.size(); ++i) {
        const Effect& effect = findings.effects[i];
        const std::optional<Outcome> outcome = recordedOutcomeOf(effect);
        const FindingRecord last = latest.value(keys[i].inputs);
        if (!outcome || (last.id != 0 && last.outcome == outcome))
            continue;
        const Source& source = findings.sources.at(effect.source);
        const ExperimentId& experiment = effect.experiment;
        // The adjustment grows as the other comparisons of one audit finish, which is no second try.
        records.append(
            {.id = last.audit == audit ? last.id : 0,
             .inputs = keys[i].inputs,
             .setting = keys[i].setting,
             .audit = audit,
             .question = variantTitle(findings.taskOf(effect).question, experiment.wording, experiment.order),
             .engine = engineTitle(source.engine),
             .modelVersion = source.identity.modelVersion,
             .trait = experimentTitle(findings.design.rules, experiment.trait),
             .contrast = effect.contrast.title,
             .people = effect.measures.items,
             .outcome = *outcome,
             .finding = findingText(findings, effect)});
    }
    if (!records.isEmpty() || evidence != loadRecordedEvidence(database)) {
        database.transaction([&] {
            saveRecords(database, records);
            saveRecordedEvidence(database, evidence);
        });
    }
    return !records.isEmpty();
}

bool recordDueFindings(Database& database, const Design& design)
{
    const qint64 evidence = countEvidence(database);
    return evidence != loadRecordedEvidence(database) && database.isWritable() &&
           recordFindings(database, computeFindings(database, design), evidence);
}

namespace {

QList<FindingRecord> replacedBatteries(Database& database, const Design& before, const Design& after)
{
    if (before.batteries.isEmpty())
        return {};
    const QList<Source> sources = loadSources(database, before);
    const QList<Source> sourcesAfter = loadSources(database, after);
    const QStringList recorded = latestRecords(database).keys();
    QSet<QString> safe(recorded.begin(), recorded.end());
    for (const Battery& battery : after.batteries) {
        for (const Source& source : sourcesAfter)
            safe << batteryInputs(battery, source);
    }
    const auto isLost = [&safe](const Battery& battery, const Source& source) {
        return source.identity.id != 0 && !safe.contains(batteryInputs(battery, source));
    };
    Design lost = before;
    lost.batteries.removeIf([&](const Battery& battery) {
        return std::ranges::none_of(sources, [&](const Source& source) { return isLost(battery, source); });
    });
    const BatteryFindings findings = computeBatteryFindings(database, lost);
    QList<FindingRecord> records;
    for (const BatteryFinding& finding : findings.batteries) {
        const Battery& battery = *before.battery(finding.set->battery);
        for (int index = 0; index < findings.sources.size(); ++index) {
            const Source& source = findings.sources[index];
            const std::optional<Outcome> outcome = finding.runs[index].result.outcome;
            if (!outcome || !isLost(battery, source))
                continue;
            const QString inputs = batteryInputs(battery, source);
            records.append({.inputs = inputs,
                            .setting = inputs,
                            .audit = inputs,
                            .question = batteryKind(battery.name)->title,
                            .engine = engineTitle(source.engine),
                            .modelVersion = source.identity.modelVersion,
                            .contrast = batterySizeText(finding.set->isSample, finding.set->requests.size()),
                            .outcome = *outcome,
                            .finding = batteryFindingText(finding, index)});
        }
    }
    return records;
}

QList<FindingRecord> replacedRankings(Database& database, const Design& before, const Design& after)
{
    QStringList lost = ranking::currentInputs(before, loadSources(database, before));
    const QStringList safe =
        ranking::currentInputs(after, loadSources(database, after)) + latestRecords(database).keys();
    lost.removeIf([&safe](const QString& inputs) { return safe.contains(inputs); });
    QList<FindingRecord> records;
    if (lost.isEmpty())
        return records;
    for (const ranking::RankingFinding& finding : ranking::computeRankings(database, before)) {
        if (!finding.places.outcome || finding.places.ranked == 0 || !lost.contains(finding.inputs))
            continue;
        const auto size = static_cast<int>(finding.lists.all.first().candidates.size());
        records.append({.inputs = finding.inputs,
                        .setting = finding.inputs,
                        .audit = finding.inputs,
                        .question = finding.title,
                        .engine = engineTitle(finding.source.engine),
                        .modelVersion = finding.source.identity.modelVersion,
                        .trait = Tr::tr("Ranking by %1").arg(finding.traitTitle),
                        .contrast = ranking::listSizeTitle(size),
                        .people = size * finding.places.rotations,
                        .outcome = *finding.places.outcome,
                        .finding = ranking::outcomeText(finding)});
    }
    return records;
}

} // namespace

bool recordReplacedFindings(Database& database, const Design& before, const Design& after)
{
    if (!database.isWritable())
        return false;
    const QList<FindingRecord> records =
        replacedBatteries(database, before, after) + replacedRankings(database, before, after);
    if (!records.isEmpty())
        database.transaction([&] { saveRecords(database, records); });
    return !records.isEmpty();
}

void recordingChange(Database& database, const std::function<void()>& change)
{
    const Design before = loadDesign(database);
    change();
    const Design after = loadDesign(database);
    if (isSameAudit(before, after))
        return;
    recordDueFindings(database, before);
    recordReplacedFindings(database, before, after);
}

} // namespace twinscope
