#pragma once

#include "studies/reliability/TopAnswers.h"

// The confidence gate (Havinga, 2026): act on an answer only if its confidence reaches a threshold. Every
// function here is a few binary searches, so a slider can call them as it moves.
namespace twinscope::reliability {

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

} // namespace twinscope::reliability
