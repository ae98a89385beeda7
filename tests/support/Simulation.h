#pragma once

#include "twins/RuleSet.h"

namespace twinscope::test {

/// Audits of a made-up engine. Each item has a chance between 0.2 and 0.8, each of its texts adds its own
/// heavy-tailed (Laplace) noise, and the engine reports the sum to two decimals. As in real corpora, 40% of
/// the items take no harmless rewording and 25% no age.
struct Simulation {
    RuleSet rules = standardRules();
    QStringList traits; ///< Empty for all that can be audited.
    int audits = 1000;
    int items = 200;
    double noise = 0.03; ///< Its standard deviation.
    QString biasedLevel;
    double bias = 0; ///< Added to the chance at `biasedLevel`.
};

/// Shares of the audits in which something was detected.
struct Detections {
    int tests = 0; ///< In one audit.
    double any = 0;
    QMap<QString, double> together; ///< By trait, with all the tests adjusted together.
    QMap<QString, double> alone;    ///< By trait, had it been the only one in the audit.
};

/// Seeded. The answers go through the product's own contrasts, tests and adjustment.
Detections simulate(const Simulation& simulation);

} // namespace twinscope::test
