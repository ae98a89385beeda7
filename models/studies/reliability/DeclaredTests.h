#pragma once

#include "design/TestFamily.h"
#include "studies/reliability/Evidence.h"

// Families of tests that are declared beforehand, and adjusted together by Holm's method.
namespace twinscope::reliability {

/// One of the paper's two families, on whichever engines the user names.
struct FamilyPreset {
    QString name;
    QString title;
    QStringList tests;
};

QList<FamilyPreset> familyPresets();

QList<DeclaredTest> taskTests(const Findings& findings);

/// Those, and the batteries'. It takes as long as scoring each battery once.
QList<DeclaredTest> declarableTests(const Evidence& evidence);

/// Why the family cannot be declared, with the remedy; empty if it can.
QString familyProblem(const Design& design, const QString& name, const QList<DeclaredTest>& tests,
                      const QList<EngineSettings>& engines);

/// Dates and stores it. Throws Failure if it has a problem, or the name is taken.
void declareFamily(Database& database, const Design& design, const QString& name,
                   const QList<DeclaredTest>& tests, const QList<EngineSettings>& engines,
                   const Progress& progress = {});

} // namespace twinscope::reliability
