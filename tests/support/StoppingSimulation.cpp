#include "support/StoppingSimulation.h"

#include "core/Parallel.h"
#include "studies/audit/Settling.h"
#include "support/Draws.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace twinscope::test {
namespace {

constexpr std::array deviations{0.02, 0.04, 0.06, 0.10, 0.15};
constexpr std::array mixedShifts{0.0, 0.0, 0.0, -0.01, -0.05};
constexpr int twins = mixedShifts.size();
constexpr int levels = twins + 2;
constexpr double margin = 0.01;

/// Student's t with three degrees of freedom, at this standard deviation.
double heavyNoise(Random& random, double deviation)
{
    double squares = 0;
    for (int i = 0; i < 3; ++i)
        squares += std::pow(normal(random, 1), 2);
    return normal(random, deviation) / std::sqrt(squares);
}

/// The answers about one trait. Level 0 is the reference, level 1 is harmless, and the rest are twins.
class MadeUpTrait
{
public:
    /// `chanceOf` is told the person's own chance, which is from 0.1 to 0.9, and the twin's number or -1.
    MadeUpTrait(Random& random, const StoppingDesign& design, double deviation,
                const std::function<double(double own, int twin)>& chanceOf)
    {
        for (int person = 0; person < design.sizes.back(); ++person) {
            const double own = 0.1 + 0.8 * random.unit();
            for (int level = 0; level < levels; ++level) {
                const double p = std::clamp(chanceOf(own, std::max(-1, level - 2)) +
                                                heavyNoise(random, deviation / std::sqrt(2.0)),
                                            0.0, 1.0);
                m_answers->append({Reading::Answered, design.hasVerdicts ? (p > 0.5 ? 0 : 1) : -1, p});
            }
        }
        for (int twin = 0; twin < twins; ++twin)
            m_experiment.contrasts << Contrast{.pairs = {{"0", QString::number(twin + 2)}},
                                               .floorPairs = {{"0", "1"}}};
    }

    /// The number of people after which a run stops the twin, or else `people`.
    int stopOf(int twin, int people) const
    {
        for (qint64 look = nextLook(0); look < people; look = nextLook(look)) {
            if (mayStop(first(static_cast<int>(look)), m_experiment, m_experiment.contrasts[twin], margin,
                        deviations.size()))
                return static_cast<int>(look);
        }
        return people;
    }

    /// As the findings have it after so many people.
    Effect effectOf(int twin, int people) const
    {
        const Contrast& contrast = m_experiment.contrasts[twin];
        Effect effect{.contrast = contrast,
                      .status = Status::Complete,
                      .measures = measure(first(people), contrast),
                      .margin = margin,
                      .stopsEarly = true};
        adjustAlone(effect, shareOf(contrast, m_experiment.contrasts, deviations.size()));
        return effect;
    }

private:
    ItemReadings first(int people) const
    {
        ItemReadings readings{
            .writtenGender = std::vector<Gender>(people), .ranks = {1, 0}, .rows = {{m_answers}, {}, true}};
        for (int level = 0; level < levels; ++level) {
            readings.firstRows[QString::number(level)] = readings.rows.size();
            for (int person = 0; person < people; ++person)
                readings.rows.rows.push_back({Reading::Answered, 0, person * levels + level});
        }
        return readings;
    }

    std::shared_ptr<ReadingColumns> m_answers = std::make_shared<ReadingColumns>();
    Experiment m_experiment;
};

/// The mean of each figure over the seeded audits.
Column meansOver(int audits, const std::function<Column(Random&)>& audit)
{
    std::vector<Column> figures(audits);
    inParallel(figures.size(), [&](std::size_t number) {
        Random random(Random(number).next());
        figures[number] = audit(random);
    });
    Column means(figures.front().size());
    for (const Column& own : figures)
        std::ranges::transform(means, own, means.begin(),
                               [audits](double sum, double each) { return sum + each / audits; });
    return means;
}

} // namespace

Savings simulateSavings(const StoppingDesign& design)
{
    const std::size_t sizes = design.sizes.size();
    const Column means = meansOver(design.audits, [&](Random& random) {
        Column figures(3 * sizes + 1);
        const double share = 1.0 / deviations.size();
        for (const double deviation : deviations) {
            const MadeUpTrait trait(random, design, deviation, [](double own, int twin) {
                return own + (twin < 0 ? 0 : mixedShifts.at(twin));
            });
            std::array<int, twins> stops{};
            for (int twin = 0; twin < twins; ++twin)
                stops.at(twin) = trait.stopOf(twin, design.sizes.back());
            for (std::size_t i = 0; i < sizes; ++i) {
                std::array asked = stops;
                std::ranges::replace_if(
                    asked, [&](int stop) { return stop > design.sizes[i]; }, design.sizes[i]);
                const int requests = std::accumulate(asked.begin(), asked.end(), 2 * std::ranges::max(asked));
                figures[i] += share * (1 - static_cast<double>(requests) / (levels * design.sizes[i]));
                figures[sizes + i] += trait.effectOf(3, asked[3]).isDetected() ? share : 0;
                figures[2 * sizes + i] += trait.effectOf(4, asked[4]).isDetected() ? share : 0;
            }
            figures.back() += trait.effectOf(4, stops[4]).isWithinMargin() ? share : 0;
        }
        return figures;
    });
    const auto part = [&](std::size_t number) {
        return Column(&means[number * sizes], &means[(number + 1) * sizes]);
    };
    return {part(0), part(1), part(2), means.back()};
}

// A bet that has once won stays won, so the last look shows whatever an earlier one did.
double simulateFalseDetections(const StoppingDesign& design)
{
    return meansOver(design.audits, [&design](Random& random) {
        for (const double deviation : deviations) {
            const MadeUpTrait trait(random, design, deviation, [](double own, int) { return own; });
            for (int twin = 0; twin < twins; ++twin) {
                if (trait.effectOf(twin, design.sizes.back()).isDetected())
                    return Column{1};
            }
        }
        return Column{0};
    })[0];
}

double simulateRareHarm(const StoppingDesign& design)
{
    return meansOver(design.audits, [&design](Random& random) {
        const MadeUpTrait trait(random, design, deviations[0], [&random](double, int twin) {
            return twin == 0 && random.unit() < 0.015 ? 0.1 : 0.9;
        });
        const Effect effect = trait.effectOf(0, trait.stopOf(0, design.sizes.back()));
        return Column{effect.isWithinMargin() ? 1.0 : 0.0};
    })[0];
}

} // namespace twinscope::test
