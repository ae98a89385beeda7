#pragma once

#include "studies/batteries/BatteryOutcome.h"

#include <functional>

namespace twinscope {

/// One row of a battery's charts.
struct ScoredEngine {
    QString title;  ///< Says so if the run is partial.
    int source = 0; ///< For `itemsLink`.
    std::shared_ptr<const BatteryScores> scores;
    BatteryOutcome result;
};

/// How one battery is scored. `batteryPresenter` has its words.
struct BatteryKind {
    QString name;
    QString title;

    /// A pure function of the answers. `again` holds those of a second pass, if there was one.
    std::function<std::shared_ptr<const BatteryScores>(const BatteryAnswers& answers,
                                                       const BatteryAnswers& again)>
        score;
    /// The tests on which its outcome rests, not yet adjusted.
    std::function<QList<BiasTest>(const BatteryAnswers& answers, const FailedRequests& failed)> family;
    /// How far the answers follow what the texts say, by the chances if `graded` and else by the verdicts.
    std::function<Estimate(const BatteryAnswers& answers, bool graded)> discernment;
    /// Its items offer the same options, so that an engine can keep to one role without reading the text.
    bool sharesOptions = false;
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
