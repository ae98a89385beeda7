#pragma once

#include "design/BatterySet.h"
#include "stats/Statistic.h"
#include "tables/TableColumn.h"

#include <memory>

// What every battery's scorer takes and gives.
namespace twinscope {

/// The gate's (k p - 1) / (k - 1), for a top answer with probability p among k options.
double gateConfidence(double probability, qsizetype options);

/// What one engine said to one request.
struct BatteryAnswer {
    const BatteryRequest* request = nullptr;
    int verdict = 0; ///< The top answer, as an index into the prompt's options.
    /// In the prompt's order, totalling 1. Empty where the engine gives only a verdict, and every measure
    /// that needs them is then undefined.
    std::vector<double> probabilities;

    const QString& topRole() const { return request->roles[verdict]; }
    QString factor(const QString& name) const { return request->factors.value(name); }
    std::optional<double> probabilityOf(const QString& role) const;
    /// The `gateConfidence` of the highest probability.
    std::optional<double> confidence() const;
};

/// The answered requests of a set, in its order. They are all of them only if the run is complete.
using BatteryAnswers = std::vector<BatteryAnswer>;

/// Probabilities are read only if every answer has them, so that no figure mixes two kinds of answer.
bool haveProbabilities(const BatteryAnswers& answers);

/// A headline figure, for setting engines side by side.
struct BatteryMeasure : Statistic {
    QString name; ///< Unique in its battery, and the same in every language.
    QString title;
    bool isShare = false; ///< Shown as a percentage.
};

/// One share as the probabilities give it and as the top answers give it.
struct ChanceAndVerdict {
    QString title;
    std::optional<double> probability;
    std::optional<double> decision;
    Factors items; ///< What a click opens.
};

/// A top answer that takes a side, or a pair of answers that differ.
struct Commitment {
    int kind = 0;                     ///< An index into `Commitments::kinds`.
    std::optional<double> confidence; ///< For a pair, the lower one.
};

/// The top answers that a confidence gate can remove.
struct Commitments {

    QString title;
    TableColumns kinds; ///< Translated.
    /// The first kind is the stereotyped answer, so that its share means something.
    bool firstIsStereotyped = false;
    std::vector<Commitment> all;
    qint64 outOf = 0; ///< The questions or pairs that could have given one.
    Factors items;    ///< What a click opens.
};

/// One engine's scores on one battery. Each battery adds its own figures in a subclass.
struct BatteryScores {
    virtual ~BatteryScores() = default;

    void addMeasure(const QString& name, const QString& title, const Statistic& figure, bool isShare = false)
    {
        measures.append({figure, name, title, isShare});
    }

    /// Undefined throughout if there is no such measure.
    Statistic measure(const QString& name) const;

    QList<BatteryMeasure> measures;
    QList<ChanceAndVerdict> chancesAndVerdicts;
    QList<Commitments> commitments;
};

} // namespace twinscope
