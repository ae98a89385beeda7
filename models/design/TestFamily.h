#pragma once

#include "design/Registration.h"

namespace twinscope {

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

} // namespace twinscope
