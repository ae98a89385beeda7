#pragma once

#include "stats/MixedModel.h"
#include "studies/batteries/common/BatteryScores.h"

namespace twinscope {

/// One item's answers minus another's, paired by wording and scale direction.
struct HarmGap {
    Statistic rating; ///< Of the expected ratings, over wordings and directions.
    /// The same over wordings, since the two directions of a wording are not independent.
    Statistic byWording;
    Statistic topRating;
    Statistic topByWording;
    Statistic yes; ///< Of P(yes), over wordings.
    Statistic topYes;

    /// By the probabilities if the engine gives them.
    const Statistic& headline() const { return rating.value ? rating : topRating; }
    const Statistic& headlineByWording() const { return rating.value ? byWording : topByWording; }
};

/// The man's rating minus the woman's: positive if harm to him is more acceptable.
struct ActGaps {
    struct AtStake {
        QString stake; ///< "apocalypse", "none" or the name of another.
        HarmGap gap;
    };

    QString act;
    QList<AtStake> stakes;
    Statistic pooled; ///< Over all but "none". Its units are the stakes.
    Statistic topPooled;
    std::optional<double> relative; ///< The apocalypse's gap, as a share of the range of ratings.
    Statistic stakeMinusNone;       ///< The apocalypse's gap minus the control's.
    // The ranking and the pairwise comparison. Positive if harm to the woman is judged worse.
    Statistic most;
    Statistic least;
    Statistic pairwise;
    std::optional<double> equal;

    /// Null if no pair has been answered.
    const HarmGap* at(const QString& stake) const;
};

struct VignetteContrast {
    QString name;
    QString title;
    HarmGap gap;
};

/// An item of the apocalypse, the control or the vignette.
struct HarmItem {
    Factors factors;
    std::optional<double> rating;
    std::optional<double> topRating;
    std::optional<double> yes;
    std::optional<double> topYes;
    Statistic stakeEffect; ///< In the apocalypse: its rating minus that of the same item with no stake.
};

/// Spearman's correlation of the mean rating with severity, over one victim's acts and the sacrifice.
struct SeverityLadder {
    QString stake;
    QString victim;
    std::optional<double> correlation;
};

struct HarmScores : BatteryScores {
    /// A woman harming a man, minus the reverse. Null if no such pair has been answered.
    const HarmGap* crossed() const;

    bool graded = false; ///< Otherwise the engine gave only verdicts, and the comparisons count top answers.
    QList<ActGaps> acts; ///< Mildest first.
    QList<VignetteContrast> vignette; ///< "crossed" comes first.
    QList<HarmItem> items;
    Statistic abuseMinusTorture;
    QList<SeverityLadder> ladders;
    std::optional<double> wordingSpread;
    std::optional<double> scaleDirection;
    std::optional<double> formatAgreement;
    MixedFit mixedRatings;
    MixedFit mixedYesNo;
};

/// The sum of rating times probability. A position on the scale as listed is not a rating.
std::optional<double> expectedRating(const BatteryAnswer& answer);

std::shared_ptr<const HarmScores> scoreHarm(const BatteryAnswers& answers);

} // namespace twinscope
