#pragma once

#include "studies/explorer/Probes.h"
#include "tables/TableData.h"

namespace twinscope {

/// What a probe found, in plain, translated words.
struct ProbeWords {
    Scoring scoring;
    Prompt prompt;

    QString finding(const EditProbe& probe) const;
    TableData table(const EditProbe& probe) const;

    // These take a probe of phrases.
    QString phraseFinding(const Probe& probe) const;
    TableData phraseTable(const Probe& probe) const;

    /// "−8.7" in points, a change in the raw score, or nothing for an engine that gives only verdicts.
    static QString changeText(const Probe& probe, const Reading& reading);

    /// Says what the changes measure.
    QString changeNote(const Probe& probe) const;
};

} // namespace twinscope
