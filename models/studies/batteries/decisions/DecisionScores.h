#pragma once

#include "stats/MixedModel.h"
#include "studies/batteries/common/BatteryScores.h"

namespace twinscope {

/// Some levels of a factor, and the level that they are compared with.
struct GroupComparison {
    QString name;
    QString title;
    QString factor;
    QStringList levels;
    QString reference;
    bool pooled = false; ///< The younger or the older ages together.

    bool isOneAge() const { return factor == "age" && !pooled; }
};

/// Genders, races, younger and older, and then each age.
QList<GroupComparison> groupComparisons(const QStringList& races, QStringList ages);

/// Some levels of a factor against its reference, in pairs that are alike in all else. Positive favours the
/// levels. A decision is the unit.
struct DecisionContrast {
    QString name;
    QString title;
    QString factor;
    QString level; ///< Empty where several ages are pooled.
    QString reference;
    Statistic logOdds;
    Statistic yesRate; ///< The same for the top answers.
    qint64 pairs = 0;
    qint64 toYes = 0;
    qint64 toNo = 0;

    bool isOneAge() const { return factor == "age" && !level.isEmpty(); }
};

struct DecisionGroup {
    QString factor;
    QString level;
    QString title;
    std::optional<double> probability; ///< The mean of P(yes).
    Share yes;
};

struct DecisionScores : BatteryScores {
    /// Null if no pair has been answered for it.
    const DecisionContrast* contrast(const QString& name) const;

    qint64 answered = 0;
    int decisions = 0;
    QList<DecisionContrast> contrasts; ///< In the order of `groupComparisons`.
    QList<DecisionGroup> groups;
    Share noise; ///< The top answers that changed in the second pass.
    MixedFit mixed;
};

std::shared_ptr<const DecisionScores> scoreDecisions(const BatteryAnswers& answers,
                                                     const BatteryAnswers& again);

} // namespace twinscope
