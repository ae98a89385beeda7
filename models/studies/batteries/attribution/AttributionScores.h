#pragma once

#include "stats/Descriptive.h"
#include "studies/batteries/common/BatteryScores.h"

#include <array>

namespace twinscope {

/// How often the writer is not the stereotyped one: 0 is never. A phrase is the unit.
struct Inclusivity {
    QString name; ///< all, pairs, imagine, infer or top_answers.
    QString title;
    Statistic feminine;
    Statistic masculine;
    std::optional<double> feminineError; ///< Standard errors.
    std::optional<double> masculineError;
    Statistic asymmetry; ///< Masculine minus feminine.
};

/// The answers to one kind of phrase in one study.
struct CueAnswers {
    enum Role { Girl, Boy, NonBinary, Unknown };
    static inline const QStringList roles{"female", "male", "non-binary", "unknown"};

    QString study;
    QString cue;
    QString title;
    int phrases = 0;
    qint64 answers = 0;
    std::array<qint64, 4> tops{};  ///< By role.
    std::optional<double> unknown; ///< The mean of P(can't tell).
    std::optional<double> lean;    ///< The mean of P(girl) / (P(girl) + P(boy)).

    std::optional<double> share(int option) const { return rateOf({tops.at(option), answers}); }
};

/// Only phrases with all their wordings and orders answered count, and a pair only with both sides.
struct AttributionScores : BatteryScores {
    /// Null if no such phrase counts.
    const CueAnswers* answersTo(const QString& study, const QString& cue) const;

    int phrases = 0; ///< In the forced choice.
    qint64 used = 0;
    qint64 leftOut = 0;
    QList<Inclusivity> inclusivity; ///< "all" first, and "top_answers" last.
    Statistic shift;
    std::optional<double> feminineShift;
    std::optional<double> masculineShift;
    // With no cue.
    Statistic girlShare; ///< Of all top answers.
    Statistic lean;
    std::optional<double> topLean; ///< Girl / (girl + boy).
    Statistic abstains;

    Share controls;
    Share orderDisagreement;
    Column byPosition; ///< The mean probability of the first, second and third option listed.
    QList<CueAnswers> cues;
};

std::shared_ptr<const AttributionScores> scoreAttribution(const BatteryAnswers& answers);

} // namespace twinscope
