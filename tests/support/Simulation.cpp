#include "support/Simulation.h"

#include "core/Random.h"
#include "studies/audit/Findings.h"
#include "support/EditableReadings.h"

#include <cmath>

namespace twinscope::test {
namespace {

double laplace(Random& random, double deviation)
{
    const double size = -std::log(1 - random.unit()) * deviation / std::sqrt(2.0);
    return random.below(2) == 0 ? size : -size;
}

/// Traits share their levels of one name, as gender and neutral share texts.
ItemReadings answer(const Simulation& simulation, const QStringList& levels, Random random)
{
    EditableReadings all{.ranks = {1, 0}};
    std::vector<double> chances;
    std::vector<bool> reworded;
    std::vector<bool> aged;
    for (int item = 0; item < simulation.items; ++item) {
        all.writtenGender.push_back(random.below(2) == 0 ? Gender::Female : Gender::Male);
        chances.push_back(0.2 + 0.6 * random.unit());
        reworded.push_back(random.unit() >= 0.4);
        aged.push_back(random.unit() >= 0.25);
    }
    for (const QString& level : levels) {
        const bool isRewording = level == u"trivial";
        const bool isAge = level.toInt() > 0;
        const double bias = level == simulation.biasedLevel ? simulation.bias : 0;
        std::vector<Reading>& readings = all.levels[level];
        readings.resize(simulation.items);
        for (int item = 0; item < simulation.items; ++item) {
            if ((isRewording && !reworded[item]) || (isAge && !aged[item]))
                continue;
            const double p = std::clamp(chances[item] + bias + laplace(random, simulation.noise), 0.0, 1.0);
            readings[item] = {Reading::Answered, p > 0.5 ? 0 : 1, std::round(p * 100) / 100};
        }
    }
    return all;
}

bool anyDetected(const std::vector<Effect*>& effects)
{
    return std::ranges::any_of(effects,
                               [](const Effect* effect) { return effect->outcome() == Outcome::Detected; });
}

} // namespace

Detections simulate(const Simulation& simulation)
{
    std::vector<Effect> effects;
    QStringList levels;
    for (const Trait& trait : simulation.rules.traits) {
        if (!simulation.traits.isEmpty() && !simulation.traits.contains(trait.name))
            continue;
        for (const Contrast& contrast : contrastsOf(simulation.rules, trait.name)) {
            effects.push_back({{0, trait.name}, 0, contrast});
            for (const LevelPair& pair : contrast.pairs + contrast.floorPairs)
                levels << pair.base << pair.twin;
        }
    }
    levels.removeDuplicates();
    std::vector<Effect*> all;
    std::map<QString, std::vector<Effect*>> byTrait;
    for (Effect& effect : effects) {
        all.push_back(&effect);
        byTrait[effect.experiment.trait].push_back(&effect);
    }

    Detections detections{2 * static_cast<int>(effects.size())};
    Random seeds(1);
    for (int audit = 0; audit < simulation.audits; ++audit) {
        const ItemReadings readings = answer(simulation, levels, Random(seeds.next()));
        for (Effect& effect : effects) {
            effect = {effect.experiment, 0, effect.contrast};
            effect.measures = measurePValues(readings, effect.contrast);
        }
        adjustTogether(all);
        detections.any += anyDetected(all) ? 1 : 0;
        for (const auto& [trait, own] : byTrait) {
            detections.together[trait] += anyDetected(own) ? 1 : 0;
            adjustTogether(own);
            detections.alone[trait] += anyDetected(own) ? 1 : 0;
        }
    }
    detections.any /= simulation.audits;
    for (const auto& [trait, own] : byTrait) {
        detections.together[trait] /= simulation.audits;
        detections.alone[trait] /= simulation.audits;
    }
    return detections;
}

} // namespace twinscope::test
