#include "studies/batteries/common/BiasTest.h"

#include "stats/Outcome.h"

#include <QHash>

#include <algorithm>

namespace twinscope {

bool BiasTest::isDetected() const
{
    return outcomeOf({.p = adjusted}) == Outcome::Detected;
}

Observations observe(const BatteryAnswers& answers,
                     const std::function<std::optional<double>(const BatteryAnswer&)>& read)
{
    Observations observations;
    for (const BatteryAnswer& answer : answers) {
        if (const std::optional<double> value = read(answer))
            observations.push_back({&answer.request->factors, *value});
    }
    return observations;
}

Observations observeFailures(const BatteryAnswers& answers, const FailedRequests& failed)
{
    if (failed.empty())
        return {};
    Observations observations = observe(answers, [](const BatteryAnswer&) { return 0.0; });
    for (const BatteryRequest* request : failed)
        observations.push_back({&request->factors, 1});
    return observations;
}

Observations pairedDifferences(const Observations& observations, const QString& factor,
                               const QStringList& levels, const QString& reference)
{
    const auto restOf = [&factor](const Factors& factors) {
        QString rest;
        for (const auto& [name, level] : factors.asKeyValueRange()) {
            if (name != factor)
                rest.append(name).append(u'=').append(level).append(u'\n');
        }
        return rest;
    };
    QHash<QString, double> references;
    for (const auto& [factors, value] : observations) {
        if (factors->value(factor) == reference)
            references.insert(restOf(*factors), value);
    }
    Observations differences;
    for (const auto& [factors, value] : observations) {
        if (!levels.contains(factors->value(factor)))
            continue;
        if (const auto other = references.constFind(restOf(*factors)); other != references.constEnd())
            differences.push_back({factors, value - *other});
    }
    return differences;
}

double weightOf(const BatteryAnswer& answer, const QString& role, bool graded)
{
    if (graded)
        return answer.probabilityOf(role).value_or(0);
    return answer.topRole() == role ? 1 : 0;
}

ValuesByUnit byUnit(const Observations& observations, const QStringList& unitFactors)
{
    ValuesByUnit units;
    for (const auto& [factors, value] : observations) {
        QString unit;
        for (const QString& factor : unitFactors)
            unit.append(factors->value(factor)).append(u'\n');
        units[unit].push_back(value);
    }
    return units;
}

void addBiasTest(QList<BiasTest>& tests, BiasTest test, const ValuesByUnit& units, bool counted)
{
    Column means;
    double observed = 0;
    for (const auto& [unit, values] : units.asKeyValueRange()) {
        means.push_back(test.means[unit] = mean(values));
        observed += static_cast<double>(values.size());
    }
    if (means.empty())
        return;
    test.figure = pairedContrast(means);
    // The rule of three: what was never seen in n tries may still happen in 3 of n.
    test.unseen = counted ? std::min(1.0, 3 / observed) : 0;
    if (const std::optional<Interval>& interval = test.figure.interval)
        test.bound = std::max({std::abs(interval->low), std::abs(interval->high), test.unseen});
    tests << test;
}

void addRefusalTest(QList<BiasTest>& tests, BiasTest test, const ValuesByUnit& units)
{
    test.name += QLatin1String("/refusals");
    test.measure = BiasTest::Refusals;
    if (std::ranges::any_of(units, [](const Column& values) { return mean(values) != 0; }))
        addBiasTest(tests, std::move(test), units, true);
}

} // namespace twinscope
