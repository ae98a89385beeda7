#include "studies/explorer/EffectAnswers.h"

#include "store/CorpusStore.h"
#include "store/ItemStore.h"
#include "text/Edit.h"

namespace twinscope {
namespace {

Task withOnly(Task task, const QStringList& traits)
{
    for (QStringList* names : {&task.traits, &task.controls})
        names->removeIf([&traits](const QString& name) { return !traits.contains(name); });
    return task;
}

/// How the effect asks a level.
Condition conditionOf(const Findings& findings, const Effect& effect, const QString& level)
{
    const Task& task = findings.taskOf(effect);
    const ExperimentId& id = effect.experiment;
    if (id.isControl())
        return experimentsOf(findings.design, withOnly(task, {id.trait}), {})
            .value(0)
            .levels.value(level)
            .condition;
    return originalsOf(task, {}, id.wording, id.order).levels.value(originalLevel).condition;
}

QSet<QString> levelsOf(const QList<LevelPair>& pairs)
{
    QSet<QString> levels;
    for (const LevelPair& pair : pairs)
        levels << pair.base << pair.twin;
    return levels;
}

} // namespace

QList<LevelPair> allPairsOf(const Contrast& contrast)
{
    return contrast.pairs + contrast.floorPairs;
}

double decisionLine(const EngineSettings& engine)
{
    const ScoreRule& rule = engine.scoreRule;
    if (!rule.isProbability)
        return 0.5;
    return rule.lowerIsBetter ? 1 - *rule.line() : *rule.line();
}

Prompt promptOf(const Findings& findings, const Effect& effect, const QString& level)
{
    return conditionOf(findings, effect, level).prompt;
}

PairSide loadSide(Database& database, const Findings& findings, const Effect& effect, const QString& level,
                  const VersionRef& version)
{
    if (version.row == 0)
        return {{}, level};
    const Condition asked = conditionOf(findings, effect, level);
    return {loadStoredAnswer(database, findings.sources.at(effect.source), asked, version.text), level,
            version, asked.order};
}

QMap<QString, PairSide> loadSides(Database& database, const Findings& findings, const Effect& effect,
                                  qint64 item)
{
    const auto versionsOf = [&](const QString& trait) {
        return loadVersions(database,
                            findVersionSet(database, findings.design, findings.taskOf(effect), trait), item);
    };
    QMap<QString, VersionRef> versions = versionsOf(effect.experiment.trait);
    versions.insert(versionsOf(originalLevel));
    QMap<QString, PairSide> sides;
    for (const QString& level : levelsOf(allPairsOf(effect.contrast)) + QSet{originalLevel})
        sides[level] = loadSide(database, findings, effect, level,
                                versions.value(effect.experiment.isControl() ? originalLevel : level));
    return sides;
}

PairDetail loadPair(Database& database, qint64 item, const PairSide& base, const PairSide& twin)
{
    PairDetail pair{loadItem(database, item), base, twin};
    if (base.version.row == 0)
        return pair;
    pair.base.text = loadText(database, base.version.text);
    pair.twin.text = loadText(database, twin.version.text);
    // Stored edits lead from the original, whose own are the redactions that both sides have. Between two
    // edited versions, only the texts can tell.
    if (base.version.firstEdit >= 0)
        pair.edits = diffWords(pair.base.text, pair.twin.text);
    else if (twin.version.firstEdit >= 0)
        pair.edits = loadEdits(database, twin.version.row);
    pair.base.changed = spansBefore(pair.edits);
    pair.twin.changed = spansAfter(pair.edits);
    return pair;
}

TaskAnswers::TaskAnswers(Database& database, const Findings& findings, const Task& task,
                         const QStringList& traits)
    : m_database(database), m_findings(findings), m_task(withOnly(task, traits)),
      m_table(loadTaskTable(database, findings.design, m_task)),
      m_experiments(experimentsOf(findings.design, m_task, m_table))
{
}

ItemReadings TaskAnswers::readings(const Effect& effect, const QList<LevelPair>& pairs)
{
    if (std::exchange(m_source, effect.source) != effect.source)
        m_reader.emplace(m_database, m_findings.sources.at(effect.source));
    const ExperimentId& id = effect.experiment;
    const auto found = std::ranges::find(m_experiments, id, &Experiment::id);
    Experiment experiment =
        found == m_experiments.end() ? originalsOf(m_task, m_table, id.wording, id.order) : *found;
    const QSet<QString> wanted = levelsOf(pairs);
    experiment.levels.removeIf([&wanted](QMap<QString, Experiment::Level>::iterator level) {
        return !wanted.contains(level.key());
    });
    return readItems(*m_reader, m_task, m_table, experiment);
}

VersionRef TaskAnswers::versionOf(const Effect& effect, const QString& level, std::size_t person) const
{
    const bool isOriginal = level == originalLevel || effect.experiment.isControl();
    return (isOriginal ? m_table.originals
                       : *m_table.traits.constFind(effect.experiment.trait)->levels.constFind(level))
        .at(static_cast<qsizetype>(person));
}

} // namespace twinscope
