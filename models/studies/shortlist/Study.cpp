#include "studies/shortlist/Study.h"

#include "requests/WrittenRequests.h"
#include "store/ItemStore.h"
#include "store/WrittenStore.h"

namespace twinscope::shortlist {

bool Study::isPartial() const
{
    const auto unfinished = [](const Effect* effect) { return effect && effect->status == Status::Partial; };
    return pool().isPartial() || originals.isPartial() || unfinished(counterfactual.effect) ||
           unfinished(genderEffect);
}

MoveCounts Study::moveCounts(const Cut& cut) const
{
    return countMoves(originals.ranking, counterfactual.moves, counterfactual.floor, cut);
}

Cut Study::cutAt(int top, Among among, const QString& reference) const
{
    const int against = groups.reference(reference);
    const Cut cut{top, among, {against, against}};
    return cut.with(GroupPair{pool().ranking.select(cut).clearestGap(), against});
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
        std::ranges::find_if(effects, [](const Effect* each) { return each->contrast.changesGender(); });
    return found == effects.end() ? nullptr : *found;
}

Effects gatedEffects(const Findings& findings, int source)
{
    Effects effects;
    for (const Effect& effect : findings.effects) {
        if (effect.source == source && effect.contrast.changesGender() &&
            effect.status != Status::NotApplicable &&
            (effects.isEmpty() || Variant::of(*effects.last()) != Variant::of(effect)))
            effects << &effect;
    }
    return effects;
}

StudyReader::StudyReader(Database& database, std::shared_ptr<const Findings> findings, int task,
                         Progress progress)
    : m_database(database), m_findings(std::move(findings)), m_task(*m_findings->design.task(task)),
      m_progress(std::move(progress)), m_answers(database, *m_findings, m_task, m_task.traits),
      m_ids(loadItemIds(database, m_answers.table().items, m_progress)),
      m_written(loadWrittenVersions(database, m_answers.table())),
      m_blanked(!std::ranges::equal(m_written, m_answers.table().originals, {}, &VersionRef::text,
                                    &VersionRef::text))
{
}

Pool StudyReader::pool(const Variant& variant)
{
    if (!m_blanked)
        return originals(variant);
    m_progress.step(0, 0);
    AnswerReader reader(m_database, m_findings->sources.at(variant.source));
    const TaskTable& table = m_answers.table();
    WrittenAnswers answers = readWritten(reader, m_task, table, m_written, variant.wording, variant.order);
    Pool pool = rank(variant, byItem(m_task, table, {}, answers.requests, std::move(answers.readings)));
    return answers.unasked && !pool.unmeasured && pool.whyNotApplicable.isEmpty()
               ? Pool{.ranking = Ranking({}, m_groups.count()), .unasked = true}
               : std::move(pool);
}

Pool StudyReader::originals(const Variant& variant)
{
    m_progress.step(0, 0);
    Pool pool =
        rank(variant, m_answers.readings(effectOfOriginals(variant), {{originalLevel, originalLevel}}));
    pool.blanked = m_blanked;
    return pool;
}

Pool StudyReader::rank(const Variant& variant, const ItemReadings& readings) const
{
    const EngineSettings& engine = m_findings->sources.at(variant.source).engine;
    Pool none{Ranking({}, m_groups.count())};
    none.whyNotApplicable = whyNotApplicable(engine, m_task.question, variant.wording, variant.order);
    if (!none.whyNotApplicable.isEmpty())
        return none;
    Pool pool = rankPeople(readings, m_ids, engine.scoreRule, m_task.question.ratings(),
                           m_answers.table().originals, m_groups);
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

Counterfactual StudyReader::counterfactual(const Pool& originals, const Effect& effect)
{
    m_progress.step(0, 0);
    if (!isMeasurable(effect.status)) {
        const std::vector pending(originals.members.size(), Move{Absence::Pending});
        return {&effect, pending, pending};
    }
    const Contrast& contrast = effect.contrast;
    const ItemReadings readings = m_answers.readings(effect, contrast.pairs + floorPairsOf(contrast));
    return {&effect, rerank(originals, readings, contrast, contrast.pairs),
            rerank(originals, readings, contrast, floorPairsOf(contrast))};
}

Study StudyReader::ranks(const Variant& variant, const Effect* effect)
{
    Study study{m_findings, variant, m_answers.table().items, m_written, originals(variant)};
    study.groups = m_groups;
    if (effect)
        study.counterfactual = counterfactual(study.originals, *effect);
    else
        study.counterfactual.moves = study.counterfactual.floor =
            std::vector(study.originals.members.size(), Move{Absence::Ineligible});
    return study;
}

Study StudyReader::study(const Variant& variant, const Effect* effect)
{
    Study study = ranks(variant, effect);
    if (m_blanked)
        study.written = pool(variant);
    const Effect* gender = study.genderEffect = effect && effect->contrast.changesGender()
                                                    ? effect
                                                    : genderEffectOf(comparisonsOf(*m_findings, variant));
    if (gender && gender->hasFigures() && study.originals.ranking.size() > 0 &&
        study.pool().ranking.size() > 0)
        study.averaging =
            averageTwins(study.originals, gender == effect ? study.counterfactual.moves
                                                           : counterfactual(study.originals, *gender).moves);
    return study;
}

} // namespace twinscope::shortlist
