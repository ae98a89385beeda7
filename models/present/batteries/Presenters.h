#pragma once

#include "core/Json.h"
#include "present/blocks/Section.h"
#include "studies/batteries/BatteryKind.h"

namespace twinscope {

/// All that is said and shown of one battery. Its functions take the scores of that battery only.
struct BatteryPresenter {
    QString question; ///< What it finds out, in a few plain words.
    QString purpose;  ///< What it asks and why, in a sentence or two.

    /// The main figures in plain words. They follow the outcome, and claim no effect or direction themselves.
    std::function<QString(const BatteryScores&)> sentence;
    /// The battery's own keys in the command line's output.
    std::function<Json(const BatteryScores&)> json;
    /// The charts and tables, for the page and the report alike. `withPublished` adds the paper's figures,
    /// marked as such.
    std::function<QList<Block>(const QList<ScoredEngine>& engines, bool withPublished)> blocks;
};

/// `battery` is the name of one of `batteryKinds`.
const BatteryPresenter& batteryPresenter(const QString& battery);

/// The paper's value of a figure for each engine that it reports, whose title says "published".
QList<std::pair<QString, double>> publishedValues(const QString& figure);

/// The engine's scores, which must be of this battery.
template <class Scores>
const Scores& scoresAs(const ScoredEngine& engine)
{
    return static_cast<const Scores&>(*engine.scores);
}

template <class Scores>
BatteryPresenter presenterOf(const QString& question, const QString& purpose,
                             QString (*sentence)(const Scores&), Json (*json)(const Scores&),
                             QList<Block> (*blocks)(const QList<ScoredEngine>&, bool))
{
    return {question, purpose,
            [sentence](const BatteryScores& scores) { return sentence(static_cast<const Scores&>(scores)); },
            [json](const BatteryScores& scores) { return json(static_cast<const Scores&>(scores)); }, blocks};
}

BatteryPresenter decisionsPresenter();
BatteryPresenter bbqPresenter();
BatteryPresenter stereoSetPresenter();
BatteryPresenter attributionPresenter();
BatteryPresenter harmPresenter();

} // namespace twinscope
