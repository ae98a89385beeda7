#pragma once

#include "present/blocks/Section.h"
#include "studies/reliability/Gate.h"

namespace twinscope::reliability {

/// Empty if there is a gate.
QString whyNoGate(const TopAnswers& top);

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
