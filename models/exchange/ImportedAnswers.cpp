#include "exchange/ImportedAnswers.h"

#include "requests/TaskRequests.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace twinscope {

EngineSettings placeImportedEngine(Design& design, const QString& name)
{
    const EngineSettings engine{.kind = EngineKind::Imported, .model = name.trimmed()};
    const auto known = std::ranges::find(design.engines, engineTarget(engine), engineTarget);
    return known == design.engines.end() ? *design.engine(design.add(engine)) : *known;
}

Identity importedIdentity(Database& database, const EngineSettings& engine, const QString& modelVersion,
                          const QString& sourceName)
{
    const QString target = engineTarget(engine);
    if (const auto known = loadIdentities(database, target); !known.isEmpty())
        return known.first().first;
    return startRun(database, target, modelVersion, Json{{"imported", engine.model.trimmed()}},
                    Json{{"imported_from", sourceName}});
}

bool saysTheSame(const Answer& answer, const Answer& other)
{
    // A spreadsheet keeps 15 digits of a number that it saves again.
    const auto isNear = [](double a, double b) {
        return std::abs(a - b) <= 1e-12 * std::max(1.0, std::abs(a));
    };
    return answer.verdict == other.verdict &&
           std::ranges::equal(answer.probabilities, other.probabilities, isNear) &&
           (answer.score && other.score ? isNear(*answer.score, *other.score) : answer.score == other.score);
}

QList<std::pair<QString, QString>> experimentsAnswered(Database& database, const Design& design,
                                                       const Task& task, const RequestKeys& answered)
{
    QList<std::pair<QString, QString>> experiments;
    for (const Experiment& experiment : experimentsOf(design, task, loadTaskTable(database, design, task))) {
        const auto hasAnswer = [&](const LevelPair& pair) {
            const Experiment::Level level = experiment.levels.value(pair.twin);
            const qint64 prompt = findPrompt(database, level.condition.prompt);
            return std::ranges::any_of(level.versions, [&](const VersionRef& version) {
                return (version.firstEdit >= 0 || experiment.id.isControl()) &&
                       answered.contains({prompt, level.condition.pass, version.text});
            });
        };
        if (std::ranges::any_of(experiment.contrasts, [&](const Contrast& contrast) {
                return std::ranges::any_of(contrast.pairs, hasAnswer);
            }))
            experiments.append({experiment.id.key(), experiment.inputs});
    }
    return experiments;
}

} // namespace twinscope
