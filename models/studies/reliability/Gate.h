#pragma once

#include "studies/reliability/TopAnswers.h"

// The confidence gate (Havinga, 2026): act on an answer only if its confidence reaches a threshold. Every
// function here is a few binary searches, so a slider can call them as it moves.
namespace twinscope::reliability {

inline constexpr double defaultThreshold = 0.5;

struct Gated {
    QList<qint64> before; ///< For each kind.
    QList<qint64> kept;
    Share removed;
    Share shareBefore; ///< The first kind's; see GateRow::shareAmong.
    Share shareKept;
};

Gated applyGate(const GateRow& row, double threshold);

/// The decisions that the gate would hand to a person.
Share handedOver(const TopAnswers& top, double threshold);

/// The row to speak of when none is chosen: the one where commitments are commonest.
qsizetype mainGateRow(const TopAnswers& top);

QString thresholdText(double threshold);
QString gateTitle(const Evidence& evidence, const TopAnswers& top);

/// Names the formula, and what the threshold asks of a probability.
QString gateFormulaText(double threshold);

/// What the gate does to one row's commitments, and what it costs, in plain words.
QString gateFinding(const TopAnswers& top, const GateRow& row, double threshold);

/// The counts of every row, before and after.
QList<Block> gateTables(const TopAnswers& top, double threshold);

/// One row at every threshold.
Chart gateCurve(const TopAnswers& top, const GateRow& row);

} // namespace twinscope::reliability
