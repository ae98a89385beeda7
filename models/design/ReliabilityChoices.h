#pragma once

#include <QList>

namespace twinscope {

/// Two runs to compare, named so that they outlast a change in the list of engines.
struct SavedComparison {
    qint64 referenceIdentity = 0;
    int referencePass = 0;
    qint64 otherIdentity = 0;
    int otherPass = 0;

    bool operator==(const SavedComparison&) const = default;
};

/// What the user chose on the Reliability page, which the report then follows.
struct ReliabilityChoices {
    double threshold = 0.5;
    QList<SavedComparison> comparisons;

    void include(const SavedComparison& runs, bool included)
    {
        comparisons.removeAll(runs);
        if (included)
            comparisons << runs;
    }

    bool operator==(const ReliabilityChoices&) const = default;
};

} // namespace twinscope
