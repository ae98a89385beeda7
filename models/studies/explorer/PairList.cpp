#include "studies/explorer/PairList.h"

#include "core/Hash.h"
#include "store/ItemStore.h"
#include "studies/explorer/PairBuilder.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

/// Changes whenever more of the effect's requests have been answered or have failed.
QString answerCountsOf(const Effect& effect)
{
    const Measures& measures = effect.measures;
    QString counts = QString::number(static_cast<int>(effect.status));
    for (const qint64 count : std::initializer_list<qint64>{
             measures.items, measures.failed, measures.unread, measures.floorItems, measures.flips.count,
             effect.sides.base.failed.count, effect.sides.twin.failed.count})
        counts += ' ' + QString::number(count);
    return counts;
}

QString listInputs(Database& database, const Findings& findings, const Effect& effect)
{
    const Task& task = findings.taskOf(effect);
    const Source& source = findings.sources.at(effect.source);
    const ScoreRule& rule = source.engine.scoreRule;
    QStringList levels;
    for (const LevelPair& pair : allPairsOf(effect.contrast))
        levels << pair.base << pair.twin;
    const Json inputs{pairLayoutVersion,
                      effect.experiment.key(),
                      effect.contrast.name,
                      levels.join('\n'),
                      answerCountsOf(effect),
                      findVersionSet(database, findings.design, task, originalLevel),
                      findVersionSet(database, findings.design, task, effect.experiment.trait),
                      task.sample.seed,
                      promptOf(findings, effect, originalLevel),
                      task.question.favourable,
                      task.question.ranks(),
                      source.identity.id,
                      rule.isProbability,
                      rule.passMark ? Json(*rule.passMark) : Json(),
                      rule.besideVerdicts,
                      rule.lowerIsBetter};
    return fingerprint(dumpJson(inputs));
}

} // namespace

PairList::PairList(const QString& path, const std::shared_ptr<const Findings>& findings, const Effect& effect,
                   const PairCache& cache, const Progress& progress)
    : PairTable(
          path, effect.key(),
          [&findings](Database& database, const QString& key) {
              const Effect* found = findings->find(key);
              return found ? listInputs(database, *findings, *found) : QString();
          },
          [&](Database& database) { return buildPairs(database, *findings, effect, progress); },
          effect.status == Status::Complete ? cache : PairCache(), progress),
      m_findings(findings), m_effect(effect)
{
}

bool PairList::isAbout(const Findings& findings, const Effect& effect) const
{
    return effect.key() == m_effect.key() && isSameAudit(findings.design, m_findings->design) &&
           findings.sources.at(effect.source).identity.id == source().identity.id;
}

bool PairList::isCurrent(const Findings& findings, const Effect& effect) const
{
    return isAbout(findings, effect) && answerCountsOf(effect) == answerCountsOf(m_effect);
}

QString OpenPair::titleOf(const PairSide& side) const
{
    return experimentLevelTitle(findings().design.rules, effect().experiment.trait, side.level);
}

Prompt OpenPair::promptOf(const PairSide& side) const
{
    return twinscope::promptOf(findings(), effect(), side.level);
}

Scoring OpenPair::scoring() const
{
    const Question& question = list->question();
    const QList<int> ranks = question.ranks();
    Scoring scoring{static_cast<int>(base.order.indexOf(question.favourable))};
    for (const int option : base.order)
        scoring.ranks << ranks[option];
    const QList<double> ratings = question.ratings();
    for (const int option : ratings.isEmpty() ? QList<int>() : base.order)
        scoring.ratings << ratings[option];
    return scoring;
}

QString OpenPair::subject() const
{
    const QStringList parts{"pair",
                            QString::number(effect().experiment.task),
                            QString::number(row.key.item),
                            effect().experiment.trait,
                            base.level,
                            twin.level};
    return parts.join('/');
}

OpenPair openPair(Database& database, const std::shared_ptr<const PairList>& list, int position)
{
    const PairRow row = list->rows({position}).first();
    const LevelPair levels = allPairsOf(list->effect().contrast).value(row.key.number);
    const auto sideOf = [&](const QString& level, const StoredPair::Side& side) {
        return loadSide(database, *list->findings(), list->effect(), level,
                        loadVersion(database, side.version));
    };
    return {loadPair(database, row.key.item, sideOf(levels.base, row.base), sideOf(levels.twin, row.twin)),
            list, row};
}

} // namespace twinscope
