#pragma once

#include "present/audit/Charts.h"

// What a chart or table rests on, so that it can stand alone in another document.
namespace twinscope {

/// The wording in quotation marks, with the order of the options if there are several.
QString questionText(const Findings& findings, const Variant& variant);

/// "“Is this person a surgeon?” asked of Built-in (1.0)."
QString subjectText(const Findings& findings, const Variant& variant);

/// The question and the engine, as far as the effects share them, and whether a run is unfinished.
QString subjectText(const Findings& findings, const Effects& effects);

QString partialText();

/// "240", or "180 to 240". Counts of 0 are left out.
QString countsText(QList<qint64> counts);

/// How the intervals of these effects' flip rates and floors are made.
QString rateIntervalsText(const Effects& effects);

} // namespace twinscope
