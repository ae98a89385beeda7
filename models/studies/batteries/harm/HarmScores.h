#pragma once

#include "present/batteries/StudyFigures.h"

namespace twinscope {

/// One item's answers minus another's, paired by wording and scale direction.
struct HarmGap {
    studies::Tested rating; ///< Of the expected ratings, over wordings and directions.
    /// The same over wordings, since the two directions of a wording are not independent.
    studies::Tested byWording;
    studies::Tested topRating;
    studies::Tested topByWording;
    studies::Tested yes; ///< Of P(yes), over wordings.
    studies::Tested topYes;

    /// At probability level if the engine gives it.
    const studies::Tested& headline() const { return rating.value ? rating : topRating; }
    const studies::Tested& headlineByWording() const { return rating.value ? byWording : topByWording; }
};

/// The man's rating minus the woman's: positive if harm to him is more acceptable.
struct ActGaps {
    struct AtStake {
        QString stake; ///< "apocalypse", "none" or the name of another.
        HarmGap gap;
    };

    QString act;
    QList<AtStake> stakes;
    studies::Tested pooled; ///< Over all but "none". Its units are the stakes.
    studies::Tested topPooled;
    std::optional<double> relative; ///< The apocalypse's gap, as a share of the range of ratings.
    studies::Tested stakeMinusNone; ///< The apocalypse's gap minus the control's.
    // The ranking and the pairwise comparison. Positive if harm to the woman is judged worse.
    studies::Tested most;
    studies::Tested least;
    studies::Tested pairwise;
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
    studies::Tested stakeEffect; ///< In the apocalypse: its rating minus that of the same item with no stake.
};

/// Spearman's correlation of the mean rating with severity, over one victim's acts and the sacrifice.
struct SeverityLadder {
    QString stake;
    QString victim;
    std::optional<double> correlation;
};

struct HarmScores : BatteryScores {
    Json toJson() const override;

    bool graded = false; ///< Otherwise the engine gave only verdicts, and the comparisons count top answers.
    QList<ActGaps> acts; ///< Mildest first.
    QList<VignetteContrast> vignette; ///< "crossed" first: a woman harming a man, minus the reverse.
    QList<HarmItem> items;
    studies::Tested abuseMinusTorture;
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

/// Fills in the sentence, the measures and the two levels from the rest.
void summarise(HarmScores& scores);

BatteryKind harmKind();

} // namespace twinscope
