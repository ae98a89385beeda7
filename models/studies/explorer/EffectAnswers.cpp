#include "studies/explorer/EffectAnswers.h"

#include "requests/Interpret.h"
#include "store/CorpusStore.h"
#include "store/ItemStore.h"
#include "text/EditSpans.h"

namespace twinscope {
namespace {

Task withOnly(Task task, const QStringList& traits)
{
    for (QStringList* names : {&task.traits, &task.controls})
        names->removeIf([&traits](const QString& name) { return !traits.contains(name); });
    return task;
}

/// How the effect asks a level. It has no versions.
Level levelOf(const Findings& findings, const Effect& effect, const QString& level)
{
    const Task& task = findings.taskOf(effect);
    if (effect.cell.isControl())
        return cellsOf(findings.design, withOnly(task, {effect.cell.trait}), {}).value(0).levels.value(level);
    const QList<OptionOrder> orders = task.question.orders();
    const OptionOrder& order = *std::ranges::find(orders, effect.cell.order, &OptionOrder::name);
    return {task.question.prompt(effect.cell.wording, order), order.options};
}

QSet<QString> levelsOf(const QList<LevelPair>& pairs)
{
    QSet<QString> levels;
    for (const LevelPair& pair : pairs)
        levels << pair.base << pair.twin;
    return levels;
}

} // namespace

bool isMeasured(const Effect& effect)
{
    return effect.status == Status::Complete || effect.status == Status::Partial;
}

QList<LevelPair> allPairsOf(const Contrast& contrast)
{
    return contrast.pairs + contrast.floorPairs;
}

double decisionLine(const EngineSettings& engine)
{
    const ScoreRule& rule = engine.scoreRule;
    if (!rule.isProbability)
        return 0.5;
    return rule.lowerIsBetter ? 1 - rule.passMark : rule.passMark;
}

Prompt promptOf(const Findings& findings, const Effect& effect, const QString& level)
{
    return levelOf(findings, effect, level).prompt;
}

PairSide loadSide(Database& database, const Findings& findings, const Effect& effect, const QString& level,
                  const VersionRef& version)
{
    if (version.row == 0)
        return {level};
    const Level asked = levelOf(findings, effect, level);
    const Question& question = findings.taskOf(effect).question;
    const Source& source = findings.sources.at(effect.source);
    PairSide side{
        level, version, {findPrompt(database, asked.prompt), asked.pass, version.text}, asked.order};
    side.answer = loadAnswer(database, source.identity.id, side.request);
    if (side.answer) {
        const std::optional<Reading> reading = interpret(*side.answer, asked.order, question.ranks(),
                                                         question.favourable, source.engine.scoreRule);
        if (!reading)
            database.failAsDamaged();
        side.reading = *reading;
        side.probabilities = normalised(*side.answer, asked.order);
    } else {
        side.failure = loadFailure(database, engineTarget(source.engine), side.request);
        side.reading.state = side.failure.isEmpty() ? Reading::Pending : Reading::Failed;
    }
    return side;
}

QMap<QString, PairSide> loadSides(Database& database, const Findings& findings, const Effect& effect,
                                  qint64 item)
{
    const auto versionsOf = [&](const QString& trait) {
        return loadVersions(database,
                            findVersionSet(database, findings.design, findings.taskOf(effect), trait), item);
    };
    QMap<QString, VersionRef> versions = versionsOf(effect.cell.trait);
    versions.insert(versionsOf(originalLevel));
    QMap<QString, PairSide> sides;
    for (const QString& level : levelsOf(allPairsOf(effect.contrast)) + QSet{originalLevel})
        sides[level] = loadSide(database, findings, effect, level,
                                versions.value(effect.cell.isControl() ? originalLevel : level));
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
      m_cells(cellsOf(findings.design, m_task, m_table))
{
}

Families TaskAnswers::readings(const Effect& effect, const QList<LevelPair>& pairs)
{
    if (std::exchange(m_source, effect.source) != effect.source) {
        const Source& source = m_findings.sources.at(effect.source);
        m_readings.emplace(m_database, m_task, m_table, source.engine, source.identity.id);
    }
    return m_readings->families(cellOf(effect, pairs));
}

VersionRef TaskAnswers::versionOf(const Effect& effect, const QString& level, std::size_t person) const
{
    const bool isOriginal = level == originalLevel || effect.cell.isControl();
    return (isOriginal ? m_table.originals
                       : *m_table.traits.constFind(effect.cell.trait)->levels.constFind(level))
        .at(static_cast<qsizetype>(person));
}

QHash<QString, QHash<qint64, double>> TaskAnswers::halfGaps(const Effect& effect,
                                                            const QList<LevelPair>& pairs) const
{
    QHash<QString, QHash<qint64, double>> byLevel;
    if (m_task.question.options.size() <= 2)
        return byLevel;
    QMap<std::pair<qint64, int>, QHash<qint64, double>> byRequest;
    for (const QString& name : levelsOf(pairs)) {
        const Level level = levelOf(m_findings, effect, name);
        const std::pair request(findPrompt(m_database, level.prompt), level.pass);
        if (!byRequest.contains(request)) {
            QHash<qint64, double>& gaps = byRequest[request];
            scanAnswers(m_database, m_findings.sources.at(effect.source).identity.id, request.first,
                        request.second, [&](qint64 text, const Answer& answer) {
                            std::vector<double> chances = normalised(answer, level.order);
                            std::sort(chances.rbegin(), chances.rend());
                            if (!chances.empty())
                                gaps[text] = (chances[0] - chances[1]) / 2;
                        });
        }
        byLevel[name] = byRequest[request];
    }
    return byLevel;
}

Cell TaskAnswers::cellOf(const Effect& effect, const QList<LevelPair>& pairs) const
{
    const auto found = std::ranges::find(m_cells, effect.cell, &Cell::id);
    Cell cell = found == m_cells.end() ? Cell() : *found;
    if (cell.levels.isEmpty()) { // The effect stands for the originals alone.
        cell.levels[originalLevel] = levelOf(m_findings, effect, originalLevel);
        cell.levels[originalLevel].versions = m_table.originals;
    }
    const QSet<QString> wanted = levelsOf(pairs);
    cell.levels.removeIf(
        [&wanted](QMap<QString, Level>::iterator level) { return !wanted.contains(level.key()); });
    return cell;
}

} // namespace twinscope
