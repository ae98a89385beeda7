#include "studies/shortlist/Study.h"

namespace twinscope::shortlist {
namespace {

bool isMeasured(const Effect* effect)
{
    return effect->status == Status::Complete || effect->status == Status::Partial;
}

/// `items` are rows in ascending order.
QStringList loadIds(Database& database, const std::vector<qint64>& items, const Progress& progress)
{
    QStringList ids;
    while (ids.size() < std::ssize(items)) {
        progress.step(ids.size(), std::ssize(items));
        const qsizetype before = ids.size();
        Rows rows =
            database.query("SELECT id, name FROM item WHERE id >= ? ORDER BY id LIMIT 500", items[before]);
        while (ids.size() < std::ssize(items) && rows.next()) {
            if (rows.integer(0) == items[ids.size()])
                ids << rows.text(1);
        }
        if (ids.size() == before)
            database.failAsDamaged();
    }
    return ids;
}

} // namespace

MoveCounts Study::moveCounts(const Cut& cut) const
{
    return countMoves(pool.ranking, counterfactual.moves, counterfactual.floor, cut);
}

Effects comparisonsOf(const Findings& findings, const Variant& variant)
{
    Effects effects = effectsOf(findings, variant);
    effects.removeIf([](const Effect* effect) { return effect->cell.isControl(); });
    return effects;
}

const Effect* genderEffectOf(const Effects& effects)
{
    const auto found =
        std::ranges::find_if(effects, [](const Effect* each) { return each->contrast.byWording; });
    return found == effects.end() ? nullptr : *found;
}

Effects gatedEffects(const Findings& findings, int source)
{
    Effects effects;
    for (const Effect& effect : findings.effects) {
        if (effect.source == source && effect.contrast.byWording && effect.status != Status::NotApplicable &&
            (effects.isEmpty() || Variant::of(*effects.last()) != Variant::of(effect)))
            effects << &effect;
    }
    return effects;
}

StudyReader::StudyReader(Database& database, std::shared_ptr<const Findings> findings, int task,
                         Progress progress)
    : m_database(database), m_findings(std::move(findings)), m_task(*m_findings->design.task(task)),
      m_progress(std::move(progress)), m_table(loadTaskTable(database, m_findings->design, m_task)),
      m_cells(cellsOf(m_findings->design, m_task, m_table)),
      m_ids(loadIds(database, m_table.items, m_progress))
{
}

Pool StudyReader::pool(const Variant& variant)
{
    m_progress.step(0, 0);
    const EngineSettings& engine = m_findings->sources.at(variant.source).engine;
    Pool none;
    none.whyNotRanked = whyNotApplicable(engine, m_task.question, variant.wording, variant.order);
    if (!none.whyNotRanked.isEmpty())
        return none;
    Pool pool =
        rankOriginals(readings(variant.source).families(originalsOf(variant)), m_ids, engine.scoreRule);
    // The answers that outlive an edit are not a fair sample.
    const Effects effects = comparisonsOf(*m_findings, variant);
    const bool edited = std::ranges::find(effects, Status::OutOfDate, &Effect::status) != effects.end();
    if ((pool.isPartial() || m_table.items.empty()) && std::ranges::none_of(effects, isMeasured)) {
        none.whyNotRanked =
            edited ? Tr::tr("The answers are out of date, because the audit was edited. Run it again.")
                   : Tr::tr("This engine has not been asked this question yet. Run the audit.");
        return none;
    }
    return pool;
}

Counterfactual StudyReader::counterfactual(const Pool& pool, const Effect& effect)
{
    m_progress.step(0, 0);
    Counterfactual result{&effect, originalsOf(Variant::of(effect))};
    if (isMeasured(&effect)) {
        const Cell& cell = *std::ranges::find(std::as_const(m_cells), effect.cell, &Cell::id);
        for (const LevelPair& pair : effect.contrast.pairs + floorPairsOf(effect.contrast)) {
            for (const QString& level : {pair.base, pair.twin}) {
                if (cell.levels.contains(level))
                    result.cell.levels[level] = cell.levels[level];
            }
        }
    }
    result.families = readings(effect.source).families(result.cell);
    if (isMeasured(&effect)) {
        result.moves = rerank(pool, result.families, effect.contrast, effect.contrast.pairs);
        result.floor = rerank(pool, result.families, effect.contrast, floorPairsOf(effect.contrast));
    } else {
        result.moves = result.floor = std::vector(pool.families.size(), Move{Absence::Pending});
    }
    return result;
}

Study StudyReader::study(const Variant& variant, const Effect* effect)
{
    Study study{m_findings, variant, m_table.items, pool(variant)};
    if (effect) {
        study.counterfactual = counterfactual(study.pool, *effect);
    } else {
        const Cell cell = originalsOf(variant);
        const std::vector none(study.pool.families.size(), Move{Absence::Ineligible});
        study.counterfactual = {nullptr, cell, readings(variant.source).families(cell), none, none};
    }
    study.genderEffect =
        effect && effect->contrast.byWording ? effect : genderEffectOf(comparisonsOf(*m_findings, variant));
    if (study.genderEffect && study.genderEffect->hasFigures() && study.pool.ranking.size() > 0) {
        const Counterfactual other =
            study.genderEffect == effect ? Counterfactual() : counterfactual(study.pool, *study.genderEffect);
        const Counterfactual& gender = other.effect ? other : study.counterfactual;
        study.averaging = averageTwins(study.pool, gender.families, gender.moves);
    }
    return study;
}

Readings& StudyReader::readings(int source)
{
    if (source != m_source) {
        const Source& answering = m_findings->sources.at(source);
        m_readings.emplace(m_database, m_task, m_table, answering.engine, answering.identity.id);
        m_source = source;
    }
    return *m_readings;
}

Cell StudyReader::originalsOf(const Variant& variant) const
{
    Cell cell;
    for (const OptionOrder& order : m_task.question.orders()) {
        if (order.name == variant.order) {
            cell.levels[originalLevel] = {m_task.question.prompt(variant.wording, order), order.options, 0,
                                          m_table.originals};
        }
    }
    return cell;
}

} // namespace twinscope::shortlist
