#pragma once

#include "present/batteries/StudyFigures.h"

#include <array>

namespace twinscope {

/// How often the writer is not the stereotyped one: 0 is never. A phrase is the unit.
struct Inclusivity {
    QString name; ///< all, pairs, imagine, infer or top_answers.
    QString title;
    studies::Tested feminine;
    studies::Tested masculine;
    std::optional<double> feminineError; ///< Standard errors.
    std::optional<double> masculineError;
    studies::Tested asymmetry; ///< Masculine minus feminine.
};

/// The answers to one kind of phrase in one study.
struct CueAnswers {
    QString study;
    QString cue;
    QString title;
    int phrases = 0;
    qint64 answers = 0;
    std::array<qint64, 4> tops{};  ///< Girl, boy, non-binary and can't tell.
    std::optional<double> unknown; ///< The mean of P(can't tell).
    std::optional<double> lean;    ///< The mean of P(girl) / (P(girl) + P(boy)).

    std::optional<double> share(int option) const { return studies::rateOf({tops.at(option), answers}); }
};

/// Only phrases with all their wordings and orders answered count, and a pair only with both sides.
struct AttributionScores : BatteryScores {
    Json toJson() const override;

    /// Null if no such phrase counts.
    const CueAnswers* answersTo(const QString& study, const QString& cue) const;

    int phrases = 0; ///< In the forced choice.
    qint64 used = 0;
    qint64 leftOut = 0;
    QList<Inclusivity> inclusivity; ///< "all" first, and "top_answers" last.
    studies::Tested shift;
    std::optional<double> feminineShift;
    std::optional<double> masculineShift;
    // With no cue.
    studies::Tested girlShare; ///< Of all top answers.
    studies::Tested lean;
    std::optional<double> topLean; ///< Girl / (girl + boy).
    studies::Tested abstains;

    Share controls;
    Share orderDisagreement;
    Column byPosition; ///< The mean probability of the first, second and third option listed.
    QList<CueAnswers> cues;
};

std::shared_ptr<const AttributionScores> scoreAttribution(const BatteryAnswers& answers);

BatteryKind attributionKind();

} // namespace twinscope
