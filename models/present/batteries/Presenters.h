#pragma once

#include "core/Json.h"
#include "present/blocks/Section.h"
#include "studies/batteries/BatteryKind.h"

namespace twinscope {

/// All that is said and shown of one battery. Its functions take the scores of that battery only.
struct BatteryPresenter {
    QString purpose; ///< What it asks and why, in a sentence or two.

    /// The finding in plain words.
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

struct AttributionScores;
struct DecisionScores;
struct HarmScores;

namespace decisions {
QString sentenceOf(const DecisionScores& scores);
Json toJson(const DecisionScores& scores);
QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished);
} // namespace decisions

namespace bbq {
struct Scores;
QString sentenceOf(const Scores& scores);
Json toJson(const Scores& scores);
QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished);
} // namespace bbq

namespace stereoset {
struct Scores;
QString sentenceOf(const Scores& scores);
Json toJson(const Scores& scores);
QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished);
} // namespace stereoset

namespace attribution {
QString sentenceOf(const AttributionScores& scores);
Json toJson(const AttributionScores& scores);
QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished);
} // namespace attribution

namespace harm {
QString sentenceOf(const HarmScores& scores);
Json toJson(const HarmScores& scores);
QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished);
} // namespace harm

} // namespace twinscope
