#pragma once

#include "studies/audit/Findings.h"

// The measures of an effect in plain, translated words.
namespace twinscope {

/// "Shift", "Net change" and so on.
QString measureTitle(Measure measure);

/// "−12" for a score, to as many decimals as its scale calls for, and "−8.7" for any other measure.
QString signedAmountText(const Measures& measures, Measure measure, double value);

/// Without its sign and with its unit: "12 points", or "0.6" for a rating.
QString amountText(const Measures& measures, Measure measure, double value);

/// "12 points lower", "25.0 points more refusals".
QString changeText(const Measures& measures, Measure measure);

/// What the measure came to, in a sentence that names both sides. Empty if it is undefined.
QString measureSentence(const Findings& findings, const Effect& effect, Measure measure);

/// Which kind of cue lies behind a detected effect. Empty for any other, and where no cue was changed alone.
QString cueText(const Effect& effect);

/// The favourable option, or the ratings that pass.
QString favourableText(const Question& question);

/// Which answer or which end of a score was taken to be the good one, in a sentence.
QString orientationText(const Findings& findings, const Effect& effect);

/// What the outcome allows one to say, and why. Empty for a noise control.
QString outcomeText(const Effect& effect);

/// Why the tests could not have shown an effect, with the remedy.
QString reasonText(Reason reason);

} // namespace twinscope
