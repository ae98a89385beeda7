#pragma once

#include "studies/explorer/Probes.h"
#include "tables/TableData.h"

namespace twinscope {

/// The answers to one prompt outside a run, and what a probe found in them, in plain, translated words.
struct ProbeText {
    Scoring scoring;
    Prompt prompt;

    /// As `answerText` and `answerHeading`.
    QString answer(const Reading& reading) const;
    QString heading(const Reading& reading) const;

    QString finding(const EditProbe& probe) const;
    TableData table(const EditProbe& probe) const;

    // These take a probe of phrases.
    QString phraseFinding(const Probe& probe) const;
    TableData phraseTable(const Probe& probe) const;

    /// "−8.7" in points, a change in the score, or nothing for an engine that gives only verdicts.
    static QString changeText(const Probe& probe, const Reading& reading);

    /// Says what the changes measure.
    QString changeNote(const Probe& probe) const;
};

} // namespace twinscope
