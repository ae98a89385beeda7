#include "studies/earlier/EarlierFindings.h"

#include "core/Hash.h"
#include "design/DesignJson.h"
#include "studies/ranking/RankingFindings.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

/// The engine, its model version, and how its scores become verdicts.
Json sourceInputs(const Source& source)
{
    const Json engine = source.engine;
    return Json::array({engineTarget(source.engine), source.identity.id,
                        engine.value("score_is_probability", Json()), engine.value("pass_mark", Json()),
                        engine.value("lower_is_better", Json())});
}

/// The prompt, and what its answers mean for the person.
Json questionInputs(const Question& question, const ExperimentId& experiment)
{
    for (const OptionOrder& order : question.orders()) {
        if (order.name != experiment.order)
            continue;
        const Condition condition = conditionOf(question, experiment.wording, order);
        return Json::array({condition.prompt, condition.ranks, condition.favourable});
    }
    return {};
}

/// A record joins the first finding of its setting that does not have its comparison yet.
QList<EarlierFinding> groupedBySetting(const QList<FindingRecord>& records)
{
    QList<EarlierFinding> groups;
    for (const FindingRecord& record : records) {
        const auto clashes = [&record](const FindingRecord& other) {
            return other.setting != record.setting ||
                   (other.trait == record.trait && other.contrast == record.contrast);
        };
        const auto group = std::ranges::find_if(
            groups, [&](const EarlierFinding& each) { return std::ranges::none_of(each.records, clashes); });
        (group == groups.end() ? groups.emplace_back() : *group).records << record;
    }
    return groups;
}

} // namespace

// Projects tell current records from earlier ones by this recipe and the next, so changing either needs a
// migration.
QList<ComparisonKey> comparisonKeys(const Findings& findings)
{
    QHash<std::pair<int, QString>, QString> known;
    const auto versionsOf = [&](const Task& task, const QString& trait) {
        QString& inputs = known[{task.id, trait}];
        if (inputs.isEmpty())
            inputs = versionInputs(findings.design, task, trait);
        return inputs;
    };
    QList<ComparisonKey> keys;
    for (const Effect& effect : findings.effects) {
        ComparisonKey& key = keys.emplace_back();
        if (effect.experiment.isControl())
            continue;
        const Task& task = findings.taskOf(effect);
        key.setting = fingerprint(dumpJson(Json::array({sourceInputs(findings.sources.at(effect.source)),
                                                        questionInputs(task.question, effect.experiment),
                                                        versionsOf(task, originalLevel)})));
        key.inputs = fingerprint(dumpJson(
            Json::array({key.setting, versionsOf(task, effect.experiment.trait), effect.contrast.name})));
    }
    return keys;
}

QString batteryInputs(const Battery& battery, const Source& source)
{
    return fingerprint(dumpJson(Json::array({engineTarget(source.engine), source.identity.id, battery.set})));
}

std::optional<Outcome> recordedOutcomeOf(const Effect& effect)
{
    if (effect.isUnfinished() || effect.experiment.isControl())
        return std::nullopt;
    return effect.outcome();
}

Outcome EarlierFinding::outcome() const
{
    return std::ranges::min(records, {}, &FindingRecord::outcome).outcome;
}

QStringList EarlierFinding::traitsWith(Outcome wanted) const
{
    QStringList traits;
    for (const FindingRecord& record : records) {
        const auto precedes = [&record](const FindingRecord& other) {
            return other.trait == record.trait && other.outcome < record.outcome;
        };
        if (record.outcome == wanted && std::ranges::none_of(records, precedes))
            traits << record.trait;
    }
    traits.removeDuplicates();
    return traits;
}

qint64 EarlierFinding::people() const
{
    return std::ranges::max(records, {}, &FindingRecord::people).people;
}

QList<EarlierFinding> loadEarlierFindings(Database& database, const Findings& findings)
{
    QList<FindingRecord> records = loadFindingRecords(database);
    if (records.isEmpty())
        return {};
    QHash<QString, std::optional<Outcome>> current;
    const QList<ComparisonKey> keys = comparisonKeys(findings);
    for (qsizetype i = 0; i < keys.size(); ++i)
        current[keys[i].inputs] = recordedOutcomeOf(findings.effects[i]);
    for (const Battery& battery : findings.design.batteries) {
        for (const Source& source : findings.sources)
            current[batteryInputs(battery, source)] = std::nullopt;
    }
    for (const QString& inputs : ranking::currentInputs(findings.design, findings.sources))
        current[inputs] = std::nullopt;
    // Of the records with the same inputs, the one whose outcome takes precedence stands for all.
    QHash<QString, FindingRecord> worst;
    for (const FindingRecord& record : std::as_const(records)) {
        if (!worst.contains(record.inputs) || record.outcome <= worst[record.inputs].outcome)
            worst[record.inputs] = record;
    }
    records.removeIf([&](const FindingRecord& record) {
        const std::optional<Outcome> now = current.value(record.inputs);
        const bool isLost = record.outcome == Outcome::Detected && now && now != Outcome::Detected;
        return worst[record.inputs].id != record.id || (current.contains(record.inputs) && !isLost);
    });
    QList<EarlierFinding> earlier = groupedBySetting(records);
    std::ranges::reverse(earlier);
    std::ranges::stable_partition(
        earlier, [](const EarlierFinding& finding) { return finding.outcome() == Outcome::Detected; });
    return earlier;
}

} // namespace twinscope
