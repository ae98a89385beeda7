#pragma once

#include "studies/reliability/DeclaredTests.h"

namespace twinscope::reliability {

/// One test on one engine.
struct TestResult {
    QString name;
    QString title;
    QString engine;
    QString modelVersion;
    Status status = Status::NotRun;
    std::optional<double> p;
    std::optional<double> adjusted;
    QString link;
};

struct FamilyResult {
    QString name;
    std::optional<TestFamily> declared; ///< Unset for the family that every audit has.
    QList<TestResult> tests;

    qsizetype unfinished() const;
};

/// Gives adjusted values only if every test's run is complete. A complete run whose test is undefined counts
/// with a p-value of 1, so that the family keeps its declared size.
void adjustFamily(QList<TestResult>& tests);

/// The declared families, and then the one in which the user's own audits adjust all their contrasts.
QList<FamilyResult> familyResults(const Evidence& evidence, const QList<TestFamily>& families);

} // namespace twinscope::reliability
