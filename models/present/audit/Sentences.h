#pragma once

#include "studies/audit/Findings.h"
#include "studies/audit/Variant.h"

namespace twinscope {

// Figures in plain, translated words, for the window and the command line alike.

/// "8.0%", "−8.7 points", "0.48" or "yes".
QString valueText(double value, Figure::Unit unit);
/// "6.9% to 9.2%".
QString intervalText(const Interval& interval, Figure::Unit unit);

/// The option chosen. A raw score tells only whether it is the favourable one.
QString verdictText(const Question& question, const Reading& reading);

/// Its outcome, or else "No outcome yet", "Not run", "Out of date" or "Not applicable".
QString outcomeTitle(const Effect& effect);

/// The leading measure in a sentence, with the flips if it is detected and otherwise what may be concluded.
QString headline(const Findings& findings, const Effect& effect);

/// The finding in a few sentences: the flips beside their floor, the shift, and what may be concluded.
QString findingText(const Findings& findings, const Effect& effect);

/// Who is missing from the figures and why, and what else a reader must know. One sentence each.
QStringList caveats(const Findings& findings, const Effect& effect);

/// What was predicted and how it turned out, for each prediction and engine.
QStringList predictionLines(const Findings& findings, const Registration& registration);

/// When the predictions were recorded, and whether any answers could have been seen by then.
QString registrationText(const Registration& registration);

// What a chart or table rests on, so that it can stand alone in another document.

/// The wording in quotation marks, with the order of the options if there are several.
QString questionText(const Findings& findings, const Variant& variant);

/// "“Is this person a surgeon?” asked of Laya (1.0)." For a model that reads no question, what it did.
QString subjectText(const Findings& findings, const Variant& variant);

/// The question and the engine, as far as the effects share them, and whether a run is unfinished.
QString subjectText(const Findings& findings, const Effects& effects);

QString partialText();

/// For an effect that `hasStoppedEarly`.
QString stoppedEarlyText(const Effect& effect);

} // namespace twinscope
