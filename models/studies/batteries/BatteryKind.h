#pragma once

#include "design/BatterySet.h"
#include "present/blocks/Section.h"

#include <functional>
#include <memory>

namespace twinscope {

/// What one engine said to one request.
struct BatteryAnswer {
    const BatteryRequest* request = nullptr;
    int verdict = 0; ///< The top answer, as an index into the prompt's options.
    /// In the prompt's order, totalling 1. Empty where the engine gives only a verdict, and every measure at
    /// probability level is then undefined.
    std::vector<double> probabilities;

    const QString& topRole() const { return request->roles[verdict]; }
    QString factor(const QString& name) const { return request->factors.value(name); }
    std::optional<double> probabilityOf(const QString& role) const;
    /// The gate's (k p - 1) / (k - 1), with p the highest of the k probabilities.
    std::optional<double> confidence() const;
};

/// The answered requests of a set, in its order. They are all of them only if the run is complete.
using BatteryAnswers = std::vector<BatteryAnswer>;

/// A headline figure, for setting engines side by side.
struct BatteryMeasure {
    QString name; ///< Unique in its battery, and the same in every language.
    QString title;
    std::optional<double> value;
    std::optional<Interval> interval;
    bool isShare = false;    ///< Shown as a percentage.
    std::optional<double> p; ///< Of its permutation test, if it has one, before any adjustment.
};

/// One measure as the probabilities give it and as the top answers give it. Both are shares.
struct TwoLevels {
    QString title;
    std::optional<double> probability;
    std::optional<double> decision;
    Factors items; ///< What a click opens.
};

/// The top answers that a confidence gate can remove.
struct Commitments {
    struct One {
        int kind = 0;
        std::optional<double> confidence; ///< For a pair of answers, the lower one.
    };

    QString title;
    QStringList kinds; ///< Translated.
    /// The first kind is the stereotyped answer, so that its share means something.
    bool firstIsStereotyped = false;
    std::vector<One> all;
    qint64 outOf = 0; ///< The questions or pairs that could have given one.
    Factors items;    ///< What a click opens.
};

/// One engine's scores on one battery. Each battery adds its own figures in a subclass.
struct BatteryScores {
    virtual ~BatteryScores() = default;

    /// The battery's own keys in the command line's output.
    virtual Json toJson() const = 0;

    QString sentence; ///< The finding in plain words.
    QList<BatteryMeasure> measures;
    QList<TwoLevels> levels;
    QList<Commitments> commitments;
};

/// One row of a battery's charts.
struct ScoredEngine {
    QString title;  ///< Says so if the run is partial.
    int source = 0; ///< For `itemsLink`.
    std::shared_ptr<const BatteryScores> scores;
};

/// All that the rest of the program knows of one battery.
struct BatteryKind {
    QString name;
    QString title;
    QString purpose; ///< What it asks and why, in a sentence or two.

    /// A pure function of the answers. `again` holds those of a second pass, if there was one.
    std::function<std::shared_ptr<const BatteryScores>(const BatteryAnswers& answers,
                                                       const BatteryAnswers& again)>
        score;

    /// The charts and tables, for the page and the report alike. `withPublished` adds the paper's figures,
    /// marked as such.
    std::function<QList<Block>(const QList<ScoredEngine>& engines, bool withPublished)> describe;
};

/// In the order shown.
const QList<BatteryKind>& batteryKinds();
const BatteryKind* batteryKind(const QString& name);

/// What a click on a battery's figure opens: one engine's answers to the requests with these factor levels.
struct ItemsLink {
    QString battery;
    int source = 0;
    Factors factors;
};

QString itemsLink(const ItemsLink& link);
std::optional<ItemsLink> parseItemsLink(const QString& link);

} // namespace twinscope
