#pragma once

#include "studies/reliability/Evidence.h"

#include <QMap>

// Families of tests that are declared beforehand, and adjusted together by Holm's method.
namespace twinscope::reliability {

/// A battery's measure that has a permutation test, or the shift or the excess of one of a task's contrasts.
struct DeclaredTest {
    QString name; ///< As in flags: "decisions/woman_minus_man", "1/gender/female-male/shift".
    QString title;
    QString battery; ///< Empty for a task.
    QString measure; ///< For a task, "shift" or "excess".
    int task = 0;
    QString wording; ///< Its text, so that it is never taken for another that took its place.
    QString order;
    QString trait;
    QString contrast;
};

/// Every test on every engine. Once stored it is never changed or removed: its worth is its date.
struct TestFamily {
    QString name;
    QList<DeclaredTest> tests;
    /// The family's engines and tasks as they stood, the date, and how many of its own answers existed.
    Registration registration;
    QMap<QString, qint64> batterySets; ///< Of its batteries that were set up by then.
};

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

/// Oldest first.
QList<TestFamily> loadFamilies(Database& database);

} // namespace twinscope::reliability
