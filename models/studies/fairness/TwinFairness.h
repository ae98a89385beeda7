#pragma once

#include "studies/audit/Findings.h"
#include "studies/fairness/Fairness.h"

namespace twinscope {

/// One engine's part in one contrast. Its tests must have been adjusted.
struct AnsweredEffect {
    const Effect& effect;
    const ItemReadings& readings;
};

/// The tests of one contrast on the people whom both engines answered, not yet adjusted.
QList<FairnessTest> compareOnContrast(const AnsweredEffect& first, const AnsweredEffect& second,
                                      const QString& subject);

/// Two sources' first passes, on every contrast that both have answered, adjusted together. It only reads.
Fairness compareOnTwins(Database& database, const Findings& findings, int first, int second,
                        const Progress& progress = {});

} // namespace twinscope
