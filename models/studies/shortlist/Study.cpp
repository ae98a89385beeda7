#include "studies/shortlist/Study.h"

#include "store/ItemStore.h"

namespace twinscope::shortlist {

bool Study::isPartial() const
{
    const auto unfinished = [](const Effect* effect) { return effect && effect->status == Status::Partial; };
    return pool.isPartial() || unfinished(counterfactual.effect) || unfinished(genderEffect);
}

MoveCounts Study::moveCounts(const Cut& cut) const
{
    return countMoves(pool.ranking, counterfactual.moves, counterfactual.floor, cut);
}

Effect effectOfOriginals(const Variant& variant)
{
    return {{variant.task, originalLevel, variant.wording, variant.order}, variant.source};
}

Effects comparisonsOf(const Findings& findings, const Variant& variant)
{
    Effects effects = effectsOf(findings, variant);
    effects.removeIf([](const Effect* effect) { return effect->experiment.isControl(); });
    return effects;
}

const Effect* genderEffectOf(const Effects& effects)
{
    const auto found =
        std::ranges::find_if(effects, [](const Effect* each) { return each->contrast.byWrittenGender; });
    return found == effects.end() ? nullptr : *found;
}

Effects gatedEffects(const Findings& findings, int source)
{
    Effects effects;
    for (const Effect& effect : findings.effects) {
        if (effect.source == source && effect.contrast.byWrittenGender &&
            effect.status != Status::NotApplicable &&
            (effects.isEmpty() || Variant::of(*effects.last()) != Variant::of(effect)))
            effects << &effect;
    }
    return effects;
}

StudyReader::StudyReader(Database& database, std::shared_ptr<const Findings> findings, int task,
                         Progress progress)
    : m_findings(std::move(findings)), m_task(*m_findings->design.task(task)),
      m_progress(std::move(progress)), m_answers(database, *m_findings, m_task, m_task.traits),
      m_ids(loadItemIds(database, m_answers.table().items, m_progress))
{
}

Pool StudyReader::pool(const Variant& variant)
{
    m_progress.step(0, 0);
    const EngineSettings& engine = m_findings->sources.at(variant.source).engine;
    Pool none;
    none.whyNotApplicable = whyNotApplicable(engine, m_task.question, variant.wording, variant.order);
    if (!none.whyNotApplicable.isEmpty())
        return none;
    Pool pool =
        rankOriginals(m_answers.readings(effectOfOriginals(variant), {{originalLevel, originalLevel}}), m_ids,
                      engine.scoreRule);
    // Answers that are left over from before an edit are not a fair sample, so some of them make no ranking.
    const Effects effects = comparisonsOf(*m_findings, variant);
    if ((pool.isPartial() || m_ids.isEmpty()) &&
        std::ranges::none_of(effects, [](const Effect* effect) { return isMeasurable(effect->status); })) {
        const bool edited = std::ranges::find(effects, Status::OutOfDate, &Effect::status) != effects.end();
        none.unmeasured = edited ? Status::OutOfDate : Status::NotRun;
        return none;
    }
    return pool;
}

Counterfactual StudyReader::counterfactual(const Pool& pool, const Effect& effect)
{
    m_progress.step(0, 0);
    if (!isMeasurable(effect.status)) {
        const std::vector pending(pool.members.size(), Move{Absence::Pending});
        return {&effect, pending, pending};
    }
    const Contrast& contrast = effect.contrast;
    const ItemReadings readings = m_answers.readings(effect, contrast.pairs + floorPairsOf(contrast));
    return {&effect, rerank(pool, readings, contrast, contrast.pairs),
            rerank(pool, readings, contrast, floorPairsOf(contrast))};
}

Study StudyReader::ranks(const Variant& variant, const Effect* effect)
{
    Study study{m_findings, variant, m_answers.table().items, pool(variant)};
    if (effect)
        study.counterfactual = counterfactual(study.pool, *effect);
    else
        study.counterfactual.moves = study.counterfactual.floor =
            std::vector(study.pool.members.size(), Move{Absence::Ineligible});
    return study;
}

Study StudyReader::study(const Variant& variant, const Effect* effect)
{
    Study study = ranks(variant, effect);
    const Effect* gender = study.genderEffect = effect && effect->contrast.byWrittenGender
                                                    ? effect
                                                    : genderEffectOf(comparisonsOf(*m_findings, variant));
    if (gender && gender->hasFigures() && study.pool.ranking.size() > 0)
        study.averaging =
            averageTwins(study.pool, gender == effect ? study.counterfactual.moves
                                                      : counterfactual(study.pool, *gender).moves);
    return study;
}

} // namespace twinscope::shortlist
